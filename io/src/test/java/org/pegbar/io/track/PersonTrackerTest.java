package org.pegbar.io.track;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.Graphics2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.pegbar.body.face.FaceMeasures;
import org.pegbar.body.face.NeutralFace;
import org.pegbar.body.pose.Face;
import org.pegbar.body.pose.FaceMove;
import org.pegbar.body.pose.HandShape;
import org.pegbar.body.pose.Side;
import org.pegbar.body.pose.TakePart;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.io.motion.Takes;
import org.pegbar.io.read.Reel;
import org.pegbar.io.read.Still;
import org.pegbar.io.track.network.Crop;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class PersonTrackerTest {
    private static final Path DATA = Path.of("../shared/data");

    @BeforeEach
    void needsTheModelsAndTheClips() {
        assumeTrue(BodyTracker.isInstalled() && Files.exists(DATA.resolve("faces")));
    }

    private static List<Raster> pictures(String clip, int every, int count) throws IOException {
        List<Raster> pictures = new ArrayList<>();
        try (Reel reel = Reel.open(DATA.resolve(clip))) {
            for (int frame = 0; pictures.size() < count; frame++) {
                Still still = reel.next().orElseThrow();
                if (frame % every == 0) {
                    pictures.add(still.raster());
                }
            }
        }
        return pictures;
    }

    private static List<Face> faces(List<Raster> pictures) throws IOException {
        try (FaceTracker tracker = new FaceTracker()) {
            List<FaceMeasures> measured = pictures.stream()
                    .map(picture -> tracker.next(picture, Optional.empty())
                            .orElseThrow()
                            .measures())
                    .toList();
            NeutralFace neutral = new NeutralFace();
            measured.forEach(neutral::learn);
            return measured.stream().map(neutral::read).toList();
        }
    }

    /** The frames of the blink and of the mouth are model-labelled. */
    @Test
    void aBlinkIsSeenThroughGlassesAndTheMouthOpensAndShuts() throws IOException {
        List<Face> faces = faces(pictures("faces/grid_lbax4n.mpg", 1, 75));
        assertThat(IntStream.range(0, 75).filter(frame -> faces.get(frame).lids() > 0.6))
                .contains(28, 29)
                .allMatch(frame -> frame >= 27 && frame <= 31);
        assertThat(faces.get(47).get(FaceMove.MOUTH_OPEN)).isGreaterThan(0.5);
        assertThat(faces.get(70).get(FaceMove.MOUTH_OPEN)).isLessThan(0.05);
    }

    @Test
    void browsThatArePushedUpBehindGlassesAreSeenToRise() throws IOException {
        Raster level = pictures("faces/grid_lbax4n.mpg", 70, 2).getLast();
        Raster raised = level.copy();
        try (FaceTracker tracker = new FaceTracker()) {
            double top = tracker.next(level, Optional.empty())
                    .orElseThrow()
                    .points()
                    .get(105)
                    .y();
            for (int y = 0; y < 2 * top; y++) {
                double from = y + 5 * Math.exp(-Math.pow((y + 5 - top) / 12, 2));
                for (int x = 0; x < level.width(); x++) {
                    raised.set(x, y, Crop.bilinear(level, x, from));
                }
            }
        }
        List<Face> faces = faces(List.of(level, level, level, raised, raised));
        assertThat(faces.get(2).brows()).isZero();
        assertThat(faces.getLast().brows()).isGreaterThan(0.6);
    }

    @Test
    void aPortraitThatOnlyEverSmilesIsStillSeenToSmile() throws IOException {
        assertThat(Takes.read(DATA.resolve("faces/portrait.jpg"))
                        .faceAndHands(0)
                        .face()
                        .orElseThrow()
                        .get(FaceMove.SMILE))
                .isGreaterThan(0.6);
    }

    @Test
    void aPictureThatIsTurnedClockwiseTiltsTheHeadClockwise() throws IOException {
        Raster upright = pictures("faces/grid_pwij3p.mpg", 1, 1).getFirst();
        Raster turned = new Raster(upright.size());
        Graphics2D pen = turned.pen();
        pen.rotate(Math.toRadians(20), 180, 144);
        pen.drawImage(upright.image(), 0, 0, null);
        assertThat(faces(List.of(upright, upright, upright, turned, turned))
                        .getLast()
                        .get(FaceMove.TILT))
                .isCloseTo(20, within(3.0));
    }

    @Test
    void liveAHandThatIsFoundInOnePictureIsFollowedFromTheNext() throws IOException {
        try (PersonTracker tracker = new PersonTracker(TrackingEffort.LIVE, TakePart.ALL)) {
            assertThat(pictures("faces/asl_hand.mp4", 1, 3).stream()
                            .map(picture -> tracker.next(picture).hands().size()))
                    .containsExactly(0, 1, 1);
        }
    }

    @Test
    void aFilmWithNoFaceHasNone() throws IOException {
        try (FaceTracker tracker = new FaceTracker()) {
            assertThat(pictures("faces/no_face.mp4", 6, 15))
                    .allMatch(picture -> tracker.next(picture, Optional.empty()).isEmpty());
        }
    }

    /** The shapes are model-labelled, and the points are MediaPipe's own. */
    @Test
    void aHandIsFoundAtMediaPipesPointsAndItsShapesAreNamed() throws IOException {
        JsonNode wanted = new JsonMapper().readTree(DATA.resolve("faces/asl_hand.json"));
        try (HandTracker tracker = new HandTracker(TrackingEffort.RECORDED)) {
            List<HandSighting> hands = pictures("faces/asl_hand.mp4", 6, 26).stream()
                    .map(picture -> tracker.next(picture, Optional.empty()).getFirst())
                    .toList();
            assertThat(hands).allMatch(hand -> hand.side() == Side.RIGHT);
            assertThat(Stream.of(0, 11, 18, 25)
                            .map(index -> hands.get(index).fingers().shape()))
                    .containsExactly(HandShape.FIST, HandShape.PINKY, HandShape.FIST, HandShape.POINT);
            assertThat(hands.get(25)
                            .points()
                            .get(8)
                            .distanceTo(new Point(
                                    wanted.at("/150/8/0").asDouble(),
                                    wanted.at("/150/8/1").asDouble())))
                    .isLessThan(12);
        }
    }
}
