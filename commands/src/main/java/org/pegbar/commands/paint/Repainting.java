package org.pegbar.commands.paint;

import java.util.List;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Edit;
import org.pegbar.film.Project;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Shelf;
import org.pegbar.film.scene.Column;
import org.pegbar.io.FileFault;
import org.pegbar.timing.Refusal;

/** Long work on the drawings of one layer, during which the user may go on working. */
final class Repainting {
    private Repainting() {}

    /** Changes the drawing on one frame. */
    @FunctionalInterface
    interface Step {
        Project apply(Project project, int frame);
    }

    /** Takes a step on each of some frames. */
    static Edit eachFrame(Project before, String layer, List<Integer> frames, Context context, Step step)
            throws FileFault {
        Project after = before;
        for (int i = 0; i < frames.size(); i++) {
            context.progress().reached(i, frames.size());
            after = step.apply(after, frames.get(i));
            context.store().keep(after.cel(layer, frames.get(i)));
        }
        return carriedOver(before, after, layer);
    }

    /** The change from one project to another, as an edit that spares any drawing that has been changed meanwhile. */
    static Edit carriedOver(Project before, Project after, String layer) {
        Column column = after.scene().layer(layer).column();
        boolean exposed = !column.equals(before.scene().layer(layer).column());
        return now -> {
            Shelf<Drawing> old = before.library().drawings();
            Shelf<Drawing> drawings = now.library().drawings();
            if (exposed
                    && (drawings.nextNumber() != old.nextNumber()
                            || !now.scene()
                                    .layer(layer)
                                    .column()
                                    .equals(before.scene().layer(layer).column()))) {
                throw new Refusal(
                        "drawings were added or moved while layer '" + layer + "' was being painted; paint it again");
            }
            for (int number : column.drawings().sorted().toArray()) {
                if (drawings.find(number).equals(old.find(number))) {
                    drawings = drawings.with(number, after.library().drawings().get(number));
                }
            }
            Project painted = now.withLibrary(now.library().withDrawings(drawings));
            return exposed ? painted.changeLayer(layer, changed -> changed.withContent(column)) : painted;
        };
    }
}
