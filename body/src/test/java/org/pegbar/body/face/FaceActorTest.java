package org.pegbar.body.face;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.pose.Face;
import org.pegbar.body.pose.FaceMove;
import org.pegbar.body.space.Ramp;

class FaceActorTest {
    private static final double RATE = 30;

    private static List<Face> acted(Acting acting, int frames, IntFunction<Optional<Face>> player) {
        FaceActor actor = new FaceActor();
        return IntStream.range(0, frames)
                .mapToObj(frame -> actor.next(player.apply(frame), frame / RATE, acting))
                .toList();
    }

    private static Optional<Face> moving(FaceMove move, double amount) {
        return Optional.of(Face.NEUTRAL.with(move, amount));
    }

    @Test
    void nothingJittersAtRest() {
        Random noise = new Random(1);
        List<Face> faces = acted(
                Acting.DEFAULT,
                200,
                _ -> Optional.of(Face.of(move ->
                        (move.isOfHead() ? 0.9 : move == FaceMove.MOUTH_OPEN ? 0.01 : 0.07) * (noise.nextDouble() - 0.5)
                                + (move == FaceMove.TURN ? 10 : 0))));
        assertThat(faces.subList(100, 200)).containsOnly(faces.getLast());
        assertThat(faces.getLast().get(FaceMove.TURN)).isGreaterThan(10);
    }

    @Test
    void anExpressionIsEnlargedAndHeldUnlessTheStrengthIsZero() {
        IntFunction<Optional<Face>> flash = frame -> moving(FaceMove.LEFT_BROW, frame >= 10 && frame < 18 ? 0.6 : 0);
        List<Face> acted = acted(Acting.DEFAULT, 50, flash);
        List<Face> copied = acted(Acting.DEFAULT.withStrength(0), 50, flash);
        assertThat(acted.get(17).get(FaceMove.LEFT_BROW)).isGreaterThan(0.7);
        assertThat(copied.get(17).get(FaceMove.LEFT_BROW)).isBetween(0.4, 0.6);
        assertThat(acted.get(24).get(FaceMove.LEFT_BROW)).isGreaterThan(0.7);
        assertThat(copied.get(24).get(FaceMove.LEFT_BROW)).isZero();
        assertThat(acted.getLast()).isEqualTo(Face.NEUTRAL);
    }

    @Test
    void aBlinkCoversAQuickTurnButNotASlowOne() {
        IntFunction<List<Face>> turning = frames ->
                acted(Acting.DEFAULT, 90, frame -> moving(FaceMove.TURN, 35 * Ramp.of(frame, 10, 10 + frames)));
        assertThat(turning.apply(6).stream().filter(face -> face.lids() == 1).count())
                .isBetween(3L, 6L);
        assertThat(turning.apply(60)).allMatch(face -> face.lids() == 0);
    }

    @Test
    void theEyesLeadTheHeadAndComeBackOnceItHasArrived() {
        List<Face> faces = acted(Acting.DEFAULT, 60, frame -> moving(FaceMove.TURN, frame < 10 ? 0 : -20));
        assertThat(faces.get(10).get(FaceMove.GAZE_ACROSS)).isLessThan(-0.7);
        assertThat(faces.get(10).get(FaceMove.TURN))
                .isGreaterThan(faces.getLast().get(FaceMove.TURN) / 2);
        assertThat(faces.getLast().get(FaceMove.GAZE_ACROSS)).isZero();
    }

    @Test
    void aLostFaceIsHeldForAMomentAndThenEasesBackToNeutral() {
        List<Double> tilts =
                acted(Acting.DEFAULT, 110, frame -> moving(FaceMove.TILT, 20).filter(_ -> frame < 30)).stream()
                        .map(face -> face.get(FaceMove.TILT))
                        .toList();
        assertThat(tilts.get(36)).isEqualTo(tilts.get(29)).isGreaterThan(20);
        assertThat(IntStream.range(30, 110).mapToDouble(frame -> tilts.get(frame - 1) - tilts.get(frame)))
                .allMatch(step -> step >= 0 && step < 5);
        assertThat(tilts.getLast()).isZero();
    }

    @Test
    void aFrownShowsThroughNarrowedEyesAtOnceAndARaisedBrowOnceItIsNoBlink() {
        Face narrowed = Face.NEUTRAL.with(FaceMove.LEFT_LID, 0.5).with(FaceMove.RIGHT_LID, 0.5);
        DoubleFunction<List<Face>> withBrow = brow -> acted(
                Acting.DEFAULT,
                40,
                frame -> Optional.of(frame == 0 ? Face.NEUTRAL : narrowed.with(FaceMove.LEFT_BROW, brow)));
        assertThat(withBrow.apply(-0.8).get(9).get(FaceMove.LEFT_BROW)).isLessThan(-0.8);
        assertThat(withBrow.apply(0.8).get(9).get(FaceMove.LEFT_BROW)).isZero();
        assertThat(withBrow.apply(0.8).getLast().get(FaceMove.LEFT_BROW)).isGreaterThan(0.8);
    }

    @Test
    void aBlinkThatEndsUnevenlyIsNoWink() {
        Face shut = Face.NEUTRAL.with(FaceMove.LEFT_LID, 1).with(FaceMove.RIGHT_LID, 1);
        assertThat(acted(
                        Acting.DEFAULT,
                        12,
                        frame -> Optional.of(
                                frame < 5 ? shut : frame < 7 ? shut.with(FaceMove.RIGHT_LID, 0.4) : Face.NEUTRAL)))
                .allMatch(face -> face.get(FaceMove.LEFT_LID) == face.get(FaceMove.RIGHT_LID));
    }

    @Test
    void aBlinkOfOneFrameIsMadeWholeAndAWinkShutsOneEye() {
        Face both = Face.NEUTRAL.with(FaceMove.LEFT_LID, 0.8).with(FaceMove.RIGHT_LID, 0.55);
        assertThat(acted(Acting.DEFAULT, 20, frame -> Optional.of(frame == 5 ? both : Face.NEUTRAL)))
                .filteredOn(face -> face.lids() == 1)
                .hasSize(3);
        assertThat(acted(Acting.DEFAULT, 5, _ -> Optional.of(both.with(FaceMove.RIGHT_LID, 0.3)))
                        .getLast())
                .isEqualTo(Face.NEUTRAL.with(FaceMove.LEFT_LID, 1));
    }
}
