package org.pegbar.commands.vector;

import java.util.List;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;

@Declared(
        help = "Erases a vector stroke as far as the nearest crossing on each side of a point.",
        examples = {"erase-stroke face 210,140", "erase-stroke face 210,140 --whole"})
public record EraseStrokeCommand(
        Picked stroke, @Param("erase all of it") boolean whole) implements Edit {
    @Override
    public Project apply(Project project) {
        return stroke.change(
                project,
                (inking, index) -> whole
                        ? inking.replaced(index, List.of())
                        : inking.erasedToCrossings(index, stroke.onLayer(project)));
    }
}
