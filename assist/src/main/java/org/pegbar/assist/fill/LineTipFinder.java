package org.pegbar.assist.fill;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.pegbar.assist.region.Contour;
import org.pegbar.cel.Point;

/** Finds tips by walking round the edge of all ink and seeing where it doubles back, after Fourey and others (2018). */
final class LineTipFinder {
    /** A corner a little wider than square may still be one side of a gap. */
    private static final double BLUNTEST = -0.45;

    private LineTipFinder() {}

    static List<LineTip> of(List<Contour> edges, double weightPx) {
        int flank = (int) Math.round(1.5 * weightPx + 2);
        List<LineTip> found = new ArrayList<>();
        edges.forEach(edge -> collect(edge, flank, found));
        return found;
    }

    /** Keeps the sharpest place in each stretch of the edge. A dash is too short for full flanks, so gets shorter ones. */
    private static void collect(Contour edge, int flank, List<LineTip> found) {
        int reach = Math.min(flank, edge.length() / 4);
        if (reach < 2) {
            return;
        }

        double[] sharpness = new double[edge.length()];
        Arrays.setAll(sharpness, i -> sharpness(edge, i, reach));
        for (int i = 0; i < sharpness.length; i++) {
            if (sharpness[i] > BLUNTEST && isPeak(sharpness, i, reach)) {
                Point behind = edge.at(i - reach).towards(edge.at(i + reach), 0.5);
                Point front = edge.at(i - 1).towards(edge.at(i + 1), 0.5).towards(edge.at(i), 0.5);
                Point forward = front.minus(behind);
                if (forward.length() > 0) {
                    found.add(new LineTip(
                            edge.at(i), forward.times(1 / forward.length()), sharpness[i], isSpike(edge, i, flank)));
                }
            }
        }
    }

    private static double sharpness(Contour edge, int i, int reach) {
        if (edge.turnsBetween(i - reach, i + reach) < 1) {
            return -1;
        }
        Point back = edge.at(i - reach).minus(edge.at(i));
        Point on = edge.at(i + reach).minus(edge.at(i));
        double lengths = back.length() * on.length();
        return lengths == 0 ? -1 : back.dot(on) / lengths;
    }

    /** Far back from a spike its flanks still make a narrow angle, but have parted by more than a line's width. */
    private static boolean isSpike(Contour edge, int i, int flank) {
        int far = 4 * flank;
        return edge.length() > 4 * far
                && sharpness(edge, i, far) > 0.6
                && edge.at(i - far).distanceTo(edge.at(i + far)) > 0.8 * flank;
    }

    private static boolean isPeak(double[] sharpness, int i, int reach) {
        for (int step = 1; step <= reach; step++) {
            if (sharpness[(i + step) % sharpness.length] > sharpness[i]
                    || sharpness[Math.floorMod(i - step, sharpness.length)] >= sharpness[i]) {
                return false;
            }
        }
        return true;
    }
}
