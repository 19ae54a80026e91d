package org.pegbar.body.augment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.pegbar.body.augment.Player.READY;
import static org.pegbar.body.augment.Player.STAND;
import static org.pegbar.body.augment.Player.apart;
import static org.pegbar.body.augment.Player.hips;
import static org.pegbar.body.augment.Player.largestStep;
import static org.pegbar.body.augment.Player.move;
import static org.pegbar.body.augment.Player.record;
import static org.pegbar.body.augment.Player.results;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.capture.Follower;
import org.pegbar.body.capture.Levelling;
import org.pegbar.body.pose.Capture;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Take;
import org.pegbar.body.space.Rotation;
import org.pegbar.body.space.Vec;

class TrackedTest {
    private static List<Acted> tracked(List<Pose> poses) {
        return Augmenter.act(Take.of(Capture.TRACKED, poses), Acting.DEFAULT);
    }

    private static Pose without(Pose pose, Predicate<Joint> lost) {
        Pose.Builder seen = new Pose.Builder();
        Joint.ALL.stream().filter(lost.negate()).forEach(joint -> seen.put(joint, pose.place(joint), 1));
        return seen.at(0);
    }

    @Test
    void jitterIsFilteredOutBeforeItCanBeExaggerated() {
        Random random = new Random(1);
        Pose easy = hips(READY, Vec.UP.times(-0.03));
        List<Pose> noisy = record(
                30,
                _ -> easy.moved(place -> place.plus(
                        new Vec(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()), 0.008)));
        List<Pose> shown = results(tracked(noisy)).subList(45, 120);

        assertThat(largestStep(shown)).isLessThan(0.45 * largestStep(noisy));
        assertThat(shown).allSatisfy(pose -> {
            assertThat(pose.bone(Joint.RIGHT_ELBOW).length())
                    .isCloseTo(shown.getLast().bone(Joint.RIGHT_ELBOW).length(), within(0.002));
            assertThat(pose.place(Joint.LEFT_ANKLE)
                            .minus(shown.getLast().place(Joint.LEFT_ANKLE))
                            .level()
                            .length())
                    .isLessThan(0.003);
        });
    }

    @Test
    void aLostArmHoldsThenRelaxesAndComesBackWithoutAPop() {
        List<Acted> frames = tracked(record(
                60,
                time -> time > 0.5 && time < 2.5
                        ? without(READY, Set.of(Joint.RIGHT_ELBOW, Joint.RIGHT_WRIST, Joint.RIGHT_HAND)::contains)
                        : READY));

        assertThat(apart(frames.get(48).player(), READY)).isLessThan(0.01);
        assertThat(apart(frames.get(148).player(), STAND)).isLessThan(0.05);
        assertThat(apart(frames.getLast().player(), READY)).isLessThan(0.05);
        assertThat(largestStep(results(frames))).isLessThan(0.08);
    }

    @Test
    void anEmptyRoomMovesNothingAndAPerformerGlidesIn() {
        Pose there = READY.moved(place -> place.plus(new Vec(1, -1, -3)));
        List<Pose> shown = results(tracked(record(60, time -> time < 1 || time > 2.5 ? Pose.empty(0) : there)));

        assertThat(largestStep(shown.subList(0, 60))).isLessThan(1e-6);
        assertThat(largestStep(shown)).isLessThan(0.08);
        assertThat(shown.getLast().place(Joint.RIGHT_WRIST).y()).isGreaterThan(1.6);
    }

    @Test
    void aJointThatLeapsAwayForOneFrameIsIgnored() {
        Pose glitch = Pose.of(0, joint -> STAND.place(joint).plus(Vec.X, joint == Joint.LEFT_WRIST ? 1 : 0));

        assertThat(largestStep(results(tracked(record(30, time -> time == 2 ? glitch : STAND)))))
                .isLessThan(0.01);
    }

    @Test
    void somebodySeatedKeepsStandingLegsUnderAMovingArm() {
        Predicate<Joint> hidden = joint -> joint.compareTo(Joint.LEFT_HIP) >= 0 || joint.compareTo(Joint.NECK) <= 0;
        List<Acted> frames = tracked(move(STAND, READY, 1).stream()
                .map(pose -> without(pose, hidden).at(pose.seconds()))
                .toList());

        assertThat(frames.getLast().player().place(Joint.RIGHT_WRIST).distance(READY.place(Joint.RIGHT_WRIST)))
                .isLessThan(0.03);
        assertThat(frames)
                .allSatisfy(frame -> assertThat(
                                frame.player().place(Joint.LEFT_ANKLE).distance(STAND.place(Joint.LEFT_ANKLE)))
                        .isLessThan(0.01));
    }

    @Test
    void theFollowerKeepsToThePerformerWhenSomebodyLargerWalksIn() {
        Pose other = STAND.moved(place -> place.times(1.3).plus(Vec.X, 1.2));
        Follower follower = new Follower();

        assertThat(follower.choose(0, List.of(STAND))).isEqualTo(STAND);
        assertThat(follower.choose(0.1, List.of(other, READY))).isEqualTo(READY.at(0.1));
        assertThat(follower.choose(0.2, List.of(other)).present()).isFalse();
        assertThat(follower.choose(3, List.of(other))).isEqualTo(other.at(3));
    }

    @Test
    void aTiltedCameraIsLevelled() {
        Pose level = new Levelling().level(STAND.moved(Rotation.about(Vec.X, 0.3)::apply));

        assertThat(level.place(Joint.NECK).minus(level.middle(Joint.LEFT_ANKLE)).angle(Vec.UP))
                .isLessThan(0.01);
    }
}
