package org.pegbar.film.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.compose.Blend;
import org.pegbar.film.library.Artwork;
import org.pegbar.film.library.Composite;
import org.pegbar.film.library.Composite.Exposed;
import org.pegbar.film.library.Composite.Meeting;
import org.pegbar.film.library.Composite.Stacked;
import org.pegbar.film.library.Composite.Tier;
import org.pegbar.film.library.Effected;
import org.pegbar.film.library.Library;
import org.pegbar.film.library.Shutter;
import org.pegbar.film.scene.ClipStack;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.LayerArtwork;
import org.pegbar.film.scene.LayerMask;
import org.pegbar.film.scene.Look.Trait;
import org.pegbar.film.scene.Peg;
import org.pegbar.film.scene.Scene;

/**
 * What a scene shows on one frame, as {@link Composite} trees in the field's pixels. All the rules about layers are
 * here: what is hidden, clipped, passed through, pinned, wrapped and blurred. No pixels are made.
 *
 * @param tracing whether tracing layers show
 */
public record Evaluation(Scene scene, Library library, int frame, boolean tracing) {

    /** A matte may have a matte of its own, but no further, so that two which name each other come to an end. */
    private static final int DEEPEST_MATTE = 2;

    /**
     * What the camera and the groups that hold a layer do to it.
     *
     * @param shutter the shutter angle, if one is set
     * @param mattes how many mattes deep it is being looked at
     */
    private record Carrier(Peg.Pose pose, boolean pinned, boolean sharp, Optional<Double> shutter, int mattes) {
        Carrier carrying(Layer layer, Peg.Pose own, Optional<Double> ownShutter) {
            return new Carrier(
                    own.on(pose),
                    pinned || layer.is(Trait.PINNED),
                    sharp || layer.is(Trait.SHARP),
                    ownShutter.or(() -> shutter.filter(_ -> !layer.is(Trait.SHARP))),
                    mattes);
        }
    }

    /** As it is exported. */
    public static Evaluation of(Scene scene, Library library, int frame) {
        return new Evaluation(scene, library, frame, false);
    }

    /** The whole frame, under the camera's effects. Layers blend with the paper, and can cut it. */
    public Stacked onPaper() {
        Composite whole = lighting(0).onScreen(scene.rig().camera(), onPaper(scene.layers()), Optional.empty());
        return whole instanceof Stacked plain ? plain : new Stacked(List.of(Tier.of(whole)));
    }

    /** Some of the scene's outermost layers, on its paper. */
    public Stacked onPaper(List<Layer> layers) {
        Tier paper = Tier.of(new Composite.Paper(scene.field().paper()));
        return new Stacked(tiers(List.of(paper), layers, camera(0)));
    }

    /** Layers that lie side by side, as they show. Each tier is a layer with those that are clipped to it. */
    public List<Tier> tiers(List<Layer> siblings) {
        return siblings.isEmpty() ? List.of() : tiers(List.of(), siblings, carrierOf(siblings.getFirst(), 0));
    }

    /** One layer or group, where its groups put it, even if it is hidden and as if it had no part in clipping. */
    public Tier tier(Layer layer) {
        return tier(layer, carrierOf(layer, 0));
    }

    /** A layer's drawing over its background, in its own pixels and not repeated, blurred or given its effects. */
    public Composite unplaced(Layer layer) {
        Layer bare = layer.withoutEffects().with(Trait.WRAPPED, false).with(Trait.BLURRED, false);
        return drawn(bare, Affine.IDENTITY, new Carrier(Peg.Pose.REST, false, true, Optional.empty(), 0));
    }

    /** Whether a layer shows, if its groups and the layer that it is clipped to do. */
    public boolean shows(Layer layer) {
        return tracing ? !layer.is(Trait.HIDDEN) : layer.exported();
    }

    private Lighting lighting(int mattes) {
        return new Lighting(
                scene,
                library,
                frame,
                name -> scene.findLayer(name)
                        .filter(_ -> mattes < DEEPEST_MATTE)
                        .map(matte -> alone(tier(matte, carrierOf(matte, mattes + 1)))));
    }

    private static Composite alone(Tier tier) {
        return Composite.of(List.of(tier.with(Meeting.OVER, Blend.NORMAL)));
    }

    private Carrier camera(int mattes) {
        return new Carrier(
                Peg.Pose.REST,
                false,
                false,
                lighting(mattes).shutter(scene.rig().camera()),
                mattes);
    }

    private Carrier carrierOf(Layer layer, int mattes) {
        Carrier carrier = camera(mattes);
        for (Layer group : scene.groupsOf(layer).reversed()) {
            carrier = carrier.carrying(
                    group,
                    scene.rig().pose(group.peg(), frame),
                    lighting(mattes).shutter(group.peg()));
        }
        return carrier;
    }

    private List<Tier> tiers(List<Tier> under, List<Layer> layers, Carrier carrier) {
        List<Tier> tiers = new ArrayList<>(under);
        for (ClipStack stack : ClipStack.of(layers)) {
            if (shows(stack.base())) {
                add(stack.base(), withClipped(stack, carrier), tiers, carrier);
            }
        }
        return tiers;
    }

