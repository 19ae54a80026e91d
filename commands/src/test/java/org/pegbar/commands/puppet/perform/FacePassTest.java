package org.pegbar.commands.puppet.perform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.body.pose.Face;
import org.pegbar.body.pose.FaceAndHands;
import org.pegbar.body.pose.FaceMove;
import org.pegbar.body.pose.HandShape;
import org.pegbar.body.pose.Pose;
import org.pegbar.commands.Mime;
import org.pegbar.commands.Scripted;
import org.pegbar.film.Project;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.film.track.PuppetTracks;
import org.pegbar.io.project.ProjectFile;
import org.pegbar.io.project.SavedProject;
import org.pegbar.puppet.Stance;

class FacePassTest {
    /** It blinks on frames 10 to 12, gapes on 20 to 29, and points with its left hand throughout. */
    private static final String TALK = Mime.take(
            "talk",
            48,
            frame -> new FaceAndHands(
                    (frame >= 10 && frame <= 12
                                    ? Mime.face(1, FaceMove.LEFT_LID, FaceMove.RIGHT_LID)
                                    : Mime.face(frame / 10 == 2 ? 0.8 : 0, FaceMove.MOUTH_OPEN))
                            .face(),
                    Optional.of(HandShape.POINT.fingers()),
                    Optional.empty()));

    private static final Project CAST = Scripted.run("new --size 320x240\npuppet fox\n" + TALK
            + Mime.take("grin", 24, _ -> Mime.face(1, FaceMove.SMILE))
            + Mime.take("wink", 24, _ -> Mime.face(1, FaceMove.LEFT_LID))
            + "take examples/sword-swing.bvh --name swing");

    private static final Project TALKING = Scripted.run(CAST, "perform fox --take talk");

    private static Stance stance(Project project, int frame) {
        return PuppetLayer.named(project, "fox").stanceOn(frame).orElseThrow();
    }

    private static String shown(Project project, String part, int frame) {
        return stance(project, frame).variants().getOrDefault(part, "");
    }

    private static List<Integer> blinks(Project project) {
        return IntStream.rangeClosed(1, project.sceneLength())
                .filter(frame -> shown(project, "eyes", frame).equals("closed"))
                .boxed()
                .toList();
    }

    private static Stance.Bend arm(Project project) {
        return stance(project, 14).bend("right-elbow");
    }

    @Test
    void aTakeSwapsEyesMouthAndHandsByTheirNames() {
        assertThat(blinks(TALKING)).containsExactly(10, 11, 12);
        assertThat(Stream.of(19, 20, 30, 40).map(frame -> shown(TALKING, "mouth", frame)))
                .containsExactly("", "D", "A", "");
        assertThat(stance(TALKING, 40).variants()).isEqualTo(Map.of("left-hand", "point"));
    }

    @Test
    void lipsThatAlmostMeetAtSpeedShutAndAMouthBetweenTwoShapesKeepsOne() {
        List<Double> openings = List.of(0.6, 0.6, 0.1, 0.6, 0.27, 0.23, 0.27, 0.23);
        Project said = Scripted.run(
                CAST,
                Mime.take("pop", 8, frame -> Mime.face(openings.get(frame - 1), FaceMove.MOUTH_OPEN))
                        + "perform fox --take pop");
        assertThat(IntStream.rangeClosed(2, 8).mapToObj(frame -> shown(said, "mouth", frame)))
                .containsExactly("D", "A", "D", "C", "C", "C", "C");
    }

    @Test
    void aMirrorSwapsTheHandsAndTheEyes() {
        assertThat(stance(Scripted.run(TALKING, "direct fox --mirror yes"), 40).variants())
                .isEqualTo(Map.of("right-hand", "point"));
        assertThat(shown(Scripted.run(CAST, "perform fox --take wink --mirror yes"), "eyes", 5))
                .isEqualTo("wink-right");
    }

    @Test
    void theFaceGoesWithItsBodyWhenThatIsTrimmedMovedOrRetimed() {
        assertThat(blinks(Scripted.run(TALKING, "direct fox --from 0.25 --start 11")))
                .containsExactly(14, 15, 16);
        assertThat(blinks(Scripted.run(TALKING, "insert-time --frames 3-7"))).containsExactly(15, 16, 17);
    }

    @Test
    void aFacePassLeavesTheBodyAndANewBodyLeavesThePass() {
        Project swinging = Scripted.run(CAST, "perform fox --take swing --style cartoon");
        Project dubbed = Scripted.run(swinging, "perform fox --take talk --part face --start 5");
        assertThat(arm(dubbed)).isEqualTo(arm(swinging));
        assertThat(blinks(dubbed)).containsExactly(14, 15, 16);
        assertThat(shown(dubbed, "left-hand", 20)).isEmpty();
        assertThat(blinks(Scripted.run(dubbed, "perform fox --take swing --start 9")))
                .containsExactly(14, 15, 16);
        assertThat(blinks(Scripted.run(dubbed, "direct fox --part face --start 2")))
                .containsExactly(11, 12, 13);
        assertThat(blinks(Scripted.run(dubbed, "unperform fox --part face"))).isEmpty();
        assertThat(blinks(Scripted.run(dubbed, "remove-take talk"))).isEmpty();
        assertThat(arm(Scripted.run(dubbed, "remove-take talk"))).isEqualTo(arm(swinging));
    }

