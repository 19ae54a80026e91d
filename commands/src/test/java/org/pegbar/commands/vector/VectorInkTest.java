package org.pegbar.commands.vector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.pegbar.commands.Scripted.frame;
import static org.pegbar.commands.Scripted.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Memo;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.picture.Likeness;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.vector.InkLine;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.svg.VectorizeTask;
import org.pegbar.film.Project;
import org.pegbar.film.library.Artwork;
import org.pegbar.film.library.Composite;
import org.pegbar.film.library.Compositor;
import org.pegbar.film.vector.Strokes;

class VectorInkTest {
    private static final String MARKS = """
            line a 20,60 180,60 --width 4
            line a 60,20 60,100 --width 4
            line a 140,20 140,100 --width 4
            stroke a 20,130,0.2 100,115,1 180,130,0.2 --width 9 --color '#2244cc'
            """;
    private static final Project VECTOR = run("new --size 200x150\nvector a\n" + MARKS);
    private static final Project PIXELS = run("new --size 200x150\nlayer a\n" + MARKS);

    @TempDir
    Path folder;

    private static List<InkLine> lines(Project project) {
        return new Strokes(project, "a", 1).drawn().lines();
    }

    private static boolean inked(Project project, int x, int y) {
        return Pixels.luma(frame(project, 1).get(x, y)) < 128;
    }

