package org.pegbar.body.rig;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.pegbar.body.pose.Side;

/**
 * What a bone's name hints at. Families disagree about words such as "shoulder", "arm" and "leg", so those count for
 * nothing.
 */
record BoneName(Optional<Side> side, Role role) {
    enum Role {
        /** Twist bones, controls and tips: never a joint of a limb. */
        EXTRA(
                "twist|roll|\\bik|ik\\b|pole|target|ctrl|\\bmch\\b|\\bend\\b|nub|finger|thumb|index|middle|\\bring|pinky|捩|先|ｉｋ"),
        WRIST("hand|wrist|手首"),
        ANKLE("foot|ankle|足首"),
        HINGE("elbow|fore ?arm|low(er)? ?arm|radius|knee|shin|calf|low(er)? ?leg|tibia|ひじ|ひざ"),
        ROOT("up(per)? ?arm|humerus|shldr|thigh|up(per)? ?leg|femur"),
        HEAD("head|頭"),
        UNKNOWN("");

        private final Pattern words;

        Role(String words) {
            this.words = Pattern.compile(words);
        }
    }

    private static final Pattern WORD_BREAK =
            Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})");
    private static final String JOINED =
            "(hand|wrist|foot|ankle|elbow|knee|hip|femur|tibia|humerus|radius|clavicle|shoulder)?\\b";
    private static final Pattern LEFT = Pattern.compile("left|左|\\bl" + JOINED);
    private static final Pattern RIGHT = Pattern.compile("right|右|\\br" + JOINED);

    static BoneName of(String name) {
        String words = WORD_BREAK
                .matcher(name.substring(name.lastIndexOf(':') + 1))
                .replaceAll(" ")
                .toLowerCase(Locale.ROOT);
        boolean left = LEFT.matcher(words).find();
        boolean right = RIGHT.matcher(words).find();
        return new BoneName(
                left == right ? Optional.empty() : Optional.of(left ? Side.LEFT : Side.RIGHT),
                Arrays.stream(Role.values())
                        .filter(role -> role.words.matcher(words).find())
                        .findFirst()
                        .orElseThrow());
    }
}
