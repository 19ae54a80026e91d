package org.pegbar.studio.select;

import java.util.Optional;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.widget.Watched;

/** The desk's selection, and the changes that can be made to it. Each is in the drawing, and the history, at once. */
final class Selected {
    private final Desk desk;
    private final Watched<Optional<Lifted>> lifted;

    Selected(Desk desk) {
        this.desk = desk;
        lifted = desk.value(Optional.empty());
        desk.tool().watch(() -> {
            if (!hasToolInHand()) {
                clear();
            }
        });
    }

    Optional<Lifted> get() {
        return lifted.get().filter(piece -> piece.isCurrent(desk));
    }

    /** The selection, or else the whole drawing. */
    Lifted orAll() {
        return get().orElseGet(() -> {
            Box drawn =
                    desk.project().cel(desk.layerToDrawOn(), desk.frame().get()).placedBounds();
            if (drawn.isEmpty()) {
                throw new IllegalArgumentException("nothing is drawn on this frame of layer '"
                        + desk.layerName().get() + "'");
            }
            return Lifted.cut(desk, Lifted.around(drawn));
        });
    }

    void set(Lifted piece) {
        if (!hasToolInHand()) {
            desk.run(desk.action(SelectTool.BOX));
        }
        lifted.set(Optional.of(piece));
    }

    void clear() {
        lifted.set(Optional.empty());
    }

    void move(String label, Lifted piece, Affine move) {
        if (desk.perform(label, piece.movedTo(move))) {
            set(piece.after(move, desk.project()));
        }
    }

    /** Flips or turns the selection, or else the whole drawing, about its middle. */
    void change(String label, Affine change) {
        Lifted piece = orAll();
        move(
                label,
                piece,
                piece.move().then(change.about(piece.move().apply(piece.box().centre()))));
    }

    void erase(String label, Lifted piece) {
        desk.perform(
                label,
                project -> project.draw(
                        piece.layer(), piece.frame(), _ -> piece.cutting().rest()));
        clear();
    }

    private boolean hasToolInHand() {
        return desk.tool().get().filter(SelectTool.class::isInstance).isPresent();
    }
}
