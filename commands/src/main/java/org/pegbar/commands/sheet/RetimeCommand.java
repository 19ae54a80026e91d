package org.pegbar.commands.sheet;

import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Strip;
import org.pegbar.timing.Frames;

@Declared(
        help = "Puts drawings on ones, twos, threes or more. What follows moves to fit.",
        examples = {"retime ball --on 2", "retime hero --frames 9-16 --on 1"})
public record RetimeCommand(
        Cells cells,

        @Param(value = "frames to hold each drawing", label = "K", min = 1, max = Frames.LIMIT)
        int on) implements Edit {
    @Override
    public Project apply(Project project) {
        return cells.change(project, (column, range) -> {
            if (column.length() == 0) {
                return column;
            }
            // A drawing that the range only touches is retimed whole; the last hold counts as far as it is written.
            int first = column.runOn(range.first()).first();
            int last = Math.min(
                    column.runOn(range.last()).last(),
                    Math.max(range.last(), column.after() == Column.After.LOOP ? Frames.LIMIT : column.length()));
            Frames whole = new Frames(first, last);
            return Strip.of(column, whole).on(on).splice(column, first, whole.count());
        });
    }
}
