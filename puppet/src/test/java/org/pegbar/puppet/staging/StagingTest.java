package org.pegbar.puppet.staging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.pegbar.puppet.act.Troupe.act;
import static org.pegbar.puppet.act.Troupe.reaching;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.acting.Principle;
import org.pegbar.body.acting.Prop;
import org.pegbar.body.acting.Style;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Limb;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Side;
import org.pegbar.body.space.Ramp;
import org.pegbar.body.space.Rotation;
import org.pegbar.body.space.Vec;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Sketch;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.puppet.Armature;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.PuppetPainter;
import org.pegbar.puppet.PuppetPart;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.Viewpoint;
import org.pegbar.puppet.act.Framing;
import org.pegbar.puppet.act.KeyPoses;
import org.pegbar.puppet.act.Troupe;
import org.pegbar.puppet.figure.Appendage;
import org.pegbar.puppet.figure.Figure;

class StagingTest {
    private static final Puppet DOLL = Troupe.cutOut(false);
    private static final Puppet TURNAROUND = Troupe.cutOut(true);
    private static final Armature ARMATURE = new Armature(DOLL);
    private static final Pose STANDING = Pose.standing();
    private static final Acting COPY = Acting.DEFAULT.withStrength(0);
    private static final Acting STAGED = Acting.DEFAULT.only(List.of(Principle.STAGING));

    @Test
    void anArmThatWouldHideTheFaceDoesNot() {
        Pose reaching = Troupe.pointing(STANDING, Limb.RIGHT_ARM, new Vec(0.5, 0.7, 0.6));
        long whole = area(DOLL, Stance.REST, Troupe.FACE);

        assertThat(area(DOLL, held(COPY, reaching), Troupe.FACE)).isLessThan(whole * 85 / 100);
        assertThat(area(DOLL, held(Acting.DEFAULT, reaching), Troupe.FACE)).isGreaterThan(whole * 95 / 100);
    }

    @Test
    void aHandThatReallyTouchesTheFaceIsLeftThere() {
        Pose touching = reaching(STANDING, Limb.RIGHT_ARM, new Vec(0.17, 0.14, 0.12), new Vec(0.3, 0, 1));

        assertThat(area(DOLL, held(STAGED, touching), Troupe.FACE))
                .isLessThan(area(DOLL, Stance.REST, Troupe.FACE) * 97 / 100);
    }

    @Test
    void aHandBeforeTheBellyComesOutOfTheTrunksSilhouette() {
        Pose before = reaching(STANDING, Limb.RIGHT_ARM, new Vec(0.16, -0.4, 0.15), new Vec(-0.3, 0, -1));
        ToDoubleFunction<Acting> offTheSpine = acting -> {
            Figure figure = ARMATURE.figure(held(acting, before));
            return Math.abs(figure.joint("right-hand").x() - figure.hips().x());
        };

        assertThat(offTheSpine.applyAsDouble(COPY)).isLessThan(33);
        assertThat(offTheSpine.applyAsDouble(STAGED)).isGreaterThan(42);
    }

    @Test
    void aSwingOverTheHeadIsNotHeldUpByIt() {
        Stance struck = act(DOLL, Acting.DEFAULT, 2, StagingTest::swing).getLast();

        assertThat(ARMATURE.figure(struck).joint("right-hand").x()).isGreaterThan(250);
    }

    @Test
    void lookingAheadAPuppetLeansAwayBeforeASwingAndIntoItAfterwards() {
        List<Stance> stances =
                act(DOLL, Acting.DEFAULT.withLookAhead(true).with(new Prop(Side.RIGHT, 2)), 2, StagingTest::swing);

        assertThat(lean(stances.get(29))).isLessThan(lean(stances.get(10)) - 8);
        assertThat(lean(stances.get(43))).isGreaterThan(15);
    }

