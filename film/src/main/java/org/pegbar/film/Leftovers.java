package org.pegbar.film;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Library;
import org.pegbar.film.library.Shelf;
import org.pegbar.film.library.Sound;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Scene;

/** Drops the drawings and sounds that an edit leaves with no use, so that deleted work gives its space back. */
public final class Leftovers {
    private Leftovers() {}

    /** The project after an edit, without what was in use before the edit and no longer is. */
    public static Project drop(Project before, Project after) {
        Library library = after.library();
        Shelf<Drawing> drawings = library.drawings();
        for (int number : unusedDrawings(before, after).stream().toArray()) {
            drawings = drawings.without(number);
        }
        BitSet unheard = sounds(before);
        unheard.andNot(sounds(after));
        Shelf<Sound> sounds = library.sounds();
        for (int number : unheard.stream().toArray()) {
            sounds = sounds.without(number);
        }
        return after.withLibrary(library.withDrawings(drawings).withSounds(sounds));
    }

    private static BitSet unusedDrawings(Project before, Project after) {
        BitSet kept = drawings(after);
        BitSet unused = drawings(before);
        unused.andNot(kept);
        if (!unused.isEmpty() && !after.library().drawings().dependentPages().isEmpty()) {
            addNeeded(unused, after.library());
            addNeeded(kept, after.library());
            unused.andNot(kept);
        }
        return unused;
    }

    /** The drawings that something other than a recipe refers to. */
    public static BitSet drawings(Project project) {
        BitSet used = new BitSet();
        for (Scene scene : project.scenes()) {
            for (Layer layer : scene.allLayers()) {
                if (layer.content() instanceof Column column) {
                    column.drawings().forEach(used::set);
                }
            }
        }
        return used;
    }

    private static BitSet sounds(Project project) {
        BitSet used = new BitSet();
        project.scenes().forEach(scene -> scene.sounds().forEach(track -> used.set(track.sound())));
        return used;
    }

    /** Adds the drawings that these are made from, and so on. */
    private static void addNeeded(BitSet drawings, Library library) {
        Deque<Integer> waiting = new ArrayDeque<>(drawings.stream().boxed().toList());
        while (!waiting.isEmpty()) {
            for (int needed : library.drawings().needs(waiting.pop())) {
                if (!drawings.get(needed)) {
                    drawings.set(needed);
                    waiting.push(needed);
                }
            }
        }
    }
}
