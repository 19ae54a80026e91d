package org.pegbar.commands.paint;

import java.util.List;
import java.util.stream.Collectors;

/** Words for the drawings that need a look. */
final class Review {
    private static final int MOST_NAMED = 12;

    private Review() {}

    /** Such as "frames 3, 5, 8". */
    static String list(String noun, List<?> things) {
        String named = things.stream().limit(MOST_NAMED).map(Object::toString).collect(Collectors.joining(", "));
        return noun
                + (things.size() == 1 ? " " : "s ")
                + named
                + (things.size() > MOST_NAMED ? " and " + (things.size() - MOST_NAMED) + " more" : "");
    }
}
