package org.pegbar.film.paint;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.pegbar.assist.colouring.PaintedDrawing;
import org.pegbar.assist.fill.Areas;
import org.pegbar.film.Project;

/** Tells the drawings that the painter has finished, whose bare areas are meant to be bare, from those only begun. */
record FinishedDrawings(Project project, String layer, FillBounds bounding) {
    /** A drawing is finished if it is this nearly as fully painted as an approved one, or without those as any. */
    private static final double NEARLY = 0.8;

    /** Beside a model sheet, the best must also have so many of its areas painted. */
    private static final double MOSTLY = 0.7;

    /** Those of some frames. */
    List<Integer> among(List<Integer> starts, boolean hasModel) {
        double[] shares =
                starts.parallelStream().mapToDouble(this::paintedShare).toArray();
        IntPredicate approved =
                i -> Surface.guess(project, layer, starts.get(i)).isApproved();
        double standard = IntStream.range(0, shares.length)
                .filter(approved)
                .mapToDouble(i -> shares[i])
                .min()
                .orElse(Arrays.stream(shares).max().orElse(0));
        double enough = Math.max(hasModel ? MOSTLY : Double.MIN_VALUE, NEARLY * standard);
        return IntStream.range(0, shares.length)
                .filter(approved.or(i -> shares[i] >= enough))
                .mapToObj(starts::get)
                .toList();
    }

    boolean hasPaint(int frame) {
        return !project.cel(layer, frame).paint().isEmpty();
    }

    /** Of the areas that are more than specks, if all its paint was laid by hand. */
    private double paintedShare(int frame) {
        if (Surface.guess(project, layer, frame).isOpen() || !hasPaint(frame)) {
            return 0;
        }
        Surface surface = Surface.of(project, layer, frame, bounding);
        Areas areas = surface.linework().areas();
        int[] paints = PaintedDrawing.paintsOf(surface.linework(), surface.cel().paint());
        double speck = 16 * Math.pow(areas.lines().weightPx(), 2);
        return IntStream.range(1, paints.length)
                .filter(area -> areas.size(area) > (paints[area] == 0 ? speck : 0)
                        && (paints[area] != 0 || !areas.isOutside(area)))
                .map(area -> paints[area] == 0 ? 0 : 1)
                .average()
                .orElse(0);
    }
}
