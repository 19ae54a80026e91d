package org.pegbar.commands.paint;

import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.paint.Surface;
import org.pegbar.timing.Frames;

@Declared(
        help =
                "Takes a coloured drawing as right, as if it had been painted by hand. Colouring then leaves it alone and learns from it.",
        examples = {"approve-paint hero --frame 7"})
public record ApprovePaintCommand(
        @Param(value = "the layer", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(value = "the drawing's frame", fallback = "1", min = 1, max = Frames.LIMIT, role = Param.Role.FRAME)
        int frame)
        implements Edit {
    @Override
    public Project apply(Project project) {
        return Surface.approved(project, layer, frame);
    }
}
