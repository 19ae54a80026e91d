package org.pegbar.film.library;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Place;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.cel.tile.Tile;

/** Artwork with its colours inverted, all over or within a box on its layer. What is clear stays clear. */
public record Reversed(Artwork artwork, Optional<Box> area) implements Reworked {
    /** Lettering stays editable, and reversing twice gives back the very same artwork. */
    public static Artwork of(Artwork artwork, Optional<Box> area) {
        if (area.isEmpty() && artwork instanceof Lettering(Wording wording, String outline)) {
            return new Lettering(wording.withColour(wording.colour().reversed()), outline);
        }
        return artwork instanceof Reversed once && once.area.equals(area) ? once.artwork : new Reversed(artwork, area);
    }

    @Override
    public List<Artwork> parts() {
        return List.of(artwork);
    }

    @Override
    public Reversed withParts(UnaryOperator<Artwork> part, UnaryOperator<Cel> mask) {
        return new Reversed(part.apply(artwork), area);
    }

    @Override
    public Cel develop(Library library, double detail) {
        Swatches colours = library.swatches();
        Cel cel = area.isEmpty() ? library.cel(artwork, 1) : Pasted.onWholePixels(library.cel(artwork, 1), colours);
        Optional<Box> within = area.map(box -> cel.placement().inverse().apply(box));
        return cel.withPaint(inverted(cel.paint(), within, colours)).withInk(inverted(cel.ink(), within, colours));
    }

    private static Plane inverted(Plane plane, Optional<Box> within, Swatches colours) {
        List<Place> places = plane.places().stream()
                .filter(place -> within.map(place.box()::touches).orElse(true))
                .toList();
        Plane start = within.isPresent() ? plane : Plane.filled(inverted(plane.ground(), colours));
        return start.withTiles(places, place -> {
            Box block = place.box();
            Box part = within.map(block::intersection).orElse(block).moved(-block.left(), -block.top());
            Tile tile = plane.tile(place);
            if (tile instanceof Tile.Flat(int pixel) && part.width() * part.height() == Patch.AREA) {
                return new Tile.Flat(inverted(pixel, colours));
            }
            int[] pixels = tile.copy();
            for (int y = part.top(); y < part.bottom(); y++) {
                invert(pixels, y * Patch.SIDE + part.left(), y * Patch.SIDE + part.right(), tile.swatches(), colours);
            }
            return Tile.of(pixels);
        });
    }

    private static void invert(int[] pixels, int from, int to, boolean swatches, Swatches colours) {
        if (swatches) {
            for (int i = from; i < to; i++) {
                pixels[i] = inverted(pixels[i], colours);
            }
        } else {
            for (int i = from; i < to; i++) {
                pixels[i] = inverted(pixels[i]);
            }
        }
    }

    /** A swatch that shows nothing, such as a hidden trace line, is left to go on doing its work. */
    private static int inverted(int pixel, Swatches colours) {
        int colour = colours.resolve(pixel);
        return colour == 0 ? pixel : inverted(colour);
    }

    private static int inverted(int premultiplied) {
        return Pixels.alpha(premultiplied) * 0x01010101 - (premultiplied & 0xffffff);
    }
}
