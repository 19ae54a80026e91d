package org.pegbar.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.pegbar.commands.Scripted.frame;
import static org.pegbar.commands.Scripted.run;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Progress;
import org.pegbar.cel.Raster;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.files.Input;
import org.pegbar.commands.script.Script;
import org.pegbar.commands.svg.VectorizeTask;
import org.pegbar.film.Project;
import org.pegbar.film.library.Merged;
import org.pegbar.film.render.Evaluation;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.io.exchange.Solo;
import org.pegbar.io.exchange.krita.KritaWriter;
import org.pegbar.io.exchange.oca.OcaWriter;
import org.pegbar.io.exchange.openraster.OpenRasterWriter;
import org.pegbar.io.project.ProjectFile;
import org.pegbar.io.psd.PsdWriter;
import org.pegbar.timing.Frames;

/** Whatever is made from a frame shows what the screen did, in {@link RandomScenes}. */
class OnePictureTest {
    private static final List<RandomScenes> SCENES =
            LongStream.range(0, 50).mapToObj(RandomScenes::new).toList();

    private static final int FRAME = 3;

    /** Steep blends magnify rounding, so a few pixels may differ by more. */
    private static final int TOLERANCE = 12;

    private static final double FEW = 0.002;

    private static final String BLANK = "new --size 96x64 --frames 5\n";
    private static final String SWELLING = "vector a\nstroke a 10,10 50,40 86,12 --brush brush-pen --width 9";

    private static final String SWATCHED = """
            new --size 96x64 --frames 2
            swatch skin --color '#ff0000'
            swatch twin --color '#ff0000'
            layer a
            ellipse a 6,6 50,58
            fill a 20,32 --color skin
            layer b
            ellipse b 36,10 90,54
            fill b 70,32 --color twin
            """;

    @TempDir
    Path folder;

    private static double differing(Raster one, Raster other, int tolerance) {
        return (double) IntStream.range(0, one.pixels().length)
                        .filter(at -> Pixels.difference(one.pixels()[at], other.pixels()[at]) > tolerance)
                        .count()
                / one.pixels().length;
    }

    private static double mostDiffering(Project one, Project other) {
        return IntStream.rangeClosed(1, RandomScenes.FRAMES)
                .mapToDouble(each -> differing(frame(one, each), frame(other, each), TOLERANCE))
                .max()
                .orElseThrow();
    }

    /** How much of a frame changes when it is merged whole and becomes pixels. */
    private static double differingAsPixels(Project project) {
        return Merged.of(
                        Evaluation.of(project.scene(), project.library(), FRAME).onPaper(),
                        Affine.IDENTITY,
                        project.library(),
                        Sampling.SMOOTH)
                .map(whole -> Sheet.of(
                                project.library().cel(whole, 1),
                                project.library().swatches())
                        .read(project.scene().field().size().box()))
                .map(pixels -> differing(pixels, frame(project, FRAME), TOLERANCE))
                .orElse(0.0);
    }

    private static boolean merges(Layer layer) {
        return layer.exported() && !layer.is(Look.Trait.ADJUSTING);
    }

    private static Raster onWhite(Raster picture) {
        return new Raster(
                picture.width(),
                picture.height(),
                Arrays.stream(picture.pixels())
                        .map(pixel -> Pixels.over(pixel, -1))
                        .toArray());
    }

    private static Raster opened(Path file) throws IOException {
        try (Input input = Input.open(file, Optional.empty(), Context.QUIET)) {
            return frame(input.project(), 1);
        }
    }

    @Test
    void everyFormOfTheRandomScenesCanBeRun() {
        assertThat(RandomScenes.forms())
                .allSatisfy(form -> assertThat(LongStream.range(0, 6).mapToObj(RandomScenes::new))
                        .as(form)
                        .anyMatch(scene -> {
                            Project before = scene.project();
                            scene.attempt(form);
                            return !scene.project().equals(before);
                        }));
    }