    /** How much of the ink of two frames differs, as a share of all that the second has. */
    private static double difference(Project one, Project other) {
        int[] mine = frame(one, 1).pixels();
        int[] theirs = frame(other, 1).pixels();
        double apart = IntStream.range(0, mine.length)
                .map(at -> Math.abs(Pixels.luma(mine[at]) - Pixels.luma(theirs[at])))
                .sum();
        return apart
                / Arrays.stream(theirs).map(pixel -> 255 - Pixels.luma(pixel)).sum();
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 8, 40, 200})
    void aStrokesEdgeIsSharpAtAnyZoom(int zoom) {
        Raster near = frame(
                run("new --size 200x150\nvector a\nline a -900,77 1100,77 --width 4\nkey camera --frame 1 --scale "
                        + zoom),
                1);

        assertThat(Pixels.luma(near.get(100, 73))).isEqualTo(255);
        assertThat(Pixels.luma(near.get(100, 76))).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "fill a 100,40 --color '#ff0000'",
                "ellipse a 70,40 130,110 --fill '#ffcc00'",
                "stroke a 60,90 140,50 --brush ink:scatter=1"
            })
    void aCloseUpShowsWhatEnlargingTheWholeDrawingDoes(String more) {
        Project project = run("new --size 200x150\nvector a\nline a 50,22 150,22\n" + MARKS + more);
        Artwork artwork = project.artwork(project.scene().layer("a")).on(1).orElseThrow();
        Affine zoom = Affine.scale(3.3, 3.3).then(Affine.shift(-190.5, -110));
        Plan whole = Sheet.show(
                project.library().cel(artwork, 3.3), project.library().swatches(), zoom, Sampling.SMOOTH);
        Plan near = Compositor.of(project.library(), zoom, Sampling.SMOOTH)
                .plan(Composite.Exposed.at(artwork, Affine.IDENTITY));

        assertThat(new Likeness(new Size(300, 300), Likeness.ROUNDING).differing(whole, near))
                .isZero();
    }

    @Test
    void strokesLookAsTheSameBrushDoesInPixels() {
        assertThat(lines(VECTOR)).hasSize(4);
        assertThat(difference(VECTOR, PIXELS)).isLessThan(0.01);
    }

    @Test
    void theyStaySharpWhenEnlarged() {
        Cel fine = VECTOR.library().cel(new Strokes(VECTOR, "a", 1).inked(), 8);
        int[] across = fine.ink().read(new Box(800, 440, 801, 520)).pixels();
        assertThat(Arrays.stream(across)
                        .filter(pixel -> Pixels.alpha(pixel) == 255)
                        .count())
                .isBetween(30L, 32L);
        assertThat(Arrays.stream(across).filter(pixel -> pixel != 0).count()).isBetween(32L, 34L);
    }

    @Test
    void aDrawingMadeStrokeByStrokeIsTheSameAsOneDrawnAfresh() {
        Project more = run(VECTOR, "ellipse a 40,40 90,90 --fill '#ffcc00'\nline a 0,0 200,150");
        frame(VECTOR, 1);
        int[] built = frame(more, 1).pixels();
        Memo.forgetAll();
        assertThat(frame(more, 1).pixels()).isEqualTo(built);
    }

    @Test
    void aStrokeIsMovedReshapedAndWidened() {
        assertThat(inked(run(VECTOR, "move-stroke a 60,30 --by 20,0"), 80, 90)).isTrue();
        Project bent = run(VECTOR, "reshape-stroke a 100,60 --by 0,-25 --reach 30");
        assertThat(List.of(inked(bent, 100, 35), inked(bent, 100, 60), inked(bent, 30, 60)))
                .containsExactly(true, false, true);
        assertThat(inked(run(VECTOR, "stroke-width a 100,60 --width 14"), 100, 65))
                .isTrue();
        assertThatThrownBy(() -> run(VECTOR, "move-stroke a 100,10 --by 1,1"))
                .hasMessageContaining("no stroke at 100,10");
    }

    @Test
    void erasingStopsAtTheNearestCrossings() {
        Project erased = run(VECTOR, "erase-stroke a 100,60");
        assertThat(List.of(
                        inked(erased, 40, 60), inked(erased, 66, 60), inked(erased, 134, 60), inked(erased, 160, 60)))
                .containsExactly(true, false, false, true);
        assertThat(lines(run(VECTOR, "erase-stroke a 100,60 --whole"))).hasSize(3);
    }

    @Test
    void theEraserCutsStrokesAndLeavesThemStrokes() {
        Project rubbed = run(VECTOR, "line a 100,50 100,70 --erase --width 20");
        assertThat(lines(rubbed)).hasSize(5);
        assertThat(inked(rubbed, 100, 60)).isFalse();
    }

    @Test
    void fillGoesUnderThemAndTheyStayStrokes() {
        Project filled = run(VECTOR, "line a 50,90 150,90 --width 4\nfill a 100,75 --color '#ffcc00'");
        assertThat(lines(filled)).hasSize(5);
        assertThat(List.of(frame(filled, 1).get(100, 75), frame(filled, 1).get(100, 30)))
                .containsExactly(0xffffcc00, -1);
    }

    @Test
    void tracingFindsTheStrokesWithTheirWidthsAndColours() {
        Project traced = run(PIXELS, "vectorize a");
        assertThat(lines(traced)).hasSizeBetween(4, 5);
        assertThat(difference(traced, PIXELS)).isLessThan(0.12);
    }

    @Test
    void svgGoesOutAndComesBackAsTheSameStrokes() throws IOException {
        Path svg = folder.resolve("out.svg");
        VectorizeTask.write(VECTOR, 1, svg, Context.QUIET);
        Project back = run("new --size 200x150\nimport-strokes '" + svg + "' --layer a");
        assertThat(lines(back)).hasSize(4);
        assertThat(difference(back, VECTOR)).isLessThan(0.02);
    }

    @Test
    void anSvgKeepsItsTransformsStylesAndHoles() throws IOException {
        Path svg = Files.writeString(folder.resolve("é shapes.svg"), """
                <svg xmlns="http://www.w3.org/2000/svg" width="200" height="150" viewBox="0 0 100 75">\r
                <g transform="translate(10 5)" style="stroke:black;stroke-width:2"><line x2="30"/></g>\r
                <path fill-rule="evenodd" d="M50 20h40v40h-40z M60 30h20v20h-20z"/></svg>""");
        Project read = run("new --size 200x150\nimport-strokes '" + svg + "' --layer a");
        assertThat(lines(read).getFirst().brush().sizePx()).isCloseTo(4, within(0.01));
        assertThat(List.of(inked(read, 70, 10), inked(read, 110, 80), inked(read, 140, 80)))
                .containsExactly(true, true, false);
        Files.writeString(svg, "<svg");
        assertThatThrownBy(() -> run("new --size 9x9\nimport-strokes '" + svg + "'"))
                .hasMessageContaining("not an SVG");
    }
}
