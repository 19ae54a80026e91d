package org.pegbar.film.library;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.compose.BoxMatte;
import org.pegbar.cel.compose.EdgeSampler;
import org.pegbar.cel.compose.Matte;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Cel;
import org.pegbar.film.library.Composite.Exposed;

/**
 * How far a picture goes, in the pixels that its effects are worked in. Where it reaches the edge of the field it is
 * taken to go on, so that a blurred backdrop does not fade there and show the paper.
 *
 * @param solid the pixels that are carried outwards
 * @param shown where effects show; beyond it, and so off the field, the picture stays as it was
 * @param drawn all that is in the picture, if that is known
 */
record Extent(Box solid, Box shown, Optional<Box> drawn) {
    private static final Box ALL = Sheet.EVERYWHERE;
    private static final double SLIVER = 1e-3;

    /** {@code toPlan} takes {@code field} to the compositor's pixels. */
    static Extent of(Composite picture, Compositor compositor, Affine toPlan, Box field) {
        Box seen = toPlan.apply(field);
        if (isEndless(picture, compositor.library())) {
            return new Extent(inside(toPlan, field), seen, Optional.empty());
        }
        Box inner = Box.EMPTY;
        Box outer = Box.EMPTY;
        for (Exposed leaf : flat(picture).toList()) {
            Affine placed = leaf.placement().then(compositor.toScreen());
            boolean strokes = CloseUp.hasStrokes(leaf.artwork(), compositor.library());
            Cel cel = compositor.library().cel(leaf.artwork(), strokes ? 1 : placed.magnification());
            inner = inner.union(inside(cel.placement().then(placed), cel.bounds()));
            outer = outer.union(cel.placement().then(placed).rounded().apply(cel.bounds()));
        }
        boolean known = picture instanceof Exposed leaf
                && leaf.isOnceAndSharp()
                && !(leaf.artwork() instanceof Merged || leaf.artwork() instanceof Posed);
        Box near = seen.grown(-1 - (int) Math.ceil(toPlan.xx()) / 2);
        Box reaching = outer.touches(seen) && !inner.isEmpty() ? outer : Box.EMPTY;
        return new Extent(
                sides(inner, reaching, near),
                sides(outer, reaching, near),
                Optional.of(outer).filter(_ -> known));
    }

    /** Those sides of a box on which another reaches the edge of the field; it is endless on the rest. */
    private static Box sides(Box box, Box reaching, Box field) {
        return reaching.isEmpty()
                ? ALL
                : new Box(
                        reaching.left() < field.left() ? box.left() : ALL.left(),
                        reaching.top() < field.top() ? box.top() : ALL.top(),
                        reaching.right() > field.right() ? box.right() : ALL.right(),
                        reaching.bottom() > field.bottom() ? box.bottom() : ALL.bottom());
    }

    /** The pixels that a box covers whole. */
    private static Box inside(Affine transform, Box box) {
        Box around = transform.rounded().apply(box);
        Point one = transform.apply(box.corner());
        Point other = transform.apply(new Point(box.right(), box.bottom()));
        return box.isEmpty() || Math.abs(transform.xy()) + Math.abs(transform.yx()) > SLIVER / box.width()
                ? around
                : new Box(
                                (int) Math.ceil(Math.min(one.x(), other.x()) - SLIVER),
                                (int) Math.ceil(Math.min(one.y(), other.y()) - SLIVER),
                                (int) Math.floor(Math.max(one.x(), other.x()) + SLIVER),
                                (int) Math.floor(Math.max(one.y(), other.y()) + SLIVER))
                        .intersection(around);
    }

    /** The drawings in a picture, but for puppets and particles, whose bounds are costly and never a backdrop's. */
    private static Stream<Exposed> flat(Composite picture) {
        return switch (picture) {
            case Exposed leaf
            when leaf.artwork() instanceof Merged merged && leaf.copies().isEmpty() ->
                flat(merged.tree())
                        .map(part -> new Exposed(
                                part.artwork(),
                                part.placement().then(leaf.placement()),
                                part.copies(),
                                part.shutter()));
            case Exposed leaf -> leaf.artwork() instanceof Posed ? Stream.empty() : Stream.of(leaf);
            case Effected effected -> flat(effected.content());
            case Crowd _ -> Stream.empty();
            default -> picture.parts().stream().flatMap(Extent::flat);
        };
    }

    static boolean hasPaper(Composite picture) {
        return switch (picture) {
            case Composite.Paper _ -> true;
            case Effected effected -> hasPaper(effected.content());
            case Composite.Stacked(List<Composite.Tier> tiers) ->
                !tiers.isEmpty() && hasPaper(tiers.getFirst().content());
            default -> false;
        };
    }

    static boolean isEndless(Composite picture, Library library) {
        return hasPaper(picture)
                || flat(picture)
                        .anyMatch(leaf -> !leaf.copies().isEmpty()
                                || (leaf.artwork() instanceof Artwork.Drawn(Cel cel) && cel.endless())
                                || (leaf.artwork() instanceof Reworked
                                        && library.cel(leaf.artwork(), 1).endless()));
    }

    Plan continued(Plan plan) {
        return solid.equals(ALL) || solid.isEmpty() ? plan : EdgeSampler.beyond(solid, plan);
    }

    /** The picture with its effects, which spread it by some pixels, where they show. */
    Plan within(Plan effected, Plan plain, double reachPx) {
        Plan whole = shown.equals(ALL) ? effected : new Matte(plain, effected, new BoxMatte(shown));
        if (drawn.isEmpty() || Double.isInfinite(reachPx)) {
            return whole;
        }
        Box reached = drawn.get().grown((int) Math.ceil(reachPx) + 8);
        return (left, top) ->
                reached.touches(Box.of(left, top, Patch.SIDE, Patch.SIDE)) ? whole.patch(left, top) : Patch.CLEAR;
    }
}
