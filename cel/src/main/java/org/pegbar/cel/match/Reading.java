package org.pegbar.cel.match;

import java.util.List;
import org.pegbar.cel.web.Hint;

/** One account of how the first drawing becomes the last. Hints are given from the first to the last. */
sealed interface Reading permits Attempt, Puppetry {
    /** The same kind of account, corrected. It starts from this one, and so takes a part of the time. */
    Reading hinted(List<Hint> hints);

    /** The first drawing's journey, and the last's. */
    List<Journey> journeys(List<Hint> hints);
}
