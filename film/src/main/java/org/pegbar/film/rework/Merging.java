package org.pegbar.film.rework;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.cel.Progress;
import org.pegbar.cel.compose.Blend;
import org.pegbar.cel.picture.Likeness;
import org.pegbar.film.Project;
import org.pegbar.film.edit.Mattes;
import org.pegbar.film.library.Composite;
import org.pegbar.film.library.Composite.Meeting;
import org.pegbar.film.library.Composite.Stacked;
import org.pegbar.film.library.Composite.Tier;
import org.pegbar.film.render.Renderer;
import org.pegbar.film.render.Viewing;
import org.pegbar.film.scene.ClipStack;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.LayerMask;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Look.Trait;
import org.pegbar.film.scene.Peg;
import org.pegbar.film.scene.Scene;
import org.pegbar.timing.Refusal;

/**
 * Makes one layer of two neighbours, and leaves every frame looking as it did. Where blends or clipping tie the two to
 * other layers, that depends on where things are drawn, so each way of merging is tried against the frames themselves.
 */
public final class Merging {
    private final Project project;
    private final Scene scene;
    private final Pieces pieces;
    private final Layer lower;
    private final Layer upper;

    /** The lowest layer of a group has nothing to be clipped to. */
    private final boolean lowerClipped;

    /**
     * One way of merging.
     *
     * @param blend that of the merged layer
     * @param clipped whether the merged layer is
     * @param picture makes its picture from the two, as they show on a frame
     */
    private record Way(Blend blend, boolean clipped, Function<List<Tier>, Composite> picture) {}

    private Merging(Project project, Layer upper) {
        this.project = project;
        this.upper = upper;
        scene = project.scene();
        pieces = new Pieces(project);
        lower = scene.sibling(upper, -1)
                .orElseThrow(() -> new Refusal("there is no layer under '" + upper.name() + "' to merge it into"));
        lowerClipped = lower.is(Trait.CLIPPED)
                && ClipStack.of(scene.groupsOf(lower).stream()
                                .findFirst()
                                .map(Layer::members)
                                .orElse(scene.layers()))
                        .stream()
                        .anyMatch(stack -> stack.clipped().contains(lower));
    }

    /** The result has the lower layer's name, and the peg that the two have in common, if they do. */
    public static Project down(Project project, Layer upper, Progress progress) {
        return new Merging(project, upper).merged(progress);
    }

    private Project merged(Progress progress) {
        for (Layer layer : List.of(lower, upper)) {
            layer.flattened().forEach(scene::requireUnlocked);
            if (!layer.exported()) {
                throw new Refusal("layer '" + layer.name() + "' is hidden or for tracing, so it cannot be merged");
            }
            if (layer.is(Trait.ADJUSTING)) {
                throw new Refusal(
                        "'" + layer.name()
                                + "' is an adjustment layer, so it cannot be merged; copy its effects to a layer or a group instead");
            }
        }
        Likeness likeness = new Likeness(scene.field().size(), Likeness.ROUNDING);
        for (Way way : ways()) {
            Project merged = merged(way);
            if (isSure() || looksTheSame(merged, likeness, progress)) {
                return merged;
            }
        }
        throw new Refusal("merging '" + upper.name() + "' into '" + lower.name() + "' would change the picture, since "
                + reason());
    }

    /** Whether the first way is right whatever is drawn. */
    private boolean isSure() {
        return (upperClippedToLower() || (covers(lower) && covers(upper) && sameClipping()))
                && staysInSight()
                && matte().isEmpty();
    }

    /** Whichever of the two is, or holds, the matte of another layer or of the camera. */
    private Optional<String> matte() {
        Set<String> used = Mattes.used(
                scene.replaceLayer(lower.name(), _ -> List.of()).replaceLayer(upper.name(), _ -> List.of()));
        return both().map(Layer::name).filter(used::contains).findFirst();
    }

    private Stream<Layer> both() {
        return Stream.of(lower, upper).flatMap(Layer::flattened);
    }

    private boolean hasEffects() {
        return both().anyMatch(scene::effectsReach);
    }

    private boolean upperClippedToLower() {
        return upper.is(Trait.CLIPPED) && !lowerClipped;
    }

    private boolean sameClipping() {
        return lowerClipped ? upper.is(Trait.CLIPPED) : clippedToUpper().isEmpty();
    }

    private Optional<Layer> clippedToUpper() {
        return scene.sibling(upper, 1).filter(above -> above.is(Trait.CLIPPED) && !upper.is(Trait.CLIPPED));
    }

    private boolean covers(Layer layer) {
        return layer.look().blend() == Blend.NORMAL && pieces.on(1).tier(layer).onlyCovers();
    }

    private List<Way> ways() {
        if (upperClippedToLower()) {
            return List.of(new Way(lower.look().blend(), false, both -> {
                Tier base = both.getFirst();
                Composite together = Composite.of(List.of(
                        isolated(base, Blend.NORMAL).withOpacity(1),
                        both.getLast().with(Meeting.CLIPPED, upper.look().blend())));
                return Composite.of(List.of(Tier.of(together).withOpacity(base.opacity())));
            }));
        }
        List<Way> ways = new ArrayList<>();
        Stream.of(lowerClipped && upper.is(Trait.CLIPPED), lowerClipped, false)
                .distinct()
                .forEach(clipped -> Stream.of(lower.look().blend(), upper.look().blend(), Blend.NORMAL)
                        .distinct()
                        .forEach(blend -> {
                            ways.add(new Way(
                                    blend,
                                    clipped,
                                    both -> joined(both, upper.look().blend())));
                            if (upper.look().blend() != Blend.NORMAL) {
                                ways.add(new Way(blend, clipped, both -> joined(both, Blend.NORMAL)));
                            }
                        }));
        ways.add(new Way(Blend.NORMAL, false, Stacked::new));
        if (scene.field().paper().opaque()) {
            ways.add(new Way(
                    Blend.NORMAL,
                    false,
                    both -> new Composite.Unpapered(
                            new Stacked(both), scene.field().paper())));
        }
        return ways;
    }

