package org.pegbar.film.scene;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A scene's notes, in order of frame. They are known never to change, so one version of a scene hands them to the next
 * uncopied, and an edit costs the same however many words have been spoken.
 */
final class FrozenNotes extends AbstractMap<Integer, String> {
    private final SortedMap<Integer, String> byFrame;

    private FrozenNotes(SortedMap<Integer, String> byFrame) {
        this.byFrame = Collections.unmodifiableSortedMap(byFrame);
    }

    static Map<Integer, String> copyOf(Map<Integer, String> notes) {
        if (notes instanceof FrozenNotes) {
            return notes;
        }
        // Unlike the constructor, this sees when they are sorted already.
        SortedMap<Integer, String> copy = new TreeMap<>();
        copy.putAll(notes);
        return new FrozenNotes(copy);
    }

    /** A copy to change, which is made with no sorting. */
    SortedMap<Integer, String> thawed() {
        return new TreeMap<>(byFrame);
    }

    @Override
    public Set<Entry<Integer, String>> entrySet() {
        return byFrame.entrySet();
    }

    @Override
    public @Nullable String get(Object frame) {
        return byFrame.get(frame);
    }

    @Override
    public boolean containsKey(Object frame) {
        return byFrame.containsKey(frame);
    }
}
