package org.pegbar.film.library;

import org.pegbar.assist.inbetween.web.Hint;

/**
 * A hint that is set aside, because the lines under one of its ends have gone. It has no say in the match.
 *
 * @param from and {@code to}, what its ends stood on, by which it knows when the lines are back
 */
public record HintAside(Hint hint, LinesAround from, LinesAround to) {
    /** One of a leg's hints, as it stood in a library. */
    public static HintAside of(Hint hint, Inbetween.Leg leg, Library library) {
        return new HintAside(
                hint, LinesAround.of(hint.from(), leg.from(), library), LinesAround.of(hint.to(), leg.to(), library));
    }

    /** Whether the leg's drawings have lines under both its ends again. */
    public boolean holds(Inbetween.Leg leg, Library library) {
        return from.holds(hint.from(), leg.from(), library) && to.holds(hint.to(), leg.to(), library);
    }

    /** Whether another hint says where one of its ends goes. */
    public boolean isReplacedBy(Hint other) {
        return hint.from().distanceTo(other.from()) <= LinesAround.SLACK_PX
                || hint.to().distanceTo(other.to()) <= LinesAround.SLACK_PX;
    }

    public HintAside withHint(Hint moved) {
        return new HintAside(moved, from, to);
    }

    HintAside reversed() {
        return new HintAside(hint.reversed(), /* from= */ to, /* to= */ from);
    }
}
