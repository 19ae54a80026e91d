package org.pegbar.film.inbetween;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import org.pegbar.cel.tile.Stored;
import org.pegbar.film.Project;
import org.pegbar.film.library.Artwork;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Inbetween;
import org.pegbar.film.library.LegMatch;
import org.pegbar.film.library.Library;
import org.pegbar.film.library.Shelf;
import org.pegbar.film.scene.Layer;

/**
 * Keeps each leg's stored match in step with its drawings and hints. A leg that may have changed is given a match that
 * is worked out when it is first drawn or saved, so no edit waits. That keeps the old match if it proves still to fit.
 */
public final class StoredMatches {
    private final Library after;
    /** The legs whose matches are in doubt, each with the numbers of its in-betweens. */
    private final Map<Inbetween.Leg, List<Integer>> due;

    private Shelf<Drawing> drawings;

    private StoredMatches(Library after, Map<Inbetween.Leg, List<Integer>> due) {
        this.after = after;
        this.due = due;
        drawings = after.drawings();
    }

    /** The project after an edit, with a new match on its way for each leg that the edit may have changed. */
    public static Project after(Project before, Project after) {
        if (after.library().drawings().dependentPages().isEmpty()) {
            return after;
        }
        Project renewed = after;
        if (before.library() != after.library()) {
            Map<Inbetween.Leg, List<Integer>> due = legs(after.library());
            due.values().removeIf(numbers -> untouched(numbers, before.library(), after.library()));
            renewed = new StoredMatches(after.library(), due).renewedIn(after, StoredMatches::fitting);
        }
        if (renewed != after) {
            return SmoothKeys.linked(renewed, _ -> true);
        }
        Set<Layer.Content> known = Collections.newSetFromMap(new IdentityHashMap<>());
        before.scenes().forEach(scene -> scene.allLayers().forEach(layer -> known.add(layer.content())));
        return SmoothKeys.linked(after, layer -> !known.contains(layer.content()));
    }

    /** The same for every leg, in a project whose matches may be missing or out of date. */
    public static Project checked(Project project) {
        return SmoothKeys.linked(
                new StoredMatches(project.library(), legs(project.library()))
                        .renewedIn(project, StoredMatches::fitting),
                _ -> true);
    }

    /** With the matches that the first release, which stored none, drew a project's in-betweens from. */
    public static Project asFirstReleased(Project project) {
        return new StoredMatches(project.library(), legs(project.library()))
                .renewedIn(project, (leg, library) -> Stored.promised(() -> leg.firstReleaseMatch(library)));
    }

    private static Stored<LegMatch> fitting(Inbetween.Leg leg, Library library) {
        Inbetween.Leg known = leg.withMatches(Stored::known).withPassages(Optional.empty(), Optional.empty());
        return Stored.later(() -> known.fittingMatch(library), known.match());
    }

    /** With these matches for all the in-betweens of their legs. */
    public static Project replaced(Project project, Map<Inbetween.Leg, LegMatch> matches) {
        StoredMatches change = new StoredMatches(project.library(), legs(project.library()));
        matches.forEach((leg, match) -> change.give(change.due.getOrDefault(leg, List.of()), Stored.of(match)));
        return SmoothKeys.linked(change.doneIn(project), _ -> true);
    }

    private static Map<Inbetween.Leg, List<Integer>> legs(Library library) {
        Map<Inbetween.Leg, List<Integer>> legs = new LinkedHashMap<>();
        library.drawings().dependents().forEach((number, drawing) -> {
            if (drawing.artwork() instanceof Inbetween inbetween) {
                legs.computeIfAbsent(inbetween.leg(), _ -> new ArrayList<>()).add(number);
            }
        });
        return legs;
    }

    private static boolean untouched(List<Integer> numbers, Library before, Library after) {
        Artwork sample = after.drawings().get(numbers.getFirst()).artwork();
        return numbers.stream().allMatch(number -> sameLeg(number, before, after))
                && sample.ingredients(before).equals(sample.ingredients(after));
    }

    private static boolean sameLeg(int number, Library before, Library after) {
        return before.drawings().find(number).map(Drawing::artwork).orElse(null) instanceof Inbetween old
                && after.drawings().get(number).artwork() instanceof Inbetween now
                && old.leg().equals(now.leg())
                && now.leg().match().isPresent()
                && old.leg().match().equals(now.leg().match());
    }

    private Project renewedIn(Project project, BiFunction<Inbetween.Leg, Library, Stored<LegMatch>> matching) {
        List.copyOf(due.keySet()).forEach(leg -> renew(leg, matching));
        return doneIn(project);
    }

    private void renew(Inbetween.Leg leg, BiFunction<Inbetween.Leg, Library, Stored<LegMatch>> matching) {
        List<Integer> numbers = due.remove(leg);
        if (numbers == null) {
            return;
        }
        List<Integer> keys = List.of(leg.from(), leg.to());
        // A breakdown may be a live in-between itself, and must have its own match first.
        for (int key : keys) {
            if (drawings.get(key).artwork() instanceof Inbetween breakdown) {
                renew(breakdown.leg(), matching);
            }
        }
        give(numbers, matching.apply(leg, after.withDrawings(drawings.excerpt(keys))));
    }

    private void give(List<Integer> numbers, Stored<LegMatch> match) {
        for (int number : numbers) {
            Drawing drawing = drawings.get(number);
            Inbetween inbetween = (Inbetween) drawing.artwork();
            drawings = drawings.with(
                    number,
                    drawing.withArtwork(inbetween.withLeg(inbetween.leg().withMatch(match))));
        }
    }

    private Project doneIn(Project project) {
        return drawings == after.drawings() ? project : project.withLibrary(after.withDrawings(drawings));
    }
}
