package org.pegbar.timing.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.chart.Spacing;
import org.pegbar.timing.units.Gravity;
import org.pegbar.timing.units.Scale;

/** The exercises that follow the ball drop, each made from its physics and then spoiled. */
class ExercisesTest {
    private static final double BALL = 60;

    private static Trail drawn(int count, IntFunction<double[]> place) {
        return PencilTest.freehand(
                IntStream.range(0, count).mapToObj(place).toArray(double[][]::new), 2, 0.7, new Random(count));
    }

    private static Verdict check(Trail trail) {
        return Checker.check(trail, Standard.OPEN);
    }

    private static void assertRight(Verdict verdict, Motion motion) {
        assertThat(verdict.headline()).startsWith(motion.toString()).endsWith("the timing is right");
    }

    private static void assertOneFault(Verdict verdict, String cause) {
        assertThat(verdict.faults())
                .extracting(Verdict.Fault::message)
                .singleElement()
                .asString()
                .startsWith(cause);
    }

    private static double zigzag(double swings) {
        return Math.abs(swings % 2 - 1) * 2 - 1;
    }

    private static Trail pendulum(DoubleUnaryOperator angle) {
        return drawn(
                33, i -> new double[] {
                    400 * Math.sin(angle.applyAsDouble(i / 8.0)), 400 * Math.cos(angle.applyAsDouble(i / 8.0))
                });
    }

    @Test
    void aPendulumSlowsIntoEachEndAndNeverSwingsWider() {
        assertRight(check(pendulum(swings -> 0.7 * Math.cos(Math.PI * swings))), Motion.PENDULUM);
        assertOneFault(check(pendulum(swings -> 0.7 * zigzag(swings))), "evenly spaced");
        assertOneFault(
                check(pendulum(swings -> 0.4 * Math.pow(1.25, swings) * Math.cos(Math.PI * swings))), "gains energy");
    }

    @Test
    void aPendulumsTimeFollowsFromItsLength() {
        // A swing of 16 frames belongs to a cord of 0.43 m.
        Trail trail = pendulum(swings -> 0.5 * Math.cos(Math.PI * swings));
        Function<Double, Verdict> withCord = metres -> Checker.check(
                trail, new Standard(Optional.empty(), Optional.of(new Scale(400 / metres)), Gravity.EARTH));
        assertRight(withCord.apply(0.43), Motion.PENDULUM);
        assertOneFault(
                withCord.apply(1.72),
                "too quick for the length of its cord: this swing takes 16 frames and should take 32");
    }

    /** A drop and three bounces on to a floor at y = 0, as heights. */
    private static List<Double> bounces() {
        List<Double> heights = new ArrayList<>();
        for (int half = 8; half > 4; half--) {
            for (int step = half == 8 ? 0 : 1 - half; step <= half; step++) {
                heights.add(6.0 * (half * half - step * step));
            }
        }
        return heights;
    }

    private static Verdict overFloor(Trail trail) {
        Set<Integer> grounded = trail.sightings().stream()
                .filter(seen -> seen.y() > -5)
                .map(Sighting::frame)
                .collect(Collectors.toSet());
        return Checker.checkAll(List.of(new Observation(trail, List.of(), grounded, List.of())), Standard.OPEN)
                .getFirst();
    }

    @Test
    void aBounceLeavesTheFloorAtOnceAndGainsNoSpeedThere() {
        List<Double> up = bounces();
        assertRight(overFloor(drawn(up.size(), i -> new double[] {20 * i, -up.get(i)})), Motion.BOUNCE);
        List<Double> sticky = new ArrayList<>(up);
        sticky.addAll(8, Collections.nCopies(5, 0.0));
        assertOneFault(check(drawn(sticky.size(), i -> new double[] {0, -sticky.get(i)})), "sticks to the floor");
        assertOneFault(
                check(drawn(up.size() + 14, i -> new double[] {
                    20 * i + 2 * Math.pow(Math.max(0, i - up.size()), 2), i < up.size() ? -up.get(i) : 0
                })),
                "gains speed");
    }

    @Test
    void aBallBouncesOffTheFloorAndNotOffTheAirAboveIt() {
        List<Double> up = bounces();
        assertOneFault(
                overFloor(drawn(up.size(), i -> new double[] {20 * i, -up.get(i) - 6 * Math.clamp(i - 8, 0, 14)})),
                "bounces off nothing");
    }

    @Test
    void evenSpacingIsWrongDownARampAndNeverRightStraightUp() {
        assertOneFault(overFloor(drawn(11, i -> new double[] {70 * i, 28 * i - 280})), "evenly spaced");
        assertRight(overFloor(drawn(11, i -> new double[] {7 * i * i, 2.8 * i * i - 280})), Motion.RAMP);
        assertThat(check(drawn(11, i -> new double[] {0, -40 * i})).headline()).contains("not judged");
    }

    @Test
    void aSettleDiesAway() {
        assertRight(
                check(drawn(28, i -> new double[] {250 * Math.pow(0.6, i / 5.0) * Math.cos(Math.PI * i / 5), 0})),
                Motion.SETTLE);
        assertRight(
                check(drawn(28, i -> new double[] {0, 250 * Math.pow(0.6, i / 5.0) * Math.cos(Math.PI * i / 5)})),
                Motion.SETTLE);
        Trail endless = drawn(26, i -> new double[] {250 * Math.cos(Math.PI * i / 5), 0});
        assertThat(check(endless).ok()).isFalse();
        assertOneFault(
                Checker.check(endless, new Standard(Optional.of(Motion.SETTLE), Optional.empty(), Gravity.EARTH)),
                "does not die away");
    }

