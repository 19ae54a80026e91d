package org.pegbar.studio.widget;

import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Pile;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Picture;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.film.Project;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Filmed;
import org.pegbar.film.library.Library;

/** The small picture of one drawing, on its scene's paper. */
public final class DrawingPicture {
    /** How far from the paper, in levels, the strongest mark of a thumbnail is at least. */
    private static final int LEAST_CONTRAST = 170;

    private static final int MOST_GAIN = 24;

    private DrawingPicture() {}

    public static void paint(
            Graphics2D pen,
            Rectangle area,
            Component asker,
            Thumbnails thumbnails,
            Project project,
            Swatches swatches,
            Drawing drawing) {
        Library library = project.library();
        Colour paper = project.scene().field().paper();

        Colour ground = paper.opaque() ? paper : Colour.WHITE;
        pen.setColor(Painting.colour(ground));
        Painting.fill(pen, area);
        Object subject = List.of(drawing.artwork(), drawing.artwork().ingredients(library), swatches, ground);
        Function<Size, Plan> plan = size -> plan(drawing, library, swatches, ground, size);
        if (drawing.artwork() instanceof Filmed) {
            thumbnails.paintAtRest(pen, area, asker, subject, plan);
        } else {
            thumbnails.paint(pen, area, asker, subject, plan);
        }
    }

    private static Plan plan(Drawing drawing, Library library, Swatches swatches, Colour ground, Size size) {
        if (drawing.artwork() instanceof Filmed video) {
            Optional<Plan> sketch = video.sketch(Thumbnails.fit(video.bounds(), size));
            if (sketch.isPresent()) {
                return sketch.get();
            }
        }
        Cel cel = library.cel(drawing.artwork(), 1);
        Box drawn = cel.placedBounds();
        if (drawn.isEmpty()) {
            return Patch.CLEAR;
        }
        Plan small =
                Sheet.show(cel, swatches, Thumbnails.fit(drawn.grown(1 + drawn.height() / 16), size), Sampling.SMOOTH);
        return strengthened(new Picture(size, Pile.of(new Patch.Solid(ground.pixel()), small)).draw(), ground.pixel());
    }

    /** Pale pencil, shrunk to a twentieth, is all but paper, so its contrast is raised until it shows. */
    private static Plan strengthened(Raster picture, int paper) {
        int[] pixels = picture.pixels();
        int contrast = Arrays.stream(pixels)
                .map(pixel -> Math.abs(Pixels.luma(pixel) - Pixels.luma(paper)))
                .max()
                .orElse(0);
        double gain = Math.clamp((double) LEAST_CONTRAST / Math.max(1, contrast), 1, MOST_GAIN);
        Arrays.setAll(pixels, at -> {
            int pixel = 0xff000000;
            for (int shift = 0; shift < 24; shift += 8) {
                int bare = paper >> shift & 255;
                pixel |= Math.clamp(Math.round(bare + ((pixels[at] >> shift & 255) - bare) * gain), 0, 255) << shift;
            }
            return pixel;
        });
        return Picture.of(picture).plan();
    }
}
