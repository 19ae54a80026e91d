package org.pegbar.studio.sheet;

import java.util.Optional;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import org.pegbar.studio.desk.Focus;

/** A file that is dropped on the sheet comes in on the frame and the layer under the pointer, so a voice goes to that mouth. */
final class SheetDrops extends TransferHandler {
    private final Focus focus;
    private final SheetView view;

    SheetDrops(Focus focus, SheetView view) {
        this.focus = focus;
        this.view = view;
    }

    private Optional<TransferHandler> windows() {
        return SwingUtilities.getWindowAncestor(view) instanceof JFrame window
                ? Optional.ofNullable(window.getTransferHandler())
                : Optional.empty();
    }

    @Override
    public boolean canImport(TransferSupport drop) {
        return drop.isDrop()
                && windows().filter(handler -> handler.canImport(drop)).isPresent();
    }

    @Override
    public boolean importData(TransferSupport drop) {
        if (!canImport(drop)) {
            return false;
        }
        Grid grid = view.grid();
        java.awt.Point at = drop.getDropLocation().getDropPoint();
        int along = grid.vertical() ? at.y : at.x;
        if (along >= grid.header()) {
            focus.frame().set(grid.frameAt(along));
        }
        grid.laneAt(grid.vertical() ? at.x : at.y)
                .map(Grid.Lane::track)
                .flatMap(row -> row.layerOn(focus.frame().get()))
                .ifPresent(focus.layerName()::set);
        return windows().orElseThrow().importData(drop);
    }
}
