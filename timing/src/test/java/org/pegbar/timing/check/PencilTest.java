package org.pegbar.timing.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.timing.Ease;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.chart.Givens;
import org.pegbar.timing.chart.Move;
import org.pegbar.timing.chart.SpacingChart;
import org.pegbar.timing.units.Beat;
import org.pegbar.timing.units.Gravity;
import org.pegbar.timing.units.Length;
import org.pegbar.timing.units.Scale;
import org.pegbar.timing.units.Span;
import org.pegbar.timing.units.Speed;

/** The checker on trails such as students draw: right but freehand, or with a fault planted. */
class PencilTest {
    private static final double BALL = 60;
    private static final double FLOOR = 650;

    private static double[][] path(Motion motion, int count, Random random) {
        double height = random.nextDouble(480, 590);
        double keep = random.nextDouble(0.65, 0.8);
        double drop = 1 / (1 + 2 * keep + 2 * keep * keep);
        DoubleBinaryOperator arc = (fromApex, half) -> height * (half * half - fromApex * fromApex) / (drop * drop);
        return IntStream.range(0, count)
                .mapToDouble(i -> i / (count - 1.0))
                .mapToObj(t -> switch (motion) {
                    case FALL -> new double[] {300, FLOOR - height * (1 - t * t)};
                    case THROW -> new double[] {800 * t, FLOOR - height * 4 * t * (1 - t)};
                    case BOUNCE ->
                        new double[] {
                            800 * t,
                            FLOOR
                                    - Math.max(
                                            arc.applyAsDouble(t, drop),
                                            Math.max(
                                                    arc.applyAsDouble(t - drop * (1 + keep), drop * keep),
                                                    arc.applyAsDouble(
                                                            t - drop * (1 + 2 * keep + keep * keep),
                                                            drop * keep * keep)))
                        };
                    case SLIDE -> new double[] {800 * t * (2 - t), FLOOR};
                    default -> new double[] {800 * t, FLOOR};
                })
                .toArray(double[][]::new);
    }

    private static Standard meantAs(Motion motion) {
        return new Standard(Optional.of(motion), Optional.empty(), Gravity.EARTH);
    }

    private static Standard atScale(Scale scale) {
        return new Standard(Optional.empty(), Optional.of(scale), Gravity.EARTH);
    }

    private static int count(Motion motion, Random random) {
        return motion == Motion.BOUNCE ? random.nextInt(26, 35) : random.nextInt(9, 16);
    }

    static Trail freehand(double[][] path, int on, double wobble, Random random) {
        List<Sighting> sightings = IntStream.range(0, path.length)
                .mapToObj(i -> Sighting.ofBall(
                        i + 1,
                        1 + i * on,
                        on,
                        random.nextGaussian(path[i][0], wobble),
                        random.nextGaussian(path[i][1], wobble),
                        BALL))
                .toList();
        return new Trail(sightings, FrameRate.FILM, BALL, true, false);
    }

    private static Trail exact(int on, double... heights) {
        return freehand(
                Arrays.stream(heights).mapToObj(y -> new double[] {0, y}).toArray(double[][]::new),
                on,
                0,
                new Random(1));
    }

    private static List<String> messages(Trail trail, Standard standard) {
        return Checker.check(trail, standard).faults().stream()
                .map(Verdict.Fault::message)
                .toList();
    }

