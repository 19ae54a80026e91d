package org.pegbar.commands.script;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.pegbar.cel.Numbers;
import org.pegbar.cel.Point;
import org.pegbar.timing.Refusal;

/** The sums in a cycle's lines: {@code $frame}, {@code $frames}, and arithmetic on them inside <code>${ }</code>. */
final class Formula {
    private static final Pattern VARIABLE = Pattern.compile("\\$(frames?)\\b|\\$\\{([^}]*)}");
    private static final Pattern TOKEN = Pattern.compile("\\d+\\.?\\d*|\\.\\d+|[a-z]+|\\S");

    /** Also bounds how deep the brackets can go. */
    private static final int LONGEST = 400;

    private static final int DECIMALS = 6;

    private static final Map<String, DoubleUnaryOperator> FUNCTIONS = new TreeMap<>(Map.of(
            "sin",
            degrees -> Point.heading(degrees).y(),
            "cos",
            degrees -> Point.heading(degrees).x(),
            "abs",
            Math::abs,
            "sqrt",
            Math::sqrt,
            "floor",
            Math::floor,
            "round",
            value -> Math.floor(value + 0.5)));

    private final String text;
    private final Deque<String> tokens;
    private final int frame;
    private final int frames;

    private Formula(String text, int frame, int frames) {
        if (text.length() > LONGEST) {
            throw new Refusal("a sum may have at most " + LONGEST + " characters");
        }
        this.text = text;
        this.frame = frame;
        this.frames = frames;
        tokens = TOKEN.matcher(text.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toCollection(ArrayDeque::new));
    }

    static boolean varies(String line) {
        return VARIABLE.matcher(line).find();
    }

    /** The line with each sum's value on a frame in its place. */
    static String fill(String line, int frame, int frames) {
        return VARIABLE.matcher(line).replaceAll(found -> {
            Formula formula = new Formula(Objects.requireNonNullElse(found.group(1), found.group(2)), frame, frames);
            double value = Numbers.rounded(formula.whole(), DECIMALS);
            if (!Double.isFinite(value)) {
                throw formula.refusal("has no value");
            }
            return Numbers.format(value);
        });
    }

    /** Refuses a line whose sums are badly written, whatever their values. */
    static void check(String line) {
        VARIABLE.matcher(line)
                .results()
                .filter(found -> found.group(2) != null)
                .forEach(found -> new Formula(found.group(2), 1, 1).whole());
    }

    private double whole() {
        double value = sum();
        if (!tokens.isEmpty()) {
            throw refusal("has a stray '" + tokens.peek() + "'");
        }
        return value;
    }

    private double sum() {
        double value = product();
        while ("+".equals(tokens.peek()) || "-".equals(tokens.peek())) {
            value += (tokens.pop().equals("+") ? 1 : -1) * product();
        }
        return value;
    }

    private double product() {
        double value = factor();
        while (!tokens.isEmpty() && "*/%".contains(tokens.peek())) {
            String sign = tokens.pop();
            double other = factor();
            value = switch (sign) {
                case "*" -> value * other;
                case "/" -> value / other;
                default -> value - other * Math.floor(value / other);
            };
        }
        return value;
    }

    private double factor() {
        if (tokens.isEmpty()) {
            throw refusal("is cut short");
        }
        String token = tokens.pop();
        DoubleUnaryOperator function = FUNCTIONS.get(token);
        if (function != null) {
            return function.applyAsDouble(factor());
        }
        return switch (token) {
            case "-" -> -factor();
            case "+", "$" -> factor();
            case "frame" -> frame;
            case "frames" -> frames;
            case "(" -> bracketed();
            default -> number(token);
        };
    }

    private double bracketed() {
        double value = sum();
        if (!")".equals(tokens.poll())) {
            throw refusal("needs a closing bracket");
        }
        return value;
    }

    private double number(String token) {
        if (!token.matches("\\.?\\d.*")) {
            throw refusal("has '" + token + "'; a sum can use frame, frames, numbers, + - * / %, brackets and "
                    + String.join(", ", FUNCTIONS.keySet()));
        }
        return Double.parseDouble(token);
    }

    private Refusal refusal(String what) {
        return new Refusal("the sum '" + text + "' " + what);
    }
}
