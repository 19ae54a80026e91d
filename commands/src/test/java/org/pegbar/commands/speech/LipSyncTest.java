package org.pegbar.commands.speech;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.commands.Scripted;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Syntax;
import org.pegbar.commands.script.Catalogue;
import org.pegbar.commands.script.ShellWords;
import org.pegbar.commands.sheet.RandomLines;
import org.pegbar.film.Project;
import org.pegbar.film.dialogue.FaceNames;
import org.pegbar.film.dialogue.SpokenLine;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.film.speech.Dialogue;
import org.pegbar.film.speech.MouthFrames;
import org.pegbar.film.speech.Speakers;
import org.pegbar.film.speech.Swappable;
import org.pegbar.io.project.ProjectFile;
import org.pegbar.io.project.SavedProject;
import org.pegbar.puppet.Armature;
import org.pegbar.speech.mouth.MouthShape;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

class LipSyncTest {
    private static final String SAYS = " --says 'Bob, my friend, we have a big problem. Move the map before five.'";
    private static final String FACE =
            "new --size 96x96; layer face; ellipse face 8,8 88,88 --fill #ffd2ad --color #402010 --width 3; ";
    private static final String EYES =
            "layer eyes; ellipse eyes 30,30 40,40; new-drawing eyes --frame 2 --label closed; line eyes 30,35 40,35 --frame 2; expose eyes 1 --frame 2; layer brows; line brows 30,24 40,24; ";
    private static final Project DRAWN = then(
            Project.EMPTY,
            FACE + EYES + "mouths face; lip-sync mouth examples/problem.ogg --at 5" + SAYS
                    + "; expression mouth --nod 1 --brows 1 --blinks 1");
    private static final Project KNIGHT =
            then(Project.EMPTY, "new --size 96x96; puppet knight; lip-sync knight examples/problem.ogg --at 5" + SAYS);

    private static Project then(Project project, String script) {
        return Scripted.run(project, script.replace("; ", "\n"));
    }

    static Stream<Arguments> speakers() {
        return Stream.of(
                Arguments.of("mouth", Named.of("a drawn head", DRAWN)),
                Arguments.of("knight", Named.of("a puppet", KNIGHT)));
    }

    /** A letter for the drawing that is really on each frame. */
    private static String shown(Project project, String layer) {
        Swappable mouth = Speakers.mouth(project, project.scene().layer(layer)).orElseThrow();
        return IntStream.rangeClosed(1, project.sceneLength())
                .mapToObj(frame -> mouth.shownOn(frame).replace("smile", "X"))
                .collect(Collectors.joining());
    }

    private static List<Integer> pictures(Project project, int first) {
        return IntStream.range(first, first + 108)
                .filter(frame -> (frame - first) % 3 == 0)
                .mapToObj(
                        frame -> Arrays.hashCode(Scripted.frame(project, frame).pixels()))
                .toList();
    }

    @Test
    void aNodIsNoPartOfAPoseThatIsKeyedOrKeptDuringIt() {
        int frame = IntStream.rangeClosed(1, 100)
                .filter(each -> Math.abs(headDegrees(KNIGHT, each)) > 2)
                .findFirst()
                .orElseThrow();
        Project posed = then(
                KNIGHT,
                "pose knight --frame %d --pull left-hand=70,40; "
                        .formatted(frame)
                        .repeat(3));
        Project reused = then(KNIGHT, "keep-pose knight still --frames " + frame + "; use-pose knight still --frame 1");

        assertThat(headDegrees(posed, frame)).isCloseTo(headDegrees(KNIGHT, frame), within(0.01));
        assertThat(headDegrees(posed, 1)).isCloseTo(0, within(0.01));
        assertThat(headDegrees(reused, 1)).isCloseTo(0, within(0.01));
    }

    private static double headDegrees(Project project, int frame) {
        return PuppetLayer.named(project, "knight")
                .stanceOn(frame)
                .orElseThrow()
                .bend(Armature.HEAD)
                .degrees();
    }

