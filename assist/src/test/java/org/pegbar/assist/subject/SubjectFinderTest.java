package org.pegbar.assist.subject;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Frames;
import org.pegbar.timing.check.Checker;
import org.pegbar.timing.check.Motion;
import org.pegbar.timing.check.NoVerdict;
import org.pegbar.timing.check.Sighting;
import org.pegbar.timing.check.Standard;
import org.pegbar.timing.check.Trail;
import org.pegbar.timing.check.Verdict;

class SubjectFinderTest {
    private static final Size SIZE = new Size(320, 240);

    /** Scenery, and whatever is drawn over it on each picture. */
    private static SubjectFinder.Found find(int pictures, int on, BiConsumer<Graphics2D, Integer> drawing) {
        SubjectFinder finder = new SubjectFinder(SIZE);
        for (int frame = 0; frame < pictures * on; frame++) {
            Raster raster = new Raster(SIZE);
            Graphics2D pen = raster.image().createGraphics();
            pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            pen.fillRect(0, 0, SIZE.width(), SIZE.height());
            pen.setColor(Color.BLACK);
            pen.drawRect(90, 60, 70, 90);
            pen.drawLine(0, 225, SIZE.width(), 225);
            drawing.accept(pen, frame / on);
            finder.see(raster, 1);
        }
        return finder.finish();
    }

    private static void ball(Graphics2D pen, double x, double y) {
        pen.draw(new Ellipse2D.Double(x - 12, y - 12, 24, 24));
    }

    private static double fallen(int drawing) {
        return 20 + 3 * drawing * drawing;
    }

    private static Trail trail(SubjectFinder.Found found, Optional<Point> at) {
        return Subject.choose(found.subjects(), at).trail(FrameRate.FILM);
    }

    @Test
    void anOutlineIsFollowedAcrossSceneryAndHeldFramesAreOneDrawing() {
        Trail trail = trail(find(9, 2, (pen, drawing) -> ball(pen, 95, fallen(drawing))), Optional.empty());
        assertThat(trail.sightings()).hasSize(9).allSatisfy(seen -> {
            assertThat(seen.frames()).isEqualTo(new Frames(2 * seen.drawing() - 1, 2 * seen.drawing()));
            assertThat(Math.hypot(seen.x() - 95, seen.y() - fallen(seen.drawing() - 1)))
                    .isLessThan(1);
        });
        assertThat(trail.width()).isCloseTo(25, within(1.0));
        assertThat(trail.round()).isTrue();
    }

    @Test
    void whereTwoThingsMoveAPointChoosesOne() {
        SubjectFinder.Found found = find(9, 1, (pen, drawing) -> {
            ball(pen, 40, fallen(drawing));
            ball(pen, 250, 20 + 20 * drawing);
        });
        assertThat(found.rivals()).isOne();
        assertThat(trail(found, Optional.of(new Point(45, 30))).sightings())
                .allMatch(seen -> Math.abs(seen.x() - 40) < 1);
        assertThat(trail(found, Optional.of(new Point(245, 90))).sightings())
                .allMatch(seen -> Math.abs(seen.x() - 250) < 1);
        assertThatThrownBy(() -> trail(found, Optional.of(new Point(150, 200))))
                .hasMessageContaining("passes over 150,200");
    }

    @Test
    void anArmThatReachesInFromTheEdgeIsNotTheSubject() {
        SubjectFinder.Found found = find(9, 1, (pen, drawing) -> {
            ball(pen, 250, fallen(drawing));
            pen.fillRect(0, 10 + 22 * drawing, 70, 25);
        });
        assertThat(trail(found, Optional.empty()).sightings())
                .hasSize(9)
                .allMatch(seen -> Math.abs(seen.x() - 250) < 1);
    }

    @Test
    void onionSkinsAreNeitherPartOfTheBallNorBallsOfTheirOwn() {
        SubjectFinder.Found found = find(9, 1, (pen, drawing) -> {
            pen.setColor(new Color(200, 210, 240));
            IntStream.range(Math.max(0, drawing - 2), drawing).forEach(earlier -> ball(pen, 250, fallen(earlier)));
            pen.setColor(Color.BLACK);
            pen.fill(new Ellipse2D.Double(238, fallen(drawing) - 12, 24, 24));
        });
        assertThat(found.rivals()).isZero();
        assertThat(trail(found, Optional.empty()).sightings())
                .hasSize(9)
                .allSatisfy(seen -> assertThat(seen.y()).isCloseTo(fallen(seen.frame() - 1), within(1.5)));
    }

    @Test
    void aFigureOnTheSpotIsFollowedWholeThoughItsBodyNeverMoves() {
        SubjectFinder.Found found = find(24, 1, (pen, drawing) -> {
            int stride = (int) (30 * Math.cos(Math.PI * drawing / 6));
            pen.setStroke(new BasicStroke(2));
            ball(pen, 250, 98);
            pen.drawLine(250, 110, 250, 165);
            pen.drawPolyline(new int[] {250 - stride, 250, 255 + stride}, new int[] {222, 165, 222}, 3);
        });
        assertThat(found.subjects().getFirst().glimpses())
                .hasSizeGreaterThan(20)
                .allSatisfy(seen -> assertThat(seen.blob().topLeft().y()).isCloseTo(86, within(2.0)));
    }

    @Test
    void ifNothingMovesThereIsNoSubject() {
        assertThatThrownBy(() -> trail(find(5, 1, (pen, _) -> ball(pen, 40, 40)), Optional.empty()))
                .isInstanceOf(NoVerdict.class)
                .hasMessageStartingWith("nothing moves");
    }

