package org.pegbar.studio.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.picture.Picture;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.script.Script;
import org.pegbar.film.Project;
import org.pegbar.film.render.Renderer;
import org.pegbar.film.render.Viewing;
import org.pegbar.io.FileFault;

class PlaybackCacheTest {
    private static final Size SCREEN = new Size(200, 120);

    private static Raster picture(Project project, int frame, double zoom, Viewing.Dresser dresser) {
        Viewing viewing = new Viewing(Affine.scale(zoom, zoom), Sampling.SMOOTH, true, dresser);
        return new Picture(SCREEN, new Renderer(project.scene(), project.library(), viewing).frame(frame)).draw();
    }

    @Property(seed = "1", tries = 12)
    void aSlidPictureIsThePlainOneButForAShadeAtMovingEdges(@ForAll long seed) throws FileFault {
        Random random = new Random(seed);
        Point step =
                random.nextInt(3) == 0 ? Point.ZERO : new Point(random.nextDouble(-9, 9), random.nextDouble(-5, 5));
        double zoom = random.nextDouble(0.3, 1);
        Project project = Script.parse("""
                new --size 320x180
                layer ball
                ellipse ball 60,40 160,140 --brush soft --width 40
                new-drawing ball --frame 2
                ellipse ball 100,30 220,120 --frame 2 --brush soft --width 40
                loop ball
                pan ball --by %s
                """.formatted(step), Path.of("test.peg")).run(Project.EMPTY, Context.QUIET);
        PlaybackCache slides = new PlaybackCache(project);
        for (int frame : List.of(1, 2, 3, 4, 8, 5)) {
            Raster slid = picture(
                    project,
                    frame,
                    zoom,
                    (layer, toScreen, plan) -> slides.show(layer, frame, toScreen, plan, () -> true));
            Raster plain = picture(project, frame, zoom, Viewing.FIELD.dresser());
            int worst = IntStream.range(0, slid.pixels().length)
                    .map(i -> Math.abs(Pixels.luma(slid.pixels()[i]) - Pixels.luma(plain.pixels()[i])))
                    .max()
                    .orElseThrow();
            assertThat(worst).isLessThanOrEqualTo(step.equals(Point.ZERO) ? 0 : 16);
        }
    }
}
