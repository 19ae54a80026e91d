package org.pegbar.commands.storyboard;

import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Transition;
import org.pegbar.timing.units.Span;

@Declared(
        help =
                "Opens this scene with a dissolve from the last picture of the one before, or from black. On a board the bulbs change over one by one.",
        examples = "dissolve --for 0.5s")
public record DissolveCommand(
        @Param(value = "how long it takes, such as 12 or 0.5s", name = "for", fallback = "12f", label = "TIME")
        Span lasting)
        implements Edit {
    @Override
    public Project apply(Project project) {
        return CutCommand.open(project, Transition.Kind.DISSOLVE, lasting, 0, 0);
    }
}
