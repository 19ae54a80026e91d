package org.pegbar.film.library;

import java.util.List;
import java.util.OptionalInt;
import org.pegbar.cel.tile.Cel;

/**
 * A drawing in the library.
 *
 * @param label what the x-sheet shows for it, such as {@code 3} or {@code 3a}
 * @param guess which of its paint was laid by colouring a sequence, not by hand
 */
public record Drawing(String label, Mark mark, Artwork artwork, Guess guess) implements Shelf.Dependent {
    /** A drawing with no guessed paint. */
    public Drawing(String label, Mark mark, Artwork artwork) {
        this(label, mark, artwork, Guess.NONE);
    }
    /** A drawing's part in an action. */
    public enum Mark {
        KEY,
        BREAKDOWN,
        IN_BETWEEN
    }

    /** A key drawing made of pixels. */
    public static Drawing of(String label, Cel cel) {
        return new Drawing(label, Mark.KEY, new Artwork.Drawn(cel));
    }

    /** Its label as a number, if that is all it is. */
    public OptionalInt labelNumber() {
        return label.matches("\\d{1,9}") ? OptionalInt.of(Integer.parseInt(label)) : OptionalInt.empty();
    }

    @Override
    public List<Integer> needs() {
        return artwork.needs();
    }

    public Drawing withLabel(String text) {
        return new Drawing(text, mark, artwork, guess);
    }

    public Drawing withMark(Mark part) {
        return new Drawing(label, part, artwork, guess);
    }

    public Drawing withArtwork(Artwork changed) {
        return new Drawing(label, mark, changed, guess);
    }

    public Drawing withGuess(Guess changed) {
        return new Drawing(label, mark, artwork, changed);
    }
}
