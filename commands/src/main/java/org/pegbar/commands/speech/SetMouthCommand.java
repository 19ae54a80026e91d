package org.pegbar.commands.speech;

import java.util.Optional;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.dialogue.SpokenLine;
import org.pegbar.film.speech.Dialogue;
import org.pegbar.film.speech.Speakers;
import org.pegbar.speech.mouth.MouthShape;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

@Declared(
        help =
                "Corrects the mouth on some frames of a line. Without a shape, it takes the corrections there off again.",
        examples = {"set-mouth knight a --frames 31-32", "set-mouth knight --frames 1-"})
public record SetMouthCommand(
        @Param(value = "the layer that speaks", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(value = "the shape's letter", positional = true)
        Optional<MouthShape> shape,

        @Param("the frames to correct") Frames frames)
        implements Edit {
    @Override
    public Project apply(Project project) {
        String name = Speakers.named(project, layer).layer();
        if (Dialogue.lines(project.scene(), name).stream()
                .allMatch(line -> within(line).isEmpty())) {
            throw new Refusal("'" + name + "' says nothing on frames " + frames);
        }
        return Dialogue.change(
                project,
                name,
                line -> within(line)
                        .map(some -> line.corrected(
                                some,
                                shape.stream()
                                        .map(each -> line.correction(some, each, Optional.empty()))
                                        .toList()))
                        .orElse(line));
    }

    private Optional<Frames> within(SpokenLine line) {
        return line.frames()
                .filter(all -> all.first() <= frames.last() && frames.first() <= all.last())
                .map(all -> new Frames(Math.max(all.first(), frames.first()), Math.min(all.last(), frames.last())));
    }
}
