package org.pegbar.commands.vector;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.pegbar.cel.Affine;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.vector.Inking;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.draw.Pen;
import org.pegbar.film.Project;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Inked;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.vector.Strokes;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.svg.SvgStrokes;
import org.pegbar.timing.Frames;

@Declared(
        help = "Brings the shapes of an SVG in as vector strokes, over whatever the drawing has.",
        examples = {"import-strokes face.svg", "import-strokes open.svg --layer face --frame 9"})
public record ImportStrokesCommand(
        @Param(value = "the SVG", positional = true) Path file,

        @Param(
                value = "the layer, which is added if need be; named after the file unless given",
                role = Param.Role.LAYER)
        Optional<String> layer,

        @Param(
                value = "the frame; a drawing that is only held there is left as it is",
                fallback = "1",
                min = 1,
                max = Frames.LIMIT,
                role = Param.Role.FRAME)
        int frame)
        implements Command {
    @Override
    public Edit resolve(Project project, Context context) throws IOException {
        SvgStrokes svg = SvgStrokes.read(file);
        Plane rest = Plane.of(svg.rest());
        if (svg.inking().lines().isEmpty()) {
            throw new FileFault(file, "has no shapes of plain colour; import brings it in as a picture");
        }
        return now -> {
            String name = layer.orElseGet(() -> now.scene().unusedLayerName(FileNames.stem(file)));
            Project ready = new VectorCommand(name, false).apply(now);
            Layer target = ready.scene().layer(name);
            Affine toLayer = Pen.fieldToLayer(ready.scene(), name, frame);
            Inking strokes = svg.inking().moved(toLayer);
            if (target.column().drawingOn(frame) != Column.BLANK
                    && target.column().runOn(frame).first() == frame) {
                return new Strokes(ready, name, frame)
                        .change(inked -> inked.with(inked.inking().plus(strokes.lines())));
            }
            Inked artwork = Inked.of(
                    strokes,
                    rest.isEmpty() ? Cel.BLANK : Cel.BLANK.withPaint(rest).moved(toLayer));
            int last = Math.max(
                    frame,
                    Math.min(
                            target.column().length(),
                            target.column().runOn(frame).last()));
            return ready.expose(
                    name, new Frames(frame, last), new Drawing(ready.nextLabel(target), Drawing.Mark.KEY, artwork));
        };
    }
}
