package org.pegbar.assist.inbetween.match;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.pegbar.assist.fill.Areas;
import org.pegbar.assist.inbetween.KeyDrawing;
import org.pegbar.assist.inbetween.parts.OverlapReading;
import org.pegbar.assist.inbetween.parts.PartedDrawing;
import org.pegbar.assist.inbetween.web.LineWeb;
import org.pegbar.assist.lines.Separation;
import org.pegbar.assist.region.Lines;
import org.pegbar.assist.region.Mask;

/** A drawing as it is matched, with the web of its lines. */
record MatchedDrawing(KeyDrawing key, LineWeb web) {
    /** A drawing with so much of its ink in closed outlines has no gaps that matter. */
    private static final double CLOSED = 0.93;

    /** As shares of the extent: the widest opening in a part's outline, and the widest that a rough's strokes stray. */
    private static final double WIDEST_GAP = 0.06;

    private static final double WIDEST_SLIVER = 0.008;

    /** Bridges that make more parts than this have cut up folds and hair, not closed limbs. */
    private static final int MOST_PARTS = 34;

    static List<MatchedDrawing> ofBoth(KeyDrawing first, KeyDrawing last) {
        return Stream.of(first, last)
                .parallel()
                .map(key -> new MatchedDrawing(
                        key,
                        new LineWeb(key.separation().lines(), key.separation().ink(), key.origin())))
                .toList();
    }

    /** Its parts, if it is made of closed outlines. */
    Optional<PartedDrawing> closedParts() {
        return closedParts(OverlapReading.PRESENT);
    }

    Optional<PartedDrawing> closedParts(OverlapReading reading) {
        return PartedDrawing.of(web, key.separation().lines(), key.origin(), key.planes()::paintAt, reading);
    }

    /** The same for open or rough lines too, whose gaps are bridged as they are for a fill, by lines that have no ink. */
    Optional<PartedDrawing> parts() {
        return closedParts().filter(parted -> parted.closed() >= CLOSED).or(() -> {
            double gapPx = Math.min(Areas.WIDEST_GAP_PX, WIDEST_GAP * web.extentPx());
            // With room round it, since a fill would also bridge to the picture's edge.
            int room = (int) gapPx + Separation.MARGIN;
            Mask padded = merged(
                    key.separation().lines().cut(key.separation().ink().box().grown(room)));
            Mask walls = Areas.of(Lines.of(padded, padded), OptionalDouble.of(gapPx))
                    .walls()
                    .cut(key.separation().ink().box().moved(room, room));
            return PartedDrawing.of(
                            new LineWeb(walls, key.separation().ink(), key.origin()),
                            walls,
                            key.origin(),
                            key.planes()::paintAt,
                            OverlapReading.PRESENT)
                    .filter(parted -> parted.size() <= MOST_PARTS);
        });
    }

    /** Runs the strokes of one rough line together, by the closing of morphology. */
    private Mask merged(Mask lines) {
        int steps = (int) Math.round(WIDEST_SLIVER * web.extentPx() / 2);
        return lines.grown(steps).inverse().grown(steps).inverse().or(lines);
    }
}
