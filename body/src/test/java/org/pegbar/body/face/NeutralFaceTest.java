package org.pegbar.body.face;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pegbar.body.pose.Face;

class NeutralFaceTest {
    private static FaceMeasures face(double nod, double lipGap, double brow) {
        FaceMeasures.EyeMeasures eye = new FaceMeasures.EyeMeasures(brow, 0.09, 0, 0.05);
        return new FaceMeasures(80, 0, nod, 0, lipGap, 0.56, -0.26, eye, eye);
    }

    @Test
    void howAPlayerMostlyLooksIsNeutralHoweverLongTheyAreWatched() {
        NeutralFace neutral = new NeutralFace();
        for (int frame = 0; frame < 5000; frame++) {
            neutral.learn(
                    frame % 7 < 2 ? face(12, 0.03, 0.3) : frame % 7 == 2 ? face(0, 0.2, 0.35) : face(12, 0.15, 0.3));
        }
        assertThat(neutral.read(face(12, 0.03, 0.3))).isEqualTo(Face.NEUTRAL);
        assertThat(neutral.read(face(12, 0.03, 0.35)).brows()).isOne();
    }

    @Test
    void aResetTakesThePresentFaceAsNeutralAndKeepsIt() {
        NeutralFace neutral = new NeutralFace();
        IntStream.range(0, 100).forEach(_ -> neutral.learn(face(0, 0.01, 0.3)));
        neutral.reset();
        IntStream.range(0, 20).forEach(_ -> neutral.learn(face(28, 0.1, 0.33)));
        IntStream.range(0, 100).forEach(_ -> neutral.learn(face(0, 0.01, 0.3)));
        assertThat(neutral.read(face(28, 0.1, 0.33))).isEqualTo(Face.NEUTRAL);
    }
}
