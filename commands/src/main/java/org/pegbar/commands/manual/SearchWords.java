package org.pegbar.commands.manual;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reduces text to what a search compares, so that "Colouring" finds "colors". */
public final class SearchWords {
    /** Hyphens part words, except in those that are as often written as one. */
    static final Pattern WORD = Pattern.compile("(?iu)(?:in-(?=between)|x-(?=sheet)|re-)?[\\p{L}\\p{N}]+");

    private static final Pattern ENDING = Pattern.compile("(?<=...)(?:ings?|ed|es|(?<!s)s|e)$");
    private static final Pattern DOUBLED = Pattern.compile("(?<=..)([^aeiou\\d])\\1$");
    private static final Set<String> SMALL = Set.of(
            "a", "an", "and", "can", "do", "does", "for", "how", "i", "in", "is", "it", "my", "of", "on", "the", "to",
            "what", "with");

    private SearchWords() {}

    /** In small letters, and with one spelling for the words that have two. */
    public static String spelt(String text) {
        return text.toLowerCase(Locale.ROOT)
                .replace("in-between", "inbetween")
                .replace("colour", "color")
                .replace("colorize", "color")
                .replace("centre", "center")
                .replace("grey", "gray")
                .replace("licence", "license")
                .replace("ilis", "iliz");
    }

    /** A word without its ending. */
    static String stem(String word) {
        String bare = ENDING.matcher(spelt(word).replace("-", "")).replaceFirst("");
        return DOUBLED.matcher(bare).replaceFirst("$1");
    }

    static Stream<String> words(String text) {
        return WORD.matcher(text).results().map(MatchResult::group);
    }

    /** The stems that a question asks for. Small words count only if there are no others. */
    static List<String> wanted(String question) {
        return (telling(question).findAny().isPresent() ? telling(question) : words(question))
                .map(SearchWords::stem)
                .distinct()
                .toList();
    }

    /** The words of a text, but for the small ones. */
    static Stream<String> telling(String text) {
        return words(text.toLowerCase(Locale.ROOT)).filter(word -> !SMALL.contains(word));
    }

    /** Each stem with the one after it. */
    static Stream<String> pairs(List<String> stems) {
        return IntStream.range(1, stems.size()).mapToObj(i -> stems.get(i - 1) + " " + stems.get(i));
    }
}
