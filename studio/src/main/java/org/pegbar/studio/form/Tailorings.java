package org.pegbar.studio.form;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.pegbar.commands.declare.Declaration;
import org.pegbar.commands.declare.Values;
import org.pegbar.commands.script.ShellWords;
import org.pegbar.film.Project;
import org.pegbar.film.inbetween.Gap;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Field;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Names;
import org.pegbar.film.scene.Panel;
import org.pegbar.film.scene.Scene;
import org.pegbar.film.scene.Transition;
import org.pegbar.timing.chart.Givens;
import org.pegbar.timing.chart.Move;

/** The tailoring of each command that has any, for where the user is now. */
record Tailorings(Project project, int frame, Optional<Layer> layer) {
    private static final Tailoring PLAIN = Tailoring.NONE;

    Tailoring of(Declaration<?> declaration) {
        Scene scene = project.scene();
        Panel panel = scene.panel();
        return switch (declaration.name()) {
            case "new" -> newScene(scene);
            case "dissolve" -> opening(panel.opening());
            case "wipe" -> opening(panel.opening()).labelled(Map.of("soft", "Soft edge, in pixels"));
            case "fade-to-black" ->
                PLAIN.showing(panel.fadeOut()
                        .map(frames -> Map.of("for", frames + "f"))
                        .orElse(Map.of()));
            case "shoot" -> PLAIN.showing(Map.of("for", panel.shots().getOrDefault(frame, 12) + "f"));
            case "set-panel" -> PLAIN.showing(Map.of("caption", panel.caption()));
            case "note" -> PLAIN.showing(Map.of("text", scene.notes().getOrDefault(frame, "")));
            case "add-peg" ->
                PLAIN.labelled(Map.of("carry", "Carries"))
                        .whenBlank(Map.of("pivot", "The middle of the field"))
                        .showing(Map.of(
                                "name", Names.unused("Peg", scene.pegNames()),
                                "carry",
                                        ShellWords.join(
                                                layer.map(Layer::name).stream().toList())));
            case "pan" ->
                PLAIN.labelled(Map.of("by", "Pixels a frame", "wrap", "Come round again on the other side"))
                        .whenBlank(Map.of("by", "Right, down"));
            case "unpose" ->
                PLAIN.labelled(Map.of("frame", "Key on frame", "to", "Move it to frame"))
                        .whenBlank(Map.of("to", "Nowhere: remove it"));
            case "expose" ->
                PLAIN.labelled(Map.of(
                                "from", "Drawings of", "frame", "From frame", "insert", "Push later drawings along"))
                        .whenBlank(Map.of("from", "The same layer", "drawings", "Such as 1 2 3 x 2"));
            case "swap-part" ->
                PLAIN.labelled(Map.of("to", "Its drawing", "follow", "Follows the layer"))
                        .asking((name, words) ->
                                !name.equals("to") || words.apply("follow").isEmpty());
            case "inbetween" -> inbetween();
            case "colorize" ->
                PLAIN.labelled(Map.of(
                                "from",
                                "Painted frame",
                                "lines",
                                "Lines of",
                                "gap",
                                "Close gaps up to",
                                "keep-traces",
                                "Keep coloured trace lines",
                                "model",
                                "Model layer",
                                "model-scene",
                                "Model's scene",
                                "sheet",
                                "Model picture",
                                "flat",
                                "Flat paint only"))
                        .whenBlank(Map.of("from", "All those painted by hand", "lines", "The same layer"));
            case "clean-up" -> PLAIN.labelled(Map.of("register", "Line up by the peg holes"));
            case "import" ->
                PLAIN.labelled(Map.of(
                                "layer",
                                "Layer's name",
                                "at",
                                "Top left at",
                                "from",
                                "Starts on frame",
                                "clear-paper",
                                "Make the paper clear",
                                "tracing",
                                "Only for tracing"))
                        .whenBlank(Map.of("layer", "The file's", "on", "As in the file"));
            case "measure" -> measure(scene);
            case "animate" ->
                move().labelled(moveLabels(
                        Map.of("peg", "Layer or peg", "frame", "Starts on frame", "elastic", "Squash and stretch")));
            case "chart" ->
                move().labelled(moveLabels(Map.of("ghost", "Ball's width", "like", "Outline of", "frame", "Its frame")))
                        .asking((name, words) ->
                                name.equals("frame") ? !words.apply("like").isEmpty() : takes(name, words));
            default -> PLAIN;
        };
    }

