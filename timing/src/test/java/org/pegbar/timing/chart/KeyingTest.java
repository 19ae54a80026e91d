package org.pegbar.timing.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pegbar.timing.Curve;

class KeyingTest {
    @Test
    void aRestOfAnHourBetweenTwoMovesIsOneSpan() {
        int[] frames = IntStream.rangeClosed(1, 86_421).toArray();
        double[] values = IntStream.of(frames)
                .mapToDouble(frame -> Math.min(frame, 11) + Math.max(0, frame - 86_411))
                .toArray();
        assertThat(new Keying(frames, values, 0.002).into(Curve.NONE).keys())
                .extracting(Curve.Key::frame)
                .containsExactly(1, 11, 86_411, 86_421);
    }
}
