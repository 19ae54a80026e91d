package org.pegbar.film.inbetween;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.cel.Point;
import org.pegbar.film.Project;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.HintAside;
import org.pegbar.film.library.Inbetween;
import org.pegbar.film.library.Library;
import org.pegbar.film.library.LinesAround;
import org.pegbar.film.library.Shelf;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;

/**
 * Sets a hint aside when an edit takes away the lines under one of its ends, and puts it back when they are drawn there
 * again. It looks only at keys that have just changed, so a hint that was given on bare paper stands.
 */
public final class StaleHints {
    private final Library before;
    private final Library after;

    /** Where hints ended before the edit. An end that is not among these has been given anew, or has moved with its ink. */
    private final Set<End> ends;

    private record End(int drawing, Point place) {}

    /** A hint between two drawings, whatever else their leg has. */
    private record Joining(int from, int to, Hint hint) {}

    private StaleHints(Library before, Library after) {
        this.before = before;
        this.after = after;
        ends = joinings(before, Inbetween.Leg::hints).stream()
                .map(joining -> new End(joining.from(), joining.hint().from()))
                .collect(Collectors.toSet());
    }

    /** The project after an edit, with each hint on a key that was changed in force or set aside. */
    public static Project after(Project before, Project after) {
        if (before.library() == after.library()
                || hintedLegs(after.library()).findAny().isEmpty()) {
            return after;
        }
        StaleHints check = new StaleHints(before.library(), after.library());
        Map<Inbetween.Leg, Inbetween.Leg> checked = new HashMap<>();
        Shelf<Drawing> drawings = after.library().drawings();
        for (Map.Entry<Integer, Drawing> each : drawings.dependents().entrySet()) {
            if (each.getValue().artwork() instanceof Inbetween inbetween) {
                Inbetween.Leg leg = inbetween.leg();
                Inbetween.Leg now = checked.computeIfAbsent(leg, check::checked);
                if (!now.equals(leg)) {
                    Inbetween changed = inbetween.withLeg(leg.withHints(now.hints(), now.aside()));
                    drawings = drawings.with(each.getKey(), each.getValue().withArtwork(changed));
                }
            }
        }
        return drawings == after.library().drawings()
                ? after
                : after.withLibrary(after.library().withDrawings(drawings));
    }

    /** What to tell the user of the hints that an edit has set aside or put back. */
    public static List<String> remarks(Project before, Project after) {
        if (before.library() == after.library()
                || hintedLegs(after.library()).findAny().isEmpty()) {
            return List.of();
        }
        Set<Joining> inForce = joinings(before.library(), Inbetween.Leg::hints);
        Set<Joining> aside = joinings(before.library(), Inbetween.Leg::hintsAside);
        List<String> remarks = new ArrayList<>();
        for (Layer layer : after.scene().allLayers()) {
            if (layer.content() instanceof Column column
                    && hasInbetweens(column, after.library().drawings())) {
                for (TimedLeg timed : TimedLeg.allOf(column, after.library())) {
                    Inbetween.Leg leg = timed.leg();
                    if (joinings(leg, leg.hintsAside()).anyMatch(inForce::contains)) {
                        remarks.add(setAside(layer.name(), timed));
                    }
                    if (joinings(leg, leg.hints()).anyMatch(aside::contains)) {
                        remarks.add(aHint(layer.name(), timed) + " is in force again");
                    }
                }
            }
        }
        return remarks;
    }

    /** What to say of a leg that has a hint set aside. */
    public static String setAside(String layer, TimedLeg timed) {
        return aHint(layer, timed) + " is set aside, because the lines under it have gone; draw them there again,"
                + " or give a new hint";
    }

    private static String aHint(String layer, TimedLeg timed) {
        return "a hint between frames " + timed.from() + " and " + timed.to() + " of layer '" + layer + "'";
    }

    private static boolean hasInbetweens(Column column, Shelf<Drawing> drawings) {
        return column.drawings().anyMatch(number -> !drawings.needs(number).isEmpty());
    }

    private Inbetween.Leg checked(Inbetween.Leg leg) {
        if (!isHinted(leg) || !(isRedrawn(leg.from()) || isRedrawn(leg.to()))) {
            return leg;
        }
        List<Hint> hints = new ArrayList<>();
        List<HintAside> aside = new ArrayList<>();
        for (Hint hint : leg.hints()) {
            if (hasLostItsLines(leg.from(), hint.from()) || hasLostItsLines(leg.to(), hint.to())) {
                aside.add(HintAside.of(hint, leg, before));
            } else {
                hints.add(hint);
            }
        }
        for (HintAside waiting : leg.aside()) {
            if (waiting.holds(leg, after)) {
                hints.add(waiting.hint());
            } else {
                aside.add(waiting);
            }
        }
        return leg.withHints(hints, aside);
    }

    private boolean hasLostItsLines(int key, Point place) {
        return isRedrawn(key)
                && ends.contains(new End(key, place))
                && !LinesAround.of(place, key, before).holds(place, key, after);
    }

    private boolean isRedrawn(int key) {
        return before.drawings()
                .find(key)
                .filter(old -> !old.artwork().equals(after.drawings().get(key).artwork()))
                .isPresent();
    }

    private static boolean isHinted(Inbetween.Leg leg) {
        return !leg.hints().isEmpty() || !leg.aside().isEmpty();
    }

    private static Stream<Inbetween.Leg> hintedLegs(Library library) {
        return library.drawings().dependents().values().stream()
                .flatMap(drawing ->
                        drawing.artwork() instanceof Inbetween inbetween ? Stream.of(inbetween.leg()) : Stream.empty())
                .filter(StaleHints::isHinted)
                .distinct();
    }

    /** Some of each leg's hints, both ways round. */
    private static Set<Joining> joinings(Library library, Function<Inbetween.Leg, List<Hint>> chosen) {
        return hintedLegs(library)
                .flatMap(leg -> Stream.of(leg, leg.reversed()))
                .flatMap(leg -> joinings(leg, chosen.apply(leg)))
                .collect(Collectors.toSet());
    }

    private static Stream<Joining> joinings(Inbetween.Leg leg, List<Hint> hints) {
        return hints.stream().map(hint -> new Joining(leg.from(), leg.to(), hint));
    }
}
