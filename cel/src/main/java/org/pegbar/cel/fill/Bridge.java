package org.pegbar.cel.fill;

import java.util.stream.IntStream;
import org.pegbar.cel.Point;
import org.pegbar.cel.region.Mask;
import org.pegbar.cel.region.Regions;

/**
 * An unseen line across a gap.
 *
 * @param doubt lower for a shorter, straighter bridge between clearer line ends; none is built above 1
 * @param paired whether it joins two tips, rather than one to whatever lies ahead
 */
record Bridge(Point from, Point to, double doubt, boolean paired) {
    double lengthPx() {
        return from.distanceTo(to);
    }

    private int steps() {
        return 1 + (int) Math.max(Math.abs(to.x() - from.x()), Math.abs(to.y() - from.y()));
    }

    private Point step(int step) {
        return from.towards(to, (double) step / steps());
    }

    void drawOn(Mask walls) {
        for (int step = 0; step <= steps(); step++) {
            Point at = step(step);
            walls.set((int) Math.floor(at.x()), (int) Math.floor(at.y()));
        }
    }

    /** Whether it crosses one stretch of paper, and so no line. */
    boolean spansOneGap(Mask ink) {
        int gaps = 0;
        boolean wasInk = true;
        for (int step = 0; step <= steps(); step++) {
            Point at = step(step);
            boolean isInk = ink.get((int) at.x(), (int) at.y());
            gaps += wasInk && !isInk ? 1 : 0;
            wasInk = isInk;
        }
        return gaps == 1;
    }

    /** The regions that lie along it. */
    int[] neighbours(Regions regions) {
        return IntStream.rangeClosed(0, steps())
                .mapToObj(this::step)
                .flatMapToInt(at -> {
                    int x = (int) at.x();
                    int y = (int) at.y();
                    return IntStream.of(
                            regions.at(x - 1, y), regions.at(x + 1, y), regions.at(x, y - 1), regions.at(x, y + 1));
                })
                .filter(region -> region != Regions.NONE)
                .distinct()
                .toArray();
    }
}
