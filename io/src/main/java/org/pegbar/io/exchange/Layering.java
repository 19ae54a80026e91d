package org.pegbar.io.exchange;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.compose.Blend;
import org.pegbar.cel.compose.BoxMatte;
import org.pegbar.cel.compose.Matte;
import org.pegbar.cel.picture.Likeness;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Plane;
import org.pegbar.film.Project;
import org.pegbar.film.effect.Effect;
import org.pegbar.film.library.Composite.Stacked;
import org.pegbar.film.library.Composite.Tier;
import org.pegbar.film.render.Evaluation;
import org.pegbar.film.render.Renderer;
import org.pegbar.film.render.Viewing;
import org.pegbar.film.scene.ClipStack;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Look.Trait;
import org.pegbar.film.scene.Scene;

/**
 * Lays out a frame as the layers of a paint program's file, which together show what the screen did. Where the format
 * has nothing like a layer's look, and the nearest thing would change the picture, that layer and those under it go
 * out as one picture, with a hidden group that holds them apart.
 */
public final class Layering {
    private final Scene scene;
    private final Evaluation evaluation;
    private final Renderer renderer;
    private final Likeness likeness;
    private final UnaryOperator<Look> nearestLook;
    private final Consumer<String> losses;

    private Layering(Project project, int frame, UnaryOperator<Look> nearestLook, Consumer<String> losses) {
        scene = project.scene();
        evaluation = Evaluation.of(scene, project.library(), frame);
        renderer = new Renderer(scene, project.library(), Viewing.FIELD);
        likeness = new Likeness(scene.field().size(), Likeness.ROUNDING);
        this.nearestLook = nearestLook;
        this.losses = losses;
    }

    /**
     * The current scene on a frame, bottom first, with its paper as a layer.
     *
     * @param nearestLook gives the nearest to a look that the format can hold
     * @param losses hears what could not be kept
     */
    public static List<Leaf> of(Project project, int frame, UnaryOperator<Look> nearestLook, Consumer<String> losses) {
        if (project.sceneLength() > 1 || project.scenes().size() > 1) {
            losses.accept("it holds one picture: frame " + frame + " of "
                    + project.scene().name());
        }
        return onFrame(project, frame, look -> nearestLook.apply(look).with(Trait.LINEAR, false), losses);
    }

    /** The same, for a format that holds other frames too. */
    static List<Leaf> onFrame(Project project, int frame, UnaryOperator<Look> nearestLook, Consumer<String> losses) {
        return new Layering(project, frame, nearestLook, losses).whole();
    }

    private List<Leaf> whole() {
        List<Leaf> leaves = leaves(scene.layers(), true);
        Plan screen = renderer.frame(evaluation.frame());
        if (likeness.same(screen, renderer.plan(evaluation.onPaper(scene.layers())))) {
            return leaves;
        }
        if (!scene.field().bulbs()) {
            losses.accept(
                    "layers cannot take the camera's effects, so they are hidden under one picture that has them");
            return asOne("Camera", screen, leaves);
        }
        losses.accept("layers cannot be limited to a board's tones, so they are hidden under one picture of it");
        return asOne("Board", screen, leaves);
    }

    private List<Leaf> leaves(List<Layer> siblings, boolean onPaper) {
        List<ClipStack> stacks =
                ClipStack.of(siblings).stream().map(this::asItShows).toList();
        int flattened = stacks.size();
        while (flattened > 0 && survives(stacks.subList(0, flattened), onPaper)) {
            flattened--;
        }
        List<Leaf> leaves = new ArrayList<>();
        if (onPaper && !scene.field().paper().equals(Colour.CLEAR)) {
            leaves.add(picture("Paper", renderer.plan(evaluation.onPaper(List.of()))));
        }
        for (int index = 0; index < stacks.size(); index++) {
            ClipStack stack = stacks.get(index);
            for (Layer layer : layers(List.of(stack))) {
                if (!layer.is(Trait.TRACING) && !layer.is(Trait.ADJUSTING)) {
                    leaves.add(leaf(layer, index >= flattened));
                }
            }
            if (index == flattened - 1) {
                String name = stack.base().name();
                boolean adjusts = layers(List.of(stack)).stream().anyMatch(layer -> layer.is(Trait.ADJUSTING));
                losses.accept("the format cannot " + (adjusts ? "adjust" : "blend") + " as '" + name
                        + "' does, so it and the layers under it are one picture, over a hidden group of them");
                leaves = asOne(name + " and under", plan(layers(stacks.subList(0, flattened)), onPaper), leaves);
            }
        }
        return leaves;
    }

    /** With only those traits that have an effect here, so that a reader with other rules shows the same. */
    private ClipStack asItShows(ClipStack stack) {
        Layer base = stack.base();
        boolean passes = base.is(Trait.PASS_THROUGH)
                && base.content() instanceof Layer.Group
                && !hasEffects(base)
                && stack.clipped().stream().noneMatch(Layer::exported);
        Look look = base.look().with(Trait.CLIPPED, false).with(Trait.PASS_THROUGH, passes);
        return new ClipStack(
                base.withLook(passes ? look.withBlend(Blend.NORMAL) : look),
                stack.clipped().stream()
                        .map(layer -> layer.with(Trait.PASS_THROUGH, false))
                        .map(layer -> passes || base.is(Trait.TRACING)
                                ? layer.with(Trait.CLIPPED, false).with(Trait.HIDDEN, true)
                                : layer)
                        .toList());
    }

