package org.pegbar.commands.sheet;

import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Strip;

@Declared(
        help = "Takes frames out and closes the gap. A drawing that is then exposed nowhere is deleted.",
        examples = "remove-frames ball --frames 5-6")
public record RemoveFramesCommand(Cells cells) implements Edit {
    @Override
    public Project apply(Project project) {
        return cells.change(
                project,
                (column, range) -> range.first() > column.length() && column.after() != Column.After.LOOP
                        ? column
                        : Strip.NONE.splice(column, range.first(), range.count()));
    }
}
