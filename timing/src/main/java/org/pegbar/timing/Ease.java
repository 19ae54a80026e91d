package org.pegbar.timing;

import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * How a value travels from one key to the next: a cubic Bézier from (0, 0) to (1, 1) with two handles, time across
 * and progress up.
 */
public record Ease(double x1, double y1, double x2, double y2) {
    /** Uniform motion. */
    public static final Ease EVEN = new Ease(1 / 3.0, 1 / 3.0, 2 / 3.0, 2 / 3.0);

    /** Speeding up from rest, exactly by the Odd Rule. */
    public static final Ease SLOW_OUT = new Ease(1 / 3.0, 0, 2 / 3.0, 1 / 3.0);

    /** Slowing down to rest, exactly by the Odd Rule. */
    public static final Ease SLOW_IN = new Ease(1 / 3.0, 2 / 3.0, 2 / 3.0, 1);

    /** From rest to rest. */
    public static final Ease SMOOTH = new Ease(1 / 3.0, 0, 2 / 3.0, 1);

    /** No travel: the value jumps at the next key. No other ease has these handles. */
    public static final Ease HOLD = new Ease(1, 0, 1, 0);

    private static final Map<String, Ease> NAMED =
            Map.of("even", EVEN, "slow-out", SLOW_OUT, "slow-in", SLOW_IN, "smooth", SMOOTH, "hold", HOLD);

    public Ease {
        if (!(x1 >= 0 && x1 <= 1 && x2 >= 0 && x2 <= 1 && Double.isFinite(y1 + y2))) {
            throw new Refusal("an ease's handles must lie between its keys in time, from 0 to 1");
        }
    }

    /** The names that {@link #parse} knows. */
    public static List<String> names() {
        return NAMED.keySet().stream().sorted().toList();
    }

    /** Reads a name, or the four numbers of the handles. */
    public static Ease parse(String text) {
        Ease named = NAMED.get(ChoiceNames.plain(text));
        if (named != null) {
            return named;
        }
        String number = "\\s*-?\\d*\\.?\\d+(E-?\\d+)?\\s*";
        if (!text.matches(number + "(," + number + "){3}")) {
            throw new Refusal(
                    "'" + text + "' is not an ease; use " + String.join(", ", names()) + " or handles X1,Y1,X2,Y2");
        }
        double[] handles = Arrays.stream(text.split(",", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
        return new Ease(handles[0], handles[1], handles[2], handles[3]);
    }

    /** The share of the way gone when this share of the time, from 0 to 1, has passed. */
    public double progress(double time) {
        if (equals(HOLD)) {
            return time < 1 ? 0 : 1;
        }
        return bezier(y1, y2, x1 == EVEN.x1 && x2 == EVEN.x2 ? time : parameterAt(time));
    }

    private double parameterAt(double time) {
        double low = 0;
        double high = 1;
        while (high - low > 1e-12) {
            double middle = (low + high) / 2;
            if (bezier(x1, x2, middle) < time) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return (low + high) / 2;
    }

    private static double bezier(double first, double second, double t) {
        double rest = 1 - t;
        return 3 * rest * t * (rest * first + t * second) + t * t * t;
    }

    @Override
    public String toString() {
        return names().stream()
                .filter(name -> equals(NAMED.get(name)))
                .findFirst()
                .orElse(x1 + "," + y1 + "," + x2 + "," + y2);
    }

    /** The same way travelled backwards. A hold stays one. */
    public Ease reversed() {
        return NAMED.values().stream()
                .filter(named -> equals(HOLD) ? named == HOLD : named.isNear(1 - x2, 1 - y2, 1 - x1, 1 - y1))
                .findFirst()
                .orElseGet(() -> new Ease(1 - x2, 1 - y2, 1 - x1, 1 - y1));
    }

    private boolean isNear(double otherX1, double otherY1, double otherX2, double otherY2) {
        return Math.hypot(Math.hypot(x1 - otherX1, y1 - otherY1), Math.hypot(x2 - otherX2, y2 - otherY2)) < 1e-9;
    }

    /** The ease that retraces this one between two shares of its time. */
    public Ease part(double from, double to) {
        if (equals(HOLD) || equals(EVEN) || (from == 0 && to == 1)) {
            return this;
        }
        double start = parameterAt(from);
        double end = parameterAt(to);
        double rise = bezier(y1, y2, end) - bezier(y1, y2, start);
        if (Math.abs(rise) < 1e-9) {
            return EVEN;
        }
        double third = (end - start) / 3;
        return new Ease(
                Math.clamp(third * slope(x1, x2, start) / (to - from), 0, 1),
                third * slope(y1, y2, start) / rise,
                Math.clamp(1 - third * slope(x1, x2, end) / (to - from), 0, 1),
                1 - third * slope(y1, y2, end) / rise);
    }

    private static double slope(double first, double second, double t) {
        double rest = 1 - t;
        return 3 * (rest * rest * first + 2 * rest * t * (second - first) + t * t * (1 - second));
    }
}