    @ParameterizedTest
    @EnumSource(names = {"FALL", "THROW", "BOUNCE", "SLIDE", "UNIFORM"})
    void freehandWobbleIsNoFault(Motion motion) {
        for (int seed = 0; seed < 100; seed++) {
            Random random = new Random(seed);
            Verdict verdict = Checker.check(
                    freehand(path(motion, count(motion, random), random), 1 + seed % 3, BALL / 25, random),
                    Standard.OPEN);
            assertThat(verdict.faults()).as("seed %d", seed).isEmpty();
            assertThat(verdict.motion()).as("seed %d", seed).isEqualTo(motion);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"FALL", "THROW", "BOUNCE", "SLIDE", "UNIFORM"})
    void aMisplacedDrawingIsNamedAloneWithItsRightPlace(Motion motion) {
        int missed = 0;
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            double[][] path = path(motion, count(motion, random), random);
            int wrong = random.nextInt(2, path.length - 2);
            double[] right = path[wrong].clone();
            path[wrong][motion.airborne() ? 1 : 0] += motion.airborne() ? -BALL / 2 : BALL / 2;
            Verdict verdict = Checker.check(freehand(path, 2, BALL / 60, random), Standard.OPEN);
            if (verdict.ok()) {
                missed++;
                continue;
            }
            assertThat(verdict.faults())
                    .as("seed %d: %s", seed, verdict.faults())
                    .extracting(Verdict.Fault::frame)
                    .containsExactly(1 + 2 * wrong);
            Verdict.Placing placing = verdict.placings().get(wrong);
            assertThat(Math.hypot(placing.rightX() - right[0], placing.rightY() - right[1]))
                    .as("seed %d", seed)
                    .isLessThan(BALL / 5);
        }
        assertThat(missed)
                .as("slips in the last small bounce that pass, of 200")
                .isLessThanOrEqualTo(motion == Motion.BOUNCE ? 2 : 0);
    }

    @Test
    void aFaultIsSaidInAnAnimatorsWords() {
        assertThat(messages(exact(2, 0, 20, 80, 210, 320, 500, 720), Standard.OPEN))
                .containsExactly("drawing 4 is half a ball too low");
    }

    @Test
    void aFallThatTakesTooLongForItsSizeIsFloatyAndNewExposuresCureIt() {
        Trail trail = exact(
                2, IntStream.rangeClosed(0, 10).mapToDouble(i -> 7.2 * i * i).toArray());
        Verdict verdict = Checker.check(trail, atScale(Scale.of(BALL, Length.parse("4in"))));
        assertThat(verdict.faults())
                .extracting(Verdict.Fault::message)
                .containsExactly("floaty: this fall takes 20 frames and should take 12");
        assertThat(verdict.retimed(22)).hasSize(14).isSorted().startsWith(1).endsWith(21, 22);
    }

    @Test
    void anEvenlySpacedDropIsAFaultOnToAFloorAndUnjudgedWithoutOne() {
        Trail trail = exact(2, 0, 100, 200, 300, 400, 500, 600);
        assertThat(Checker.check(trail, Standard.OPEN).headline()).startsWith("free motion: not judged");
        assertThat(Checker.check(trail, meantAs(Motion.UNIFORM)).ok()).isTrue();
        Verdict verdict = Checker.checkAll(
                        List.of(new Observation(
                                trail,
                                List.of(),
                                Set.of(trail.sightings().getLast().frame()),
                                List.of())),
                        Standard.OPEN)
                .getFirst();
        assertThat(verdict.faults())
                .isEqualTo(Checker.check(trail, meantAs(Motion.FALL)).faults());
        assertThat(verdict.faults().getFirst().message())
                .startsWith("evenly spaced")
                .contains("50%", "a fourth");
        assertThat(verdict.placings().get(3).rightY()).isCloseTo(150, within(1e-6));
    }

    @Test
    void aLevelRunCannotPassForAFall() {
        Trail level = freehand(path(Motion.UNIFORM, 9, new Random(1)), 2, 0, new Random(1));
        assertThat(messages(level, meantAs(Motion.FALL)))
                .containsExactly("no flight: this is meant to be a fall, but it neither rises nor falls");
    }

    @Test
    void anEvenlySpacedBounceIsOneFault() {
        assertThat(messages(
                        exact(2, 0, 100, 200, 300, 400, 500, 600, 500, 400, 300, 200, 300, 400, 500, 600),
                        Standard.OPEN))
                .singleElement()
                .asString()
                .startsWith("evenly spaced")
                .endsWith("the same again from frame 13");
    }

    @Test
    void anArcMustComeDownAsItWentUp() {
        assertThat(messages(exact(2, 640, 284, 71, 0, 10, 40, 90, 160, 250, 360, 490, 640), Standard.OPEN)
                        .getFirst())
                .isEqualTo("lopsided: this arc goes up in 6 frames and comes down in 16; it should take 11 and 11");
    }

    @Test
    void aBounceMustLoseHeight() {
        assertThat(messages(
                        exact(2, 180, 200, 260, 360, 500, 320, 180, 80, 20, 0, 20, 80, 180, 320, 500), Standard.OPEN))
                .containsExactly(
                        "too lively: this bounce goes 56% higher than the fall before it; a bounce should lose height");
    }

    @Test
    void aBounceWhoseTopIsRaisedIsPutBackOnOneArc() {
        Verdict verdict = Checker.check(
                exact(2, 0, 22, 89, 200, 356, 556, 800, 600, 440, 330, 90, 0, 50, 160, 350, 600, 800), Standard.OPEN);
        assertThat(verdict.placings().subList(6, 12))
                .extracting(Verdict.Placing::rightY)
                .isSortedAccordingTo(Comparator.reverseOrder());
    }

    @ParameterizedTest
    @ValueSource(doubles = {300, 80})
    void aMoveRoundACircleOrAnEllipseIsUnjudged(double halfHeight) {
        double[][] path = IntStream.range(0, 36)
                .mapToDouble(i -> 1 + i * Math.TAU / 24)
                .mapToObj(angle -> new double[] {400 + 300 * Math.cos(angle), 400 + halfHeight * Math.sin(angle)})
                .toArray(double[][]::new);
        Verdict verdict = Checker.check(freehand(path, 2, 2, new Random(1)), Standard.OPEN);
        assertThat(verdict.faults()).isEmpty();
        assertThat(verdict.doubt()).isPresent();
    }

    @Test
    void aCycleMayComeBackToItsFirstHeight() {
        assertThat(messages(exact(2, 0, 20, 80, 180, 320, 500, 320, 180, 80, 20), Standard.OPEN))
                .isEmpty();
    }

    @Test
    void sidewaysSpeedMustBeSteady() {
        double[][] path = path(Motion.THROW, 13, new Random(1));
        Arrays.setAll(path, i -> new double[] {800 * Ease.SMOOTH.progress(i / 12.0), path[i][1]});
        assertThat(messages(freehand(path, 2, 0, new Random(1)), Standard.OPEN))
                .anyMatch(message -> message.startsWith("unsteady"));
    }

    @Test
    void aBallMayRollOffATableAndStopOnTheFloor() {
        double[][] path = IntStream.range(0, 30)
                .mapToObj(i -> new double[] {
                    i <= 18 ? 30 * i : 540 + 30 * (i - 18) - 30.0 / 22 * (i - 18) * (i - 18),
                    6 * Math.pow(Math.clamp(i - 10, 0, 8), 2)
                })
                .toArray(double[][]::new);
        Verdict verdict = Checker.check(freehand(path, 2, 0.5, new Random(1)), Standard.OPEN);
        assertThat(verdict.faults()).isEmpty();
        assertThat(verdict.phases())
                .extracting(Verdict.Phase::motion)
                .containsExactly(Motion.UNIFORM, Motion.THROW, Motion.SLIDE);
    }

    @ParameterizedTest
    @EnumSource(Move.class)
    void whateverIsLaidOutPassesItsOwnCheck(Move move) {
        for (int seed = 0; seed < 30; seed++) {
            Random random = new Random(seed);
            Length length = Length.metres(random.nextDouble(0.6, 5));
            Givens givens = new Givens(new Beat(FrameRate.FILM, 1 + seed % 3));
            givens = switch (move) {
                case BOUNCE ->
                    givens.height(length)
                            .distance(Length.metres(random.nextDouble(0.01, 6)))
                            .keep(random.nextDouble(0.3, 0.9));
                case THROW -> givens.height(length).distance(Length.metres(random.nextDouble(0.01, 6)));
                case JUMP -> givens.height(length).distance(Length.metres(random.nextDouble(0.01, 2)));
                case PENDULUM ->
                    givens.height(length).angle(random.nextDouble(15, 70)).keep(random.nextDouble(0.7, 0.99));
                case WALK, RUN -> givens.height(length);
                case FALL ->
                    seed % 2 == 0
                            ? givens.height(length)
                            : givens.height(length).drag(Speed.metresPerSecond(random.nextDouble(2, 9)));
                default ->
                    move.falls()
                            ? givens.distance(length)
                            : givens.distance(length).time(Span.ofFrames(random.nextInt(12, 40)));
            };
            SpacingChart chart = move.chart(givens);
            Scale scale = Scale.of(600, length);
            List<Sighting> sightings = chart.ticks().stream()
                    .map(tick -> Sighting.ofBall(
                            tick.drawing(),
                            tick.frame(),
                            chart.beat().on(),
                            scale.pixels(tick.across()),
                            scale.pixels(tick.down()),
                            BALL))
                    .toList();
            boolean steps = move == Move.WALK || move == Move.RUN;
            Verdict verdict = Checker.check(
                    new Trail(sightings, FrameRate.FILM, BALL, true, false),
                    steps ? meantAs(Motion.valueOf(move.name())) : atScale(scale));
            assertThat(verdict.faults()).as("seed %d", seed).isEmpty();
            // A ball has no feet to judge.
            assertThat(verdict.ok()).as("seed %d: %s", seed, verdict.headline()).isEqualTo(!steps);
        }
    }

    @Test
    void aSlipJustAfterAContactIsNoRestartOfALoop() {
        double[] heights = {
            136, 145, 167, 203, 255, 321, 401, 496, 607, 604, 490, 463, 414, 379, 359, 356, 366, 390, 428, 484, 552, 636
        };
        double[][] path = IntStream.range(0, heights.length)
                .mapToObj(i -> new double[] {33 * i, 1.3 * heights[i]})
                .toArray(double[][]::new);
        assertThat(messages(freehand(path, 1, 0, new Random(1)), Standard.OPEN))
                .singleElement()
                .asString()
                .startsWith("drawing 11 is");
    }
}
