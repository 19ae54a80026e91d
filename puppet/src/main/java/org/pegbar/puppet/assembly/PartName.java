package org.pegbar.puppet.assembly;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.pegbar.body.acting.Prop;
import org.pegbar.puppet.Viewpoint;

/**
 * What a cut-out is, going by the words in its name. The first kind that has one of the words wins, but a word
 * such as "sword" in "sword arm" only describes the next one.
 */
enum PartName {
    PAPER("background bg paper backdrop guide guides"),
    PROP("prop sword shield wand staff axe hammer bat club spear racket stick umbrella"),
    PUPIL("pupil pupils iris irises"),
    FEATURE("mouth lips eye eyes"),
    HAND("hand fist glove paw"),
    ARM("arm forearm upperarm lowerarm sleeve wing"),
    LEG("leg upperleg lowerleg thigh shin calf foot boot shoe"),
    HAIR("hair ear plume ponytail pigtail braid antenna feather"),
    TAIL("tail"),
    CAPE("cape cloak scarf"),
    HEAD("head face helmet"),
    HEADGEAR("nose brow brows eyebrow eyebrows hat cap glasses beard jaw chin"),
    BODY("body torso chest trunk hips pelvis skirt dress shirt belt"),
    UNKNOWN("");

    private static final Pattern WORD = Pattern.compile("\\p{Lu}?\\p{Ll}+|\\p{Lu}+(?!\\p{Ll})|(?<=[^\\d].{0,80})\\d+");
    private static final Pattern WEIGHT = Pattern.compile("(?i)[-_ (]*(\\d+(?:\\.\\d+)?\\s*(?:kg|g|lbs?|oz))\\b\\)?");
    private static final String VIEWS = "(?:(?<side>side|profile)|(?<back>back|rear)|three[-_ ]?quarters?|3[-_/]4)";
    private static final Pattern VIEW = Pattern.compile("(?i)(?:\\d+[-_. ]+)??" + VIEWS + "[-_ ]?view");
    private static final Pattern VIEW_SUFFIX = Pattern.compile("(?i)[-_ ]" + VIEWS + "$");
    private static final Set<String> SIDES = Set.of("left", "right", "l", "r", "near", "far", "front", "back");

    /** Words that say what a layer is for, whatever it shows. */
    private static final Set<String> LABELS = Set.of("guide", "guides", "prop");

    private static final double USUAL_PROP_KILOGRAMS = 1;

    private final String vocabulary;

    PartName(String vocabulary) {
        this.vocabulary = vocabulary;
    }

    static PartName of(String name) {
        if (WEIGHT.matcher(name).find()) {
            return PROP;
        }
        List<String> words = words(name);
        return IntStream.range(0, words.size())
                .filter(at -> at + 1 == words.size() || !describes(words.get(at), words.get(at + 1)))
                .mapToObj(at -> ofWord(words.get(at)))
                .min(Comparator.naturalOrder())
                .orElse(UNKNOWN);
    }

    private static PartName ofWord(String word) {
        return Arrays.stream(values())
                .filter(kind -> List.of(kind.vocabulary.split(" ")).contains(word))
                .findFirst()
                .orElse(UNKNOWN);
    }

    /** As in "bat wing", "paper hat" and "background leg". */
    private static boolean describes(String word, String next) {
        return (ofWord(word) == PAPER || ofWord(word) == PROP) && !LABELS.contains(word) && ofWord(next) != UNKNOWN;
    }

    /** What each member is in a group that is named in the plural, such as "Arms". */
    static PartName ofEach(String group) {
        return of(plain(group).replaceAll("(?i)feet", "foot").replaceAll("(?i)(?<=\\p{L})s(?!\\p{L})", ""));
    }

    /** The viewpoint of a group with a name such as "Side view". */
    static Optional<Viewpoint> viewpoint(String group) {
        Matcher view = VIEW.matcher(group.strip());
        return !view.matches()
                ? Optional.empty()
                : Optional.of(
                        view.group("side") != null
                                ? Viewpoint.SIDE
                                : view.group("back") != null ? Viewpoint.BACK : Viewpoint.THREE_QUARTER);
    }

    /** The name of a part of a view without the view's own, which an SVG needs to keep its ids apart. */
    static String withoutView(String name) {
        return VIEW_SUFFIX.matcher(name).replaceFirst("");
    }

    /** Whether the members of a group of this kind are alternatives, not pieces. */
    boolean swaps() {
        return this == FEATURE || this == HAND;
    }

    /** The words that tell one arm or leg from another, such as "left" or "2". */
    static List<String> which(String name) {
        return words(name).stream()
                .filter(word -> SIDES.contains(word) || Character.isDigit(word.charAt(0)))
                .map(word -> word.equals("left") || word.equals("right") ? word.substring(0, 1) : word)
                .sorted()
                .toList();
    }

    /** The weight in a name such as "sword 2kg". */
    static double kilograms(String name) {
        Matcher weight = WEIGHT.matcher(name);
        return weight.find() ? Prop.parseKilograms(weight.group(1)) : USUAL_PROP_KILOGRAMS;
    }

    /** A name without the number that put it in order, or its weight. */
    static String plain(String name) {
        String plain = WEIGHT.matcher(name)
                .replaceFirst("")
                .replaceFirst("^\\d+[-_. ]+", "")
                .strip();
        return plain.isEmpty() ? name : plain;
    }

    private static List<String> words(String name) {
        return WORD.matcher(plain(name))
                .results()
                .map(word -> word.group().toLowerCase(Locale.ROOT))
                .toList();
    }
}
