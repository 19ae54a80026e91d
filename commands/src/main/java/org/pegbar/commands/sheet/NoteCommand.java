package org.pegbar.commands.sheet;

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
        Optional<String> words = text.filter(typed -> !typed.isBlank()).map(String::strip);
        return words.equals(Optional.ofNullable(project.scene().notes().get(frame)))
                ? project
                : project.changeScene(
                        scene -> scene.changeNotes(notes -> notes.compute(frame, (_, _) -> words.orElse(null))));
    }
}