    /** Puts a layer's tier on others. That of an adjustment layer only says where its effects work on them. */
    private void add(Layer layer, Tier tier, List<Tier> tiers, Carrier carrier) {
        if (!layer.is(Trait.ADJUSTING)) {
            tiers.add(tier);
            return;
        }
        boolean everywhere = layer.leaves()
                .allMatch(leaf -> leaf.column().drawings().findAny().isEmpty()
                        && leaf.look().background().isEmpty());
        Composite white = new Composite.Paper(Colour.WHITE);
        Composite region =
                alone(everywhere ? new Tier(white, Meeting.OVER, Blend.NORMAL, tier.opacity(), tier.mask()) : tier);
        Composite adjusted = lighting(carrier.mattes())
                .onScreen(layer.peg(), new Stacked(tiers), Optional.of(region).filter(where -> !where.equals(white)));
        if (adjusted instanceof Effected) {
            tiers.clear();
            tiers.add(Tier.of(adjusted));
        }
    }

    /** The base's blend and opacity are those of all that is clipped to it. */
    private Tier withClipped(ClipStack stack, Carrier carrier) {
        Tier base = tier(stack.base(), carrier);
        if (stack.clipped().stream().noneMatch(this::shows)) {
            return base;
        }
        List<Tier> together =
                new ArrayList<>(List.of(base.with(Meeting.OVER, Blend.NORMAL).withOpacity(1)));
        for (Layer layer : stack.clipped()) {
            if (shows(layer)) {
                add(
                        layer,
                        tier(layer, carrier).with(Meeting.CLIPPED, layer.look().blend()),
                        together,
                        carrier);
            }
        }
        return new Tier(
                new Stacked(together),
                Meeting.OVER,
                stack.base().look().blend(),
                base.opacity(),
                Optional.empty(),
                base.mixing());
    }

    private Tier tier(Layer layer, Carrier carrier) {
        Peg.Pose own = scene.rig().pose(layer.peg(), frame);
        Lighting lighting = lighting(carrier.mattes());
        Carrier placed = carrier.carrying(layer, own, lighting.shutter(layer.peg()));
        Optional<Affine> toField = placed.pinned()
                ? Optional.of(placed.pose().transform())
                : scene.rig().toField(placed.pose(), frame);
        Composite content = layer.content() instanceof Layer.Group group
                ? lighting.onLayer(
                        layer, new Stacked(tiers(List.of(), group.layers(), placed)), placed.pose(), placed.pinned())
                : toField.map(place -> drawn(layer, place, placed)).orElse(Stacked.NOTHING);
        // Effects make one picture of a group, which then has no layers to pass through.
        boolean passes =
                layer.is(Trait.PASS_THROUGH) && layer.content() instanceof Layer.Group && content instanceof Stacked;
        return new Tier(
                content,
                passes ? Meeting.THROUGH : Meeting.OVER,
                passes ? Blend.NORMAL : layer.look().blend(),
                layer.look().opacity() * own.opacity(),
                new LayerMask(layer).on(frame).flatMap(mask -> toField.map(mask::moved)),
                Optional.of(Composite.Mixing.LINEAR).filter(_ -> layer.is(Trait.LINEAR)));
    }

    /** Effects go inside the layer's slot, so that onion skins do not take them. */
    private Composite drawn(Layer layer, Affine toField, Carrier placed) {
        Lighting lighting = lighting(placed.mattes());
        Composite drawing = artwork(layer)
                .map(artwork -> lighting.particles(layer, toField)
                        .orElseGet(() -> exposed(layer, artwork, toField, shutter(layer, artwork, toField, placed))))
                .orElse(Stacked.NOTHING);
        UnaryOperator<Composite> backed = picture -> layer.look()
                .background()
                .map(background -> Composite.over(exposed(layer, background, toField, Optional.empty()), picture))
                .orElse(picture);
        Composite lit = lighting.onLayer(layer, backed.apply(drawing), placed.pose(), placed.pinned());
        Composite seen = placed.pinned() || placed.sharp()
                ? lit
                : lighting.focused(layer, lit, placed.pose().depth(), toField);
        return seen instanceof Effected
                ? new Composite.Slot(layer.name(), toField, seen)
                : backed.apply(new Composite.Slot(layer.name(), toField, drawing));
    }

    private Optional<Artwork> artwork(Layer layer) {
        return new LayerArtwork(scene, layer, library).on(frame);
    }

    private Exposed exposed(Layer layer, Artwork artwork, Affine toField, Optional<Shutter> shutter) {
        if (!layer.is(Trait.WRAPPED)) {
            return new Exposed(artwork, toField, List.of(), shutter);
        }
        List<Affine> positions = shutter.map(open -> List.of(open.opening(), toField, open.closing()))
                .orElse(List.of(toField));
        Box bounds = library.cel(artwork, toField.magnification()).placedBounds();
        return new Exposed(artwork, toField, Wrapping.shifts(bounds, scene.field(), positions), shutter);
    }

    /** A peg that steps on twos is taken to move steadily between its steps. */
    private Optional<Shutter> shutter(Layer layer, Artwork artwork, Affine toField, Carrier placed) {
        double degrees = placed.shutter().orElse(layer.is(Trait.BLURRED) ? Shutter.USUAL_DEGREES : 0);
        if (degrees == 0) {
            return Optional.empty();
        }
        int step = layer.peg().step();
        return Shutter.on(
                library.cel(artwork, 1).placedBounds(),
                scene.toField(layer, Math.max(1, frame - step)).orElse(toField),
                toField,
                scene.toField(layer, frame + step).orElse(toField),
                step,
                degrees);
    }
}
