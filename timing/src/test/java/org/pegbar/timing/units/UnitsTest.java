package org.pegbar.timing.units;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnitsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "4ft",
                "4'",
                "4′",
                " 4 Feet ",
                "48\"",
                "48″",
                "121.92 cm",
                "1.2192m",
                "3'12\"",
                "3 ft 12 in",
                "1 1/3 yd",
                "1⅓yd",
                "4\u00a0ft"
            })
    void lengthsAreReadAsPeopleTypeThem(String typed) {
        assertThat(Length.parse(typed).metres()).isCloseTo(1.2192, within(1e-9));
        assertThat(Length.parse(Length.parse(typed).toString()).metres()).isCloseTo(1.2192, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(strings = {"12f", "12", "12 frames", "0.5s", "1/2 sec", "500ms", "6 keys", "6 drawings"})
    void timesAreReadInFramesKeysOrByTheClock(String typed) {
        assertThat(Span.parse(Span.parse(typed).toString()).seconds(Beat.TWOS)).isCloseTo(0.5, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"10mph", "10 miles per hour", "4.4704 m/s", "16.09344KM/H", "7 1/3 in/f", "14 2/3 in / key"})
    void speedsAreReadInAnyUnit(String typed) {
        assertThat(Speed.parse(Speed.parse(typed).toString()).metresPerSecond(Beat.TWOS))
                .isCloseTo(4.4704, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(strings = {"400px/m", "4 px/cm", "100px/25cm", "100 pixels = 0.25 m", "121.92 px per foot"})
    void scalesAreReadOverAnyLength(String typed) {
        assertThat(Scale.parse(Scale.parse(typed).toString()).pixelsPerMetre()).isCloseTo(400, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(strings = {"earth", "1g", "9.80665", "9.80665 m/s²", "980.665cm/s^2"})
    void gravityIsReadByNameOrFigure(String typed) {
        assertThat(Gravity.parse(Gravity.parse(typed).toString()).mps2()).isCloseTo(9.80665, within(1e-9));
    }

    @Test
    void aWrongQuantityNamesItsCause() {
        assertThatThrownBy(() -> Length.parse("4 furlongs"))
                .hasMessageStartingWith("'furlongs' is not a unit of length");
        assertThatThrownBy(() -> Length.parse("4")).hasMessageStartingWith("a length needs a unit");
        assertThatThrownBy(() -> Length.parse("1/0 m")).hasMessageContaining("too large");
        assertThatThrownBy(() -> Speed.parse("fast")).hasMessageContaining("is not a speed");
        assertThatThrownBy(() -> Gravity.parse("-1g")).hasMessageContaining("above 0");
        assertThatThrownBy(() -> Scale.parse("400px/0m")).hasMessageContaining("above 0");
    }
}