    @Test
    void aTrunkThatPitchesOverItsFeetDoesNotLieFlatButOneThatLiesDownDoes() {
        Rotation over = Rotation.about(Vec.Z, Math.toRadians(-85));
        Vec hips = STANDING.place(Joint.HIPS);
        Pose bowed = Pose.of(
                0,
                joint -> joint.compareTo(Joint.LEFT_HIP) < 0
                        ? hips.plus(over.apply(STANDING.place(joint).minus(hips)))
                        : STANDING.place(joint));

        assertThat(lean(held(STAGED, bowed))).isBetween(35.0, 55.0);
        assertThat(lean(held(STAGED, STANDING.moved(over::apply)))).isCloseTo(85, within(5.0));
    }

    @Test
    void aPlayerWhoSquatsByAQuarterOfHerHeightTakesAShortLeggedPuppetDownAsFar() {
        Pose squat = STANDING;
        for (Side side : Side.BOTH) {
            squat = reaching(squat, side.leg(), squat.limb(side.leg()).span().plus(Vec.UP, 0.42), Vec.Z);
        }
        Figure figure = ARMATURE.figure(held(Acting.DEFAULT, squat));

        assertThat((figure.head().y() - DOLL.figure().head().y()) / ARMATURE.height())
                .isBetween(0.2, 0.3);
        assertThat(figure.joint("left-knee").x())
                .isGreaterThan(figure.joint("right-knee").x() + 40);
    }

    @Test
    void withHerBackTurnedFeetThatATrackerCrossesAreSideBySide() {
        Pose crossed = Troupe.pointing(
                Troupe.pointing(STANDING, Limb.LEFT_LEG, new Vec(-0.2, -1, 0)), Limb.RIGHT_LEG, new Vec(0.2, -1, 0));
        Figure figure = ARMATURE.figure(held(Acting.DEFAULT, turned(crossed, 180)));

        assertThat(figure.joint("left-hip").x())
                .isLessThan(figure.joint("right-hip").x());
        assertThat(figure.joint("left-foot").x())
                .isLessThan(figure.joint("right-foot").x() - 20);
    }

    @Test
    void aWalkBobsMostInTheCartoonStyleAndStoopsInTheHeavyOne() {
        Function<Style, List<Stance>> walked = style ->
                act(DOLL, Acting.DEFAULT.withStyle(style), 3, StagingTest::walk).subList(45, 90);
        ToDoubleFunction<Style> bob = style -> {
            var heights = walked.apply(style).stream()
                    .mapToDouble(stance -> ARMATURE.figure(stance).head().y())
                    .summaryStatistics();
            return heights.getMax() - heights.getMin();
        };
        ToDoubleFunction<Style> stoop = style -> walked.apply(style).stream()
                .mapToDouble(StagingTest::lean)
                .average()
                .orElseThrow();

        assertThat(bob.applyAsDouble(Style.CARTOON)).isGreaterThan(1.5 * bob.applyAsDouble(Style.HEROIC));
        assertThat(bob.applyAsDouble(Style.HEROIC)).isGreaterThan(1.2 * bob.applyAsDouble(Style.SUBTLE));
        assertThat(stoop.applyAsDouble(Style.HEAVY)).isGreaterThan(stoop.applyAsDouble(Style.HEROIC) + 8);
    }

    @Test
    void aPuppetWithOneViewFlipsWithASquashAndIsNeverThin() {
        List<Stance> stances = act(DOLL, COPY, 2, time -> turned(STANDING, 90 * time));

        assertThat(stances)
                .allMatch(stance -> Math.abs(stance.width()) > 0.8)
                .anyMatch(stance -> stance.stretch() < 0.95);
        assertThat(stances.getLast().width()).isEqualTo(-1);
    }

    @Test
    void keysThatTurnRoundFlipTooButThoseOfOlderProjectsNarrowAsTheyDid() {
        Stance older = new Stance(0, 0, -1, 1, Map.of(), Map.of());

        assertThat(Stance.REST.towards(Stance.REST.turnedRound(), 0.45).width()).isGreaterThan(0.8);
        assertThat(Stance.REST.towards(older, 0.45).width()).isEqualTo(0.3);
    }

