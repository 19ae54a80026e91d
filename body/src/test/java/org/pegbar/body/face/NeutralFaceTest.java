package org.pegbar.body.face;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pegbar.body.pose.Face;
import org.pegbar.body.pose.FaceMove;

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
    void aMumblerAndADeclaimerWithAMoustacheOpenThePuppetsMouthAlike() {
        assertThat(openings(0.005, 0.08))
                .zipSatisfy(
                        openings(0.05, 0.23), (quiet, loud) -> assertThat(quiet).isCloseTo(loud, within(0.05)));
        assertThat(openings(0.005, 0.08).getFirst()).isZero();
        assertThat(openings(0.005, 0.08).getLast()).isGreaterThan(0.5);
    }

    /** How open a player's mouth is from shut to their widest, after they have talked and then been silent for longer. */
    private static List<Double> openings(double shut, double wide) {
        List<FaceMeasures> syllable = IntStream.rangeClosed(0, 4)
                .mapToObj(step -> face(0, shut + (wide - shut) * step / 4, 0.3))
                .toList();
        NeutralFace neutral = new NeutralFace();
        IntStream.range(0, 2000).forEach(frame -> neutral.learn(syllable.get(frame < 100 ? frame % 5 : 0)));
        return syllable.stream()
                .map(face -> neutral.read(face).get(FaceMove.MOUTH_OPEN))
                .toList();
    }

    @Test
    void browsThatSeemToRiseAsThePlayerLooksDownStayLevel() {
        NeutralFace neutral = new NeutralFace();
        neutral.learn(face(-20, 0.01, 0.3));
        assertThat(neutral.read(face(0, 0.01, 0.32)).brows()).isZero();
        assertThat(neutral.read(face(-20, 0.01, 0.32)).brows()).isGreaterThan(0.3);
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
