package org.pegbar.film.library;

import java.util.List;
import java.util.Optional;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Memo;
import org.pegbar.cel.brush.Imprint;
import org.pegbar.cel.compose.Pile;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.cel.vector.InkLine;
import org.pegbar.cel.vector.InkTiles;

/**
 * Vector strokes enlarged by a power of two, of which only the blocks that show are ever drawn.
 *
 * @param placement takes the sheet's pixels to the layer's
 */
record CloseUp(Sheet sheet, Affine placement, long bytes) {
    private static final double FINEST_DETAIL = 256;

    /** A sheet goes no further than this from its origin. */
    private static final double FARTHEST_PX = 1 << 25;

    /** The strokes themselves are weighed by {@link InkTiles}, which shares them between the steps of a growing stroke. */
    private static final long SHEET_BYTES = 1 << 17;

    private static final Memo<Wanted, Optional<CloseUp>> RECENT =
            new Memo<>(found -> found.map(CloseUp::bytes).orElse(0L));

    private record Wanted(Artwork artwork, List<Object> ingredients, Swatches colours, double detail) {}

    /**
     * Artwork under a transform, if it has strokes that can be drawn so, and is enlarged or being drawn on. Under the pen,
     * a growing stroke then costs only the blocks at its end.
     */
    static Optional<Plan> show(Artwork artwork, Compositor compositor, Affine toScreen) {
        Library library = compositor.library();
        Swatches colours = compositor.colours();
        double detail = Library.detailFor(toScreen.magnification(), FINEST_DETAIL);
        if (compositor.tint().isPresent()
                || (detail == 1 && !compositor.dresser().drafts())
                || !hasStrokes(artwork, library)) {
            return Optional.empty();
        }
        return RECENT.get(
                        new Wanted(artwork, artwork.ingredients(library), colours, detail),
                        () -> of(Inked.from(artwork, library), colours, detail))
                .map(near -> near.sheet.show(near.placement.then(toScreen), compositor.sampling()));
    }

    static boolean hasStrokes(Artwork artwork, Library library) {
        return switch (artwork) {
            case Inked _ -> true;
            case Graded graded -> graded.hasStrokes();
            case Inbetween between ->
                between.needs().stream()
                        .allMatch(key -> library.drawings().get(key).artwork() instanceof Inked);
            default -> false;
        };
    }

    private static Optional<CloseUp> of(Inked inked, Swatches colours, double wanted) {
        List<InkLine> lines = inked.inking().lines();
        Cel pixels = inked.pixels();
        boolean rubsPixels = !pixels.ink().isEmpty() && lines.stream().anyMatch(InkLine::filled);
        if (rubsPixels || pixels.endless() || !InkTiles.suit(lines)) {
            return Optional.empty();
        }
        double detail = lines.stream().allMatch(line -> Imprint.scalesFreely(line.brush()))
                ? wanted
                : Math.min(wanted, Library.FINEST_DETAIL);
        double times = Math.max(1, detail * pixels.placement().magnification());
        Affine placement = Affine.scale(1 / times, 1 / times).then(pixels.placement());
        InkTiles tiles = InkTiles.of(lines, placement);
        Affine enlarging = Affine.scale(times, times);
        Box bounds = tiles.bounds().union(enlarging.apply(pixels.bounds()));
        if (Math.max(Math.max(-bounds.left(), bounds.right()), Math.max(-bounds.top(), bounds.bottom()))
                > FARTHEST_PX) {
            return wanted > 2 ? of(inked, colours, wanted / 2) : Optional.empty();
        }
        // Paint that was put on by hand lies over the strokes' fills.
        Plan plan = Pile.of(
                tiles.plan(false, colours),
                Sheet.of(pixels, colours).show(enlarging, Sampling.SMOOTH),
                tiles.plan(true, colours));
        return Optional.of(new CloseUp(
                new Sheet(plan, bounds, Patch.CLEAR),
                placement,
                SHEET_BYTES + (long) Long.BYTES * lines.size() + pixels.heapBytes()));
    }
}
