package org.pegbar.io.exchange.pencil;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PencilCameraTest {
    /** The figures are those that Qt 5.15's {@code QEasingCurve} gives. */
    @ParameterizedTest
    @CsvSource({
        "1,0.0900,0.4900",
        "6,0.6570,0.9730",
        "11,0.0648,0.9352",
        "16,0.4949,0.5051",
        "19,0.2061,0.7939",
        "23,0.0307,0.9692",
        "28,0.4583,0.5417",
        "29,-0.0039,0.1250",
        "30,0.8750,1.0039",
        "31,-0.0156,1.0156",
        "32,0.4922,0.5078",
        "33,-0.0802,0.0929",
        "34,0.9071,1.0802",
        "35,-0.0788,1.0788",
        "36,0.5497,0.4503",
        "37,0.0694,0.3194",
        "38,0.6806,0.9306",
        "39,0.0450,0.9550",
        "40,0.2725,0.7275"
    })
    void easingsFollowQtsCurves(int easing, double atThreeTenths, double atSevenTenths) {
        assertThat(PencilCamera.eased(easing, 0.3)).isCloseTo(atThreeTenths, within(0.0011));
        assertThat(PencilCamera.eased(easing, 0.7)).isCloseTo(atSevenTenths, within(0.0011));
    }
}
