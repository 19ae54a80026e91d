package org.pegbar.film.library;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Place;
import org.pegbar.film.effect.Effect;
import org.pegbar.film.library.Composite.Exposed;
import org.pegbar.film.library.Composite.Rewriting;

/**
 * What some layers showed together, kept as the tree that they were drawn from. It is shown straight from that, so it
 * is as sharp as they were, and it becomes pixels when someone draws on it.
 *
 * @param sampling how its parts are sampled when it does
 */
public record Merged(Composite tree, Sampling sampling) implements Reworked {

    /**
     * A tree, taken to a layer's pixels, as artwork that depends on nothing but the palette. A lone drawing that lies
     * where it did is itself. Empty if there is no artwork in the tree.
     */
    public static Optional<Artwork> of(Composite tree, Affine toLayer, Library library, Sampling sampling) {
        Composite kept = tree.rewritten(new Rewriting(
                leaf -> Reworked.part(leaf.artwork(), library, leaf.placement().magnification()),
                mask -> mask,
                placement -> placement.then(toLayer).rounded()));
        while (kept instanceof Composite.Stacked stack
                && !Composite.of(stack.tiers()).equals(kept)) {
            kept = Composite.of(stack.tiers());
        }
        if (kept instanceof Exposed leaf && leaf.equals(Exposed.at(leaf.artwork(), Affine.IDENTITY))) {
            return Optional.of(leaf.artwork());
        }
        return kept.leaves().findAny().isEmpty() ? Optional.empty() : Optional.of(new Merged(kept, sampling));
    }

    @Override
    public Merged withParts(UnaryOperator<Artwork> part, UnaryOperator<Cel> mask) {
        return new Merged(
                tree.rewritten(new Rewriting(leaf -> part.apply(leaf.artwork()), mask, placement -> placement)),
                sampling);
    }

    /** With each of its effects changed. */
    public Merged withEffects(UnaryOperator<Effect> change) {
        return new Merged(
                tree.rewritten(new Rewriting(Exposed::artwork, mask -> mask, placement -> placement, change)),
                sampling);
    }

    @Override
    public List<Artwork> parts() {
        return tree.leaves().map(Exposed::artwork).toList();
    }

    @Override
    public Cel develop(Library library, double detail) {
        Set<Place> places = tree.areas(library)
                .flatMap(area -> Place.touching(Meshed.withinReach(area)).stream())
                .collect(Collectors.toSet());
        return Compositor.of(library, Affine.IDENTITY, sampling).cel(tree, places);
    }

    @Override
    public Artwork moved(Point by) {
        return new Merged(
                tree.rewritten(
                        new Rewriting(Exposed::artwork, mask -> mask, placement -> placement.then(Affine.shift(by)))),
                sampling);
    }
}
