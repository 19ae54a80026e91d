package org.pegbar.film.spacing;

import java.util.Arrays;
import org.pegbar.assist.subject.Floor;
import org.pegbar.assist.subject.Glimpse;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.picture.Picture;
import org.pegbar.film.library.Library;
import org.pegbar.film.render.Renderer;
import org.pegbar.film.render.Viewing;
import org.pegbar.film.scene.Scene;

/** A small picture of a scene round a thing, with the thing's box in it, for seeing what the thing stands on. */
record FloorProbe(Box thing, Raster picture) {
    /** The thing is at most so many pixels across in it. */
    private static final int THING_PX = 24;

    /** For a glimpse that fills a box of the field. The picture stops at the bottom of the field. */
    static FloorProbe under(Box thing, Glimpse seen, Scene scene, Library library) {
        double zoom = Math.min(1, THING_PX / seen.blob().size());
        Box grown = thing.grown((int) seen.blob().size() + 8);
        int bottom = Math.min(grown.bottom(), scene.field().size().height());
        Box around = new Box(grown.left(), grown.top(), grown.right(), Math.max(thing.bottom(), bottom));
        Affine toProbe = Affine.shift(around.corner().times(-1)).then(Affine.scale(zoom, zoom));
        Renderer renderer = new Renderer(scene, library, Viewing.of(toProbe, Sampling.SMOOTH));
        Size size = new Size(around.width(), around.height()).times(zoom);
        return new FloorProbe(toProbe.apply(thing), new Picture(size, renderer.frame(seen.frame())).draw());
    }

    /** Whether a line, an edge or the bottom of the field runs by the thing's foot. */
    boolean endsAtFloor() {
        return Floor.isUnder(thing, picture);
    }

    /** The same on clear paper, where the bottom of the field counts only if it is painted. */
    boolean showsFloor() {
        return endsAtFloor() && showsAnything();
    }

    /** Whether anything is drawn by the thing's foot, on clear paper. */
    boolean showsAnything() {
        int reach = 2 + Math.min(thing.width(), thing.height()) / 3;
        Box foot = new Box(thing.left(), thing.bottom(), thing.right(), thing.bottom() + 1).grown(reach);
        return Arrays.stream(picture.cut(foot, 0).pixels()).anyMatch(pixel -> Pixels.alpha(pixel) > 0);
    }
}
