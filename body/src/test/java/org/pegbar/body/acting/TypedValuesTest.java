package org.pegbar.body.acting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pegbar.body.pose.Side;

class TypedValuesTest {
    @ParameterizedTest
    @CsvSource({
        "right-hand=2kg,RIGHT,2",
        "Left_Hand = 500 G,LEFT,0.5",
        "left=10lb,LEFT,4.5359237",
        "right hand=.5,RIGHT,0.5"
    })
    void aPropIsReadAsPeopleTypeItAndReadsBack(String typed, Side hand, double kilograms) {
        Prop prop = Prop.parse(typed);

        assertThat(prop.hand()).isEqualTo(hand);
        assertThat(prop.kilograms()).isCloseTo(kilograms, within(1e-9));
        assertThat(Prop.parse(prop.toString())).isEqualTo(prop);
    }

    @Test
    void wrongValuesNameTheRightOnes() {
        assertThatThrownBy(() -> Prop.parse("foot=2kg")).hasMessageContaining("right-hand=2kg");
        assertThatThrownBy(() -> Emphasis.parse("wobble=1")).hasMessageContaining("anticipation, exaggeration");
        assertThatThrownBy(() -> Emphasis.parse("arcs=9")).hasMessageContaining("from 0 to 3");
    }

    @Test
    void aPrinciplesStrengthMultipliesTheStylesAndTheWhole() {
        Acting acting =
                Acting.DEFAULT.withStyle(Style.CARTOON).withStrength(0.5).with(Emphasis.parse("Squash=50%"));

        assertThat(acting.strengthOf(Principle.SQUASH)).isEqualTo(0.25 * Style.CARTOON.strength(Principle.SQUASH));
    }
}
