package org.pegbar.commands.effect;

import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.Size;
import org.pegbar.commands.declare.Misuse;
import org.pegbar.commands.declare.Values;
import org.pegbar.film.Project;
import org.pegbar.film.effect.Control;
import org.pegbar.film.effect.Effect;
import org.pegbar.film.effect.EffectKind;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Scene;
import org.pegbar.timing.Refusal;
import org.pegbar.timing.Spelling;

/** The settings of effects as they are typed, such as {@code --radius 6}. */
public final class EffectWords {
    private EffectWords() {}

    /** The words that give a setting a value. */
    public static List<String> of(Control control, Object value) {
        String text = Values.format(value);
        return control.type() == String.class && text.startsWith("-")
                ? List.of(flag(control) + "=" + text)
                : List.of(flag(control), text);
    }

    public static String flag(Control control) {
        return "--" + control.name();
    }

    /** What stands for a setting's value in help. */
    public static String label(Control control) {
        if (control.type().isEnum()) {
            return control.name().toUpperCase(Locale.ROOT);
        }
        return control.type() == double.class
                ? "N"
                : control.type() == Point.class ? "X,Y" : control.type() == Colour.class ? "COLOUR" : "LAYER";
    }

    /** What a setting means, with its choices, range and fallback. */
    public static String help(Control control) {
        String fallback = control.knob().fallback();
        String more = Stream.of(
                        control.type() == double.class
                                ? control.range()
                                : String.join(", ", Values.choices(control.type())),
                        fallback.isEmpty()
                                ? ""
                                : "default "
                                        + (!control.knob().place()
                                                ? fallback
                                                : fallback.contains("%")
                                                        ? fallback + " of the field"
                                                        : "under its lowest point"))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("; "));
        return control.knob().value() + (more.isEmpty() ? "" : " (" + more + ")");
    }

    /** The settings that some words name. */
    static Map<Control, Object> read(EffectKind kind, List<String> words) {
        Map<Control, Object> values = new LinkedHashMap<>();
        for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
            String[] word = rest.next().split("=", 2);
            Control control = control(kind, word[0]);
            if (word.length == 1 && !rest.hasNext()) {
                throw new Misuse(word[0] + " needs a value: " + control.knob().value());
            }
            if (values.put(control, value(control, word.length == 1 ? rest.next() : word[1])) != null) {
                throw new Misuse(flag(control) + " is given twice");
            }
        }
        return values;
    }

    /** An effect for a layer, a group or the camera, in which what is not given has its usual value. */
    static Effect make(EffectKind kind, Map<Control, Object> given, Project project, String owner) {
        if (!kind.typed()) {
            throw new Refusal("a " + kind + " is read from a file").withHint("use the '" + kind + "' command");
        }
        return kind.make(
                control -> given.containsKey(control) ? given.get(control) : fallback(control, project, owner));
    }

    private static Control control(EffectKind kind, String typed) {
        List<String> flags = kind.controls().stream().map(EffectWords::flag).toList();
        int index = flags.indexOf(typed.toLowerCase(Locale.ROOT));
        if (index < 0) {
            String suggestion = Spelling.suggestion(typed, flags);
            throw new Misuse(kind + " has no option " + typed
                    + (suggestion.isEmpty() ? "; its options are " + String.join(", ", flags) : suggestion));
        }
        return kind.controls().get(index);
    }

    private static Object value(Control control, String text) {
        try {
            return Values.parse(control.type(), text, Path.of(""));
        } catch (Refusal refusal) {
            throw new Misuse(flag(control) + ": " + refusal.getMessage());
        }
    }

    private static Object fallback(Control control, Project project, String owner) {
        String text = control.knob().fallback();
        if (text.isEmpty()) {
            throw new Misuse("missing " + flag(control) + ": " + control.knob().value());
        }
        if (!control.knob().place()) {
            return value(control, text);
        }
        Size field = project.scene().field().size();
        if (!text.contains("%")) {
            return feet(project, owner).orElse(new Point(field.width() / 2.0, field.height()));
        }
        Point percent = Point.parse(text.replace("%", ""));
        return new Point(Math.rint(percent.x() * field.width() / 100), Math.rint(percent.y() * field.height() / 100));
    }

    /** Under the lowest point of a layer's picture on the first frame that it is exposed. */
    private static Optional<Point> feet(Project project, String owner) {
        Scene scene = project.scene();
        return scene.layerOfPeg(owner).flatMap(layer -> {
            int frame = layer.leaves()
                    .flatMap(leaf -> leaf.column().exposures().stream())
                    .filter(exposure -> exposure.drawing() != Column.BLANK)
                    .mapToInt(Column.Exposure::frame)
                    .min()
                    .orElse(1);
            Box drawn = layer.leaves()
                    .flatMap(leaf -> project.artwork(leaf).on(frame).stream()
                            .map(artwork -> scene.pose(leaf, frame)
                                    .transform()
                                    .apply(project.library().cel(artwork, 1).placedBounds())))
                    .reduce(Box.EMPTY, Box::union);
            return drawn.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new Point(drawn.centre().x(), drawn.bottom()));
        });
    }
}