    @Test
    void aMergeKeepsEveryFrameOrIsRefusedForItsBlendsOrClipping() {
        int tried = 0;
        int refused = 0;
        for (RandomScenes scene : SCENES) {
            Project before = scene.project();
            for (Layer upper : before.scene().allLayers()) {
                if (merges(upper)
                        && before.scene()
                                .sibling(upper, -1)
                                .filter(OnePictureTest::merges)
                                .isPresent()) {
                    tried++;
                    String merge = "merge-down '" + upper.name() + "'";
                    try {
                        assertThat(mostDiffering(before, run(before, merge)))
                                .as("%s%s", scene, merge)
                                .isLessThan(FEW);
                    } catch (UncheckedIOException refusal) {
                        refused++;
                        assertThat(refusal)
                                .as("%s%s", scene, merge)
                                .hasMessageFindingMatch("would change the picture|works through");
                        assertThat(scene.toString()).containsAnyOf("--blend", "--clipped", "--through", "adjustment");
                    }
                }
            }
        }
        assertThat(refused).isLessThan(tried / 5);
    }

    @Test
    void aMergedDrawingLooksTheSameWhenItBecomesPixels() {
        for (RandomScenes scene : SCENES) {
            Project project =
                    scene.project().changeScene(lit -> lit.withField(lit.field().withTones(Optional.empty())));
            assertThat(differingAsPixels(project)).as("%s", scene).isLessThan(FEW);
        }
    }

    @Test
    void mergedLayersLookTheSameWhenTheProjectIsOpenedAgain() throws IOException {
        for (long seed = 0; seed < 12; seed++) {
            RandomScenes scene = new RandomScenes(seed);
            List.of("d", "c", "b").forEach(upper -> scene.attempt("merge-down " + upper));
            Path file = folder.resolve(seed + ".pegbar");
            ProjectFile.writeCopy(scene.project(), file);
            assertThat(differing(frame(scene.project(), 1), opened(file), 0))
                    .as("%s", scene)
                    .isZero();
        }
    }

    @Test
    void aFiledFrameComesBackAsItWas() {
        for (RandomScenes scene : SCENES) {
            Project before = scene.project();
            String layers = before.scene().layers().stream()
                    .map(layer -> "'" + layer.name() + "'")
                    .collect(Collectors.joining(" "));
            Project back = run(
                    before,
                    "file-frame --frame %s --name F\nremove-effect camera\ndelete-layer %s\nretrieve F"
                            .formatted(FRAME, layers));
            assertThat(differing(frame(before, FRAME), frame(back, FRAME), 2))
                    .as("%s", scene)
                    .isZero();
        }
    }

    @Test
    void layersThatMixInLinearLightSurviveMergingAndExport() throws IOException {
        int changed = 0;
        for (RandomScenes scene : SCENES.subList(0, 10)) {
            Project linear = scene.project();
            for (Layer layer : linear.scene().allLayers()) {
                linear = linear.changeLayer(layer.name(), old -> old.with(Look.Trait.LINEAR, true));
            }
            changed += mostDiffering(linear, scene.project()) > FEW ? 1 : 0;
            Path file = folder.resolve("linear.ora");
            OpenRasterWriter.write(linear, FRAME, file);
            assertThat(differing(frame(linear, FRAME), opened(file), TOLERANCE))
                    .as("%s", scene)
                    .isLessThan(FEW);
            try {
                String upper = linear.scene().layers().getLast().name();
                assertThat(mostDiffering(linear, run(linear, "merge-down '" + upper + "'")))
                        .as("%s", scene)
                        .isLessThan(FEW);
            } catch (UncheckedIOException refusal) {
                assertThat(refusal).hasMessageFindingMatch("would change the picture|cannot be merged|no layer under");
            }
        }
        assertThat(changed).isPositive();
    }

