package org.pegbar.commands.check;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.picture.Picture;
import org.pegbar.film.Project;
import org.pegbar.film.render.Renderer;
import org.pegbar.film.render.Viewing;
import org.pegbar.io.write.Jpeg;

/**
 * A scene as small pictures that a web page can hold.
 *
 * @param pictures a JPEG in Base64 for each frame
 */
record WebFilm(List<String> pictures, double perSecond) {
    private static final double LONGEST_SIDE = 420;
    private static final int MOST_FRAMES = 240;

    /** Ten seconds or so of a scene, from a frame on. */
    static WebFilm of(Project project, int first) throws IOException {
        Size field = project.scene().field().size();
        double zoom = Math.min(1, LONGEST_SIDE / Math.max(field.width(), field.height()));
        Renderer renderer =
                new Renderer(project.scene(), project.library(), Viewing.of(Affine.scale(zoom, zoom), Sampling.SMOOTH));
        List<String> pictures = new ArrayList<>();
        int[] before = {};
        for (int frame = first; frame <= project.sceneLength() && pictures.size() < MOST_FRAMES; frame++) {
            Raster raster = new Picture(field.times(zoom), renderer.frame(frame)).draw();
            pictures.add(
                    Arrays.equals(raster.pixels(), before)
                            ? pictures.getLast()
                            : Base64.getEncoder().encodeToString(Jpeg.bytes(raster)));
            before = raster.pixels();
        }
        return new WebFilm(pictures, project.scene().rate().perSecond());
    }
}
