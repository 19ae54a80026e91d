package org.pegbar.commands.inbetween;

import org.pegbar.assist.region.Mask;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.commands.Scripted;
import org.pegbar.film.Project;
import org.pegbar.film.library.Inbetween;

/** Looks into the live in-betweens of a test's project. */
final class Legs {
    private Legs() {}

    /** The leg of the in-between that a layer shows on a frame. */
    static Inbetween.Leg on(Project project, String layer, int frame) {
        int number = project.scene().layer(layer).column().drawingOn(frame);
        return ((Inbetween) project.library().drawings().get(number).artwork()).leg();
    }

    /** The middle of all that a frame shows in a colour, which is written as in a script. */
    static Point middleOf(Project project, int frame, String colour) {
        int wanted = Colour.parse(colour).argb();
        return Mask.of(Scripted.frame(project, frame), pixel -> pixel == wanted)
                .bounds()
                .centre();
    }
}