    @ParameterizedTest
    @MethodSource("speakers")
    void theLipsShutOnNineInTenOfMPAndBAndEachWordIsOnItsFrame(String layer, Project project) {
        String shown = shown(project, layer);

        // The synthesiser's own times for the middle of each.
        assertThat(DoubleStream.of(0.18, 0.5, 0.7, 1.9, 2.15, 2.35, 2.57, 2.75, 3.14, 3.4)
                        .mapToInt(seconds -> 4 + (int) (seconds * 24))
                        .filter(index -> !shown.substring(index - 1, index + 2).contains("A")))
                .as(shown)
                .hasSizeLessThan(2);
        assertThat(shown).startsWith("XXXX").endsWith("X").contains("D", "G", "F");
        assertThat(String.join(" ", project.scene().notes().values()))
                .startsWith("Bob, my friend, we")
                .endsWith("before five.");
        assertThat(IntStream.rangeClosed(78, 80).mapToObj(project.scene().notes()::get))
                .contains("map");
    }

    @ParameterizedTest
    @MethodSource("speakers")
    void shapesNodsBlinksAndWordsMoveWithTheirSound(String layer, Project project) {
        for (String edit : List.of("track problem --at 15", "insert-time --frames 2-11")) {
            Project later = then(project, edit);

            assertThat(shown(later, layer)).isEqualTo("X".repeat(10) + shown(project, layer));
            assertThat(pictures(later, 15)).isEqualTo(pictures(project, 5));
            assertThat(later.scene().notes().keySet())
                    .containsExactlyElementsOf(project.scene().notes().keySet().stream()
                            .map(frame -> frame + 10)
                            .toList());
        }
        assertThat(then(project, "track problem --at 40; track problem --at 5").scene())
                .isEqualTo(project.scene());
    }

    @ParameterizedTest
    @MethodSource("speakers")
    void aLineThatHasBegunStaysWithItsSoundThroughCutsAndTrims(String layer, Project project) {
        String whole = shown(project, layer);

        assertThat(shown(then(project, "insert-time --frames 30-39"), layer)).isEqualTo(whole + "X".repeat(10));
        assertThat(shown(then(project, "remove-time --frames 3-20"), layer)).isEqualTo("XX" + whole.substring(20));
        assertThat(shown(then(project, "trim-sound problem --from 1s --to 2s"), layer))
                .isEqualTo("XXXX" + whole.substring(28, 51) + "X");
        assertThat(shown(then(project, "trim-sound problem --to 1s; trim-sound problem --to 9s"), layer))
                .isEqualTo(whole);
    }

    @ParameterizedTest
    @MethodSource("speakers")
    void correctionsSurviveAMoveAndANewRunUntilTheyAreTakenOff(String layer, Project project) {
        String byHand =
                layer.equals("mouth") ? "expose mouth H --frame 60" : "swap-part knight mouth --to H --frames 60";
        Project again = then(
                project,
                "set-mouth " + layer + " h --frames 20-22; " + byHand + "; track problem --at 7; lip-sync " + layer
                        + " --on 2");

        assertThat(shown(again, layer).substring(21, 24)).isEqualTo("HHH");
        assertThat(shown(again, layer).charAt(61)).isEqualTo('H');
        assertThat(shown(
                        then(
                                again,
                                "set-mouth " + layer + " --frames 1-; track problem --at 5; lip-sync " + layer + SAYS),
                        layer))
                .isEqualTo(shown(project, layer));
    }

    @Test
    void aDrawingThatIsInNoChartMovesWithTheSoundToo() {
        Project moved = then(KNIGHT, "swap-part knight mouth --to shout --frames 30; track problem --at 6");

        assertThat(shown(moved, "knight").indexOf("shout")).isEqualTo(30);
    }

    @Test
    void aShapeIsMovedWholeAndItsNeighbourFillsIn() {
        Project set = then(
                DRAWN,
                "set-mouth mouth d --frames 20-23; set-mouth mouth a --frames 24; set-mouth mouth e --frames 25-29");

        assertThat(shown(then(set, "move-mouth mouth --frame 24 --by 2"), "mouth")
                        .substring(19, 29))
                .isEqualTo("DDDDDDAEEE");
    }