    private static Tailoring newScene(Scene scene) {
        Field field = scene.field();
        Map<String, Object> like =
                new HashMap<>(Map.of("size", field.size(), "fps", scene.rate(), "paper", field.paper()));
        field.tones().ifPresent(tones -> like.putAll(Map.of("bulbs", "yes", "tones", tones)));
        return PLAIN.labelled(
                        Map.of("frames", "Length in frames", "sections", "Split in sections", "tones", "Lamps' levels"))
                .whenBlank(Map.of("frames", "Grows with the animation", "name", "Automatic", "tones", "On and off"))
                .showing(like)
                .asking((name, words) ->
                        !name.equals("tones") || !words.apply("bulbs").isEmpty())
                .withRare("sections", "bulbs");
    }

    private static Tailoring opening(Transition now) {
        return PLAIN.showing(
                now.kind() == Transition.Kind.CUT
                        ? Map.of()
                        : Map.of("for", now.frames() + "f", "angle", now.degrees(), "soft", now.softPx()));
    }

    private Tailoring inbetween() {
        return PLAIN.labelled(Map.of("hold", "Hold the first key for", "hint", "Matching places"))
                .whenBlank(Map.of("hold", "As it is"))
                .showing(layer.filter(each -> each.content() instanceof Column)
                        .flatMap(each -> Gap.around(each.column(), project.library(), frame))
                        .flatMap(Gap::chart)
                        .map(chart -> Map.<String, Object>of("spacing", chart.spacing(), "on", chart.on()))
                        .orElse(Map.of()))
                .withRare("hint");
    }

    /** The scale is given in one of three ways, and a real length takes the place of the present scale. */
    private static Tailoring measure(Scene scene) {
        return PLAIN.labelled(Map.of(
                        "length", "Real length", "from", "One end", "to", "The other end", "layer", "Or as wide as"))
                .whenBlank(Map.of(
                        "length", "Such as 6ft", "from", "Point at it", "to", "Point at it", "layer", "No layer"))
                .showing(scene.field()
                        .scale()
                        .map(scale -> Map.of("scale", scale))
                        .orElse(Map.of()))
                .asking((name, words) -> switch (name) {
                    case "scale" -> words.apply("length").isEmpty();
                    case "from", "to" -> words.apply("layer").isEmpty();
                    default -> true;
                });
    }

    private static Map<String, String> moveLabels(Map<String, String> own) {
        Map<String, String> labels = new HashMap<>(own);
        labels.putAll(Map.of(
                "peak",
                "Peak, in pixels",
                "vanishing",
                "Vanishing point",
                "eye",
                "Eye's distance",
                "keep",
                "Height kept",
                "drag",
                "Top speed in air"));
        return labels;
    }

    private static Tailoring move() {
        return PLAIN.whenBlank(Map.of("gravity", "Earth", "keep", "60%", "bounces", "Until they die away"))
                .asking(Tailorings::takes)
                .withRare("vanishing", "end-size", "eye", "speed", "gravity", "drag");
    }

    private static boolean takes(String parameter, UnaryOperator<String> words) {
        Move move = (Move) Values.parse(Move.class, words.apply("move"), Path.of(""));
        return parameter.equals("peak")
                ? move.arcs()
                : Arrays.stream(Givens.Name.values())
                        .filter(given -> given.name().equalsIgnoreCase(parameter))
                        .allMatch(move.takes()::contains);
    }
}
