package org.pegbar.timing.check;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.pegbar.timing.units.Figures;

/** Says how far off a drawing is as an animator would: in parts of the thing itself. */
record FaultWords(boolean ball, boolean filmed) {
    private static final NavigableMap<Double, String> PARTS = new TreeMap<>(Map.of(
            0.0, "a tenth of",
            0.14, "a sixth of",
            0.2, "a quarter of",
            0.29, "a third of",
            0.41, "half",
            0.59, "two thirds of",
            0.71, "three quarters of"));
    private static final double WHOLE = 0.88;

    /** The offsets are in sizes of the subject. */
    String misplaced(Sighting drawing, double across, double down) {
        String upright = down > 0 ? "too low" : "too high";
        String sideways = across > 0 ? "too far right" : "too far left";
        String way = Math.abs(down) > 2 * Math.abs(across)
                ? upright
                : Math.abs(across) > 2 * Math.abs(down) ? sideways : upright + " and " + sideways;
        return subject(drawing) + " is " + amount(Math.hypot(across, down)) + " " + way;
    }

    String missized(Sighting drawing, boolean small) {
        return subject(drawing) + " is too " + (small ? "small" : "large") + " for its time";
    }

    String subject(Sighting drawing) {
        return filmed ? "on frame " + drawing.frame() + " it" : "drawing " + drawing.drawing();
    }

    private String amount(double sizes) {
        String one = ball ? "a ball" : "its own size";
        if (sizes < WHOLE) {
            return PARTS.headMap(sizes, true).lastEntry().getValue() + " " + one;
        }
        long halves = Math.round(2 * sizes);
        if (halves == 2) {
            return one;
        }
        return halves / 2 + (halves % 2 == 1 ? "½" : "") + (ball ? " balls" : " times its own size");
    }

    static String frames(double frames) {
        return Figures.counted(Math.round(frames), "frame");
    }

    static String percent(double share) {
        return Math.round(100 * share) + "%";
    }
}
