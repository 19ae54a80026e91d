package org.pegbar.commands.svg;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.InputGuard;
import org.pegbar.commands.declare.Misuse;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.declare.Report;
import org.pegbar.commands.declare.Task;
import org.pegbar.commands.files.Input;
import org.pegbar.film.Project;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.svg.SvgWriter;
import org.pegbar.timing.Frames;

@Declared(
        help =
                "Writes a frame as SVG. Vector strokes go out as they are, lines of pixels are traced, and paint, blends and blur are embedded as pictures.",
        examples = {"pegbar vectorize scan.png -o lines.svg", "pegbar vectorize film.pegbar --frame 12 -o frame.svg"})
public record VectorizeTask(
        @Param(value = "a picture, a script or a project", positional = true)
        Path input,

        @Param(value = "the frame", fallback = "1", min = 1, max = Frames.LIMIT)
        int frame,

        @Param(value = "the SVG to write", role = Param.Role.OUTPUT)
        Path out)
        implements Task {
    @Override
    public Report run(Context context) throws IOException {
        if (!FileNames.extension(out).equals("svg")) {
            throw new Misuse("vectorize writes SVG; give -o a name that ends in .svg");
        }
        InputGuard.check(input, out);
        try (Input opened = Input.open(input, Optional.empty(), context)) {
            boolean imported = !Input.isProject(input) && !Input.isScript(input);
            return Report.wrote(out).with("strokes", write(opened.project(), frame, imported, out, context));
        }
    }

    /** Writes a frame of the current scene, and says how many strokes it has. */
    public static int write(Project project, int frame, Path file, Context context) throws FileFault {
        return write(project, frame, false, file, context);
    }

    private static int write(Project project, int frame, boolean imported, Path file, Context context)
            throws FileFault {
        project.scene().requireFrames(Frames.of(frame));
        SvgWriter svg = SvgFrame.of(
                project, frame, imported, loss -> context.notices().accept(FileNames.name(file) + ": " + loss));
        svg.write(file);
        return svg.strokeCount();
    }
}
