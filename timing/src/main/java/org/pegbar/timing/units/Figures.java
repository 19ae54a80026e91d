package org.pegbar.timing.units;

import java.math.BigDecimal;
import java.math.MathContext;

/** Numbers written for people to read. */
public final class Figures {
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

    /** A count with its noun, such as {@code 1 frame} or {@code 12 frames}. */
    public static String counted(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
