package org.pegbar.film.library;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Blend;
import org.pegbar.cel.compose.BoxMatte;
import org.pegbar.cel.compose.Level;
import org.pegbar.cel.compose.Matte;
import org.pegbar.cel.compose.Pile;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Place;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;

/**
 * Pieces of artwork meshed into one, first to last.
 *
 * @param field where a piece that is one colour without end is laid, besides under the others
 */
public record Meshed(List<Piece> pieces, Box field, Sampling sampling) implements Reworked {
    /** The most that one picture can hold, lying about an 8K field. */
    private static final Box REACH = Box.of(-4096, -2048, 16384, 8192);

    /**
     * Artwork as it lies in the mesh.
     *
     * @param placement takes the pixels of its own layer to those of the mesh's
     * @param window the box of the mesh outside which it is left out
     * @param veil what hides some of it, if anything does
     */
    public record Piece(Artwork artwork, Affine placement, Blend blend, Optional<Box> window, Optional<Veil> veil) {
        /** All of it, where it is. */
        public static Piece of(Artwork artwork, Blend blend) {
            return new Piece(artwork, Affine.IDENTITY, blend, Optional.empty(), Optional.empty());
        }

        private Piece with(UnaryOperator<Artwork> part, UnaryOperator<Cel> mask) {
            return new Piece(
                    part.apply(artwork),
                    placement,
                    blend,
                    window,
                    veil.map(old -> new Veil(old.opacity(), old.mask().map(mask), old.clipped())));
        }
    }

    /**
     * How much of a piece shows.
     *
     * @param mask placed in the mesh's pixels
     * @param clipped whether it shows only on the pieces before it
     */
    public record Veil(double opacity, Optional<Cel> mask, boolean clipped) {
        /** It all shows. */
        public static final Veil NONE = new Veil(1, Optional.empty(), false);
    }

    public Meshed {
        pieces = List.copyOf(pieces);
    }

    @Override
    public List<Artwork> parts() {
        return pieces.stream().map(Piece::artwork).toList();
    }

    @Override
    public Meshed withParts(UnaryOperator<Artwork> part, UnaryOperator<Cel> mask) {
        return new Meshed(pieces.stream().map(piece -> piece.with(part, mask)).toList(), field, sampling);
    }

    @Override
    public Cel develop(Library library, double detail) {
        List<Cel> cels = pieces.stream()
                .map(piece -> library.cel(piece.artwork(), 1).moved(piece.placement()))
                .toList();
        // Only where there is something: the box round a piece that has been panned far away would be mostly empty.
        List<Box> areas = IntStream.range(0, cels.size())
                .mapToObj(i -> area(cels.get(i), pieces.get(i).window()))
                .toList();
        Plan anywhere = Pile.of(areas.stream().map(BoxMatte::new).toArray(Plan[]::new));
        Swatches colours = library.swatches();
        List<Level> levels = new ArrayList<>();
        for (int i = 0; i < cels.size(); i++) {
            Plan whole = Sheet.show(cels.get(i), colours, Affine.IDENTITY, sampling);
            Plan shown = pieces.get(i)
                    .window()
                    .map(box -> Matte.masked(whole, new BoxMatte(box)))
                    .orElse(cels.get(i).endless() ? Matte.masked(whole, anywhere) : whole);
            Veil veil = pieces.get(i).veil().orElse(Veil.NONE);
            Plan masked = veil.mask()
                    .map(mask -> Matte.masked(shown, Sheet.show(mask, colours, Affine.IDENTITY, sampling)))
                    .orElse(shown);
            levels.add(new Level(masked, pieces.get(i).blend(), veil.opacity(), veil.clipped()));
        }
        Set<Place> places =
                areas.stream().flatMap(area -> Place.touching(area).stream()).collect(Collectors.toSet());
        return Cel.BLANK.withInk(Plane.of(new Pile(levels), places));
    }

    private Box area(Cel cel, Optional<Box> window) {
        Box drawn = withinReach(cel.endless() ? field.union(cel.placedBounds()) : cel.placedBounds());
        return window.map(drawn::intersection).orElse(drawn);
    }

    /** Of a drawing enlarged beyond what one picture can hold, only the part around the field is kept. */
    static Box withinReach(Box box) {
        return (long) box.width() * box.height() <= Size.MOST_PIXELS ? box : box.intersection(REACH);
    }
}