    private static Composite joined(List<Tier> both, Blend blend) {
        Tier over = both.getLast();
        return Composite.of(List.of(
                isolated(both.getFirst(), Blend.NORMAL),
                over.meeting() == Meeting.THROUGH ? over : isolated(over, blend)));
    }

    private static Tier isolated(Tier tier, Blend blend) {
        return tier.with(Meeting.OVER, blend);
    }

    private Project merged(Way way) {
        // A plain background stays one, so that erasing still brings it back.
        boolean keepsBackground = Background.colour(lower).isPresent()
                && lower.content() instanceof Column
                && lower.look().mask().isEmpty()
                && !upperClippedToLower()
                && !hasEffects()
                && isSure()
                && everyFrame().allMatch(frame -> isSolidAndInSight(lower, frame));
        Layer under = keepsBackground ? Background.set(lower, Optional.empty()) : lower;
        Layer shell = shell().withLook(shell().look()
                .withBlend(way.blend())
                .with(Trait.CLIPPED, way.clipped())
                .withBackground(lower.look().background().filter(_ -> keepsBackground)));
        return Flattening.replace(
                project,
                List.of(lower, upper),
                shell,
                movesWithin(),
                frame -> pieces.artwork(
                        way.picture()
                                .apply(Stream.of(under, upper)
                                        .map(pieces.on(frame)::tier)
                                        .toList()),
                        shell,
                        frame));
    }

    private boolean isSolidAndInSight(Layer layer, int frame) {
        return pieces.on(frame).tier(layer).opacity() == 1
                && scene.toField(layer, frame).isPresent();
    }

    /** The merged layer, before it has drawings or a blend. */
    private Layer shell() {
        // The focus and the shutter are in its drawings already.
        boolean sharp = both().anyMatch(layer -> layer.is(Trait.SHARP) || scene.effectsReach(layer.withoutEffects()));
        Look look = Look.PLAIN
                .with(Trait.SHARP, sharp)
                .with(Trait.LINEAR, lower.is(Trait.LINEAR))
                .with(Trait.PINNED, lower.is(Trait.PINNED) && upper.is(Trait.PINNED))
                .with(Trait.VECTOR, lower.is(Trait.VECTOR) && upper.is(Trait.VECTOR));
        return Layer.of(lower.name(), Column.EMPTY, scene.field().centre())
                .withLook(look)
                .withPeg(
                        sharesPeg()
                                ? new LayerMask(lower)
                                        .still(Optional.empty())
                                        .peg()
                                        .withoutEffects()
                                : Peg.at(scene.field().centre()));
    }

    /** A peg that fades cannot be shared, since two layers that fade show through each other. */
    private boolean sharesPeg() {
        return lower.peg().withoutEffects().equals(upper.peg().withoutEffects())
                && everyFrame()
                        .allMatch(frame -> scene.rig().pose(lower.peg(), frame).opacity() == 1);
    }

    private boolean movesWithin() {
        boolean rigid = sharesPeg()
                && !hasEffects()
                && lower.is(Trait.PINNED) == upper.is(Trait.PINNED)
                && Stream.of(lower, upper)
                        .allMatch(layer -> layer.content() instanceof Column
                                && !layer.is(Trait.WRAPPED)
                                && !layer.is(Trait.BLURRED)
                                && !new LayerMask(layer).changes());
        return !rigid && (pieces.moves(lower) || pieces.moves(upper));
    }

    /** Whether the merged layer is never behind the lens. */
    private boolean staysInSight() {
        Layer shell = shell();
        return everyFrame().allMatch(frame -> scene.toField(shell, frame).isPresent());
    }

    private IntStream everyFrame() {
        return IntStream.rangeClosed(1, project.sceneLength());
    }

    /** The groups that hold the two are shown for this, since they may be shown later. */
    private boolean looksTheSame(Project merged, Likeness likeness, Progress progress) {
        Renderer before = withGroupsShown(project);
        Renderer after = withGroupsShown(merged);
        int length = project.sceneLength();
        return everyFrame().allMatch(frame -> {
            progress.reached(frame - 1, length);
            return likeness.same(before.frame(frame), after.frame(frame));
        });
    }

    private Renderer withGroupsShown(Project version) {
        Scene shown = version.scene();
        for (Layer group : scene.groupsOf(lower)) {
            shown = shown.changeLayer(
                    group.name(), old -> old.with(Trait.HIDDEN, false).with(Trait.TRACING, false));
        }
        return new Renderer(shown, version.library(), Viewing.FIELD);
    }

    private String reason() {
        if (matte().isPresent()) {
            return "an effect works through '" + matte().get() + "'";
        }
        if (!staysInSight()) {
            return "the camera passes the place where the merged layer would be";
        }
        if (lowerClipped && !upper.is(Trait.CLIPPED)) {
            return "'" + lower.name() + "' is clipped and '" + upper.name() + "' is not; merge '" + lower.name()
                    + "' down first";
        }
        if (covers(lower) && covers(upper)) {
            String above = clippedToUpper().orElse(upper).name();
            return "'" + above + "' is clipped to '" + upper.name() + "' alone; merge '" + above + "' down first";
        }
        if (lower.is(Trait.LINEAR) != upper.is(Trait.LINEAR)) {
            return "only one of them mixes in linear light";
        }
        String blending = (covers(upper) ? lower : upper).name();
        return "'" + blending
                + "' blends with what is under the two as well; clip it to one layer, or merge those under it first";
    }
}
