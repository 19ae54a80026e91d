package org.pegbar.studio.select;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pegbar.assist.select.OpaquePaper;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Memo;
import org.pegbar.cel.Point;
import org.pegbar.cel.brush.Cutting;
import org.pegbar.cel.brush.Frisket;
import org.pegbar.cel.compose.PlaneWarping;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Warp;
import org.pegbar.cel.tile.Cel;
import org.pegbar.commands.area.Area;
import org.pegbar.commands.area.AreaDrawings;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.draw.Matrix;
import org.pegbar.commands.draw.PackedCel;
import org.pegbar.commands.draw.PasteCommand;
import org.pegbar.commands.select.Selection;
import org.pegbar.film.Project;

/**
 * The selected part, as it was before it was adjusted. Every adjustment is made from this, in place of the one before, so
 * many blur it no more than one and it covers nothing on its way.
 *
 * @param box round what is drawn in it, in the selection's pixels
 * @param pasted the piece, if it came from the clipboard and not from the drawing
 * @param under the drawing that such a piece was laid on
 * @param gesture names its edits to the editor
 */
record Lifted(
        AreaDrawings drawings,
        Box box,
        List<List<Point>> outlines,
        Optional<PackedCel> pasted,
        Cel under,
        Object gesture) {
    private static final long BYTES_A_WARP = 64 << 10;
    /** The outline, the mesh and the picture all ask for the warp of each step of a drag. */
    private static final Memo<List<Object>, Warp> WARPS = new Memo<>(_ -> BYTES_A_WARP);

    static Lifted cut(Project project, Area area) {
        AreaDrawings drawings = new AreaDrawings(project, area);
        Frisket frisket = drawings.frisket();
        Box box = drawings.cels(area.frame()).stream()
                .map(cel -> OpaquePaper.cut(cel, frisket.fittedTo(cel.placement()))
                        .piece()
                        .placedBounds())
                .reduce(Box.EMPTY, Box::union);
        return new Lifted(
                drawings,
                box.isEmpty() && (reachesOtherFrames(area) || area.mask()) ? drawings.bounds() : box,
                Selected.outlines(area.selection()),
                Optional.empty(),
                Cel.BLANK,
                new Object());
    }

    Lifted pasting(PackedCel picture, Cel drawing, Object sameGesture) {
        return new Lifted(
                drawings,
                Box.around(area().selection().corners()),
                outlines,
                Optional.of(picture),
                drawing,
                sameGesture);
    }

    private static boolean reachesOtherFrames(Area area) {
        return area.follow() || area.frames().isPresent();
    }

    /** Whether an adjustment waits to be applied, as one to many frames does. */
    boolean waits() {
        return reachesOtherFrames(area());
    }

    Area area() {
        return drawings.area();
    }

    /** The command that makes an adjustment, in the project that the part was lifted from. */
    Edit command(PartAdjustment adjustment, boolean joined) {
        return pasted.isPresent() && adjustment instanceof Placing placing
                ? new PasteCommand(
                        area().layer(),
                        pasted.get(),
                        area().frame(),
                        Optional.of(new Matrix(
                                new Warp.Even(placing.move()).within(toLayer()).move())),
                        area().target())
                : adjustment.command(area(), joined);
    }

    /** What an adjustment does to the selected drawing, before any joint holds it back. */
    Warp warp(PartAdjustment adjustment) {
        return adjustment.changesAnything()
                ? WARPS.draft(
                        List.of(gesture, adjustment),
                        () -> adjustment.command(area(), false).warp(drawings))
                : new Warp.Even(Affine.IDENTITY);
    }

    /** The same, as the joints allow. */
    Warp heldWarp(PartAdjustment adjustment, boolean joined) {
        boolean held = pasted.isEmpty()
                && adjustment.changesAnything()
                && adjustment.command(area(), joined).joined();
        return held ? drawings.joints().holding(warp(adjustment)) : warp(adjustment);
    }

    /** Where the selection is after an adjustment. A push moves things within it. */
    Selection selectionAfter(PartAdjustment adjustment, boolean joined) {
        Selection selection = area().selection();
        Warp warp = heldWarp(adjustment, joined);
        if (warp instanceof Warp.Even(Affine move)) {
            return selection.moved(move);
        }
        if (adjustment instanceof PartAdjustment.Pushes
                || selection.alone().inside().ground() != 0) {
            return selection;
        }
        return selection.isOneOutline()
                ? Selection.around(warped(selection.corners(), warp).stream()
                        .map(corner -> corner.rounded(1))
                        .toList())
                : Selection.of(new Frisket(
                        PlaneWarping.warped(selection.alone().inside(), warp, Sampling.SMOOTH), Affine.IDENTITY));
    }

    /** A loop under a warp, with enough points to bend. */
    static List<Point> warped(List<Point> loop, Warp warp) {
        Box box = Box.around(loop);
        double stepPx = Math.max(1, Math.max(box.width(), box.height()) / 40.0);
        List<Point> bent = new ArrayList<>();
        for (int i = 0; i < loop.size(); i++) {
            Point next = loop.get((i + 1) % loop.size());
            int steps = (int) Math.ceil(loop.get(i).distanceTo(next) / stepPx);
            for (int step = 0; step < steps; step++) {
                bent.add(warp.apply(loop.get(i).towards(next, (double) step / steps)));
            }
        }
        return bent.size() < 3 ? loop : bent;
    }

    /** What is selected on the current layer, as an adjustment leaves it. */
    Cel piece(PartAdjustment adjustment) {
        Cel cel = area().target().cel(drawings.project(), area().layer(), area().frame());
        Cutting cutting = pasted.map(picture -> new Cutting(cel, picture.cel()))
                .orElseGet(() ->
                        Cutting.of(cel, drawings.frisket().moved(toLayer()).fittedTo(cel.placement())));
        return adjustment.changesAnything()
                ? cutting.warped(
                        warp(adjustment).within(toLayer()),
                        drawings.project().scene().field().sampling())
                : cutting.piece();
    }

    Affine toLayer() {
        return drawings.toLayer(area().layer(), area().frame());
    }
}