    @Test
    void aFilmLongerThanTheWindowIsOneTrail() {
        Trail trail = trail(find(400, 1, (pen, drawing) -> ball(pen, 20 + 0.7 * drawing, 30)), Optional.empty());
        assertThat(trail.sightings()).extracting(Sighting::frame).hasSize(400).isSorted();
    }

    /** A stick figure that stands, crouches, jumps with its arms up, lands and stands again. */
    private static Verdict jump(DoubleUnaryOperator height) {
        double[] crouch = {0, 6, 14, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 9, 14, 5, 0};
        SubjectFinder.Found found = find(crouch.length, 2, (pen, drawing) -> {
            double time = Math.clamp((drawing - 4) / 10.0, 0, 1);
            double x = 200 + 70 * time;
            double foot = 223 - 130 * height.applyAsDouble(time);
            double hip = foot - 28 + crouch[drawing];
            double hands = hip - 10 - 26 * Math.sin(Math.PI * time);
            pen.setStroke(new BasicStroke(3));
            pen.draw(new Line2D.Double(x, hip, x, hip - 26));
            pen.fill(new Ellipse2D.Double(x - 7, hip - 40, 14, 14));
            for (int side : new int[] {-1, 1}) {
                pen.draw(new Line2D.Double(x, hip, x + 8 * side, foot));
                pen.draw(new Line2D.Double(x, hip - 22, x + 16 * side, hands));
            }
        });
        return Checker.checkAll(List.of(found.subjects().getFirst().observation(FrameRate.FILM, false)), Standard.OPEN)
                .getFirst();
    }

    @Test
    void aFiguresCrouchAndSwingingArmsAreNoFault() {
        Verdict verdict = jump(time -> 4 * time * (1 - time));
        assertThat(verdict.faults()).isEmpty();
        assertThat(verdict.motion()).isEqualTo(Motion.JUMP);
        assertThat(verdict.trail().round()).isFalse();
    }

    @Test
    void aFigureThatJumpsAtAnEvenSpeedIsWrong() {
        assertThat(jump(time -> 1 - Math.abs(2 * time - 1)).faults().getFirst().message())
                .startsWith("evenly spaced");
    }

    private static void assertFollowsAFall(Trail trail, double within) {
        assertThat(trail.sightings())
                .hasSize(9)
                .allSatisfy(seen -> assertThat(Math.hypot(seen.x() - 220, seen.y() - fallen(seen.drawing() - 1)))
                        .isLessThan(within));
    }

    @Test
    void aBallIsFoundAmongCrosshairsAndATracedGuide() {
        Random random = new Random(1);
        assertFollowsAFall(
                trail(
                        find(9, 1, (pen, drawing) -> {
                            double y = fallen(drawing);
                            pen.draw(new Line2D.Double(222 + random.nextDouble(3), 5, 222 + random.nextDouble(3), 220));
                            pen.draw(new Line2D.Double(195, y + 3, 270, y - 2));
                            pen.draw(new Line2D.Double(205, y - 18, 235, y + 18));
                            ball(pen, 220, y);
                        }),
                        Optional.empty()),
                2);
    }

    @Test
    void aBallThatTheEdgeCutsKeepsItsPlace() {
        Subject subject = find(9, 1, (pen, drawing) -> ball(pen, 2 + 30 * drawing, 30))
                .subjects()
                .getFirst();
        assertThat(subject.glimpses()).hasSize(9);
        assertThat(subject.place(subject.glimpses().getFirst()).x()).isCloseTo(2, within(1.5));
    }

    @Test
    void aBallThatRestsForMostOfTheTimeIsNotScenery() {
        SubjectFinder.Found found = find(40, 1, (pen, drawing) -> {
            pen.fill(new Ellipse2D.Double(200, 8 + 20 * Math.pow(Math.min(drawing, 3), 2), 30, 30));
            ball(pen, 40, 20 + 4 * drawing);
        });
        assertThat(trail(found, Optional.of(new Point(215, 23))).sightings())
                .extracting(Sighting::held)
                .containsExactly(1, 1, 1, 37);
    }

    @Test
    void aDrawingWithoutTheSubjectIsReportedAsUnseen() {
        Subject subject = find(9, 2, (pen, drawing) -> ball(pen, drawing == 4 ? -100 : 220, fallen(drawing)))
                .subjects()
                .getFirst();
        assertThat(subject.unseen()).containsExactly(new Frames(9, 10));
    }

    @Test
    void aMovingCameraIsTakenOut() {
        SubjectFinder.Found found = find(9, 1, (pen, drawing) -> {
            pen.setColor(Color.WHITE);
            pen.fillRect(0, 0, SIZE.width(), SIZE.height());
            pen.translate(-0.9 * drawing * drawing, 6 * Math.sin(drawing));
            pen.setColor(Color.GRAY);
            for (int post = 0; post < 9; post++) {
                pen.fillRect(10 + 47 * post, 30 + 67 * (post % 3), 9 + post, 20 + 3 * post);
            }
            pen.setColor(Color.RED);
            pen.fill(new Ellipse2D.Double(208, fallen(drawing) - 12, 24, 24));
        });
        assertThat(found.subjects().getFirst().camera().moves()).isTrue();
        assertFollowsAFall(trail(found, Optional.empty()), 2);
    }

    @Test
    void ballsThatFallTogetherAreNoMoveOfTheCamera() {
        SubjectFinder.Found found =
                find(9, 1, (pen, drawing) -> IntStream.of(30, 220, 290).forEach(x -> ball(pen, x, fallen(drawing))));
        assertThat(found.rivals()).isEqualTo(2);
        assertThat(found.subjects()).noneMatch(subject -> subject.camera().moves());
    }
}