    @Test
    void aPuppetWithViewsGoesThroughThemInOrderAndBakedKeysKeepThem() {
        List<Stance> stances = act(TURNAROUND, COPY, 4, time -> turned(STANDING, 85 * time));

        assertThat(stances.stream().map(Stance::viewpoint).distinct()).containsExactly(Viewpoint.values());
        assertThat(KeyPoses.pick(TURNAROUND, stances, 1, 0.5).stream()
                        .map(key -> key.stance().viewpoint())
                        .distinct())
                .containsExactly(Viewpoint.values());
    }

    @Test
    void aRecordingLeavesOutATurnThatIsSoonUndoneButNotAQuickSpin() {
        Function<Function<Double, Double>, List<Viewpoint>> views =
                degrees -> act(DOLL, COPY, 2, time -> turned(STANDING, degrees.apply(time))).stream()
                        .map(Stance::viewpoint)
                        .distinct()
                        .toList();

        assertThat(views.apply(time -> time > 1 && time < 1.35 ? 170.0 : 0)).containsExactly(Viewpoint.FRONT);
        assertThat(views.apply(time -> 360 * Math.clamp((time - 1) / 0.7, 0, 1)))
                .containsExactly(Viewpoint.FRONT, Viewpoint.BACK);
    }

    @Test
    void aHandThatSwingsOverTheHeadStaysInSight() {
        for (Stance stance : act(DOLL, STAGED, 2, StagingTest::swing)) {
            Figure figure = ARMATURE.figure(stance);
            assertThat(figure.joint("right-hand").distanceTo(figure.head())).isGreaterThan(50);
        }
    }

    @Test
    void aLongPropInAHangingHandIsCarriedClearOfTheLegs() {
        Cel blade = Cel.of(new Sketch(400, 400, 0)
                        .pen(8, Troupe.EYES)
                        .line(150, 190, 40, 236)
                        .raster())
                .moved(Affine.shift(-95, 0));
        List<Appendage> limbs = new ArrayList<>(DOLL.figure().limbs());
        limbs.set(
                1,
                new Appendage(
                        Appendage.Kind.RIGHT_ARM,
                        Stream.concat(limbs.get(1).joints().stream(), Stream.of(new Point(43, 195)))
                                .toList()));
        Puppet armed = DOLL.withFigure(DOLL.figure().withLimbs(limbs))
                .with(new PuppetPart(
                        "sword",
                        List.of(new PuppetPart.Variant(PuppetPart.PLAIN, blade)),
                        List.of("right-fingers"),
                        1));
        Pose hanging = Troupe.pointing(STANDING, Limb.RIGHT_ARM, new Vec(0, -1, 0));
        Figure figure =
                new Armature(armed).figure(act(armed, STAGED, 1, _ -> hanging).getLast());

        assertThat(figure.joint("right-fingers")
                        .minus(figure.joint("right-hand"))
                        .degrees())
                .isBetween(140.0, 175.0);
    }

    @Test
    void aSmallHopIsMadeHighEnoughToSee() {
        Function<Double, Pose> hopping =
                time -> STANDING.moved(at -> at.plus(Vec.UP, 0.1 * Math.max(0, -Math.sin(2 * Math.TAU * time))));
        ToDoubleFunction<Acting> highest = acting -> act(DOLL, acting, 2, hopping).stream()
                .mapToDouble(Stance::lift)
                .max()
                .orElseThrow();

        assertThat(highest.applyAsDouble(Acting.DEFAULT)).isGreaterThan(2 * highest.applyAsDouble(COPY));
    }

