package org.pegbar.film.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.pegbar.cel.Size;
import org.pegbar.timing.FrameRate;

class FrozenNotesTest {
    private static final Scene BLANK = Scene.of("One", Field.of(new Size(16, 16)), FrameRate.FILM);

    @Test
    void notesAreInOrderOfFrameAndNobodyElseCanChangeThem() {
        Map<Integer, String> given = new TreeMap<>(Comparator.reverseOrder());
        given.putAll(Map.of(40, "lo", 3, "Hel-"));
        Scene noted = BLANK.withNotes(given);
        given.clear();
        Scene erased = noted.changeNotes(notes -> notes.remove(3));

        assertThat(noted.notes()).containsExactly(Map.entry(3, "Hel-"), Map.entry(40, "lo"));
        assertThat(erased).isEqualTo(BLANK.withNotes(Map.of(40, "lo")));
        assertThatThrownBy(noted.notes()::clear).isInstanceOf(UnsupportedOperationException.class);
    }

    @Test
    void anEditThatLeavesTheNotesAloneDoesNotCopyThem() {
        Scene noted = BLANK.withNotes(Map.of(3, "Hel-"));

        assertThat(noted.withFrames(12).notes()).isSameAs(noted.notes());
    }
}
