package org.pegbar.studio.canvas;

import java.util.Arrays;
import java.util.List;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.cel.compose.Matte;
import org.pegbar.cel.compose.Pile;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Picture;
import org.pegbar.cel.picture.Plan;
import org.pegbar.film.Project;
import org.pegbar.film.render.Renderer;
import org.pegbar.film.render.Viewing;
import org.pegbar.film.scene.Field;
import org.pegbar.film.scene.Layer;

/**
 * All that decides what the canvas shows, taken on the UI thread to be drawn on another.
 *
 * @param toScreen takes the field's pixels to the screen's own
 * @param surround the colour that veils what lies off the field
 * @param fieldOnly whether the veil hides it altogether, which spares playback the work of drawing it
 */
record Sight(
        Project project,
        int frame,
        Affine toScreen,
        List<Viewing.Dresser> dressers,
        Colour surround,
        boolean fieldOnly) {
    private static final int VEIL = 228;
    private static final double SHOWS_PIXELS = 3;
    private static final Plan CHEQUERS = chequers();

    Plan plan() {
        Field field = project.scene().field();
        Sampling sampling = toScreen.magnification() >= SHOWS_PIXELS ? Sampling.NEAREST : Sampling.SMOOTH;
        Plan picture = new Renderer(
                        project.scene(), project.library(), new Viewing(toScreen, sampling, true, this::dress))
                .frame(frame);
        int veil = Pixels.fade(surround.pixel(), VEIL);
        int ground = Pixels.over(field.paper().pixel(), Colour.WHITE.pixel());
        Plan outside = new Patch.Solid(
                fieldOnly || !field.paper().opaque() || field.bulbs() ? Pixels.over(veil, ground) : veil);
        return Pile.of(
                CHEQUERS,
                picture,
                new Matte(outside, Patch.CLEAR, new Aperture(field.size().box(), toScreen)));
    }

    private Plan dress(Layer layer, Affine layerToScreen, Plan plan) {
        Plan dressed = plan;
        for (Viewing.Dresser dresser : dressers) {
            dressed = dresser.dress(layer, layerToScreen, dressed);
        }
        return dressed;
    }

    private static Plan chequers() {
        Raster block = new Raster(Patch.SIDE, Patch.SIDE);
        Arrays.setAll(
                block.pixels(), at -> (at % Patch.SIDE / 8 + at / Patch.SIDE / 8) % 2 == 0 ? 0xffffffff : 0xffe4e4e4);
        Patch patch = Picture.of(block).patch(0);
        return (_, _) -> patch;
    }
}