    @Test
    void aLineFollowsNewNamesAndGoesWithItsLayer() {
        Project renamed =
                then(DRAWN, "set-layer mouth --name lips; mark lips --frames 1 --label idle; track problem --at 6");

        assertThat(shown(renamed, "lips").replace("idle", "X")).isEqualTo("X" + shown(DRAWN, "mouth"));
        assertThat(then(DRAWN, "delete-layer mouth").scene().sounds().getFirst().lines())
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("speakers")
    void aReopenedProjectStillFollowsItsSound(String layer, Project project, @TempDir Path folder) throws IOException {
        Project corrected = then(project, "set-mouth " + layer + " h --frames 20-22");
        ProjectFile.writeCopy(corrected, folder.resolve("a.pegbar"));
        try (SavedProject saved = SavedProject.open(folder.resolve("a.pegbar"))) {
            assertThat(saved.project().scene().sounds())
                    .isEqualTo(corrected.scene().sounds());
            assertThat(shown(then(saved.project(), "track problem --at 6"), layer))
                    .isEqualTo("X" + shown(corrected, layer));
        }
    }

    @Test
    void aBakedPuppetKeepsItsPicturesAndNoLongerFollows() {
        assertThat(pictures(then(KNIGHT, "bake-puppet knight --as drawings; track problem --at 9"), 5))
                .isEqualTo(pictures(then(KNIGHT, "bake-puppet knight --as drawings"), 5));
    }

    @Test
    void aFolderOfMouthsKeepsItsNamesAndRestsUntilItSpeaks(@TempDir Path folder) throws IOException {
        for (String name : List.of("AI", "MBP", "O", "rest")) {
            ImageIO.write(
                    new BufferedImage(4, 4, BufferedImage.TYPE_INT_RGB),
                    "png",
                    folder.resolve(name + ".png").toFile());
        }
        Project imported = then(
                Project.EMPTY,
                "new --size 8x8; import '" + folder + "' --layer m; lip-sync m examples/problem.ogg --at 5");

        assertThat(shown(imported, "m")).startsWith("rest".repeat(4)).contains("MBP", "AI");
    }

    @Test
    void aLockedMouthHoldsItsSoundInPlace() {
        assertThatThrownBy(() -> then(DRAWN, "lock mouth; track problem --at 9"))
                .hasMessageContaining("'mouth' is locked");
    }

    @ParameterizedTest
    @MethodSource("speakers")
    void eachStrengthShowsAndRemovingTheLipSyncLeavesAStillFace(String layer, Project project) {
        Project plain = then(project, "expression " + layer + " --nod 0 --brows 0 --blinks 0");
        for (String strength : List.of("nod", "brows", "blinks")) {
            assertThat(pictures(then(plain, "expression " + layer + " --" + strength + " 2"), 5))
                    .as(strength)
                    .isNotEqualTo(pictures(plain, 5));
        }
        Project removed = then(project, "remove-lip-sync " + layer);

        assertThat(Set.copyOf(pictures(removed, 5))).hasSize(1);
        assertThat(removed.scene().notes()).isEmpty();
        assertThat(removed.scene().rig().pegs()).isEmpty();
    }

    @Test
    void threeUnnamedDrawingsAreEnoughAndTheChartCanBeChanged() {
        Project three = then(
                Project.EMPTY,
                "new --size 96x96; layer m; ellipse m 30,40 60,70; new-drawing m --frame 2; line m 30,50 60,50 --frame 2; new-drawing m --frame 3; ellipse m 30,45 60,55 --frame 3; lip-sync m examples/problem.ogg --at 5"
                        + SAYS);

        assertThat(shown(three, "m"))
                .isEqualTo(shown(DRAWN, "mouth")
                        .replaceAll("[AX]", "2")
                        .replaceAll("[BFG]", "3")
                        .replaceAll("[CDEH]", "1"));
        assertThat(shown(then(three, "mouth-chart m X=3"), "m")).startsWith("3333");
    }

    @ParameterizedTest
    @CsvSource({
        "lisa-A lisa-D lisa-E lisa-X, E, lisa-E",
        "AI E etc MBP O rest, E, O",
        "AI E etc MBP O rest, C, E",
        "closed half open, D, open",
        "mouth_wq mouth_mbp mouth_ai, F, mouth_wq"
    })
    void theChartIsGuessedFromNames(String names, MouthShape shape, String drawing) {
        assertThat(FaceNames.chart(List.of(names.split(" "))).drawing(shape)).isEqualTo(drawing);
    }

    @Test
    void twoCharactersShareOneSound() {
        Project both = then(
                DRAWN, "remove-lip-sync mouth; puppet fox; lip-sync mouth --frames 1-69; lip-sync fox --frames 70-");

        assertThat(shown(both, "mouth").substring(69)).matches("X+");
        assertThat(shown(both, "fox")).matches("X{69}.*A.*");
    }

    @Test
    void aSetOfMouthsTakesTheFacesLineAndCoversItsMouth() {
        Project drawn = then(
                Project.EMPTY,
                FACE
                        + "line face 40,62 56,62 --color #402010 --width 3; mouths face --at 48,66 --width 30 --style square");
        Raster picture = Scripted.frame(drawn, 1);

        assertThat(picture.get(48, 61)).isEqualTo(0xffffd2ad);
        assertThat(picture.get(48, 65)).isEqualTo(0xff402010);
    }

    @Test
    void aSoundThatWasTrimmedWhenItWasHeardIsStillSpokenWhenItIsLetOut() {
        Project trimmed = then(
                Project.EMPTY,
                FACE
                        + "mouths face; sound examples/problem.ogg; trim-sound problem --from 1.5s --to 2.5s; lip-sync mouth");

        String shown = shown(then(trimmed, "trim-sound problem --from 0s --to 9s"), "mouth");

        assertThat(shown.substring(0, 30)).contains("A", "D");
        assertThat(shown.substring(36, 58)).isEqualTo(shown(trimmed, "mouth").substring(0, 22));
        assertThat(shown.substring(66)).contains("A", "G");
    }

    @Test
    void mouthsThatArePlacedOnAPosedHeadLandWhereTheyWerePut() {
        Project posed = then(
                Project.EMPTY,
                "new --size 300x300; puppet fox; pose fox --frame 1 --pull neck=200,160 --pull hips=160,230");
        PuppetLayer fox = PuppetLayer.named(posed, "fox");
        Point head = new Armature(fox.role().puppet())
                .joints(fox.stanceOn(1).orElseThrow())
                .get("head");

        Project fitted = then(posed, "mouths fox --width 20 --at " + head.x() + "," + head.y());

        assertThat(PuppetLayer.named(fitted, "fox").role().puppet().parts())
                .filteredOn(part -> part.name().equals("mouth"))
                .extracting(
                        part -> part.variants().getFirst().cel().placedBounds().centre())
                .singleElement()
                .matches(mouth -> mouth.distanceTo(fox.role().puppet().person().head()) < 6);
    }

    @Test
    void mouthsThatANewSetReplacesAreKeptInTheLibrary() {
        Project touchedUp = then(Project.EMPTY, FACE + "mouths face; line mouth 2,2 20,2 --width 4");

        Project replaced = then(touchedUp, "mouths face --style square");
        Project retrieved = then(replaced, "retrieve 'mouth before new mouths' --into mouth");

        assertThat(replaced.cel("mouth", 1).digest())
                .isNotEqualTo(touchedUp.cel("mouth", 1).digest());
        assertThat(retrieved.cel("mouth", 1).digest())
                .isEqualTo(touchedUp.cel("mouth", 1).digest());
    }

    @Test
    void aLayerWithOneDrawingIsToldHowToGetMouths() {
        assertThatThrownBy(() -> then(Project.EMPTY, FACE + "lip-sync face examples/problem.ogg"))
                .hasMessageContaining("has no mouths to speak with");
    }

    @Property(tries = 25, seed = "3")
    void afterAnyEditsEachSpeakerShowsWhatItsLinesSay(@ForAll long seed) {
        RandomLines lines = new RandomLines(seed);
        Project project = DRAWN;
        for (int edit = 0; edit < 12; edit++) {
            String line = edit % 3 == 2 ? "track problem --at " + (edit + 1) : lines.next(project);
            Project before = project;
            try {
                project = new Syntax<>(Catalogue.named(ShellWords.split(line).getFirst()))
                        .read(ShellWords.split(line).stream().skip(1).toList(), Path.of(""))
                        .resolve(project, Context.QUIET)
                        .perform(project);
            } catch (Refusal | IOException _) {
                continue;
            }
            for (SpokenLine spoken : project.scene().sounds().getFirst().lines()) {
                assertThat(spoken.laid().frame())
                        .as(line)
                        .isEqualTo(project.scene().sounds().getFirst().frame());
                if (edit % 3 == 2
                        && Dialogue.mouths(before, spoken.speaker().layer(), Frames.ALL)
                                .isPresent()) {
                    assertThat(drawings(project, spoken)).isEqualTo(drawings(before, spoken));
                }
            }
        }
    }

    private static List<String> drawings(Project project, SpokenLine line) {
        return Dialogue.mouths(project, line.speaker().layer(), Frames.ALL).orElseThrow().byFrame().values().stream()
                .map(MouthFrames.Mouth::drawing)
                .toList();
    }
}
