package org.pegbar.commands.sheet;

import java.util.List;
import java.util.Optional;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Scene;
import org.pegbar.film.scene.Strip;
import org.pegbar.timing.Frames;

@Declared(
        help = "Moves drawings to other frames, over whatever is there. The drawing before them holds through the gap.",
        examples = {
            "move-frames ball --frames 5-6 --to 9",
            "move-frames ball --frames 1-2 --to 7 --insert",
            "move-frames rough --frames 1-12 --to 1 --into clean"
        })
public record MoveFramesCommand(
        Cells cells,

        @Param(value = "where the first of them goes", label = "FRAME", min = 1, max = Frames.LIMIT)
        int to,

        @Param(value = "another layer to move them to", role = Param.Role.LAYER, label = "LAYER")
        Optional<String> into,

        @Param("close the gap and make room, so that nothing is covered")
        boolean insert)
        implements Edit {
    @Override
    public Project apply(Project project) {
        Scene scene = project.scene();
        if (into.isEmpty() || cells.columns(scene).equals(List.of(scene.layer(into.get())))) {
            return cells.change(project, this::moveWithin);
        }
        return cells.change(
                new CopyFramesCommand(cells, to, into, insert, false).apply(project),
                (column, range) -> vacate(column, range, Cells.before(column, range)));
    }

    private Column moveWithin(Column column, Frames range) {
        Strip moved = Strip.of(column, range);
        int before = Cells.before(column, range);
        boolean backOverItself = to < range.first() && to + range.count() >= range.first();
        Column rest = vacate(
                column, range, backOverItself && before != Column.BLANK ? column.drawingOn(range.last()) : before);
        if (to < range.first() && range.last() >= column.length() && !insert) {
            // The end of the column comes up with them, in place of a hold that nobody asked for.
            int end = Math.max(to + range.count(), range.first());
            rest = Strip.NONE.splice(rest, end, Math.max(0, rest.length() - end + 1));
        }
        return moved.splice(rest, to, insert ? 0 : range.count());
    }

    private Column vacate(Column column, Frames range, int filling) {
        return Strip.of(filling, insert ? 0 : range.count()).splice(column, range.first(), range.count());
    }
}
