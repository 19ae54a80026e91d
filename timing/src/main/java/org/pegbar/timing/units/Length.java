package org.pegbar.timing.units;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A real length, which remembers the unit that it was given in. */
public record Length(double amount, Unit unit) {
    private static final Pattern FEET_AND_INCHES =
            Pattern.compile("(\\d{1,7}) ?(?:'|ft|feet|foot) ?(\\d[\\d./ ]{0,12})(?:\"|in|inch|inches)?");

    /** The units of length, each with the names that it answers to. */
    public enum Unit {
        MILLIMETRE(0.001, "mm", "millimet(re|er)s?"),
        CENTIMETRE(0.01, "cm", "centimet(re|er)s?"),
        METRE(1, "m", "met(re|er)s?"),
        KILOMETRE(1000, "km", "kilomet(re|er)s?"),
        INCH(0.0254, "in", "\"|''|inch(es)?"),
        FOOT(0.3048, "ft", "'|foot|feet"),
        YARD(0.9144, "yd", "yards?"),
        MILE(1609.344, "mi", "miles?");

        private final double metres;
        private final String symbol;
        private final String otherNames;

        Unit(double metres, String symbol, String otherNames) {
            this.metres = metres;
            this.symbol = symbol;
            this.otherNames = otherNames;
        }

        public static Unit parse(String text) {
            String name = Typed.plain(text);
            return Arrays.stream(values())
                    .filter(unit -> name.equals(unit.symbol) || name.matches(unit.otherNames))
                    .findFirst()
                    .orElseThrow(() -> Typed.unknown(name, "length", "mm, cm, m, km, in, ft, yd or mi"));
        }

        /** The unit of the same system that suits the spacing of drawings. */
        public Unit fine() {
            return compareTo(INCH) >= 0 ? INCH : CENTIMETRE;
        }

        @Override
        public String toString() {
            return symbol;
        }
    }

    public static Length metres(double metres) {
        return new Length(metres, Unit.METRE);
    }

    public double metres() {
        return amount * unit.metres;
    }

    /** Reads {@code 4ft}, {@code 4'}, {@code 120 cm}, {@code 1 1/3 in} or {@code 5'10"}. */
    public static Length parse(String text) {
        String what = "a length; write it like 4ft or 120cm";
        Matcher mixed = FEET_AND_INCHES.matcher(Typed.plain(text));
        if (mixed.matches()) {
            double inches = Typed.parse(mixed.group(2), what).amount();
            return new Length(12 * Integer.parseInt(mixed.group(1)) + inches, Unit.INCH);
        }
        Typed typed = Typed.parse(text, what);
        return new Length(typed.amount(), Unit.parse(typed.unit()));
    }

    public Length in(Unit other) {
        return new Length(metres() / other.metres, other);
    }

    /** The length to three digits, for a sentence. */
    public String spoken() {
        return Figures.rough(amount) + " " + unit;
    }

    @Override
    public String toString() {
        return Figures.exact(amount) + unit;
    }
}
