package org.pegbar.film.speech;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.body.pose.TakePart;
import org.pegbar.cel.Box;
import org.pegbar.film.Project;
import org.pegbar.film.dialogue.Expression;
import org.pegbar.film.dialogue.FaceNames;
import org.pegbar.film.dialogue.MouthChart;
import org.pegbar.film.dialogue.Speaker;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Scene;
import org.pegbar.puppet.PuppetPart;
import org.pegbar.speech.mouth.MouthShape;
import org.pegbar.timing.Refusal;

/** Finds what a layer would speak with: its mouth, a chart of that mouth's drawings, and the rest of its face. */
public final class Speakers {
    /** Beyond this many drawings, a layer is an animation and not a set of mouths. */
    private static final int MOST_MEASURED = 24;

    private static final int MOST_IN_A_SET = 200;
    private static final int FEWEST_NAMED = 2;
    private static final int LONGEST_LISTING_FRAMES = 4;

    private Speakers() {}

    /** The layer that speaks for a name, which for a group is the mouth in it. */
    public static Layer layer(Project project, String name) {
        Layer layer = project.scene().layer(name);
        return layer.leaves()
                .filter(leaf -> FaceNames.MOUTH.test(leaf.name()))
                .findFirst()
                .orElse(layer);
    }

    /** How the layer for a name speaks, or a refusal if it has no lines. */
    public static Speaker named(Project project, String name) {
        return Dialogue.requireSpeaker(project, layer(project, name).name());
    }

    /** The drawings that a layer could speak with, if it has at least two. */
    public static Optional<Swappable> mouth(Project project, Layer layer) {
        return PartDrawings.find(project, layer.name(), FaceNames.MOUTH)
                .or(() -> LayerDrawings.find(project, layer.name()))
                .filter(mouth -> mouth.names().size() > 1);
    }

    /** Whether a layer is plainly meant to speak: a puppet with a mouth, or one whose name or labels say that it is a mouth. */
    public static boolean isMouth(Project project, Layer layer) {
        return layer.drawings().limit(MOST_IN_A_SET + 1).count() <= MOST_IN_A_SET
                && mouth(project, layer)
                        .filter(mouth -> mouth instanceof PartDrawings
                                || FaceNames.MOUTH.test(layer.name())
                                || FaceNames.chart(mouth.names()).drawings().size() > FEWEST_NAMED)
                        .isPresent();
    }

    /** How a layer speaks already, or else how it would. */
    public static Speaker of(Project project, Layer layer, Consumer<String> doubts) {
        return Dialogue.speaker(project, layer.name()).orElseGet(() -> {
            Swappable mouth = mouth(project, layer)
                    .orElseThrow(() -> new Refusal(
                                    "'" + layer.name() + "' has no mouths to speak with; draw some, or give it a set")
                            .withHint("for a set: mouths " + layer.name()));
            Optional<String> part = PuppetLayer.find(project, layer)
                    .flatMap(puppet -> puppet.role().puppet().parts().stream()
                            .map(PuppetPart::name)
                            .filter(FaceNames.MOUTH)
                            .findFirst());
            return new Speaker(
                    layer.name(),
                    part,
                    chart(mouth, doubts),
                    part.isPresent()
                            ? unlessActed(PuppetLayer.named(project, layer.name()))
                            : face(project.scene(), layer));
        });
    }

    /** A player's face nods and blinks for itself. */
    private static Expression unlessActed(PuppetLayer puppet) {
        return puppet.role().overdub(TakePart.FACE).isPresent() ? Expression.NONE : Expression.LIVELY;
    }

