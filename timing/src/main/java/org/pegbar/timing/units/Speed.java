package org.pegbar.timing.units;

import java.util.Map;

/** A length covered in a unit of time, which may be a frame or a key. */
public record Speed(Length length, Span.Unit per) {
    private static final Map<String, String> SHORT_NAMES =
            Map.of("mph", "mi/h", "m.p.h.", "mi/h", "kph", "km/h", "kmh", "km/h", "mps", "m/s");

    public static Speed metresPerSecond(double metres) {
        return new Speed(Length.metres(metres), Span.Unit.SECOND);
    }

    /** Reads {@code 10mph}, {@code 3 m/s}, {@code 7in/f} or {@code 20 inches per drawing}. */
    public static Speed parse(String text) {
        Typed typed = Typed.parse(text, "a speed; write it like 10mph, 3m/s or 7in/f");
        String[] units = SHORT_NAMES.getOrDefault(typed.unit(), typed.unit()).split("/", -1);
        if (units.length != 2) {
            throw Typed.unknown(typed.unit(), "speed", "mph, km/h, m/s, ft/s, in/f or any length over a time");
        }
        return new Speed(new Length(typed.amount(), Length.Unit.parse(units[0])), Span.Unit.parse(units[1]));
    }

    public double metresPerSecond(Beat beat) {
        return length.metres() / per.seconds(beat);
    }

    public Speed in(Length.Unit unit, Span.Unit time, Beat beat) {
        return new Speed(
                Length.metres(metresPerSecond(beat) * time.seconds(beat)).in(unit), time);
    }

    /** The speed to three digits, for a sentence. */
    public String spoken() {
        return Figures.rough(length.amount()) + " " + symbol();
    }

    private String symbol() {
        String symbol = length.unit() + "/" + (per == Span.Unit.KEY ? "key" : per);
        return symbol.equals("mi/h") ? "mph" : symbol;
    }

    @Override
    public String toString() {
        return Figures.exact(length.amount()) + symbol();
    }
}
