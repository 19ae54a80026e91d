package org.pegbar.film.dialogue;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.pegbar.puppet.feature.FaceLookName;
import org.pegbar.puppet.feature.FacePart;
import org.pegbar.puppet.feature.NameWords;
import org.pegbar.speech.mouth.MouthShape;

/** The words by which the parts of a face, and their drawings, are known. */
public final class FaceNames {
    public static final Predicate<String> MOUTH = FacePart.MOUTH;
    public static final Predicate<String> EYES = FacePart.EYES;
    public static final Predicate<String> BROWS = FacePart.BROWS;
    public static final Predicate<String> HEAD = any("head|face");
    public static final Predicate<String> ON_HEAD = any("eyes?|(eye)?brows?|nose|hair|ears?|hat|glasses|beard");
    public static final Predicate<String> CLOSED = FaceLookName.CLOSED;
    public static final Predicate<String> RAISED = FaceLookName.RAISED;

    private static final int MOST_IN_A_SET = 64;
    private static final int FEWEST_IN_AN_UNNAMED_SET = 3;
    private static final Map<MouthShape, Predicate<String>> LOOKS = Map.of(
            MouthShape.A, any("shut|closed|m|bmp|mb"),
            MouthShape.B, any("teeth|ee|s|half|mid|consonants?"),
            MouthShape.C, any("open|eh"),
            MouthShape.D, any("wide|ah|aa|shout"),
            MouthShape.E, any("round|oh"),
            MouthShape.F, any("pucker|oo|w"),
            MouthShape.G, any("bite|v"),
            MouthShape.H, any("tongue"),
            MouthShape.X, any("neutral|idle|smile"));

    private FaceNames() {}

    private static Predicate<String> any(String words) {
        return new NameWords(words);
    }

    /** The shapes that some drawings' names say they are, in Rhubarb's letters, Preston Blair's names or plain words. */
    public static MouthChart chart(List<String> names) {
        // E is a letter and a name, for different shapes, and so the other names must say which is meant.
        long letters = names.stream()
                .filter(name -> lastWord(name).matches("(?i)[a-dghx]"))
                .count();
        long blair = names.stream()
                .filter(name -> lastWord(name).matches("(?i)mbp|etc|ai|o|u|fv|l|wq|rest"))
                .count();
        Map<MouthShape, String> drawings = new EnumMap<>(MouthShape.class);
        for (String name : names) {
            String word = lastWord(name);
            Optional<MouthShape> lettered =
                    word.length() == 1 && letters > blair ? MouthShape.ofLetter(word.charAt(0)) : Optional.empty();
            lettered.or(() -> MouthShape.ofBlairName(word)).ifPresent(shape -> drawings.putIfAbsent(shape, name));
        }
        for (String name : names) {
            MouthShape.ALL.stream()
                    .filter(shape -> !drawings.containsValue(name)
                            && LOOKS.getOrDefault(shape, _ -> false).test(lastWord(name)))
                    .findFirst()
                    .ifPresent(shape -> drawings.putIfAbsent(shape, name));
        }
        return new MouthChart(drawings);
    }

    /** Whether a folder holds a set of mouths or eyes, whose files' names are then worth keeping as labels. */
    public static boolean areOfOneFeature(String folder, List<String> names) {
        int shapes = names.size() > MOST_IN_A_SET ? 0 : chart(names).drawings().size();
        return (shapes >= 2 && (MOUTH.test(folder) || names.stream().allMatch(MOUTH)))
                || (shapes >= FEWEST_IN_AN_UNNAMED_SET
                        && names.stream().anyMatch(name -> lastWord(name).matches("(?i)x|mbp")))
                || (EYES.test(folder) && names.stream().anyMatch(CLOSED));
    }

    /** As in "mouth_AI" or "lisa-A 2". */
    private static String lastWord(String name) {
        return Pattern.compile("\\p{L}+")
                .matcher(name)
                .results()
                .map(MatchResult::group)
                .filter(MOUTH.negate())
                .reduce((_, later) -> later)
                .orElse("");
    }
}
