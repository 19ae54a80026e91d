package org.pegbar.commands.effect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.pegbar.commands.Scripted.frame;
import static org.pegbar.commands.Scripted.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Caches;
import org.pegbar.cel.Memo;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.picture.Likeness;
import org.pegbar.cel.picture.Picture;
import org.pegbar.cel.picture.Plan;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.files.Input;
import org.pegbar.film.Project;
import org.pegbar.film.effect.DepthOfFieldEffect;
import org.pegbar.film.effect.EffectKind;
import org.pegbar.film.effect.ParticlesEffect;
import org.pegbar.film.effect.Swarm;
import org.pegbar.film.effect.VignetteEffect;
import org.pegbar.film.render.Renderer;
import org.pegbar.film.render.Viewing;
import org.pegbar.io.exchange.Solo;
import org.pegbar.io.project.ProjectFile;
import org.pegbar.timing.units.Gravity;
import org.pegbar.timing.units.Scale;

class EffectsTest {
    private static final String SCENE = """
        new --size 160x100 --frames 9 --paper '#506080'
        layer shade
        rectangle shade 80,0 160,100 --fill black --width 0
        hide shade
        layer ball
        ellipse ball 50,20 110,80 --fill '#f0c080' --width 3
        """;

    @TempDir
    Path folder;

    private static int difference(Raster one, Raster other) {
        return IntStream.range(0, one.pixels().length)
                .map(at -> Pixels.difference(one.pixels()[at], other.pixels()[at]))
                .max()
                .orElseThrow();
    }

    @Test
    void aRimLightIsTheSameWhetherItIsAddedBeforeOrAfterAShadow() {
        String rim = "effect ball rim-light --at 160,100\n";
        String shadow = "effect ball shadow --by 12,12\n";

        assertThat(difference(frame(run(SCENE + shadow + rim), 1), frame(run(SCENE + rim + shadow), 1)))
                .isZero();
    }

    static Stream<String> lines() {
        return EffectKind.all().stream()
                .filter(EffectKind::typed)
                .map(kind -> kind.described()
                        .example()
                        .replaceFirst(
                                "^\\S+",
                                kind.is(DepthOfFieldEffect.class) || kind.is(VignetteEffect.class) ? "camera" : "ball")
                        .replace("window", "shade")
                        .replace("900,120", "20,20")
                        .replace("count 300", "count 3"))
                .map(example -> "pan ball --by 6.5,0\neffect " + example);
    }

    @ParameterizedTest
    @MethodSource("lines")
    void everyEffectChangesThePictureAndIsTheSameWithoutCachesUnderThePenWhenReopenedAndWhenMerged(String lines)
            throws IOException {
        Project project = run(SCENE + lines);
        Raster picture = frame(project, 3);
        assertThat(difference(picture, frame(run(SCENE + "pan ball --by 6.5,0"), 3)))
                .isGreaterThan(2);
        try (var _ = Caches.open(0)) {
            assertThat(difference(frame(project, 3), picture)).isZero();
        }
        Memo.forgetAll();
        Viewing underPen =
                new Viewing(Affine.IDENTITY, Sampling.SMOOTH, false, new Viewing.UnderPen(Viewing.FIELD.dresser()));
        Plan drafted = new Renderer(project.scene(), project.library(), underPen).frame(3);
        assertThat(difference(new Picture(picture.size(), drafted).draw(), picture))
                .isZero();
        assertThat(difference(reopened(project, 3), picture)).isZero();
        Project merged = run(project, "layer top\nline top 0,0 1,1 --color '#506080' --width 1\nmerge-down top");
        assertThat(difference(frame(merged, 3), picture)).isLessThanOrEqualTo(Likeness.ROUNDING);
    }

