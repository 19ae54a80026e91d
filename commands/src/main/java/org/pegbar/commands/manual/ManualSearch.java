package org.pegbar.commands.manual;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.io.FileNames;

/** Finds sections of the manual by their words. Those with most of the words come first, and BM25 orders the rest. */
public final class ManualSearch {
    private static final double SATURATION = 1.2;
    private static final double LENGTH_EFFECT = 0.6;
    private static final double HEADING_WEIGHT = 2.2;
    private static final double TITLE_WEIGHT = 0.5;

    /** A word that only begins with what was typed counts for this much. */
    private static final double PREFIX_WEIGHT = 0.4;

    /** Two words that stand together, as they were typed, add this share to a section's score. */
    private static final double PHRASE_WEIGHT = 1;

    /** A guide explains what the list of commands, or a page for programmers, only mentions. */
    private static final double GUIDE_WEIGHT = 2;

    private static final int EXCERPT_LETTERS = 220;
    private static final int LEAD_LETTERS = 60;

    /** {@code marks} are the places in the excerpt of the words that were asked for. */
    public record Hit(ManualSection section, String excerpt, List<MatchResult> marks) {}

    private record Indexed(
            ManualSection section,
            SortedMap<String, Integer> text,
            SortedMap<String, Integer> heading,
            SortedMap<String, Integer> title,
            Set<String> pairs,
            int length) {}

    private record Scored(ManualSection section, int words, double score) {}

    private final Map<String, String> stems = new HashMap<>();
    private final List<Indexed> index;
    private final double usualLength;

    public ManualSearch(Manual manual) {
        index = manual.sections().stream()
                .filter(section -> !manual.contents().contains(section))
                .map(this::indexed)
                .toList();
        usualLength = index.stream().mapToInt(Indexed::length).average().orElse(1);
    }

    /** The best sections, best first. */
    public List<Hit> find(String question, int most) {
        List<String> wanted =
                SearchWords.wanted(question).stream().flatMap(this::asWritten).toList();
        double[] rarities = wanted.stream().mapToDouble(this::rarity).toArray();
        List<Scored> scored =
                index.stream().map(each -> scored(each, wanted, rarities)).toList();
        int mostWords = scored.stream().mapToInt(Scored::words).max().orElse(0);
        return scored.stream()
                .filter(each -> each.words() > 0 && each.words() >= mostWords - 1)
                .sorted(Comparator.comparingInt(Scored::words)
                        .thenComparingDouble(Scored::score)
                        .reversed())
                .limit(most)
                .map(each -> hit(each.section(), wanted))
                .toList();
    }

    /** A word that the manual has only as two, such as "lipsync", becomes those two. */
    private Stream<String> asWritten(String wanted) {
        if (index.stream().anyMatch(each -> times(each.text(), wanted) > 0)) {
            return Stream.of(wanted);
        }
        return IntStream.range(1, wanted.length())
                .mapToObj(cut -> List.of(stem(wanted.substring(0, cut)), wanted.substring(cut)))
                .filter(halves -> index.stream().anyMatch(each -> each.pairs().contains(String.join(" ", halves))))
                .findFirst()
                .orElse(List.of(wanted))
                .stream();
    }

    private Indexed indexed(ManualSection section) {
        SortedMap<String, Integer> text = counts(String.join("\n", section.passages()));
        int length = text.values().stream().mapToInt(Integer::intValue).sum();
        Set<String> pairs = Stream.concat(Stream.of(section.heading()), section.passages().stream())
                .flatMap(passage -> SearchWords.pairs(
                        SearchWords.telling(passage).map(this::stem).toList()))
                .collect(Collectors.toSet());
        return new Indexed(section, text, counts(section.heading()), counts(section.pageTitle()), pairs, length);
    }

    private SortedMap<String, Integer> counts(String text) {
        SortedMap<String, Integer> counts = new TreeMap<>();
        SearchWords.words(text).forEach(word -> counts.merge(stem(word), 1, Integer::sum));
        return counts;
    }

    private String stem(String word) {
        return stems.computeIfAbsent(word, SearchWords::stem);
    }

    private static double times(SortedMap<String, Integer> counts, String wanted) {
        return counts.subMap(wanted, wanted + Character.MAX_VALUE).entrySet().stream()
                .mapToDouble(word -> word.getValue() * (word.getKey().equals(wanted) ? 1 : PREFIX_WEIGHT))
                .sum();
    }

    private double rarity(String wanted) {
        long having =
                index.stream().filter(each -> times(each.text(), wanted) > 0).count();
        return Math.log(1 + (index.size() - having + 0.5) / (having + 0.5));
    }

    private Scored scored(Indexed each, List<String> wanted, double[] rarities) {
        double half = SATURATION * (1 - LENGTH_EFFECT + LENGTH_EFFECT * each.length() / usualLength);
        int words = 0;
        double score = 0;
        for (int i = 0; i < wanted.size(); i++) {
            double inText = times(each.text(), wanted.get(i));
            double weight = inText * (SATURATION + 1) / (inText + half)
                    + HEADING_WEIGHT * Math.min(1, times(each.heading(), wanted.get(i)))
                    + TITLE_WEIGHT * Math.min(1, times(each.title(), wanted.get(i)));
            words += weight > 0 ? 1 : 0;
            score += rarities[i] * weight;
        }
        score *= 1
                + PHRASE_WEIGHT
                        * SearchWords.pairs(wanted)
                                .filter(each.pairs()::contains)
                                .count();
        boolean guide = FileNames.folder(each.section().link().file()).endsWith("guides");
        return new Scored(each.section(), words, guide ? GUIDE_WEIGHT * score : score);
    }

    /** Quotes the first passage that has most of the words, from a little before the first of them. */
    private Hit hit(ManualSection section, List<String> wanted) {
        String passage = section.passages().stream()
                .max(Comparator.comparingLong(each -> marks(each, wanted).stream()
                        .map(mark -> stem(mark.group()))
                        .distinct()
                        .count()))
                .orElse("");
        int first = marks(passage, wanted).stream()
                .findFirst()
                .map(MatchResult::start)
                .orElse(0);
        int start = first < EXCERPT_LETTERS - LEAD_LETTERS ? 0 : passage.lastIndexOf(' ', first - LEAD_LETTERS) + 1;
        int end = passage.indexOf(' ', start + EXCERPT_LETTERS);
        String excerpt =
                (start > 0 ? "…" : "") + (end < 0 ? passage.substring(start) : passage.substring(start, end) + "…");
        return new Hit(section, excerpt, marks(excerpt, wanted));
    }

    private List<MatchResult> marks(String text, List<String> wanted) {
        return SearchWords.WORD
                .matcher(text)
                .results()
                .filter(word -> wanted.stream().anyMatch(stem(word.group())::startsWith))
                .toList();
    }
}
