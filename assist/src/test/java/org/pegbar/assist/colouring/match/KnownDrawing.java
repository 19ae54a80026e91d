package org.pegbar.assist.colouring.match;

import java.util.OptionalDouble;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import org.pegbar.assist.colouring.cast.LabelledDrawing;
import org.pegbar.assist.fill.Linework;
import org.pegbar.assist.fill.Tally;
import org.pegbar.cel.Point;
import org.pegbar.cel.tile.Plane;

/**
 * An invented drawing, measured, with the truth about its parts.
 *
 * @param pieces the piece that each part mostly shows
 * @param counts whether each part is large enough for its paint to matter
 */
public record KnownDrawing(MeasuredDrawing measured, int[] pieces, int[] paints, boolean[] counts) {
    private static final int SMALLEST_PX = 16;

    static KnownDrawing of(LabelledDrawing drawing, OptionalDouble spanPx, UnaryOperator<float[][]> describe) {
        Linework linework =
                Linework.passing(Plane.of(drawing.lines()), drawing.lines().box(), OptionalDouble.empty());
        MeasuredDrawing measured = new MeasuredDrawing(
                linework,
                spanPx.orElseGet(() -> MeasuredDrawing.spanPx(linework.areas().lines())),
                describe);
        boolean[] counts = new boolean[measured.parts.size()];
        for (int part = 0; part < counts.length; part++) {
            counts[part] = measured.parts.get(part).size() >= SMALLEST_PX;
        }
        return new KnownDrawing(
                measured, commonest(measured, drawing::pieceAt), commonest(measured, drawing::paintAt), counts);
    }

    private static int[] commonest(MeasuredDrawing measured, ToIntFunction<Point> truth) {
        return measured.parts.stream()
                .mapToInt(part ->
                        Tally.commonest(part.spots().stream().mapToInt(truth).toArray()))
                .toArray();
    }
}
