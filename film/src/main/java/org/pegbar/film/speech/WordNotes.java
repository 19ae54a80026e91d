package org.pegbar.film.speech;

import java.util.List;
import java.util.Map;
import org.pegbar.film.dialogue.SpokenLine;
import org.pegbar.film.scene.Scene;

/** A line's words in the x-sheet's column of notes, after anything else that is noted on their frames. */
final class WordNotes {
    private WordNotes() {}

    static Scene written(Scene scene, List<SpokenLine> lines) {
        return scene.changeNotes(notes -> words(lines)
                .forEach(word -> notes.merge(word.getKey(), word.getValue(), (old, more) -> old + " " + more)));
    }

    static Scene erased(Scene scene, List<SpokenLine> lines) {
        return scene.changeNotes(notes -> erase(notes, lines));
    }

    private static void erase(Map<Integer, String> notes, List<SpokenLine> lines) {
        for (Map.Entry<Integer, String> word : words(lines).reversed()) {
            String spaced = " " + notes.getOrDefault(word.getKey(), "") + " ";
            int at = spaced.lastIndexOf(" " + word.getValue() + " ");
            if (at >= 0) {
                String rest = (spaced.substring(0, at)
                                + spaced.substring(at + 1 + word.getValue().length()))
                        .strip();
                notes.compute(word.getKey(), (_, _) -> rest.isEmpty() ? null : rest);
            }
        }
    }

    private static List<Map.Entry<Integer, String>> words(List<SpokenLine> lines) {
        return lines.stream()
                .flatMap(line -> line.frames().stream()
                        .flatMap(frames -> line.reading().words().stream()
                                .map(word -> Map.entry(line.laid().frameAt(word.seconds()), word.text()))
                                .filter(word -> frames.contains(word.getKey()))))
                .toList();
    }
}
