package org.pegbar.assist.inbetween;

import java.util.stream.IntStream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.strtree.STRtree;
import org.pegbar.cel.Point;
import org.pegbar.cel.vector.Polylines;

/** The lines that show in one stacking of the keys, for finding which lines of another stacking it lacks. */
final class SeenLines {
    /** Lines whose middles are nearer than this many widths are one, and those further than the next are two. */
    private static final double SAME = 0.4;

    private static final double APART = 0.55;
    private static final double LEEWAY_PX = 0.6;

    private final STRtree pieces = new STRtree();

    private record Seen(Point from, Point to) {}

    SeenLines(StackedKeys stacked) {
        for (TravellingKey side : stacked.sides()) {
            for (int piece = 0; piece < side.key().ribbons().size(); piece++) {
                if (InkRibbons.shows(side, piece, 0.5, stacked.cover())) {
                    Point from = side.bend().at(side.line(piece).from());
                    Point to = side.bend().at(side.line(piece).to());
                    pieces.insert(new Envelope(from.x(), to.x(), from.y(), to.y()), new Seen(from, to));
                }
            }
        }
    }

    /** For each piece of a key's lines, from 0 if it lies on one of these to 1 if it is clear of them all. */
    double[] lacking(TravellingKey side) {
        double widthPx = side.key().ribbons().usualWidthPx();
        double samePx = SAME * widthPx + LEEWAY_PX;
        double apartPx = APART * widthPx + 2 * LEEWAY_PX;
        return IntStream.range(0, side.key().ribbons().size())
                .mapToObj(side::line)
                .map(line -> side.bend().at(line.from()).towards(side.bend().at(line.to()), 0.5))
                .mapToDouble(middle -> Math.max(0, (distanceTo(middle, apartPx) - samePx) / (apartPx - samePx)))
                .toArray();
    }

    private double distanceTo(Point place, double mostPx) {
        double least = mostPx;
        Envelope near = new Envelope(place.x() - mostPx, place.x() + mostPx, place.y() - mostPx, place.y() + mostPx);
        for (Object found : pieces.query(near)) {
            Seen seen = (Seen) found;
            least = Math.min(
                    least, Polylines.nearestOn(seen.from(), seen.to(), place).distanceTo(place));
        }
        return least;
    }
}
