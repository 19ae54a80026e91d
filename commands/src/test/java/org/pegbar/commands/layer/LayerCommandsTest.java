package org.pegbar.commands.layer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Picture;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.files.Output;
import org.pegbar.commands.script.Script;
import org.pegbar.film.Project;
import org.pegbar.film.render.Renderer;
import org.pegbar.film.render.Viewing;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Scene;
import org.pegbar.io.FileFault;

class LayerCommandsTest {
    private static final String START = """
            new --size 8x8
            layer red
            rectangle red 0,0 8,8 --fill '#ff0000' --width 0
            layer left
            rectangle left 0,0 4,8 --fill '#0000ff' --width 0
            """;
    private static final int RED = 0xffff0000;
    private static final int BLUE = 0xff0000ff;
    private static final int WHITE = 0xffffffff;

    private static Project run(String lines) throws FileFault {
        return Script.parse(START + lines, Path.of("test.peg")).run(Project.EMPTY, Context.QUIET);
    }

    /** A pixel of the left half of the picture, and one of the right. */
    private static List<Integer> halves(String lines) throws FileFault {
        Project project = run(lines);
        Raster picture = new Picture(
                        new Size(8, 8), new Renderer(project.scene(), project.library(), Viewing.FIELD).frame(1))
                .draw();
        return List.of(picture.get(1, 4), picture.get(6, 4));
    }

    @Test
    void hiddenAndTracingLayersAreLeftOut() throws FileFault {
        assertThat(halves("hide red")).containsExactly(BLUE, WHITE);
        assertThat(halves("hide red left\nshow red")).containsExactly(RED, RED);
        assertThat(halves("set-layer left --tracing yes")).containsExactly(RED, RED);
    }

    @Test
    void everyLayerOfATracedFileIsLeftOut(@TempDir Path folder) throws IOException {
        Path model = folder.resolve("model.ora");
        Output.of(model, false).write(run(""), Context.QUIET);
        assertThat(halves("hide red left\ntrace '" + model + "'")).containsExactly(WHITE, WHITE);
    }

    @Test
    void aClippedLayerShowsOnlyOnTheOneBelow() throws FileFault {
        assertThat(halves("order red\nset-layer red --clipped yes")).containsExactly(RED, WHITE);
    }

    @Test
    void aMaskShowsOrHidesWhereAnotherLayerIsDrawn() throws FileFault {
        assertThat(halves("mask red --from left\ndelete-layer left")).containsExactly(RED, WHITE);
        assertThat(halves("mask red --from left --invert\nhide left")).containsExactly(WHITE, RED);
    }

    @Test
    void groupingLeavesThePictureAsItWas() throws FileFault {
        assertThat(halves("set-layer left --blend multiply\ngroup left")).containsExactly(0xff000000, RED);
    }

    @Test
    void layersGoWhereTheyAreTold() throws FileFault {
        Scene scene = run("group red left --name g\nlayer sky --bottom\nlayer hat --into g\norder red --above g")
                .scene();
        assertThat(scene.allLayers()).extracting(Layer::name).containsExactly("sky", "left", "hat", "g", "red");
    }

    @Test
    void aDuplicateHasDrawingsOfItsOwnUnlessLinked() throws FileFault {
        String scribble = "\nrectangle twin 4,0 8,8 --fill '#0000ff' --width 0\nhide twin";
        assertThat(halves("duplicate-layer left --name twin" + scribble)).containsExactly(BLUE, RED);
        assertThat(halves("duplicate-layer left --name twin --linked" + scribble))
                .containsExactly(BLUE, BLUE);
    }
}
