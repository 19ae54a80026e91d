package org.pegbar.io.json;

import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;

/** Words for a file whose JSON could not be parsed. */
public final class BadJson {
    private BadJson() {}

    /** The cause, with the line if the parser knows it. */
    public static String explain(JacksonException failure) {
        TokenStreamLocation place = failure.getLocation();
        return "its JSON is damaged or cut off"
                + (place == null || place.getLineNr() < 1 ? "" : ", at line " + place.getLineNr());
    }
}
