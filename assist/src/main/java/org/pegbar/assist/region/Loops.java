package org.pegbar.assist.region;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.pegbar.cel.Point;

/** Closed polygons as sets of pixels. */
public final class Loops {
    private Loops() {}

    /** The pixels whose centres lie inside an odd number of the loops. */
    public static Mask inside(List<List<Point>> loops, int width, int height) {
        Map<Integer, List<Integer>> crossings = new HashMap<>();
        for (List<Point> loop : loops) {
            for (int i = 0; i < loop.size(); i++) {
                Point from = loop.get(i);
                Point to = loop.get((i + 1) % loop.size());
                int bottom = firstPixelFrom(Math.max(from.y(), to.y()), height);
                for (int y = firstPixelFrom(Math.min(from.y(), to.y()), height); y < bottom; y++) {
                    double x = from.towards(to, (y + 0.5 - from.y()) / (to.y() - from.y()))
                            .x();
                    crossings.computeIfAbsent(y, _ -> new ArrayList<>()).add(firstPixelFrom(x, width));
                }
            }
        }
        Mask mask = new Mask(width, height);
        crossings.forEach((y, columns) -> {
            Collections.sort(columns);
            for (int i = 0; i < columns.size(); i += 2) {
                mask.setRun(y, columns.get(i), columns.get(i + 1));
            }
        });
        return mask;
    }

    private static int firstPixelFrom(double at, int limit) {
        return Math.clamp((long) Math.ceil(at - 0.5), 0, limit);
    }
}
