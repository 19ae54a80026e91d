package org.pegbar.commands.peg;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.pegbar.cel.Point;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Names;

@Declared(
        help = "Changes a peg's pivot, what it hangs on, or its beat.",
        examples = {"peg arm --pivot 310,220 --parent cart", "peg ball --on 2"})
public record PegCommand(
        @Param(value = "a layer, a peg or the camera", positional = true, role = Param.Role.PEG)
        String peg,

        @Param("the point it turns and scales about") Optional<Point> pivot,

        @Param(value = "the named peg to hang on, or none", label = "PEG")
        Optional<String> parent,

        @Param(value = "2 to move on twos, and so on", min = 1)
        Optional<Integer> on)
        implements Edit {
    @Override
    public Project apply(Project project) {
        List<String> pegs = List.copyOf(project.scene().rig().pegs().keySet());
        return project.changePeg(
                peg,
                old -> old.withPivot(pivot.orElse(old.pivot()))
                        .withStep(on.orElse(old.step()))
                        .withParent(
                                parent.isEmpty()
                                        ? old.parent()
                                        : parent.filter(name -> !name.equalsIgnoreCase("none"))
                                                .map(name -> Names.pick("peg", name, pegs, Function.identity()))));
    }
}
