package org.pegbar.body.acting;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pegbar.body.pose.Side;

/** Something held in a hand, known by its mass. */
public record Prop(Side hand, double kilograms) {
    private static final double HEAVIEST = 1000;
    private static final double KILOGRAMS_PER_POUND = 0.45359237;
    private static final Pattern TYPED =
            Pattern.compile("(left|right)(?:[-_ ]?hand)?\\s*=\\s*(\\d+\\.?\\d*|\\.\\d+)\\s*(kg|g|lbs?|oz)?");

    public Prop {
        if (!(kilograms >= 0 && kilograms <= HEAVIEST)) {
            throw new IllegalArgumentException("a prop weighs from 0 to 1000 kg");
        }
    }

    /** Reads {@code right-hand=2kg}; the unit may also be g, lb or oz. */
    public static Prop parse(String text) {
        Matcher typed = TYPED.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!typed.matches()) {
            throw new IllegalArgumentException(
                    "'" + text + "' is not a prop; write it like right-hand=2kg or left-hand=3lb");
        }
        double unit = switch (Objects.requireNonNullElse(typed.group(3), "kg")) {
            case "kg" -> 1;
            case "g" -> 0.001;
            case "oz" -> KILOGRAMS_PER_POUND / 16;
            default -> KILOGRAMS_PER_POUND;
        };
        return new Prop(Side.parse(typed.group(1)), Double.parseDouble(typed.group(2)) * unit);
    }

    @Override
    public String toString() {
        return hand + "-hand="
                + BigDecimal.valueOf(kilograms).stripTrailingZeros().toPlainString() + "kg";
    }
}
