package org.pegbar.puppet.feature;

import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Finds whole words in the names that people give to layers, in any letter case, and run together as in "leftEye". */
public final class NameWords implements Predicate<String> {
    private static final String EDGE = "(?:(?<![a-zA-Z])|(?![a-zA-Z])|(?<=[a-z])(?=[A-Z]))";

    public static final NameWords LEFT = new NameWords("left|l");
    public static final NameWords RIGHT = new NameWords("right|r");

    private final Pattern words;

    /** @param words a regular expression */
    public NameWords(String words) {
        this.words = Pattern.compile(EDGE + "(?i:" + words + ")" + EDGE);
    }

    @Override
    public boolean test(String name) {
        return words.matcher(name).find();
    }
}
