package org.pegbar.film.edit;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.pegbar.film.Project;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Library;
import org.pegbar.film.library.Shelf;
import org.pegbar.film.scene.Layer;

/**
 * Drops the drawings that an edit leaves to no layer, and the sounds that it leaves on no track, so that deleted work gives
 * its space back. Its cost follows what the edit changed.
 */
public final class Leftovers {
    private Leftovers() {}

    static Project drop(Project before, Project edited) {
        Project after = withoutSpareInbetweens(before, edited);
        Library library = after.library();
        BitSet unused = unusedDrawings(before, after);
        BitSet unheard = sounds(before);
        unheard.andNot(sounds(after));
        return unused.isEmpty() && unheard.isEmpty()
                ? after
                : after.withLibrary(library.withDrawings(without(unused, library.drawings()))
                        .withSounds(without(unheard, library.sounds())));
    }

    private static <T> Shelf<T> without(BitSet numbers, Shelf<T> shelf) {
        Shelf<T> rest = shelf;
        for (int number : numbers.stream().toArray()) {
            rest = rest.without(number);
        }
        return rest;
    }

    /** A live in-between is nobody's work: it is made again whenever its gap is. */
    private static Project withoutSpareInbetweens(Project before, Project after) {
        Shelf<Drawing> drawings = after.library().drawings();
        Predicate<Integer> live =
                spare -> !drawings.needs(spare).isEmpty() && drawings.get(spare).mark() == Drawing.Mark.IN_BETWEEN;
        if (after.scenes().isEmpty()
                || changedLayers(after, before)
                        .flatMap(layer -> layer.spares().stream())
                        .noneMatch(live)) {
            return after;
        }
        return after.changeScene(scene -> scene.changeLayers(layer ->
                layer.withSpares(layer.spares().stream().filter(live.negate()).toList())));
    }

    private static BitSet unusedDrawings(Project before, Project after) {
        Shelf<Drawing> old = before.library().drawings();
        Shelf<Drawing> drawings = after.library().drawings();
        BitSet unused = owned(changedLayers(before, after));
        unused.set(Math.min(old.nextNumber(), drawings.nextNumber()), drawings.nextNumber());
        if (!old.dependentPages().isEmpty()) {
            drawings.changedSince(old).forEach(number -> old.needs(number).forEach(unused::set));
        }
        unused.andNot(owned(changedLayers(after, before)));
        if (!unused.isEmpty()) {
            addNeeded(unused, drawings);
            BitSet kept = drawings(after);
            addNeeded(kept, drawings);
            unused.andNot(kept);
        }
        return unused;
    }

    /** The layers of one version of a project that the other does not have. */
    private static Stream<Layer> changedLayers(Project project, Project other) {
        return lacking(
                lacking(project.scenes(), other.scenes()).stream()
                        .flatMap(scene -> scene.allLayers().stream())
                        .toList(),
                lacking(other.scenes(), project.scenes()).stream()
                        .flatMap(scene -> scene.allLayers().stream())
                        .toList())
                .stream();
    }

    /** An edit leaves most things in their places, so those at each end are passed over before any is looked up. */
    private static <T> List<T> lacking(List<T> all, List<T> allOthers) {
        int shorter = Math.min(all.size(), allOthers.size());
        int head = 0;
        while (head < shorter && all.get(head) == allOthers.get(head)) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter && all.get(all.size() - 1 - tail) == allOthers.get(allOthers.size() - 1 - tail)) {
            tail++;
        }
        List<T> things = all.subList(head, all.size() - tail);
        List<T> others = allOthers.subList(head, allOthers.size() - tail);
        Set<T> known = Collections.newSetFromMap(new IdentityHashMap<>(others.size()));
        known.addAll(others);
        return things.stream().filter(thing -> !known.contains(thing)).toList();
    }

    /** The drawings that layers own. */
    public static BitSet drawings(Project project) {
        return owned(project.scenes().stream().flatMap(scene -> scene.allLayers().stream()));
    }

    private static BitSet owned(Stream<Layer> layers) {
        BitSet owned = new BitSet();
        layers.flatMapToInt(Layer::drawings).forEach(owned::set);
        return owned;
    }

    private static BitSet sounds(Project project) {
        BitSet used = new BitSet();
        project.scenes().forEach(scene -> scene.sounds().forEach(track -> used.set(track.sound())));
        return used;
    }

    /** Adds the drawings that these are made from, and so on. */
    private static void addNeeded(BitSet numbers, Shelf<Drawing> drawings) {
        Deque<Integer> waiting = new ArrayDeque<>(
                drawings.dependentPages().isEmpty()
                        ? List.of()
                        : numbers.stream().boxed().toList());
        while (!waiting.isEmpty()) {
            for (int needed : drawings.needs(waiting.pop())) {
                if (!numbers.get(needed)) {
                    numbers.set(needed);
                    waiting.push(needed);
                }
            }
        }
    }
}
