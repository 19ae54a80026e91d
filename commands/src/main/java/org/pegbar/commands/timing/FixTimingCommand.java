package org.pegbar.commands.timing;

import java.util.Optional;
import org.pegbar.cel.Progress;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.spacing.Fix;

@Declared(
        help =
                "Puts a layer's timing right. It moves the drawings to where they belong, or keeps them and changes their exposures.",
        examples = {"fix-timing ball --as fall", "fix-timing ball --by exposures --size 4in"})
public record FixTimingCommand(
        @Param(value = "the layer; the one that moves unless given", positional = true, role = Param.Role.LAYER)
        Optional<String> layer,

        @Param(value = "what to change", fallback = "places")
        Fix by,

        CheckOptions options)
        implements Command {
    @Override
    public Edit resolve(Project project, Context context) {
        Checked checked = Checked.in(project, layer, options, context.progress());
        checked.leftBy(project, by, options).ifPresent(context.notices());
        return latest -> (latest.equals(project) ? checked : Checked.in(latest, layer, options, Progress.UNWATCHED))
                .fixed(latest, by);
    }
}
