package org.pegbar.film.library;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Memo;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Swatches;

/** A project's drawings, palettes, sounds, puppets and takes. */
public record Library(Shelf<Drawing> drawings, List<Palette> palettes, Shelf<Sound> sounds, Cast cast) {
    /** A library with nothing in it. */
    public static final Library EMPTY = new Library(Shelf.empty(), List.of(), Shelf.empty(), Cast.EMPTY);

    static final double FINEST_DETAIL = 8;
    private static final double UNNOTICED_ENLARGEMENT = 1.01;
    private static final Memo<Recipe, Cel> DEVELOPED = new Memo<>(Cel::heapBytes);

    private record Recipe(Artwork artwork, List<Object> ingredients, double detail) {}

    public Library {
        palettes = List.copyOf(palettes);
    }

    public Library withDrawings(Shelf<Drawing> changed) {
        return new Library(changed, palettes, sounds, cast);
    }

    public Library withPalettes(List<Palette> changed) {
        return new Library(drawings, changed, sounds, cast);
    }

    public Library withSounds(Shelf<Sound> changed) {
        return new Library(drawings, palettes, changed, cast);
    }

    public Library withCast(Cast changed) {
        return new Library(drawings, palettes, sounds, changed);
    }

    /** The colours of all the palettes. */
    public Swatches swatches() {
        Map<Integer, Colour> colours = new HashMap<>();
        for (Palette palette : palettes) {
            palette.swatches().forEach(swatch -> colours.put(swatch.number(), swatch.colour()));
        }
        return new Swatches(colours);
    }

    /** A drawing's pixels at its own resolution. */
    public Cel cel(int drawing) {
        return cel(drawings.get(drawing).artwork(), 1);
    }

    /** The pixels of some artwork, fine enough, if it is scalable, to be shown so many times enlarged. */
    public Cel cel(Artwork artwork, double magnification) {
        if (artwork instanceof Artwork.Drawn(Cel cel)) {
            return cel;
        }
        double detail = artwork.scalable() ? detailFor(magnification) : 1;
        return DEVELOPED.get(
                new Recipe(artwork, artwork.ingredients(this), detail), () -> artwork.develop(this, detail));
    }

    /** The power of two that is fine enough, so that a zoom works the artwork out only a few times. */
    static double detailFor(double magnification) {
        return detailFor(magnification, FINEST_DETAIL);
    }

    static double detailFor(double magnification, double finest) {
        return magnification > UNNOTICED_ENLARGEMENT
                ? Math.min(finest, Math.scalb(2.0, Math.getExponent(magnification / UNNOTICED_ENLARGEMENT)))
                : 1;
    }

    /** Lets go of what was worked out for artwork that will not be shown again. */
    public void forget(Artwork artwork) {
        Recipe recipe = new Recipe(artwork, artwork.ingredients(this), 1);
        DEVELOPED.ifKept(recipe).ifPresent(cel -> Sheet.forget(cel, swatches()));
        DEVELOPED.forget(recipe);
    }

    /** With a drawing's pixels changed. */
    public Library retouch(int number, UnaryOperator<Cel> change) {
        Drawing drawing = drawings.get(number);
        Cel before = cel(number);
        Cel changed = change.apply(before);
        Artwork retouched = drawing.artwork() instanceof Graded graded
                ? graded.retouched(before, changed)
                : drawing.artwork().retouched(changed);
        return withDrawings(drawings.with(number, drawing.withArtwork(retouched)));
    }
}