    /** A chart from the drawings' names or, where those say nothing, from their sizes. */
    public static MouthChart chart(Swappable mouth, Consumer<String> doubts) {
        MouthChart named = FaceNames.chart(mouth.names());
        if (named.drawings().size() >= FEWEST_NAMED) {
            return named;
        }
        if (mouth.names().size() > MOST_MEASURED) {
            throw new Refusal("a layer of over " + MOST_MEASURED
                    + " drawings can speak only if their labels name the mouth shapes");
        }
        doubts.accept("the drawings' labels name no mouth shapes, so they were paired by size; check the mouth chart");
        Map<String, Box> boxes = mouth.names().stream()
                .collect(Collectors.toMap(name -> name, name -> mouth.cel(name).placedBounds()));
        Function<String, Box> box = name -> boxes.getOrDefault(name, Box.EMPTY);
        List<String> byHeight = new ArrayList<>(mouth.names());
        byHeight.sort(Comparator.comparingInt(name -> box.apply(name).height()));
        String shut = byHeight.removeFirst();
        MouthChart chart = new MouthChart(Map.of(MouthShape.A, shut));
        List<String> narrow = byHeight.stream()
                .filter(name -> box.apply(name).width() < 0.7 * box.apply(shut).width())
                .toList();
        if (!narrow.isEmpty() && narrow.size() < byHeight.size()) {
            chart = chart.with(MouthShape.F, narrow.getFirst()).with(MouthShape.E, narrow.getLast());
            byHeight.removeAll(narrow);
        }
        chart = chart.with(MouthShape.B, byHeight.getFirst()).with(MouthShape.D, byHeight.getLast());
        return byHeight.size() > 2 ? chart.with(MouthShape.C, byHeight.get(byHeight.size() / 2)) : chart;
    }

    /** A drawn head is the mouth's group or, outside any, the nearest layers that are named as parts of a head. */
    public static Expression face(Scene scene, Layer mouth) {
        Optional<Layer> group = scene.groupsOf(mouth).stream().findFirst();
        List<Layer> siblings = group.map(Layer::members).orElse(scene.layers());
        List<String> nearest = siblings.stream()
                .sorted(Comparator.comparingInt(layer -> Math.abs(siblings.indexOf(layer) - siblings.indexOf(mouth))))
                .map(Layer::name)
                .toList();
        Optional<String> face = nearest.stream().filter(FaceNames.HEAD).findFirst();
        List<String> head = group.isPresent()
                        && (face.isEmpty() || FaceNames.HEAD.test(group.get().name()))
                ? List.of(group.get().name())
                : Stream.concat(
                                Stream.concat(
                                        Stream.of(mouth.name()),
                                        face.or(() -> scene.sibling(mouth, -1).map(Layer::name)).stream()),
                                nearest.stream().filter(FaceNames.ON_HEAD))
                        .distinct()
                        .toList();
        return new Expression(
                0,
                0,
                0,
                head,
                nearest.stream().filter(FaceNames.EYES).findFirst(),
                nearest.stream().filter(FaceNames.BROWS).findFirst());
    }

    public static boolean canBlink(Project project, Speaker speaker) {
        return has(eyes(project, speaker), FaceNames.CLOSED);
    }

    public static boolean canRaiseBrows(Project project, Speaker speaker) {
        return speaker.expression().browLayer().isPresent() || has(brows(project, speaker), FaceNames.RAISED);
    }

    private static boolean has(Optional<Swappable> part, Predicate<String> drawing) {
        return part.stream().flatMap(found -> found.names().stream()).anyMatch(drawing);
    }

    static Optional<Swappable> eyes(Project project, Speaker speaker) {
        return speaker.part().isPresent()
                ? PartDrawings.find(project, speaker.layer(), FaceNames.EYES)
                : speaker.expression().eyeLayer().flatMap(layer -> LayerDrawings.find(project, layer));
    }

    /** Brows are often drawn with the eyes. Those on a layer of their own are moved, and not swapped. */
    static Optional<Swappable> brows(Project project, Speaker speaker) {
        Optional<Swappable> own = PartDrawings.find(project, speaker.layer(), FaceNames.BROWS);
        return speaker.expression().browLayer().isPresent()
                ? Optional.empty()
                : has(own, FaceNames.RAISED) ? own : eyes(project, speaker);
    }

    /** A column that only lists its mouths, one after another as they were drawn or imported, comes to rest throughout. */
    public static Project readied(Project project, Speaker speaker) {
        Column column = project.scene().layer(speaker.layer()).column();
        boolean listing = speaker.part().isEmpty()
                && Dialogue.speaker(project, speaker.layer()).isEmpty()
                && column.drawings().count() == column.exposures().size()
                && IntStream.range(0, column.exposures().size() - 1)
                        .allMatch(index -> column.span(index).count() <= LONGEST_LISTING_FRAMES);
        if (!listing) {
            return project;
        }
        Project bare = project.changeLayer(speaker.layer(), layer -> layer.exposing(Column.EMPTY));
        return Swappable.mouthOf(bare, speaker)
                .orElseThrow()
                .restoring(new TreeMap<>(Map.of(1, speaker.chart().drawing(MouthShape.X))));
    }
}