    private Raster reopened(Project project, int frame) throws IOException {
        Path file = folder.resolve("lit.pegbar");
        ProjectFile.writeCopy(project, file);
        try (Input input = Input.open(file, Optional.empty(), Context.QUIET)) {
            return frame(input.project(), frame);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ball blur --radius 5",
                "ball shadow --by 12,9",
                "ball outline --width 6",
                "ball shading",
                "ball ripple",
                "camera vignette",
                "camera glow"
            })
    void aLookIsTheSameAtAnyExportScale(String effect) {
        Project project = run(SCENE + "effect " + effect);
        Plan large = new Renderer(project.scene(), project.library(), Viewing.of(Affine.scale(2, 2), Sampling.SMOOTH))
                .frame(2);
        Plan halved = Sheet.moved(large, Affine.scale(0.5, 0.5), Sampling.SMOOTH);
        Plan plain = new Renderer(project.scene(), project.library(), Viewing.FIELD).frame(2);
        assertThat(new Likeness(new Size(160, 100), 56).differing(halved, plain))
                .isLessThan(32);
    }

    @Test
    void aPannedDrawingIsNotFilteredAgain() {
        Project project = run(SCENE + "pan ball --by 64,0\neffect ball blur --radius 3\neffect ball shadow")
                .changeScene(scene -> scene.withField(scene.field().withSize(new Size(400, 100))));
        Renderer renderer = new Renderer(project.scene(), project.library(), Viewing.FIELD);
        assertThat(renderer.frame(2).patch(128, 0).key())
                .isEqualTo(renderer.frame(1).patch(64, 0).key());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "effect sky blur --radius 9",
                "effect camera blur --radius 30",
                "depth sky 4\neffect camera depth-of-field",
                "effect camera shake"
            })
    void aBackdropThatFillsTheFieldNeverShowsThePaperAtItsEdges(String lines) {
        Project project =
                run("new --size 160x100\nlayer sky\nrectangle sky 0,0 160,100 --fill '#204060' --width 0\n" + lines);
        assertThat(frame(project, 1).pixels()).containsOnly(0xff204060);
    }

    @Test
    void aShadowIsTheShapeMovedAndBehind() {
        Raster picture = frame(
                run(SCENE
                        + "settings --paper white\neffect ball shadow --by 40,0 --radius 0 --color black --amount 0.5"),
                1);
        assertThat(List.of(picture.get(80, 50), picture.get(130, 50), picture.get(30, 50)))
                .containsExactly(0xfff0c080, 0xff7f7f7f, -1);
    }

    @Test
    void aShapeThatTouchesTheEdgeOfTheFieldCastsItsOwnShadowAndNoMore() {
        Project project = run(
                "new --size 160x100\nlayer box\nrectangle box 10,0 30,20 --fill black --width 0\neffect box shadow --by 50,40 --radius 0 --amount 1");
        assertThat(List.of(frame(project, 1).get(70, 30), frame(project, 1).get(70, 50)))
                .containsExactly(-1, 0xff000000);
    }

    @ParameterizedTest
    @CsvSource({"0.2, 61", "-0.2, 78", "0, 68"})
    void aCastShadowFallsFromTheFeetByItsLeanAndLength(double length, int row) {
        Raster picture = frame(
                run("new --size 160x100\nlayer post\nrectangle post 10,10 30,70 --fill '#ff0000' --width 0\n"
                        + "effect post cast-shadow --lean 2 --radius 0 --amount 1 --length " + length),
                1);
        assertThat(Pixels.luma(picture.get(105, row))).isLessThan(length == 0 ? 200 : 10);
        assertThat(List.of(picture.get(105, 50), picture.get(20, 40))).containsExactly(-1, 0xffff0000);
    }

    @Test
    void onlyWhatIsBrighterThanTheThresholdGlows() {
        Raster plain = frame(run(SCENE), 1);
        assertThat(difference(frame(run(SCENE + "effect camera glow --threshold 0.9"), 1), plain))
                .isZero();
        Raster lit = frame(run(SCENE + "effect camera glow --radius 4 --threshold 0.6"), 1);
        assertThat(lit.get(2, 2)).isEqualTo(plain.get(2, 2));
        assertThat(Pixels.luma(lit.get(47, 50))).isGreaterThan(Pixels.luma(plain.get(47, 50)));
    }

    @Test
    void keysFollowEditsOfTimeAndGoWithTheirEffect() {
        Project keyed = run(
                SCENE
                        + "effect ball tint --color black --amount 0 --frame 2\nset-effect ball tint --color '#ff0000' --amount 1 --frame 6");
        Project later = run(keyed, "insert-time --frames 1-3");
        assertThat(difference(frame(keyed, 4), frame(keyed, 6))).isPositive();
        assertThat(difference(frame(later, 7), frame(keyed, 4))).isZero();
        assertThat(run(later, "remove-effect ball tint").scene().peg("ball"))
                .isEqualTo(run(SCENE).scene().peg("ball"));
    }

    @Test
    void theFocusIsPulledFromOneLayerToAnother() {
        Project flat = run(SCENE + "depth ball 3");
        Project pulled = run(flat, "focus shade --frame 1\nfocus ball --frame 9");
        assertThat(difference(frame(pulled, 1), frame(run(flat, "effect ball blur --radius 6"), 1)))
                .isZero();
        assertThat(difference(frame(pulled, 9), frame(flat, 9))).isZero();
        assertThat(difference(frame(run(pulled, "keep-sharp ball"), 1), frame(flat, 1)))
                .isZero();
    }

    @Test
    void aMatteFollowsItsLayersNameAndKeepsItFromBeingLost() {
        Project toned = run(SCENE + "effect ball tone --through SHADE");
        assertThat(difference(frame(run(toned, "lock ball\nset-layer shade --name dusk"), 1), frame(toned, 1)))
                .isZero();
        assertThatThrownBy(() -> run(toned, "delete-layer shade"))
                .hasMessageContaining("an effect works through 'shade'");
        assertThatThrownBy(() -> run(toned, "file ball")).hasMessageContaining("group the two");
        Project copied = run(toned, "group shade ball --name hero\nfile hero\nretrieve hero\ndelete-layer hero");
        assertThat(difference(frame(copied, 1), frame(toned, 1))).isZero();
    }

    @Test
    void aLayerKeepsItsMatteWhenItIsExportedAloneOrItsSceneIsBroughtIn() throws IOException {
        Project toned = run(SCENE + "group shade ball --name hero\neffect ball tone --through shade");
        int shaded = reopened(toned, 1).get(95, 50);
        assertThat(shaded).isNotEqualTo(0xfff0c080);
        assertThat(frame(Solo.of(toned, _ -> {}).getLast().project(), 1).get(95, 50))
                .isEqualTo(shaded);
        Project other =
                run("new --size 160x100\nbring-in '" + folder.resolve("lit.pegbar") + "' --only hero\nretrieve hero");
        assertThat(frame(other, 1).get(95, 50)).isEqualTo(shaded);
    }

    @Test
    void anAdjustmentLayerWorksOnWhatIsUnderItWhereItIsDrawn() {
        Project graded = run(
                SCENE
                        + "adjustment grade\neffect grade levels --lightest 0\nlayer top\nrectangle top 0,0 9,9 --fill white --width 0");
        assertThat(List.of(frame(graded, 1).get(4, 4), frame(graded, 1).get(80, 50)))
                .containsExactly(-1, 0xff000000);
        Raster part = frame(run(graded, "rectangle grade 80,0 160,100 --fill white --width 0"), 1);
        assertThat(List.of(part.get(70, 50), part.get(90, 50))).containsExactly(0xfff0c080, 0xff000000);
    }

    @Test
    void aLayerThatIsClippedToAnAdjustmentLayerStillShows() {
        Project project = run(SCENE + "adjustment grade\norder grade --below ball\nset-layer ball --clipped yes");
        assertThat(frame(project, 1).get(80, 50)).isEqualTo(0xfff0c080);
    }

    @Test
    void aStackIsCopiedAndKeptWithItsKeys() throws IOException {
        Project lit = run(
                SCENE
                        + "effect ball blur --radius 0 --frame 1\nset-effect ball blur --radius 8 --frame 9\nlook ball sticker");
        Project again = run(lit, "keep-look ball mine\nremove-effect ball\nlook shade mine\ncopy-effects shade ball");
        assertThat(difference(reopened(again, 5), frame(lit, 5))).isZero();
        for (String look : Looks.names(lit)) {
            assertThat(difference(frame(run(SCENE + "look ball " + look), 1), frame(run(SCENE), 1)))
                    .as(look)
                    .isPositive();
        }
    }

    @Test
    void rainFallsAtItsTerminalSpeedByTheScenesScale() {
        ParticlesEffect rain = new ParticlesEffect(Swarm.Kind.RAIN, 200, 1, 0, Gravity.EARTH.mps2(), Point.ZERO, 1);
        Swarm swarm = new Swarm(rain, new Scale(10), new Point(1e6, 1e6));
        Box all = Box.of(0, 0, 1_000_000, 1_000_000);
        List<Swarm.Particle> before = swarm.at(5, all);
        List<Swarm.Particle> after = swarm.at(6, all);
        assertThat(IntStream.range(0, 200)
                        .mapToDouble(i -> after.get(i).placement().dy()
                                - before.get(i).placement().dy())
                        .max()
                        .orElseThrow())
                .isBetween(78.0, 80.0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\ufeffTITLE \"swap\"\r\n# a note\r\n\r\nlut_3d_size 2\r\n0 0 0\r\n0 0 1\r\n0 1 0\r\n0 1 1\r\n1 0 0\r\n1 0 1\r\n1\t1 0\r\n1 1 1\r\n",
                "LUT_1D_SIZE 2\nLUT_3D_SIZE 2\nLUT_3D_INPUT_RANGE 0 2\n0 0 0\n2 2 2\n0 0 0\n0 0 1\n0 1 0\n0 1 1\n1 0 0\n1 0 1\n1 1 0\n1 1 1\n"
            })
    void aLookUpTableIsReadWithRedChangingFastestAndIsKeptInTheProject(String cube) throws IOException {
        Path file = Files.writeString(folder.resolve("swap.cube"), cube);
        Project graded = run(SCENE + "lut camera '" + file + "'");
        Files.delete(file);
        assertThat(reopened(graded, 1).get(80, 50)).isEqualTo(0xff80c0f0);
        Project other = run("new --size 160x100 --name Own\nbring-in '" + folder.resolve("lit.pegbar")
                + "'\nretrieve 'Scene 1'\ndelete-scene Own");
        assertThat(frame(other, 1).get(80, 50)).isEqualTo(0xff80c0f0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "LUT_3D_SIZE 2;0 0 0|ends after 1 of its 8",
                "LUT_3D_SIZE 9000|from 2 to 129",
                "hello|no look-up table",
                "LUT_1D_SIZE 2;0 0|bad.cube:2: it should have 3 numbers"
            })
    void aBrokenLookUpTableIsRefusedWithItsCause(String cube, String cause) throws IOException {
        Path file = Files.writeString(folder.resolve("bad.cube"), cube.replace(';', '\n'));
        assertThatThrownBy(() -> run(SCENE + "lut camera '" + file + "'")).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "effect ball blurr|did you mean", "effect ball blur --radios 3|did you mean",
                        "effect ball blur --radius -1|0 to 500", "effect ball blur --radius|needs a value",
                "effect ball tone|missing --through", "effect ball tone --through ball|itself",
                        "effect ball depth-of-field|the camera", "effect camera particles|a layer of drawings",
                "add-peg bar;effect bar blur|is a peg", "lock ball;effect ball blur|locked",
                        "set-effect ball blur --radius 1|no effects", "effect ball lut|from a file"
            })
    void whatCannotBeDoneIsRefusedWithItsCause(String lines, String cause) {
        assertThatThrownBy(() -> run(SCENE + lines.replace(';', '\n'))).hasMessageContaining(cause);
    }
}
