package org.pegbar.puppet.feature;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Predicate;

/** The looks that a feature may have a drawing for, and the words that name each. */
public enum FaceLookName implements Predicate<String> {
    CLOSED("closed|shut|blink"),
    HALF("half|sleepy|squint"),
    RAISED("raised|up|surprised?"),
    WIDE("wide"),
    ANGRY("angry|fierce|cross|frown|lowered|down"),
    HAPPY("happy|grin|smile|smiling"),
    LAUGH("laugh|laughing"),
    SAD("sad|frown|unhappy");

    @SuppressWarnings("ImmutableEnumChecker") // It holds only a pattern.
    private final NameWords words;

    FaceLookName(String words) {
        this.words = new NameWords(words);
    }

    public static Optional<FaceLookName> of(String name) {
        return Arrays.stream(values()).filter(look -> look.test(name)).findFirst();
    }

    @Override
    public boolean test(String name) {
        return words.test(name);
    }
}
