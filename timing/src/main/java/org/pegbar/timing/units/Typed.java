package org.pegbar.timing.units;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pegbar.timing.Refusal;

/** A quantity as it was typed: a number, and the name of its unit in lower case, which may be empty. */
record Typed(double amount, String unit) {
    private static final int LONGEST = 60;
    private static final double LARGEST = 1e7;
    private static final Pattern QUANTITY = Pattern.compile(
            "(?<sign>[-+])?(?:(?:(?<whole>\\d+) )?(?<over>\\d+)/(?<under>\\d+)|(?<decimal>\\d+\\.?\\d*|\\.\\d+)) ?(?<unit>[^\\d.,].*)?");

    /** Reads {@code 4ft}, {@code 0.5 s} or {@code 1 1/3 in}, or says that the text is not {@code what}. */
    static Typed parse(String text, String what) {
        Matcher typed = QUANTITY.matcher(plain(text));
        if (text.length() > LONGEST || !typed.matches()) {
            throw new Refusal("'" + text + "' is not " + what);
        }
        double amount = typed.group("decimal") != null
                ? number(typed, "decimal")
                : number(typed, "whole") + number(typed, "over") / number(typed, "under");
        if (!(amount <= LARGEST)) {
            throw new Refusal("'" + text + "' is too large to be " + what);
        }
        return new Typed(
                "-".equals(typed.group("sign")) ? -amount : amount,
                Objects.requireNonNullElse(typed.group("unit"), "").strip());
    }

    /** The text with typographers' signs, odd spaces and capitals made plain. */
    static String plain(String text) {
        return Normalizer.normalize(text.replaceAll("(\\d)([¼½¾⅓⅔])", "$1 $2"), Normalizer.Form.NFKC)
                .replace('⁄', '/')
                .replace('−', '-')
                .replace("′′", "\"")
                .replaceAll("[′’]", "'")
                .replace('”', '"')
                .replaceAll("\\s+", " ")
                .replace(" per ", "/")
                .replaceAll(" ?/ ?", "/")
                .strip()
                .toLowerCase(Locale.ROOT);
    }

    private static double number(Matcher typed, String group) {
        return Double.parseDouble(Objects.requireNonNullElse(typed.group(group), "0"));
    }

    /** The error for a unit that is missing or not among the choices. */
    static Refusal unknown(String unit, String quantity, String choices) {
        String cause =
                unit.isEmpty() ? "a " + quantity + " needs a unit" : "'" + unit + "' is not a unit of " + quantity;
        return new Refusal(cause + "; use " + choices);
    }
}
