package org.pegbar.commands.speech;

import java.util.stream.Stream;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.speech.Dialogue;
import org.pegbar.film.speech.Speakers;

@Declared(
        help = "Takes a layer's lip-sync off, with its nods, blinks and words. The sounds stay.",
        examples = "remove-lip-sync knight")
public record RemoveLipSyncCommand(
        @Param(value = "the layer that speaks", positional = true, role = Param.Role.LAYER)
        String layer) implements Edit {
    @Override
    public Project apply(Project project) {
        String name = Speakers.named(project, layer).layer();
        return Dialogue.restaged(project, name, lifted -> Dialogue.withLines(lifted, name, _ -> Stream.empty()));
    }
}