    /** It crouches 80 px, pushes for so many drawings, and rises 240 px in six. */
    private static Trail jump(int push) {
        return drawn(17 + push, i -> new double[] {
            0,
            i < 4
                    ? 80 * Spacing.SMOOTH.share(i, 4)
                    : i < 4 + push
                            ? 80 * (1 - Spacing.SLOW_OUT.share(i - 4, push))
                            : 240 * (Math.pow((i - 10 - push) / 6.0, 2) - 1)
        });
    }

    @Test
    void aJumpPushesOffAsFastAsItsHeightNeeds() {
        assertRight(check(jump(2)), Motion.JUMP);
        assertOneFault(check(jump(7)), "too weak a push");
    }

    /** A figure 200 px tall, whose feet go 84 px a step under it. */
    private static Verdict walk(double travel, double rise, IntFunction<Double> steps) {
        Trail trail = drawn(33, i -> new double[] {travel * steps.apply(i), 0});
        List<LegPose> legs = IntStream.range(0, 33)
                .mapToObj(i -> {
                    double sole = travel * steps.apply(i) + 84 * (0.5 - steps.apply(i) % 1);
                    return new LegPose(
                            -170 + rise * Math.cos(2 * Math.PI * steps.apply(i)),
                            20 + 84 * Math.abs(Math.cos(Math.PI * steps.apply(i))),
                            List.of(new LegPose.Sole(sole, sole + 20)));
                })
                .toList();
        return Checker.checkAll(
                        List.of(new Observation(
                                trail,
                                List.of(),
                                Set.of(trail.sightings().getLast().frame()),
                                legs)),
                        Standard.OPEN)
                .getFirst();
    }

    @Test
    void aWalkRisesAsTheLegsPassKeepsItsBeatAndPlantsItsFeet() {
        assertRight(walk(84, 4, i -> i / 6.0), Motion.WALK);
        assertOneFault(walk(130, 4, i -> i / 6.0), "the feet slide");
        assertOneFault(walk(84, 0, i -> i / 6.0), "no rise and fall");
        assertOneFault(walk(84, -4, i -> i / 6.0), "rises and falls at the wrong time");
        assertOneFault(walk(84, 4, i -> i / 12 * 2 + (i % 12 < 4 ? i % 12 / 4.0 : 1 + (i % 12 - 4) / 8.0)), "limps");
    }

    private static Observation fall(int steps) {
        return Observation.of(drawn(steps + 1, i -> new double[] {100 * steps, 400.0 * i * i / steps / steps}));
    }

    @Test
    void heavyAndLightFallTogether() {
        assertThat(Checker.checkAll(List.of(fall(8), fall(8)), Standard.OPEN))
                .hasSize(2)
                .allMatch(Verdict::ok);
        List<Verdict> unlike = Checker.checkAll(List.of(fall(8), fall(5)), Standard.OPEN);
        assertRight(unlike.getFirst(), Motion.FALL);
        assertOneFault(unlike.getLast(), "too quick beside the others");
    }

    @Test
    void chaisFiveKeysPassAndEndlessHalvingDoesNot() {
        assertRight(check(drawn(5, i -> new double[] {0, 400 * Spacing.CHAI.share(i, 4)})), Motion.FALL);
        assertOneFault(check(drawn(8, i -> new double[] {0, 400 * Spacing.HALVES_OUT.share(i, 7)})), "too much hang");
    }

    /** Something that goes {@code drift} pixels across on its way to the horizon. */
    private static Trail receding(double drift, DoubleUnaryOperator size) {
        return new Trail(
                IntStream.rangeClosed(0, 10)
                        .mapToObj(i -> Sighting.ofBall(
                                i + 1,
                                2 * i + 1,
                                2,
                                drift * size.applyAsDouble(i / 10.0),
                                0,
                                200 * size.applyAsDouble(i / 10.0)))
                        .toList(),
                FrameRate.FILM,
                BALL,
                true,
                false);
    }

    @Test
    void inPerspectiveTheRuleHoldsForTheDistanceAndNotForThePage() {
        Standard fall = new Standard(Optional.of(Motion.FALL), Optional.empty(), Gravity.EARTH);
        assertRight(check(receding(0, time -> 1 / (1 + 4 * time * time))), Motion.FALL);
        assertOneFault(Checker.check(receding(0, time -> 1 / (1 + 4 * time)), fall), "evenly spaced");
        assertRight(check(receding(900, time -> 1 / (1 + 2 * time))), Motion.UNIFORM);
        assertOneFault(check(receding(900, time -> 1 - 0.67 * time)), "speeds up");
    }

    @Test
    void whatWasNotSeenOrHasNoRuleIsNeverRight() {
        List<Sighting> some = fall(10).trail().sightings().stream()
                .filter(seen -> seen.drawing() != 5)
                .toList();
        Verdict gapped = check(new Trail(some, FrameRate.FILM, BALL, true, false));
        assertThat(gapped.headline()).isEqualTo("fall: not judged, since the subject was not found on frames 9-10");
        assertThat(gapped.followed()).endsWith("in 10 of 11 drawings");
        Verdict circling = check(drawn(24, i -> new double[] {200 * Math.cos(i / 4.0), 200 * Math.sin(i / 4.0)}));
        assertThat(circling.headline()).startsWith("free motion: not judged");
        assertThat(List.of(gapped, circling))
                .noneMatch(Verdict::ok)
                .allMatch(verdict -> verdict.faults().isEmpty());
    }

    @Test
    void evenlySpacedStairsAreOneFaultWithTheDrawingsAsDetail() {
        Verdict verdict = check(drawn(41, i ->
                new double[] {19 * i, i / 10 * 80 + (i % 10 <= 4 ? -16 * (i % 10) : 24 * (i % 10) - 160)}));
        assertOneFault(verdict, "evenly spaced");
        assertThat(verdict.details()).hasSizeGreaterThan(8);
    }
}
