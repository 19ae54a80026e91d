package org.pegbar.film.library;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Colour;
import org.pegbar.cel.compose.Blend;
import org.pegbar.cel.compose.Level;
import org.pegbar.cel.compose.Matte;
import org.pegbar.cel.compose.Pile;
import org.pegbar.cel.compose.PlaneSplit;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.compose.Softened;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Place;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.film.library.Composite.Exposed;
import org.pegbar.film.library.Composite.Meeting;
import org.pegbar.film.library.Composite.Tier;

/**
 * Turns {@link Composite} trees into plans. It knows nothing of layers or time.
 *
 * @param toScreen takes a tree's pixels to those of the picture being made
 * @param dresser may change the plan of any node, before its mask, opacity and blend
 * @param tint recolours every cel, when what is wanted is how much of each shows and not the picture
 * @param rounds whether transforms are rounded, so that artwork whose move has been undone has the same keys on every frame
 * @param dithers whether what shows through a blur is dithered; on a board, that would light bulbs at random
 */
public record Compositor(
        Library library,
        Swatches colours,
        Affine toScreen,
        Sampling sampling,
        Dressing dresser,
        Optional<UnaryOperator<Cel>> tint,
        boolean rounds,
        boolean dithers) {
    /** Changes the plan of a node. */
    @FunctionalInterface
    public interface Dressing {
        /** Changes nothing. */
        Dressing NONE = (_, _, plan) -> plan;

        /** {@code toScreen} takes the tree's pixels to the plan's, which under effects are not the screen's own. */
        Plan dress(Composite node, Affine toScreen, Plan plan);

        /** Whether the picture is being drawn on, so that what effects make of it will soon be outdated. */
        default boolean drafts() {
            return false;
        }
    }

    public static Compositor of(Library library, Affine toScreen, Sampling sampling) {
        return new Compositor(
                library,
                library.swatches(),
                toScreen,
                sampling,
                Dressing.NONE,
                Optional.empty(),
                false,
                sampling != Sampling.NEAREST);
    }

    public Compositor dressedBy(Dressing changed) {
        return new Compositor(library, colours, toScreen, sampling, changed, tint, rounds, dithers);
    }

    /** One that makes its plans in other pixels, for effects to work on. */
    Compositor into(Affine changed) {
        return new Compositor(library, colours, changed, sampling, dresser, tint, true, dithers);
    }

    public Plan plan(Composite tree) {
        return dresser.dress(tree, toScreen, tree.plan(this));
    }

    /** Some places of a tree as a cel, with its ink, its paint and its swatches kept apart. */
    public Cel cel(Composite tree, Collection<Place> places) {
        return PlaneSplit.of(
                plan(tree),
                cels(tree).toList(),
                change -> new Compositor(
                                library, colours, toScreen, sampling, dresser, Optional.of(change), rounds, dithers)
                        .plan(tree),
                colours,
                places);
    }

    private Stream<Cel> cels(Composite tree) {
        return tree.leaves()
                .map(Exposed::artwork)
                .flatMap(artwork -> artwork instanceof Merged merged
                        ? cels(merged.tree())
                        : Stream.of(artwork.layered(library, 1)));
    }

    /** Tiers on a ground, bottom first. */
    Plan lay(List<Tier> tiers, Plan ground) {
        List<Level> levels = new ArrayList<>(List.of(Level.of(ground)));
        int steep = tiers.size() - 1;
        while (steep > 0 && !isSteep(tiers.get(steep))) {
            steep--;
        }
        for (int index = 0; index < tiers.size(); index++) {
            Tier tier = tiers.get(index);
            // A steep blend would make speckles of a dither under it.
            Compositor own = index < steep ? undithered() : this;
            if (tier.meeting() == Meeting.THROUGH) {
                Plan under = new Pile(levels);
                Plan through = Matte.dissolve(under, own.lay(tier.passing(), under), tier.opacity());
                levels = new ArrayList<>(List.of(Level.of(masked(tier, under, through))));
            } else {
                Plan shown = masked(tier, Patch.CLEAR, own.plan(tier.content()));
                levels.add(new Level(
                        own.dithers && Effected.softens(tier.content()) ? new Softened(shown) : shown,
                        blend(tier.blend()),
                        tier.opacity(),
                        tier.meeting() == Meeting.CLIPPED,
                        tier.mixing().isPresent() && tint.isEmpty()));
            }
        }
        return new Pile(levels);
    }

    private static boolean isSteep(Tier tier) {
        return tier.blend().steep() || tier.passing().stream().anyMatch(Compositor::isSteep);
    }

    private Compositor undithered() {
        return new Compositor(library, colours, toScreen, sampling, dresser, tint, rounds, false);
    }

    private Plan masked(Tier tier, Plan outside, Plan inside) {
        return tier.mask()
                .<Plan>map(mask -> new Matte(outside, inside, show(mask, toScreen)))
                .orElse(inside);
    }

    /** Tints stand for amounts, which mixing them as colours would spoil. */
    private Blend blend(Blend wanted) {
        return tint.isEmpty() || wanted.cuts() || wanted == Blend.ATOP ? wanted : Blend.NORMAL;
    }

    /** Artwork in one position, or repeated at some shifts from it. */
    Plan show(Artwork artwork, Affine placement, List<Affine> copies) {
        Affine placed = rounds ? placement.then(toScreen).rounded() : placement.then(toScreen);
        if (copies.isEmpty()) {
            if (artwork instanceof Merged merged) {
                return merged.tree()
                        .plan(new Compositor(library, colours, placed, sampling, Dressing.NONE, tint, rounds, dithers));
            }
            Optional<Plan> direct =
                    sampling == Sampling.SMOOTH && tint.isEmpty() ? artwork.show(library, placed) : Optional.empty();
            return direct.or(() -> CloseUp.show(artwork, this, placed))
                    .orElseGet(() -> show(cel(artwork, placed), placed));
        }
        Cel cel = cel(artwork, placed);
        // Copies do not overlap, so adding them makes the half-covered pixels at each seam whole.
        Blend join = cel.endless() ? Blend.NORMAL : Blend.ADD;
        return new Pile(copies.stream()
                .map(shift -> new Level(show(cel, shift.then(placed)), join, 1, false))
                .toList());
    }

    private Plan show(Cel cel, Affine placed) {
        Sheet sheet = dresser.drafts() ? Sheet.draft(cel, colours) : Sheet.of(cel, colours);
        return sheet.show(cel.placement().then(placed), sampling);
    }

    private Cel cel(Artwork artwork, Affine placed) {
        return tint.map(change -> change.apply(artwork.layered(library, placed.magnification())))
                .orElseGet(() -> library.cel(artwork, placed.magnification()));
    }

    /** The pixel of a colour that is painted without end. */
    int ground(Colour colour) {
        return tint.map(change -> change.apply(Cel.BLANK.withPaint(Plane.filled(colour.pixel())))
                        .paint()
                        .ground())
                .orElse(colour.pixel());
    }
}
