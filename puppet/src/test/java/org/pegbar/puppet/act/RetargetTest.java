package org.pegbar.puppet.act;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.acting.Principle;
import org.pegbar.body.augment.Acted;
import org.pegbar.body.augment.Augmenter;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Limb;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Take;
import org.pegbar.body.space.Vec;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.puppet.Armature;
import org.pegbar.puppet.Facing;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.PuppetPainter;
import org.pegbar.puppet.PuppetPart;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.figure.Figure;

class RetargetTest {
    private static final Puppet DOLL = Troupe.doll();
    private static final Puppet CUT_OUT = Troupe.cutOut(false);
    private static final Armature ARMATURE = new Armature(DOLL);
    private static final Acting COPY = Acting.DEFAULT.only(List.of(Principle.SECONDARY));
    private static final Pose STANDING = Pose.standing();

    @Test
    void anArmPointsAsThePlayersDoesAndKeepsItsOwnLength() {
        Figure figure = ARMATURE.figure(last(_ -> Troupe.pointing(STANDING, Limb.RIGHT_ARM, new Vec(-1, 0.1, 0))));

        Point arm = figure.joint("right-hand").minus(figure.joint("right-shoulder"));
        assertThat(arm.degrees()).isCloseTo(-174, within(3.0));
        assertThat(arm.length()).isCloseTo(130, within(1.0));
    }

    @Test
    void feetStayOnTheGroundThroughASquatAndLeaveItInAJump() {
        Stance squat = last(time -> {
            Pose folded = Troupe.pointing(
                    Troupe.pointing(STANDING, Limb.LEFT_LEG, new Vec(time, -1, 0)),
                    Limb.RIGHT_LEG,
                    new Vec(-time, -1, 0));
            return folded.moved(at -> at.plus(Vec.UP, -folded.feetHeight()));
        });
        Stance jump = last(time -> STANDING.moved(at -> at.plus(Vec.UP, Math.max(0, 2 * (time - 0.8)))));

        assertThat(ARMATURE.figure(squat).joint("left-foot").y()).isCloseTo(380, within(1.0));
        assertThat(ARMATURE.figure(squat).hips().y()).isGreaterThan(285);
        assertThat(ARMATURE.figure(jump).joint("left-foot").y()).isLessThan(330);
    }

    @Test
    void aPlantedFootDoesNotSlideWhileTheHipsSwayOverIt() {
        List<Stance> stances = follow(Framing.AS_SEEN, time -> {
            Vec slant = new Vec(-0.4 * time, -1, 0);
            Pose swayed = Troupe.pointing(Troupe.pointing(STANDING, Limb.LEFT_LEG, slant), Limb.RIGHT_LEG, slant);
            return swayed.moved(at -> at.minus(swayed.place(Joint.LEFT_ANKLE)));
        });

        Figure first = ARMATURE.figure(stances.getFirst());
        Figure last = ARMATURE.figure(stances.getLast());
        assertThat(last.hips().x() - first.hips().x()).isGreaterThan(35);
        assertThat(last.joint("left-foot").distanceTo(first.joint("left-foot"))).isLessThan(3);
    }

    @Test
    void thePuppetTurnsRoundWhenThePlayerDoes() {
        assertThat(last(time -> View.turned(STANDING, 180 * Math.min(1, 2 * time)))
                        .width())
                .isEqualTo(-1);
        assertThat(follow(Framing.AS_SEEN, time -> View.turned(STANDING, time > 0.5 && time < 0.58 ? 180 : 0)))
                .allMatch(stance -> stance.width() == 1);
        assertThat(last(time -> View.turned(STANDING, 95 * time)).width()).isEqualTo(1);
    }

    @Test
    void anArmPassesInFrontOfTheBodyOrBehindItByDepth() {
        assertThat(colourOverTheChest(0.8)).isEqualTo(Troupe.ARM);
        assertThat(colourOverTheChest(-0.8)).isEqualTo(Troupe.BODY);
    }

    @Test
    void aTailTrailsBehindAJumpAndThenSettles() {
        List<Stance> stances = follow(
                Framing.AS_SEEN,
                time -> STANDING.moved(at -> at.plus(Vec.UP, Math.max(0, 0.4 - 40 * Math.pow(time - 0.1, 2)))));

        assertThat(stances.get(2).bend("tail-middle").degrees()).isGreaterThan(10);
        assertThat(stances.getLast().bend("tail-middle").degrees()).isCloseTo(0, within(4.0));
    }

