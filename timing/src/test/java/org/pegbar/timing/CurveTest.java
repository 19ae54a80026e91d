package org.pegbar.timing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class CurveTest {
    private static Curve curve(Ease ease) {
        return Curve.NONE.with(new Curve.Key(5, 16, Ease.EVEN)).with(new Curve.Key(1, 0, ease));
    }

    @Test
    void slowingOutFollowsTheOddRule() {
        assertThat(IntStream.rangeClosed(0, 6)
                        .mapToLong(frame -> Math.round(curve(Ease.SLOW_OUT).at(frame, 99) * 1000)))
                .containsExactly(0L, 0L, 1000L, 4000L, 9000L, 16_000L, 16_000L);
    }

    @Test
    void aHoldJumpsAtTheNextKey() {
        assertThat(curve(Ease.HOLD).at(4.9, 99)).isZero();
        assertThat(curve(Ease.HOLD).at(5, 99)).isEqualTo(16);
    }

    @Test
    void aCurveWithoutKeysRests() {
        assertThat(curve(Ease.EVEN).without(Frames.ALL).at(3, 99)).isEqualTo(99);
    }

    @Property(seed = "1", tries = 100)
    void handlesOnTheDiagonalGiveUniformMotion(
            @ForAll @DoubleRange(max = 0.9) double handle, @ForAll @DoubleRange(max = 1) double time) {
        Ease ease = Ease.parse(new Ease(handle, handle, 0.95, 0.95).toString());
        assertThat(ease.progress(time)).isCloseTo(time, within(1e-9));
    }
}
