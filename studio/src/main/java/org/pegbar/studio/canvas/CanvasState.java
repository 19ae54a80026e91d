package org.pegbar.studio.canvas;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.cel.compose.Kept;
import org.pegbar.cel.compose.Matte;
import org.pegbar.cel.compose.Pile;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.filter.Keeping;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Picture;
import org.pegbar.cel.picture.Plan;
import org.pegbar.commands.declare.Edit;
import org.pegbar.film.Project;
import org.pegbar.film.render.Renderer;
import org.pegbar.film.render.Viewing;
import org.pegbar.film.scene.Field;
import org.pegbar.film.scene.Layer;
import org.pegbar.studio.desk.Preview;

/**
 * All that decides what the canvas shows, taken on the UI thread to be drawn on another.
 *
 * @param amendment the edit that a tool is in the middle of
 * @param toScreen takes the field's pixels to the screen's own
 * @param leaves the two sections that show side by side, with their transforms to the screen; none for the whole field
 * @param surround the colour that veils what lies off the field
 * @param beyond whether the veil is thin, for working out there
 */
record CanvasState(
        Project project,
        Optional<Edit> amendment,
        int frame,
        String currentLayer,
        Affine toScreen,
        List<SectionPair.Leaf> leaves,
        List<Viewing.Dresser> dressers,
        Colour surround,
        boolean beyond,
        boolean playing) {
    private static final int THICK_VEIL = 232;
    private static final int THIN_VEIL = 96;
    private static final double SHOWS_PIXELS = 3;
    private static final Affine DOUBLING = Affine.scale(2, 2);
    private static final Plan CHEQUERS = chequers();

    CanvasState amended(Edit edit) {
        return new CanvasState(
                project, Optional.of(edit), frame, currentLayer, toScreen, leaves, dressers, surround, beyond, playing);
    }

    boolean hasViewOf(CanvasState other) {
        return frame == other.frame && toScreen.equals(other.toScreen);
    }

    /** Whether the two differ at most in the edit in hand and the dressing. */
    boolean hasLayersOf(CanvasState other) {
        return hasViewOf(other) && project == other.project && currentLayer.equals(other.currentLayer);
    }

    Plan plan(Optional<StrokeBackdrop> still) {
        // What is kept of a layer is kept for one transform, and two sections side by side have one each.
        boolean keepsLayers = leaves.isEmpty()
                && amendment.filter(Preview.AcrossLayers.class::isInstance).isEmpty();
        Viewing.Dresser dresser = still.filter(_ -> keepsLayers)
                .map(kept -> kept.around(this::dress, currentLayer))
                .orElse(this::dress);
        boolean drafts =
                still.filter(kept -> amendment.isPresent() || kept.drafts()).isPresent();
        return plan(drafts ? new Viewing.UnderPen(dresser) : dresser, false);
    }

    /** Whether nothing but the frame has changed since another sight, of a picture that is smoothly scaled. */
    boolean slidesOnFrom(CanvasState other) {
        return frame != other.frame
                && project == other.project
                && toScreen.equals(other.toScreen)
                && amendment.isEmpty()
                && leaves.isEmpty()
                && !project.scene().field().bulbs()
                && toScreen.magnification() < SHOWS_PIXELS;
    }

    /** The same sight so many frames on, as it would be in playback. */
    CanvasState playedOn(int frames) {
        return new CanvasState(
                project, amendment, frame + frames, currentLayer, toScreen, leaves, List.of(), surround, beyond, true);
    }

    /** The picture as it shows while frames go by. If it is {@code halved}, it is drawn at half the resolution and enlarged. */
    Plan plan(PlaybackCache slides, BooleanSupplier wanted, boolean halved) {
        return plan(
                (layer, layerToScreen, plan) ->
                        dress(layer, layerToScreen, slides.show(layer, frame, layerToScreen, plan, wanted)),
                halved);
    }

    private Plan plan(Viewing.Dresser dresser, boolean halved) {
        Project shown = amendment.map(edit -> edit.apply(project)).orElse(project);
        Field field = shown.scene().field();
        Sampling ofFilm = toScreen.magnification() >= SHOWS_PIXELS ? Sampling.NEAREST : Sampling.SMOOTH;
        Sampling sampling = field.bulbs() ? Sampling.LAMPS : ofFilm;

        Function<Affine, Plan> picture = view ->
                new Renderer(shown.scene(), shown.library(), new Viewing(view, sampling, true, dresser)).frame(frame);
        if (!leaves.isEmpty()) {
            Plan spread = new Patch.Solid(surround.pixel());
            for (SectionPair.Leaf leaf : leaves) {
                spread = new Matte(
                        spread,
                        Pile.of(CHEQUERS, picture.apply(leaf.toCanvas())),
                        new FieldMatte(leaf.box(), leaf.toCanvas()));
            }
            return spread;
        }
        return Pile.of(
                CHEQUERS,
                halved
                        ? Sheet.moved(
                                Keeping.PASSING.keep(picture.apply(toScreen.then(DOUBLING.inverse()))),
                                DOUBLING,
                                Sampling.SMOOTH)
                        : picture.apply(toScreen),
                new Kept(new Matte(
                        veil(field), Patch.CLEAR, new FieldMatte(field.size().box(), toScreen))));
    }

    /** What has left the field shows dimly, except in playback, which is spared the work of drawing it. */
    private Plan veil(Field field) {
        int ground = Pixels.over(field.paper().pixel(), Colour.WHITE.pixel());
        // It takes a thick veil to set white paper off from the field, and the same one would hide a night scene.
        int unlike = Math.abs(Pixels.luma(ground) - Pixels.luma(surround.pixel()));
        int veil = Pixels.fade(surround.pixel(), beyond ? THIN_VEIL : Math.min(THICK_VEIL, 140 + unlike / 2));
        return new Patch.Solid(playing || field.bulbs() ? Pixels.over(veil, ground) : veil);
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
                block.pixels(), at -> (at % Patch.SIDE / 8 + at / Patch.SIDE / 8) % 2 == 0 ? 0xffffffff : 0xffececec);
        Patch patch = Picture.of(block).patch(0);
        return (_, _) -> patch;
    }
}
