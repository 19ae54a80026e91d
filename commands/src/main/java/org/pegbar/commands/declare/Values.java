package org.pegbar.commands.declare;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Numbers;
import org.pegbar.cel.Point;
import org.pegbar.cel.Size;
import org.pegbar.cel.brush.Brush;
import org.pegbar.io.FileNames;
import org.pegbar.io.brush.BrushFiles;
import org.pegbar.timing.ChoiceNames;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

/** Reads and writes the values of parameters as they are typed. */
public final class Values {
    private static final Map<Class<?>, String> LABELS = Map.of(
            int.class,
            "N",
            Integer.class,
            "N",
            double.class,
            "N",
            Double.class,
            "N",
            Point.class,
            "X,Y",
            Size.class,
            "WxH",
            Frames.class,
            "A-B",
            FrameRate.class,
            "RATE",
            Colour.class,
            "COLOUR");

    /** A stroke has a word for each point, and finding the method costs more than calling it. */
    private static final ClassValue<Method> PARSERS = new ClassValue<>() {
        @Override
        protected Method computeValue(Class<?> type) {
            return (Method) call(() -> type.getMethod("parse", String.class));
        }
    };

    private Values() {}

    /** The words that an enum or a yes-or-no value takes; none for other types. */
    public static List<String> choices(Class<?> type) {
        if (type == Boolean.class) {
            return List.of("yes", "no");
        }
        return type.isEnum()
                ? Arrays.stream(type.getEnumConstants()).map(Values::format).toList()
                : List.of();
    }

    static Optional<String> label(Class<?> type) {
        return Optional.ofNullable(LABELS.get(type));
    }

    /** A path, or a brush's file, is taken from {@code folder}. */
    public static Object parse(Class<?> type, String text, Path folder) {
        if (type == String.class) {
            return text;
        }
        if (type == Path.class) {
            return FileNames.resolve(folder, text);
        }
        if (type == Brush.class) {
            return BrushFiles.typed(text, folder);
        }
        if (type == double.class || type == Double.class) {
            return Numbers.parse(text);
        }
        if (type == int.class || type == Integer.class) {
            return whole(text);
        }
        if (type == Boolean.class) {
            return ChoiceNames.indexOf(text, choices(type)) == 0;
        }
        return type.isEnum() ? type.getEnumConstants()[ChoiceNames.indexOf(text, choices(type))] : parseOwn(type, text);
    }

    public static String format(Object value) {
        return switch (value) {
            case Enum<?> choice -> ChoiceNames.of(choice);
            case Double number -> Numbers.format(number);
            case Boolean yes -> yes ? "yes" : "no";
            default -> value.toString();
        };
    }

    private static int whole(String text) {
        double number = Numbers.parse(text);
        if (number != Math.rint(number)) {
            throw new Refusal("'" + text + "' is not a whole number");
        }
        return (int) number;
    }

    private static Object parseOwn(Class<?> type, String text) {
        return call(() -> PARSERS.get(type).invoke(null, text));
    }

    interface Reflective {
        Object call() throws ReflectiveOperationException;
    }

    /** Makes a reflective call, and lets its own refusal through as it is. */
    static Object call(Reflective reflective) {
        try {
            return reflective.call();
        } catch (ReflectiveOperationException failure) {
            if (failure instanceof InvocationTargetException
                    && failure.getCause() instanceof RuntimeException refusal) {
                throw refusal;
            }
            throw new LinkageError("a command is declared wrongly", failure);
        }
    }
}
