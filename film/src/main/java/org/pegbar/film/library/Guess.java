package org.pegbar.film.library;

import java.util.List;
import org.pegbar.assist.fill.Stencil;
import org.pegbar.cel.Point;
import org.pegbar.cel.tile.Plane;

/**
 * The paint that colouring a sequence last laid on a drawing. Wherever the drawing's paint differs from it, someone has
 * painted by hand, whatever tool they used.
 *
 * @param doubts a place in each area that it was unsure of, in the plane's pixels
 */
public record Guess(Plane paint, List<Point> doubts) {
    /** The guess of a drawing that has only been painted by hand. */
    public static final Guess NONE = new Guess(Plane.EMPTY, List.of());

    /** A pixel that no paint equals: a swatch with no coverage. */
    private static final int SETTLED = 1;

    /** That of a drawing that the painter has said is right. It is settled everywhere, so its bare areas are meant too. */
    public static final Guess APPROVED = new Guess(Plane.filled(SETTLED), List.of());

    public Guess {
        doubts = List.copyOf(doubts);
    }

    public boolean isApproved() {
        return paint.ground() != 0;
    }

    /** Whether colouring has laid paint that the painter has not yet approved. */
    public boolean isOpen() {
        return !equals(NONE) && !isApproved();
    }

    /** After the painter has filled an area, even with the paint that it had. */
    public Guess settled(Stencil stencil) {
        return isOpen() ? new Guess(stencil.paint(paint, SETTLED), doubts) : this;
    }

    /** The doubts that the painter has not yet painted over. */
    public List<Point> openDoubts(Plane now) {
        // The usual case needs no pixels, which for a long run would all have to be fetched.
        return now.equals(paint)
                ? doubts
                : doubts.stream()
                        .filter(doubt -> now.get(doubt) == paint.get(doubt))
                        .toList();
    }
}
