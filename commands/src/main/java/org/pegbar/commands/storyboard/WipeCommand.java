package org.pegbar.commands.storyboard;

import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Transition;
import org.pegbar.timing.units.Span;

@Declared(
        help =
                "Opens this scene with a wipe over the last picture of the one before, or over black. The film grows no longer.",
        examples = {"wipe --for 12", "wipe --for 1s --angle 30 --soft 80"})
public record WipeCommand(
        @Param(value = "how long it takes, such as 12 or 0.5s", name = "for", fallback = "12f", label = "TIME")
        Span lasting,

        @Param(value = "the way that the edge travels, in degrees clockwise from the right", fallback = "0")
        double angle,

        @Param(value = "the width of the edge in pixels", fallback = "0", min = 0)
        double soft)
        implements Edit {
    @Override
    public Project apply(Project project) {
        return CutCommand.open(project, Transition.Kind.WIPE, lasting, angle, soft);
    }
}
