package org.pegbar.commands.puppet.perform;

import java.util.List;
import java.util.Set;
import org.pegbar.body.pose.TakePart;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.puppet.Passes;

@Declared(
        help =
                "Takes the take off a puppet's body, face or hands, and leaves the others acting. The take stays in the project.",
        examples = "unperform fox --part face")
public record UnperformCommand(
        @Param(value = "the puppet's layer", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(value = "body, face or hands; all three unless given", label = "PART")
        List<TakePart> part)
        implements Edit {
    @Override
    public Project apply(Project project) {
        return new Passes(project, layer).without(part.isEmpty() ? TakePart.ALL : Set.copyOf(part));
    }
}
