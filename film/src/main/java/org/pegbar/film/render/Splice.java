package org.pegbar.film.render;

import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.compose.Matte;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.effect.Speckle;
import org.pegbar.cel.effect.Wipe;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;
import org.pegbar.film.scene.Scene;
import org.pegbar.film.scene.Transition;

/** The join between two scenes, as one picture of it shows. */
final class Splice {
    private Splice() {}

    /** The picture when some share of a transition is done, in a scene whose field fills {@code window}. */
    static Plan between(Plan before, Plan after, Transition transition, double share, Scene scene, Box window) {
        boolean wipes = transition.kind() == Transition.Kind.WIPE;
        Box field = scene.field().size().box();
        Affine toScreen = Film.toWindow(scene.field().size(), window);
        if (scene.field().bulbs()) {
            Plan bulbByBulb = wipes ? Wipe.across(field, transition.degrees(), 0, share) : new Speckle(share);
            return new Matte(before, after, new Sheet(bulbByBulb, field, Patch.CLEAR).show(toScreen, Sampling.NEAREST));
        }
        double softPx = Math.max(1, transition.softPx() * toScreen.magnification());
        return wipes
                ? new Matte(before, after, Wipe.across(window, transition.degrees(), softPx, share))
                : Matte.dissolve(before, after, share);
    }
}
