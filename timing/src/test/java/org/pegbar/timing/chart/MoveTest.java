package org.pegbar.timing.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.pegbar.timing.Curve;
import org.pegbar.timing.Ease;
import org.pegbar.timing.units.Beat;
import org.pegbar.timing.units.Gravity;
import org.pegbar.timing.units.Length;
import org.pegbar.timing.units.Span;
import org.pegbar.timing.units.Speed;

class MoveTest {
    private static final Givens ON_TWOS = new Givens(Beat.TWOS);
    private static final Givens METRE_HIGH = ON_TWOS.height(Length.metres(1));

    @Test
    void anyTwoOfDistanceTimeAndSpeedGiveTheThird() {
        Length distance = Length.metres(3);
        Span time = Span.parse("2s");
        Speed speed = Speed.parse("3m/s");
        for (Givens givens : List.of(
                ON_TWOS.distance(distance).time(time),
                ON_TWOS.distance(distance).speed(speed),
                ON_TWOS.time(time).speed(speed))) {
            SpacingChart chart = Move.SLIDE.chart(givens);
            assertThat(new double[] {chart.distance(), chart.seconds(), chart.topSpeed()})
                    .containsExactly(new double[] {3, 2, 3}, within(1e-9));
        }
    }

    @Test
    void roundingToTheBeatKeepsTheHeightAndShowsTheGravityThatResults() {
        SpacingChart chart = Move.FALL.chart(METRE_HIGH);
        assertThat(chart.frames()).isEqualTo(11);
        assertThat(chart.distance()).isCloseTo(1, within(1e-9));
        assertThat(chart.gravity().orElseThrow().mps2()).isCloseTo(11.52, within(1e-9));
    }

    @Property(seed = "1", tries = 100)
    void bouncesLandOnDrawingsAndLoseHeight(
            @ForAll @DoubleRange(min = 0.3, max = 20) double height,
            @ForAll @DoubleRange(min = 0.1, max = 0.99) double keep) {
        List<Tick> ticks = Move.BOUNCE
                .chart(ON_TWOS.height(Length.metres(height)).keep(keep))
                .ticks();
        assertThat(ticks)
                .filteredOn(tick -> tick.role() == Tick.Role.CONTACT)
                .isNotEmpty()
                .allSatisfy(tick -> assertThat(tick.down()).isCloseTo(height, within(1e-9)));
        assertThat(ticks.stream()
                        .filter(tick -> tick.role() == Tick.Role.APEX)
                        .map(Tick::down)
                        .toList())
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void inbetweensOfABounceLieOnItsArcs() {
        SpacingChart chart = Move.BOUNCE.chart(METRE_HIGH).inbetweened();
        double pull = chart.gravity().orElseThrow().mps2() / (24 * 24);
        List<Tick> ticks = chart.ticks();
        for (int i = 1; i < ticks.size() - 1; i++) {
            if (ticks.get(i).role() != Tick.Role.CONTACT) {
                assertThat(ticks.get(i - 1).down()
                                - 2 * ticks.get(i).down()
                                + ticks.get(i + 1).down())
                        .isCloseTo(pull, within(1e-9));
            }
        }
    }

    @Test
    void aThrowAtFortyFiveDegreesGoesFourTimesAsFarAsItGoesHigh() {
        List<Tick> ticks = Move.THROW.chart(ON_TWOS.speed(Speed.parse("10m/s"))).ticks();
        assertThat(ticks.getLast().across()).isCloseTo(100 / Gravity.EARTH.mps2(), within(1e-9));
        assertThat(ticks.get(ticks.size() / 2).down())
                .isCloseTo(-ticks.getLast().across() / 4, within(1e-9));
    }

    @Test
    void withDragAFallLevelsOutAtItsTerminalSpeed() {
        SpacingChart chart = Move.FALL.chart(ON_TWOS.height(Length.metres(10)).drag(Speed.parse("2m/s")));
        assertThat(chart.distance()).isCloseTo(10, within(1e-9));
        assertThat(chart.topSpeed()).isCloseTo(2, within(0.02));
    }

    @Test
    void aFallOnTheMoonTakesLonger() {
        assertThat(Move.FALL.chart(METRE_HIGH.gravity(Gravity.parse("Moon"))).frames())
                .isEqualTo(27);
    }

    @Test
    void impossibleMovesNameTheirCause() {
        assertThatThrownBy(() -> ON_TWOS.height(Length.parse("-4ft")))
                .hasMessageContaining("height cannot be negative");
        assertThatThrownBy(() -> ON_TWOS.keep(1.2)).hasMessageContaining("gains energy");
        assertThatThrownBy(() -> Move.UNIFORM.chart(METRE_HIGH)).hasMessageContaining("takes no height");
        assertThatThrownBy(() -> Move.SLIDE.chart(ON_TWOS)).hasMessageContaining("two of distance, time and speed");
        assertThatThrownBy(() -> Move.FALL.chart(ON_TWOS.time(Span.parse("9h"))))
                .hasMessageContaining("over 10000 drawings");
    }

    @ParameterizedTest
    @EnumSource(Spacing.class)
    void everySpacingReadsBackAndMovesForwards(Spacing spacing) {
        assertThat(Spacing.parse(spacing.toString())).isEqualTo(spacing);
        assertThat(spacing.inbetweens(7))
                .hasSize(7)
                .isSorted()
                .doesNotHaveDuplicates()
                .doesNotContain(0, 1);
    }

    @Test
    void aBounceBecomesOneKeyForEachApexAndContact() {
        List<Tick> ticks = Move.BOUNCE.chart(METRE_HIGH).ticks();
        Curve curve = new Keying(
                        ticks.stream().mapToInt(Tick::frame).toArray(),
                        ticks.stream().mapToDouble(Tick::down).toArray(),
                        1e-6)
                .into(Curve.NONE);
        assertThat(curve.keys())
                .extracting(Curve.Key::frame)
                .isEqualTo(ticks.stream().filter(Tick::isKey).map(Tick::frame).toList());
        assertThat(curve.keys().getFirst().ease()).isEqualTo(Ease.SLOW_OUT);
    }

    @Property(seed = "1", tries = 100)
    void keysPassThroughEveryValue(@ForAll long seed) {
        int[] frames = IntStream.range(0, 20).map(i -> 3 + 2 * i).toArray();
        double[] values = new Random(seed).doubles(20, -0.2, 1).toArray();
        Arrays.parallelPrefix(values, Double::sum);
        Curve curve = new Keying(frames, values, 0.1).into(Curve.NONE);
        assertThat(Arrays.stream(frames)
                        .mapToDouble(frame -> curve.at(frame, 0))
                        .toArray())
                .containsExactly(values, within(0.1));
    }
}