    @Test
    void aSeatedPlayerMovesTheUpperBodyOnly() {
        Stance stance = follow(
                        Framing.AS_SEEN.withSeated(true),
                        time -> Troupe.pointing(Troupe.pointing(STANDING, Limb.LEFT_LEG, Vec.X), Limb.LEFT_ARM, Vec.UP)
                                .moved(at -> at.plus(Vec.X, time)))
                .getLast();

        Figure figure = ARMATURE.figure(stance);
        assertThat(figure.joint("left-foot").distanceTo(DOLL.figure().joint("left-foot")))
                .isLessThan(0.5);
        assertThat(figure.joint("left-hand").y()).isLessThan(30);
    }

    @Test
    void feetThatATrackerLosesUndergroundForAMomentMakeNoLeap() {
        Take glitch = Troupe.take(
                3, time -> STANDING.moved(at -> at.plus(Vec.UP, Math.min(0, 2 * Math.abs(time - 1.6) - 0.5))));

        assertThat(Role.of(DOLL).follow(Augmenter.act(glitch, Acting.DEFAULT), Framing.AS_SEEN))
                .allMatch(stance -> stance.lift() < 0.02);
    }

    @Test
    void aSwordThatIsLoweredComesToRestOnTheGround() {
        Raster blade = new Raster(300, 8);
        Arrays.fill(blade.pixels(), Troupe.ARM);
        Cel sword = Cel.of(blade).moved(Affine.shift(345, 186));
        Puppet armed = DOLL.with(new PuppetPart(
                "sword", List.of(new PuppetPart.Variant(PuppetPart.PLAIN, sword)), List.of("left-hand"), 2));
        Take lowering = Troupe.take(1, time -> Troupe.pointing(STANDING, Limb.LEFT_ARM, new Vec(1 - time, -time, 0)));

        List<Stance> stances = Role.of(armed)
                .with(COPY)
                .follow(lowering.poses().map(pose -> new Acted(pose, pose, 1)).toList(), Framing.AS_SEEN);

        PuppetPainter painter = PuppetPainter.of(armed, Swatches.NONE);
        List<Box> painted = stances.stream()
                .map(stance -> painter.paint(stance, 1).placedBounds())
                .toList();
        assertThat(painted).allMatch(box -> box.bottom() <= 395 && box.right() > 450);
        assertThat(stances.getLast().bend("left-hand").degrees())
                .isLessThan(last(_ -> lowering.pose(30)).bend("left-hand").degrees() - 10);
    }

    @Test
    void anEmptyRoomMovesNothing() {
        assertThat(follow(Framing.AS_SEEN, Pose::empty)).containsOnly(Stance.REST);
    }

    @Test
    void aPunchAtTheCameraIsShownFromTheSideAndAWaveFromTheFront() {
        Take punch = Troupe.take(1, time -> Troupe.pointing(STANDING, Limb.RIGHT_ARM, new Vec(0, time - 1, time)));

        assertThat(List.of(View.best(punch, CUT_OUT), View.best(punch, DOLL)))
                .as("the punching arm leads, clear of the body")
                .allMatch(degrees -> degrees <= -45);
        assertThat(View.best(punch, CUT_OUT.withFacing(Facing.RIGHT))).isGreaterThanOrEqualTo(45);
        assertThat(View.best(Troupe.wave(), CUT_OUT)).isCloseTo(0, within(1.0));
    }

    private static int colourOverTheChest(double nearness) {
        Stance stance = last(_ -> Troupe.pointing(STANDING, Limb.RIGHT_ARM, new Vec(1, -0.4, nearness)));
        Figure figure = ARMATURE.figure(stance);
        Point arm = figure.joint("right-shoulder").towards(figure.joint("right-elbow"), 0.8);
        assertThat(arm.x()).isBetween(170.0, 230.0);
        return PuppetPainter.of(DOLL, Swatches.NONE).paint(stance, 1).ink().get((int) arm.x(), (int) arm.y());
    }

    private static Stance last(Function<Double, Pose> poses) {
        return follow(Framing.AS_SEEN, poses).getLast();
    }

    private static List<Stance> follow(Framing framing, Function<Double, Pose> poses) {
        return Role.of(DOLL)
                .with(COPY)
                .follow(
                        Troupe.take(1, poses)
                                .poses()
                                .map(pose -> new Acted(pose, pose, 1))
                                .toList(),
                        framing);
    }
}