    @Test
    void aBakedPuppetLooksAsItDid() {
        for (long seed = 0; seed < SCENES.size() / 4; seed++) {
            RandomScenes scene = new RandomScenes(seed);
            scene.attempt("layer body; ellipse body 20,6 60,58; fill body 40,30 --color skin; rig body --as actor;"
                    + " hide body; pose actor --frame 1 --rest; pose actor --frame 4 --pull head=<point>;"
                    + " set-layer actor --opacity 0.<digit>; order actor --below <any>");
            Project before = scene.project();
            Project baked = run(before, "bake-puppet actor --as drawings");
            // Pixels are sampled once more than the puppet was, which softens edges.
            assertThat(differing(frame(before, FRAME), frame(baked, FRAME), 96))
                    .as("%s", scene)
                    .isLessThan(FEW);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ora", "psd"})
    void aLayeredFileShowsTheFrame(String format) throws IOException {
        int flattened = 0;
        for (RandomScenes scene : SCENES) {
            Path file = folder.resolve("frame." + format);
            List<String> losses = format.equals("ora")
                    ? OpenRasterWriter.write(scene.project(), FRAME, file)
                    : PsdWriter.write(scene.project(), FRAME, file);
            flattened += losses.toString().contains("cannot blend") ? 1 : 0;
            assertThat(differing(frame(scene.project(), FRAME), opened(file), TOLERANCE))
                    .as("%s", scene)
                    .isLessThan(FEW);
        }
        assertThat(flattened).isLessThan(SCENES.size() / 10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"kra", "oca"})
    void anAnimatedFileShowsTheFrame(String format) throws IOException {
        for (int index = 0; index < SCENES.size(); index += 3) {
            RandomScenes scene = SCENES.get(index);
            Path file = folder.resolve(index + "." + format);
            Project project = scene.project().changeScene(shot -> shot.withFrames(FRAME + 1));
            Frames frames = new Frames(FRAME, FRAME + 1);
            List<String> losses = format.equals("kra")
                    ? KritaWriter.write(project, frames, file, (_, _) -> {})
                    : OcaWriter.write(project, frames, file, (_, _) -> {});
            if (!losses.toString().contains("faded one by one")) {
                assertThat(differing(frame(project, FRAME), opened(file), TOLERANCE))
                        .as("%s", scene)
                        .isLessThan(FEW);
            }
        }
    }

    @Test
    void aBlendInAFadedGroupThatPassesThroughSurvivesOpenRasterAndIsToldOf() throws IOException {
        Project project = run(SWATCHED
                + "set-layer b --blend behind\ngroup b --name g\nset-layer g --pass-through yes --opacity 0.5");
        Path file = folder.resolve("behind.ora");
        assertThat(OpenRasterWriter.write(project, 1, file)).anyMatch(loss -> loss.contains("cannot blend as 'g'"));
        assertThat(differing(frame(project, 1), opened(file), 1)).isZero();
    }

    @Test
    void anSvgShowsTheFrame() throws IOException {
        for (RandomScenes scene : SCENES) {
            Path file = folder.resolve("frame.svg");
            VectorizeTask.write(scene.project(), FRAME, file, Context.QUIET);
            assertThat(differing(onWhite(frame(scene.project(), FRAME)), onWhite(opened(file)), 96))
                    .as("%s", scene)
                    .isLessThan(0.01);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                SWELLING + "\ngradient a 10,10 140,10 --colors '#00000060' none --mask",
                SWELLING + "\nset-layer a --opacity 0.3",
                SWELLING + " --color '#00000060'",
                "layer a\nstroke a 10,10 80,50 --brush wet-oil --width 14 --color '#2759d5'",
                "layer a\nrectangle a 8,3 61,66 --fill '#7ca8f5'\ntranslate a --by 0.5,0.5\nset-layer a --opacity 0.3\nmesh a a"
            })
    void anSvgShowsADrawingThatIsSeeThroughOrTextured(String drawing) throws IOException {
        Project project = run(BLANK + drawing);
        Path file = folder.resolve("drawing.svg");
        VectorizeTask.write(project, 1, file, Context.QUIET);
        assertThat(differing(frame(project, 1), onWhite(opened(file)), 64)).isLessThan(FEW);
    }

    @Test
    void mergedVectorInkIsAsSharpInPixelsUnderAZoomOfFourThirds() {
        Project project =
                run(BLANK + SWELLING + "\ncamera --frame 1\ncamera --frame 5 --centre 52,36 --size 0.5 --rotation 5");
        assertThat(differingAsPixels(project)).isZero();
    }

    @Test
    void aMergedBlurIsStillDithered() {
        Project project = run(BLANK + SWELLING + "\neffect a blur --radius 8\nsettings --paper '#203040'\nlayer b");
        assertThat(frame(run(project, "merge-down b"), 1).pixels())
                .isEqualTo(frame(project, 1).pixels());
    }

    @Test
    void aSteepBlendDoesNotMakeSpecklesOfABlur() throws IOException {
        Project project = run(BLANK + """
                settings --paper '#203040'
                layer a
                rectangle a 20,10 70,50 --fill black
                effect a blur --radius 12
                layer b
                background b --color '#f0f0f0'
                set-layer b --blend color-dodge
                """);
        Path file = folder.resolve("steep.ora");
        OpenRasterWriter.write(project, 1, file);
        assertThat(differing(frame(project, 1), opened(file), 1)).isZero();
    }

    @Test
    void aMergedBlurLightsTheSameBulbsWhenItBecomesPixels() {
        Project board = run("""
                new --size 96x64 --bulbs
                settings --paper '#848484'
                layer a
                rectangle a 20,10 70,30 --fill black --width 0
                effect a blur --radius 12
                layer b
                """);
        assertThat(differing(frame(board, 1), frame(run(board, "merge-down b\nline a 0,-20 3,-20"), 1), 0))
                .isZero();
    }

    @Test
    void aClippedLayerAloneIsCutToItsBase() {
        Project project = run(SWATCHED + "set-layer b --clipped yes");
        Raster alone = frame(Solo.of(project, _ -> {}).getLast().project(), 1);
        assertThat(List.of(alone.get(44, 32), alone.get(70, 32))).containsExactly(0xffff0000, 0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "merge-down b",
                "merge-down b\nline a 0,0 3,0",
                "translate b --by 0.5,0.5\nmerge-down b\nline a 0,0 3,0",
                "file-frame --name F\ndelete-layer a b\nretrieve F",
                "merge-down b\nrig a --as r\nhide a\npose r --frame 1 --rest\nbake-puppet r --as drawings"
            })
    void swatchesStayLiveAndApartEvenIfTheirColoursAreAlike(String edit) {
        Raster recoloured = frame(run(SWATCHED + edit + "\nswatch skin --color '#0000ff'"), 1);
        assertThat(List.of(recoloured.get(20, 32), recoloured.get(70, 32))).containsExactly(0xff0000ff, 0xffff0000);
    }

    @Test
    void aMergedDrawingCanBeFilledAgainBetweenItsLines() {
        Raster filled = frame(run(SWATCHED + "merge-down b\nfill a 70,32 --color '#00ff00'"), 1);
        assertThat(List.of(filled.get(20, 32), filled.get(70, 32))).containsExactly(0xffff0000, 0xff00ff00);
    }

    @Test
    void aShadowThatFallsOnThePaperCanBeMergedButNotOneThatFallsOnAThirdLayer() {
        String shadow = "layer c\nrectangle c 0,20 96,40 --fill '#808080' --width 0\nset-layer c --blend difference\n";
        Project onPaper = run(SWATCHED + "delete-layer a\n" + shadow);
        assertThat(differing(frame(onPaper, 1), frame(run(onPaper, "merge-down c"), 1), 2))
                .isZero();
        assertThatThrownBy(() -> run(SWATCHED + shadow + "merge-down c"))
                .hasMessageContaining("'c' blends with what is under the two");
    }

    @Test
    void anEditOverFramesThatChangesNothingSaysSo() throws IOException {
        assertThatThrownBy(() -> run(SWATCHED + "fill a 500,500 --frames 1-2 --color skin"))
                .hasMessageContaining("no area to fill");
        List<String> notices = new ArrayList<>();
        Script.parse(SWATCHED + "unkey a --frames 2\nreverse a --frames 2", Path.of("t.peg"))
                .run(Project.EMPTY, new Context(Context.QUIET.store(), Progress.UNWATCHED, notices::add));
        assertThat(notices).containsExactly("t.peg:10: unkey changed nothing on frames 2");
    }
}
