package org.pegbar.assist.inbetween.match;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.pegbar.assist.inbetween.web.SpringNet;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;

/** Which of a separate mark's lines give its place and its shape. */
enum MarkMeasure {
    /** As the first release measured it. */
    ALL_LINES,

    /** A tongue or teeth that come into view then do not pull a mouth off its outline. */
    OUTLINE;

    private static final int DIRECTIONS = 48;

    /** A knot is on the outline if it is within this share of the mark's size of being the farthest in some direction. */
    private static final double RIM = 0.02;

    /** The knots that {@link #OUTLINE} measures a closed mark by. */
    static SpringNet outlineOf(SpringNet mark) {
        Box box = mark.rest().bounds();
        double rimPx = 1 + RIM * Math.max(box.width(), box.height());
        BitSet outer = new BitSet();
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            Point way = Point.heading(360.0 * direction / DIRECTIONS);
            double[] reaches = IntStream.range(0, mark.size())
                    .mapToDouble(knot -> mark.rest().at(knot).dot(way))
                    .toArray();
            double farthest = Arrays.stream(reaches).max().orElseThrow();
            IntStream.range(0, reaches.length)
                    .filter(knot -> reaches[knot] > farthest - rimPx)
                    .forEach(outer::set);
        }
        return mark.only(outer.stream().toArray());
    }
}
