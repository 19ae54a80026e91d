package org.pegbar.film.library;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.compose.Blend;
import org.pegbar.cel.compose.WithoutGround;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Cel;
import org.pegbar.film.effect.Effect;

/**
 * A picture as a plain tree, with every question about layers, pegs and time already answered. {@code
 * film.render.Evaluation} makes one from a scene and a frame, and a {@link Merged} drawing stores one.
 *
 * <p>Each kind of node says here how it is drawn, rewritten and measured. Whatever else reads a tree picks out the
 * kinds that it can do better, and draws the rest.
 */
public sealed interface Composite
        permits Composite.Exposed,
                Composite.Stacked,
                Composite.Slot,
                Composite.Paper,
                Composite.Unpapered,
                Effected,
                Crowd {
    Plan plan(Compositor compositor);

    /** The trees directly inside this one. */
    List<Composite> parts();

    Composite rewritten(Rewriting rewriting);

    /** Boxes outside which it is one colour. A node that spreads its parts' pixels must grow theirs. */
    default Stream<Box> areas(Library library) {
        return parts().stream().flatMap(part -> part.areas(library));
    }

    /** All the artwork in it, bottom first. */
    default Stream<Exposed> leaves() {
        return parts().stream().flatMap(Composite::leaves);
    }

    /** Tiers laid one on another, in the simplest tree that shows them. */
    static Composite of(List<Tier> tiers) {
        List<Tier> showing = tiers.stream().filter(Tier::acts).toList();
        return showing.size() == 1 && showing.getFirst().isPlain()
                ? showing.getFirst().content()
                : new Stacked(showing);
    }

    /** Pictures laid plainly one over another, bottom first. */
    static Composite over(Composite... pictures) {
        return of(Stream.of(pictures).map(Tier::of).toList());
    }

    /**
     * A change to every part of a tree.
     *
     * @param place is given each transform to the tree's own pixels
     */
    record Rewriting(
            Function<Exposed, Artwork> artwork,
            UnaryOperator<Cel> mask,
            UnaryOperator<Affine> place,
            UnaryOperator<Effect> effect) {
        /** One that leaves effects as they are. */
        public Rewriting(Function<Exposed, Artwork> artwork, UnaryOperator<Cel> mask, UnaryOperator<Affine> place) {
            this(artwork, mask, place, effect -> effect);
        }

        private Cel placedMask(Cel old) {
            Cel changed = mask.apply(old);
            return new Cel(changed.paint(), changed.ink(), place.apply(changed.placement()));
        }
    }

    /**
     * Artwork, where it lies.
     *
     * @param copies the shifts, in the artwork's own pixels, at which it is repeated; none if it shows just once
     * @param shutter how it moves during the frame, if that blurs it
     */
    record Exposed(Artwork artwork, Affine placement, List<Affine> copies, Optional<Shutter> shutter)
            implements Composite {
        public Exposed {
            copies = List.copyOf(copies);
        }

        /** Once, and sharp. */
        public static Exposed at(Artwork artwork, Affine placement) {
            return new Exposed(artwork, placement, List.of(), Optional.empty());
        }

        public boolean isOnceAndSharp() {
            return copies.isEmpty() && shutter.isEmpty();
        }

        @Override
        public Plan plan(Compositor compositor) {
            return shutter.map(open -> open.average(placement, instant -> compositor.show(artwork, instant, copies)))
                    .orElseGet(() -> compositor.show(artwork, placement, copies));
        }

        @Override
        public List<Composite> parts() {
            return List.of();
        }

        @Override
        public Stream<Exposed> leaves() {
            return Stream.of(this);
        }

        @Override
        public Composite rewritten(Rewriting rewriting) {
            return new Exposed(
                    rewriting.artwork().apply(this),
                    rewriting.place().apply(placement),
                    copies,
                    shutter.map(open -> open.moved(rewriting.place())));
        }

        @Override
        public Stream<Box> areas(Library library) {
            Box drawn = library.cel(artwork, 1).placedBounds();
            if (drawn.isEmpty()) {
                return Stream.empty();
            }
            return (copies.isEmpty() ? Stream.of(Affine.IDENTITY) : copies.stream())
                    .map(shift -> shift.apply(drawn.grown(1)))
                    .map(copy -> shutter.map(open -> open.sweep(copy))
                            .orElse(Box.EMPTY)
                            .union(placement.apply(copy))
                            .grown(2));
        }
    }

    /** Tiers laid one on another, bottom first, on a clear ground. */
    record Stacked(List<Tier> tiers) implements Composite {
        /** The picture with nothing in it. */
        public static final Stacked NOTHING = new Stacked(List.of());

        public Stacked {
            tiers = List.copyOf(tiers);
        }

        @Override
        public Plan plan(Compositor compositor) {
            return compositor.lay(tiers, Patch.CLEAR);
        }

        @Override
        public List<Composite> parts() {
            return tiers.stream().map(Tier::content).toList();
        }

        @Override
        public Stacked rewritten(Rewriting rewriting) {
            return new Stacked(
                    tiers.stream().map(tier -> tier.rewritten(rewriting)).toList());
        }

        @Override
        public Stream<Box> areas(Library library) {
            Stream<Box> masks = tiers.stream()
                    .flatMap(tier -> tier.mask().stream())
                    .map(mask -> mask.placement().apply(mask.bounds().grown(1)).grown(2));
            return Stream.concat(masks, Composite.super.areas(library));
        }
    }

    /**
     * Marks where a layer's own drawing is, even on a frame that has none, for the studio to show a stroke in progress
     * or onion skins there. It is no part of the picture, and rewriting a tree takes it out.
     */
    record Slot(String layer, Affine placement, Composite drawing) implements Composite {
        @Override
        public Plan plan(Compositor compositor) {
            return compositor.plan(drawing);
        }

        @Override
        public List<Composite> parts() {
            return List.of(drawing);
        }

        @Override
        public Composite rewritten(Rewriting rewriting) {
            return drawing.rewritten(rewriting);
        }
    }

    /** One colour without end. */
    record Paper(Colour colour) implements Composite {
        @Override
        public Plan plan(Compositor compositor) {
            return new Patch.Solid(compositor.ground(colour));
        }

        @Override
        public List<Composite> parts() {
            return List.of();
        }

        @Override
        public Composite rewritten(Rewriting rewriting) {
            return this;
        }
    }

    /** What, laid plainly on paper of some colour, looks as these tiers do when they blend with that paper. */
    record Unpapered(Stacked stack, Colour paper) implements Composite {
        @Override
        public Plan plan(Compositor compositor) {
            Plan onPaper = compositor.lay(stack.tiers(), new Paper(paper).plan(compositor));
            return new WithoutGround(onPaper, stack.plan(compositor), compositor.ground(paper));
        }

        @Override
        public List<Composite> parts() {
            return List.of(stack);
        }

        @Override
        public Composite rewritten(Rewriting rewriting) {
            return new Unpapered(stack.rewritten(rewriting), paper);
        }
    }

    /**
     * A picture's place in a stack.
     *
     * @param opacity from 0 to 1
     * @param mask where it has something, the tier shows; it is placed in the tree's pixels
     * @param mixing how its colours mix with those under it, if not by sRGB's levels
     */
    record Tier(
            Composite content,
            Meeting meeting,
            Blend blend,
            double opacity,
            Optional<Cel> mask,
            Optional<Mixing> mixing) {
        /** One that mixes by sRGB's levels. */
        public Tier(Composite content, Meeting meeting, Blend blend, double opacity, Optional<Cel> mask) {
            this(content, meeting, blend, opacity, mask, Optional.empty());
        }

        /** One that simply lies over those under it. */
        public static Tier of(Composite content) {
            return new Tier(content, Meeting.OVER, Blend.NORMAL, 1, Optional.empty());
        }

        public Tier with(Meeting changedMeeting, Blend changedBlend) {
            return new Tier(content, changedMeeting, changedBlend, opacity, mask, mixing);
        }

        public Tier withOpacity(double changed) {
            return new Tier(content, meeting, blend, changed, mask, mixing);
        }

        /** The tiers that meet those under this one in its place; none unless it passes through. */
        public List<Tier> passing() {
            return meeting == Meeting.THROUGH && content instanceof Stacked(List<Tier> tiers) ? tiers : List.of();
        }

        /** Whether it only covers what is under it, and so would look the same as one picture laid plainly. */
        public boolean onlyCovers() {
            return switch (meeting) {
                case OVER -> blend == Blend.NORMAL && mixing.isEmpty();
                case CLIPPED -> false;
                case THROUGH -> passing().stream().allMatch(Tier::onlyCovers);
            };
        }

        private boolean acts() {
            return !Stacked.NOTHING.equals(content) || blend.cuts();
        }

        private boolean isPlain() {
            return meeting == Meeting.OVER && blend == Blend.NORMAL && opacity == 1 && mask.isEmpty();
        }

        private Tier rewritten(Rewriting rewriting) {
            return new Tier(
                    content.rewritten(rewriting), meeting, blend, opacity, mask.map(rewriting::placedMask), mixing);
        }
    }

    /** A way of mixing colours other than the usual. */
    enum Mixing {
        LINEAR
    }

    /** How a tier meets those under it. */
    enum Meeting {
        /** By its blend. */
        OVER,
        /** By its blend, but only where they have something. */
        CLIPPED,
        /** It is a stack, whose own tiers meet them. */
        THROUGH
    }
}