    @Test
    void aViewShowsItsOwnPartsAndHalfOfTheFeaturesInProfileAndNoneFromBehind() {
        Function<Viewpoint, Long> eyes = view -> area(TURNAROUND, Stance.REST.seenFrom(view), Troupe.EYES);

        assertThat(area(TURNAROUND, Stance.REST.seenFrom(Viewpoint.SIDE_LEFT), Troupe.BODY + Viewpoint.SIDE.ordinal()))
                .isGreaterThan(2000);
        assertThat(eyes.apply(Viewpoint.SIDE)).isCloseTo(eyes.apply(Viewpoint.FRONT) / 2, within(50L));
        assertThat(eyes.apply(Viewpoint.BACK)).isZero();
    }

    @Test
    void aRightHandStaysOnItsSideOfTheScreenInAViewThatIsMirrored() {
        Figure figure = new Armature(TURNAROUND).figure(Stance.REST.seenFrom(Viewpoint.THREE_QUARTER_LEFT));

        assertThat(figure.joint("right-hand").x()).isLessThan(100);
    }

    @Test
    void aLegThatIsRaisedAtTheViewerStaysBelowItsHipButOneToTheSideDoesNot() {
        ToDoubleFunction<Vec> footAboveHip = way -> {
            Pose kicking = Troupe.pointing(STANDING, Limb.LEFT_LEG, way);
            Figure figure = new Armature(DOLL)
                    .figure(act(DOLL, Acting.DEFAULT, 0.5, _ -> kicking).getLast());
            return figure.joint("left-hip").y() - figure.joint("left-foot").y();
        };

        assertThat(footAboveHip.applyAsDouble(new Vec(-0.1, 0.6, 1))).isNegative();
        assertThat(footAboveHip.applyAsDouble(new Vec(1, 0.6, 0.2))).isPositive();
    }

    @Test
    void aStoutArmInOnePieceWithTheBodyFoldsAsFarAsAThinOne() {
        Puppet stout = Puppet.of(
                Cel.of(new Sketch(400, 400, 0)
                        .pen(70, Troupe.ARM)
                        .line(55, 190, 175, 140, 225, 140, 345, 190)
                        .line(200, 30, 200, 390)
                        .raster()),
                DOLL.figure(),
                Plane.EMPTY);
        Pose folded = reaching(STANDING, Limb.RIGHT_ARM, new Vec(-0.05, -0.15, 0), new Vec(-1, 0, 0));
        ToDoubleFunction<Puppet> fold = puppet -> Math.abs(
                act(puppet, COPY, 0.2, _ -> folded).getLast().bend("right-hand").degrees());

        assertThat(fold.applyAsDouble(DOLL)).isGreaterThan(120);
        assertThat(fold.applyAsDouble(stout)).isGreaterThan(120);
    }

    /** The right arm goes from high on its own side, over the head, to level on the other. */
    private static Pose swing(double time) {
        Point way = Point.heading(130 - 135 * Ramp.of(time, 1, 1.4));
        return Troupe.pointing(STANDING, Limb.RIGHT_ARM, new Vec(way.x(), way.y(), 0.4));
    }

    private static Pose walk(double time) {
        double stride = 0.35 * Math.sin(Math.TAU * time);
        Pose stepping = Troupe.pointing(
                Troupe.pointing(STANDING, Limb.LEFT_LEG, new Vec(0, -1, stride)),
                Limb.RIGHT_LEG,
                new Vec(0, -1, -stride));
        return turned(stepping.moved(at -> at.plus(Vec.UP, -stepping.feetHeight())), 60);
    }

    private static Pose turned(Pose pose, double degrees) {
        return Framing.AS_SEEN.withView(degrees).show(pose);
    }

    private static double lean(Stance stance) {
        Figure figure = ARMATURE.figure(stance);
        return figure.neck().minus(figure.hips()).degrees() + 90;
    }

    private static long area(Puppet puppet, Stance stance, int colour) {
        Raster picture =
                PuppetPainter.of(puppet, Swatches.NONE).paint(stance, 1).ink().read(Box.of(0, -100, 400, 500));
        return Arrays.stream(picture.pixels()).filter(pixel -> pixel == colour).count();
    }

    private static Stance held(Acting acting, Pose pose) {
        return act(DOLL, acting, 1, _ -> pose).getLast();
    }
}
