package org.pegbar.timing.units;

import java.util.Arrays;

/** A length of time, by the clock or in frames or keys, which take their worth from a beat. */
public record Span(double amount, Unit unit) {
    /** The units of time, each with the names that it answers to. */
    public enum Unit {
        FRAME("f", "fr|frames?"),
        KEY("keys", "k|key|drawings?"),
        MILLISECOND("ms", "milliseconds?"),
        SECOND("s", "secs?|seconds?"),
        MINUTE("min", "mins|minutes?"),
        HOUR("h", "hr|hours?");

        private final String symbol;
        private final String otherNames;

        Unit(String symbol, String otherNames) {
            this.symbol = symbol;
            this.otherNames = otherNames;
        }

        public static Unit parse(String text) {
            String name = Typed.plain(text);
            return Arrays.stream(values())
                    .filter(unit -> name.equals(unit.symbol) || name.matches(unit.otherNames))
                    .findFirst()
                    .orElseThrow(() -> Typed.unknown(name, "time", "f (frames), keys, ms, s, min or h"));
        }

        double seconds(Beat beat) {
            return switch (this) {
                case FRAME -> beat.rate().seconds(1);
                case KEY -> beat.seconds();
                case MILLISECOND -> 0.001;
                case SECOND -> 1;
                case MINUTE -> 60;
                case HOUR -> 3600;
            };
        }

        @Override
        public String toString() {
            return symbol;
        }
    }

    public static Span ofFrames(double frames) {
        return new Span(frames, Unit.FRAME);
    }

    /** Reads {@code 12f}, {@code 0.5s}, {@code 1/2 s} or {@code 6 keys}. A bare number is frames. */
    public static Span parse(String text) {
        Typed typed = Typed.parse(text, "a time; write it like 12f or 0.5s");
        return new Span(typed.amount(), typed.unit().isEmpty() ? Unit.FRAME : Unit.parse(typed.unit()));
    }

    public double seconds(Beat beat) {
        return amount * unit.seconds(beat);
    }

    public Span in(Unit other, Beat beat) {
        return new Span(seconds(beat) / other.seconds(beat), other);
    }

    @Override
    public String toString() {
        return Figures.exact(amount) + unit;
    }
}
