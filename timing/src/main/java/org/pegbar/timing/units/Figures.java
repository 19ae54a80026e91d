package org.pegbar.timing.units;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.Collectors;

/** Numbers written for people to read. */
public final class Figures {
    private static final int MOST_LISTED = 12;

    private Figures() {}

    /** The number to so many significant digits, with no exponent and no trailing zeros. */
    public static String of(double number, int digits) {
        return BigDecimal.valueOf(number)
                .round(new MathContext(digits))
                .stripTrailingZeros()
                .toPlainString();
    }

    /** The number to three digits, which is all that a drawing can show. */
    public static String rough(double number) {
        return of(number, 3);
    }

    /** The number closely enough to be read back. */
    static String exact(double number) {
        return of(number, 12);
    }

    /** The first few of some things after their noun, such as {@code frames 3, 5, 8}. */
    public static String listed(String noun, List<?> things) {
        String named = things.stream().limit(MOST_LISTED).map(Object::toString).collect(Collectors.joining(", "));
        return noun
                + (things.size() == 1 ? " " : "s ")
                + named
                + (things.size() > MOST_LISTED ? " and " + (things.size() - MOST_LISTED) + " more" : "");
    }

    /** A count with its noun, such as {@code 1 frame} or {@code 12 frames}. */
    public static String counted(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
