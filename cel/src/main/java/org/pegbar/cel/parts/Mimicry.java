package org.pegbar.cel.parts;

import java.util.List;
import org.pegbar.cel.web.Bend;
import org.pegbar.cel.web.Hint;

/** Two marionettes, each posed as the other, in ways that undo each other. */
public record Mimicry(Arrangement there, Arrangement back) {
    /** The guesses are where another method puts the knots of each uncut web. They settle what the parts leave open. */
    public static Mimicry of(Marionette first, Marionette last, Bend guessThere, Bend guessBack) {
        Arrangement there = Arrangement.of(new Choices(first, last, guessThere));
        return new Mimicry(there, there.undone(new Choices(last, first, guessBack)));
    }

    /** The same, changed to obey some hints from the first to the last. */
    public Mimicry hinted(List<Hint> hints) {
        Arrangement corrected = there.hinted(hints);
        return new Mimicry(corrected, corrected.undone(back.choices()));
    }

    /** The share of both drawings' lines that the other's parts lie on. */
    public double explained() {
        return (there.explained() + back.explained()) / 2;
    }
}
