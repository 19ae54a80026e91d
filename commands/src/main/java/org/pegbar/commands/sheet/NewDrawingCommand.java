package org.pegbar.commands.sheet;

import java.util.Optional;
import org.pegbar.cel.tile.Cel;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Shelf;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Strip;
import org.pegbar.film.time.Retiming;
import org.pegbar.timing.Frames;

@Declared(
        help = "Starts a new drawing on a frame. It holds until the layer's next drawing.",
        examples = {
            "new-drawing ball --frame 3",
            "new-drawing ball --frame 5 --duplicate",
            "new-drawing ball --frame 3 --on 2 --insert"
        })
public record NewDrawingCommand(
        @Param(value = "the layer", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(value = "its first frame", min = 1, max = Frames.LIMIT, role = Param.Role.FRAME)
        int frame,

        @Param(value = "hold it for just so many frames", label = "K", min = 1, max = Frames.LIMIT)
        Optional<Integer> on,

        @Param("start from a copy of the drawing that shows there")
        boolean duplicate,

        @Param("push later drawings along to make room") boolean insert,

        @Param("what the x-sheet calls it; the next number unless given")
        Optional<String> label)
        implements Edit {
    @Override
    public Project apply(Project project) {
        Layer target = project.scene().layer(layer);
        Column column = target.column();
        Shelf<Drawing> drawings = project.library().drawings();
        Drawing start = project.artwork(target)
                .on(frame)
                .filter(_ -> duplicate)
                .map(shown -> drawings.get(column.drawingOn(frame)).withArtwork(shown))
                .orElse(Drawing.of("", Cel.BLANK));
        Drawing drawing = start.withLabel(label.orElseGet(() -> project.nextLabel(target)));
        int untilNext = insert || frame > column.length()
                ? 1
                : Math.min(column.length(), target.runOn(frame).last()) - frame + 1;
        Strip strip = Strip.of(drawings.nextNumber(), on.orElse(untilNext));
        return Cells.of(layer, Frames.of(frame))
                .retime(
                        project.withLibrary(project.library().withDrawings(drawings.add(drawing))),
                        (old, _) -> Retiming.writing(old.column(), strip, frame, insert));
    }
}