    private static List<Layer> layers(List<ClipStack> stacks) {
        return stacks.stream()
                .flatMap(stack -> Stream.concat(Stream.of(stack.base()), stack.clipped().stream()))
                .toList();
    }

    /** Whether the highest of some stacks looks the same on the others when it is as the format can hold it. */
    private boolean survives(List<ClipStack> stacks, boolean onPaper) {
        List<Layer> top = layers(List.of(stacks.getLast()));
        List<Layer> written = top.stream()
                .map(this::nearest)
                .map(layer -> layer.is(Trait.ADJUSTING) ? layer.with(Trait.HIDDEN, true) : layer)
                .toList();
        if (written.equals(top)) {
            return true;
        }
        List<Layer> under = layers(stacks.subList(0, stacks.size() - 1));
        return likeness.same(
                plan(layers(stacks), onPaper),
                plan(Stream.concat(under.stream(), written.stream()).toList(), onPaper));
    }

    /** The layers of a group that passes through meet what is under it, so they are judged with it. */
    private Layer nearest(Layer layer) {
        Layer written = layer.withLook(written(layer).withOpacity(layer.look().opacity()));
        if (!written.is(Trait.PASS_THROUGH)) {
            return written;
        }
        List<ClipStack> members =
                ClipStack.of(layer.members()).stream().map(this::asItShows).toList();
        return written.withContent(
                new Layer.Group(layers(members).stream().map(this::nearest).toList()));
    }

    private boolean hasEffects(Layer layer) {
        return layer.peg().stack().on(evaluation.frame()).stream().anyMatch(Effect::filters);
    }

    /** A group with a mask or effects becomes pixels, which cannot pass through. */
    private Look written(Layer layer) {
        Look look = layer.look().withOpacity(evaluation.tier(layer).opacity());
        return nearestLook.apply(
                look.mask().isPresent() || hasEffects(layer) ? look.with(Trait.PASS_THROUGH, false) : look);
    }

    private Plan plan(List<Layer> siblings, boolean onPaper) {
        return renderer.plan(onPaper ? evaluation.onPaper(siblings) : new Stacked(evaluation.tiers(siblings)));
    }

    private Leaf leaf(Layer layer, boolean shows) {
        Look look = written(layer);
        for (Layer each : look.is(Trait.PASS_THROUGH) ? passing(layer).toList() : List.of(layer)) {
            if (shows && written(each).blend() != each.look().blend()) {
                losses.accept("the format has no blend like that of '" + each.name() + "', which gets the nearest");
            }
        }
        Tier tier = evaluation.tier(layer);
        boolean group = layer.content() instanceof Layer.Group;
        if (look.mask().isPresent()) {
            losses.accept(
                    "the mask of '" + layer.name() + "' is applied to its pixels" + (group ? ", as one layer" : ""));
        } else if (hasEffects(layer)) {
            losses.accept("the effects of '" + layer.name() + "' are applied to its pixels"
                    + (group ? ", as one layer" : ""));
        } else if (group) {
            return new Leaf(
                    layer.name(),
                    look,
                    Plane.EMPTY,
                    Optional.of(leaves(nearest(layer).members(), false)));
        }
        return new Leaf(
                layer.name(),
                look,
                pixels(renderer.layer(layer, evaluation.frame()), reach(layer, tier)),
                Optional.empty());
    }

    private Stream<Layer> passing(Layer layer) {
        return layer.members().stream()
                .flatMap(member -> member.is(Trait.PASS_THROUGH) ? passing(member) : Stream.of(member));
    }

    /** The field, and what has left it by up to its own size again. */
    private Box reach(Layer layer, Tier tier) {
        Box field = scene.field().size().box();
        Box furthest = new Box(-field.right(), -field.bottom(), 2 * field.right(), 2 * field.bottom());
        return layer.is(Trait.WRAPPED)
                ? field
                : tier.content()
                        .areas(evaluation.library())
                        .map(furthest::intersection)
                        .reduce(field, Box::union);
    }

    private List<Leaf> asOne(String name, Plan together, List<Leaf> apart) {
        Leaf hidden = new Leaf(
                scene.unusedLayerName(name + ", as layers"),
                Look.PLAIN.with(Trait.HIDDEN, true),
                Plane.EMPTY,
                Optional.of(apart));
        return new ArrayList<>(List.of(hidden, picture(name, together)));
    }

    private Leaf picture(String name, Plan plan) {
        return new Leaf(
                scene.unusedLayerName(name),
                Look.PLAIN,
                pixels(plan, scene.field().size().box()),
                Optional.empty());
    }

    private static Plane pixels(Plan plan, Box area) {
        return Plane.of(Matte.masked(plan, new BoxMatte(area)), area);
    }
}
