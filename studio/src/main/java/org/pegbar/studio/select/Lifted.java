package org.pegbar.studio.select;

import java.util.List;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.brush.Cutting;
import org.pegbar.cel.brush.Outlines;
import org.pegbar.cel.brush.Touch;
import org.pegbar.cel.tile.Cel;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.draw.Selection;
import org.pegbar.film.Project;
import org.pegbar.studio.desk.Desk;

/**
 * A selected piece of a drawing. Every move is made from the piece as it was cut, so many moves blur it no more than one.
 *
 * @param outline around the piece before its move, in the layer's pixels
 * @param result the drawing with the piece where it is now; if the drawing is ever anything else, the selection is over
 */
record Lifted(String layer, int frame, Cutting cutting, List<Point> outline, Affine move, Cel result) {
    static Lifted cut(Desk desk, List<Point> outline) {
        String layer = desk.layerToDrawOn();
        Cel cel = desk.project().cel(layer, desk.frame().get());
        return new Lifted(layer, desk.frame().get(), Cutting.of(cel, outline), outline, Affine.IDENTITY, cel);
    }

    static List<Point> around(Box box) {
        return Outlines.rectangle(box.corner(), new Point(box.right(), box.bottom())).stream()
                .map(Touch::at)
                .toList();
    }

    /** The box around the piece before its move. */
    Box box() {
        return cutting.piece().placedBounds();
    }

    boolean holdsMarks() {
        return !box().isEmpty();
    }

    boolean isCurrent(Desk desk) {
        return layer.equals(desk.layerName().get())
                && frame == desk.frame().get()
                && desk.column().isPresent()
                && desk.project().cel(layer, frame).equals(result);
    }

    Edit movedTo(Affine changed) {
        return project -> project.draw(layer, frame, _ -> cutting.joined(changed, Selection.sampling(project.scene())));
    }

    Lifted after(Affine changed, Project project) {
        return new Lifted(layer, frame, cutting, outline, changed, project.cel(layer, frame));
    }
}
