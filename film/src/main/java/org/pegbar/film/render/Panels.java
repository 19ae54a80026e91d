package org.pegbar.film.render;

import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.picture.Plan;
import org.pegbar.film.library.Library;
import org.pegbar.film.scene.Scene;

/** The pictures that stand for scenes on the storyboard and in the library. */
public final class Panels {
    private Panels() {}

    /** A scene's key frame at some size; a board's bulbs show as lamps. */
    public static Plan picture(Scene scene, Library library, Size size) {
        Viewing viewing = Viewing.of(
                Film.toWindow(scene.field().size(), size.box()),
                scene.field().bulbs() ? Sampling.LAMPS : Sampling.SMOOTH);
        return new Renderer(scene, library, viewing)
                .frame(Math.min(scene.panel().keyFrame(), scene.length(library)));
    }
}
