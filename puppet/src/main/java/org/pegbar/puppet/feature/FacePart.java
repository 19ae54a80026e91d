package org.pegbar.puppet.feature;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Predicate;

/** The features that a player's face moves, each known by a word in its name. */
public enum FacePart implements Predicate<String> {
    PUPILS("pupils?|iris(es)?"),
    BROWS("(eye)?brows?"),
    EYES("eyes?"),
    MOUTH("mouths?|lips?"),
    JAW("jaw|chin");

    @SuppressWarnings("ImmutableEnumChecker") // It holds only a pattern.
    private final NameWords words;

    FacePart(String words) {
        this.words = new NameWords(words);
    }

    /** What a part is, by a name such as "Left eye" or "leftEye". */
    public static Optional<FacePart> of(String name) {
        return Arrays.stream(values()).filter(part -> part.test(name)).findFirst();
    }

    @Override
    public boolean test(String name) {
        return words.test(name);
    }
}