    @Test
    void theBodyOfAWholeTakeCanBeReplacedOrBakedUnderItsFace() {
        Project replaced = Scripted.run(TALKING, "direct fox --take swing --part body");
        assertThat(blinks(replaced)).containsExactly(10, 11, 12);
        assertThat(arm(replaced)).isNotEqualTo(arm(TALKING));
        assertThat(blinks(Scripted.run(TALKING, "bake-puppet fox --as keys\npose fox --frame 11 --turn")))
                .containsExactly(10, 11, 12);
        assertThat(blinks(Scripted.run(TALKING, "direct fox --take swing"))).isEmpty();
    }

    @Test
    void aCloseUpLeavesTheBodyAsItWasAndCanBeTrimmed() {
        String closeUp = Mime.take(
                "near",
                24,
                Pose.empty(0),
                frame -> Mime.face(frame == 12 ? 1 : 0, FaceMove.LEFT_LID, FaceMove.RIGHT_LID));
        Project posed = Scripted.run(CAST, closeUp + "pose fox --frame 1 --pull right-hand=100,60");
        Project acted = Scripted.run(posed, "perform fox --take near\ndirect fox --from 0.25");
        assertThat(arm(acted)).isEqualTo(arm(posed)).isNotEqualTo(Stance.Bend.NONE);
        assertThat(blinks(acted)).startsWith(6);
    }

    @Test
    void aVoiceLeavesNodsAndBlinksToThePlayerWhicheverCameFirst() {
        String voice = "lip-sync fox examples/problem.ogg\n";
        for (Project project :
                List.of(Scripted.run(TALKING, voice), Scripted.run(CAST, voice + "perform fox --take talk"))) {
            assertThat(blinks(project)).containsExactly(10, 11, 12);
            assertThat(PuppetLayer.named(project, "fox")
                            .tracks()
                            .tracks()
                            .get(PuppetTracks.NOD)
                            .isEmpty())
                    .isTrue();
        }
    }

    @Test
    void aPassThatEndsEarlyEasesBackToNeutral() {
        Project project = Scripted.run(TALKING, "perform fox --take grin --part face");
        assertThat(shown(project, "mouth", 24)).isEqualTo("grin");
        assertThat(stance(project, 28).face().orElseThrow().get(FaceMove.SMILE)).isBetween(0.2, 0.8);
        assertThat(stance(project, 40).face()).contains(Face.NEUTRAL);
    }

    @Test
    void keyedMouthsComeFirstAndThePictureStillGivesThemItsMood() {
        String keys = "\nswap-part fox mouth --to C --frames 10-14";
        Project smiling = Scripted.run(CAST, "perform fox --take grin --part face" + keys);
        assertThat(Stream.of(12, 20).map(frame -> shown(smiling, "mouth", frame)))
                .containsExactly("C", "smile");
        assertThat(Scripted.frame(smiling, 12).pixels())
                .isNotEqualTo(Scripted.frame(Scripted.run(CAST, keys), 12).pixels());
    }

    @Test
    void aDialIsTurnedByTheMoveThatItIsNamedForUnlessItHasKeys() {
        Project dialled = Scripted.run(CAST, """
pose fox --frame 1 --rest
pose fox --frame 2 --pull left-hand=220,60
keep-pose fox shut --frames 1
                keep-pose fox gaping --frames 2
                add-dial fox jaw shut gaping
perform fox --take talk --part face
""");
        Function<Project, Stance.Bend> added =
                project -> PuppetLayer.named(project, "fox").addedOn(25).bend("left-elbow");
        assertThat(added.apply(dialled)).isNotEqualTo(Stance.Bend.NONE);
        assertThat(added.apply(Scripted.run(dialled, "dial fox jaw 0 --frame 1")))
                .isEqualTo(Stance.Bend.NONE);
    }

    @Test
    void aTakeWithoutAFaceIsRefusedAsAFacePass() {
        assertThatThrownBy(() -> Scripted.run(CAST, "perform fox --take swing --part face"))
                .hasMessageContaining("the take 'swing' has no face in it");
    }

    @Test
    void passesComeBackWholeFromTheProjectFile(@TempDir Path folder) throws IOException {
        Project dubbed = Scripted.run(TALKING, "perform fox --take grin --part face --start 20");
        ProjectFile.writeCopy(dubbed, folder.resolve("a.pegbar"));
        try (SavedProject saved = SavedProject.open(folder.resolve("a.pegbar"))) {
            assertThat(stance(saved.project(), 25)).isEqualTo(stance(dubbed, 25));
            assertThat(stance(Scripted.run(saved.project(), "act-again fox"), 25)
                            .face())
                    .isEqualTo(stance(dubbed, 25).face());
        }
    }
}
