package org.pegbar.commands.storyboard;

import java.util.Optional;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.timing.Frames;
import org.pegbar.timing.units.Span;

@Declared(
        help =
                "Closes this scene with a fade to black over its last frames. If the next one opens with a dissolve, that rises from the black.",
        examples = {"fade-to-black --for 1s", "fade-to-black --for 0"})
public record FadeToBlackCommand(
        @Param(
                value = "how long it takes, such as 12 or 0.5s; 0 takes it away",
                name = "for",
                fallback = "1s",
                label = "TIME")
        Span lasting)
        implements Edit {
    @Override
    public Project apply(Project project) {
        Optional<Integer> frames =
                Optional.of(lasting).filter(time -> time.amount() != 0).map(project.scene()::framesOf);
        frames.ifPresent(count -> project.scene().requireFrames(new Frames(1, count)));
        return StoryboardCommands.changePanel(project, panel -> panel.withFadeOut(frames));
    }
}
