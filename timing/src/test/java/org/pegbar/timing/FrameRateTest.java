package org.pegbar.timing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FrameRateTest {
    @ParameterizedTest
    @CsvSource({
        "24,24,1",
        "23.976,24000,1001",
        "23.98,24000,1001",
        "29.97 fps,30000,1001",
        "59.94,60000,1001",
        "24000/1001,24000,1001",
        "12.5,25,2",
        "50/2,25,1"
    })
    void ratesAreReadAsTheExactFractionsTheyStandFor(String typed, int numerator, int denominator) {
        assertThat(FrameRate.parse(typed)).isEqualTo(new FrameRate(numerator, denominator));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-24", "fast", "24/0", "100000", "1234567", ""})
    void impossibleRatesAreRefused(String typed) {
        assertThatThrownBy(() -> FrameRate.parse(typed))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("rate");
    }

    @Property(seed = "1", tries = 200)
    void samplesNeverDriftFromTheFrames(@ForAll @IntRange(max = Frames.LIMIT) int frames) {
        assertThat(FrameRate.parse("29.97").ticks(frames, 48_000)).isEqualTo(Math.round(frames * 1601.6));
    }

    @Test
    void rangesIncludeBothEndsAndMayBeOpen() {
        assertThat(Frames.parse("5-12").count()).isEqualTo(8);
        assertThat(Frames.parse("5-")).isEqualTo(new Frames(5, Frames.LIMIT));
        assertThatThrownBy(() -> Frames.parse("12-5")).hasMessageContaining("backwards");
        assertThatThrownBy(() -> Frames.parse("0-5")).hasMessageContaining("count from 1");
    }
}
