package org.pegbar.commands.sheet;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.timing.Frames;

@Declared(
        help = "Writes in the x-sheet's column of dialogue and notes. With no text, it rubs the note out.",
        examples = {"note 'Hel-' --frame 12", "note --frame 12"})
public record NoteCommand(
        @Param(value = "the words", positional = true) Optional<String> text,

        @Param(value = "the frame", min = 1, max = Frames.LIMIT, role = Param.Role.FRAME)
        int frame)
        implements Edit {
    @Override
    public Project apply(Project project) {
        Map<Integer, String> notes = new HashMap<>(project.scene().notes());
        text.filter(words -> !words.isBlank())
                .ifPresentOrElse(words -> notes.put(frame, words.strip()), () -> notes.remove(frame));
        return notes.equals(project.scene().notes()) ? project : project.changeScene(scene -> scene.withNotes(notes));
    }
}
