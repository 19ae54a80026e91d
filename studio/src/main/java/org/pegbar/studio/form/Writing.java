package org.pegbar.studio.form;

import java.io.IOException;
import java.nio.file.Path;
import org.pegbar.commands.declare.Context;
import org.pegbar.film.Project;
import org.pegbar.io.FileNames;
import org.pegbar.studio.desk.Desk;

/** Writes a file from the project as it is now, as a job, and says when it is done. */
public final class Writing {
    /** The slow part. */
    @FunctionalInterface
    public interface Writer {
        void write(Project project, Context context) throws IOException;
    }

    private Writing() {}

    public static void start(Desk desk, Path file, Writer writer) {
        desk.start(
                "Export " + FileNames.name(file),
                (project, context) -> {
                    writer.write(project, context);
                    return file;
                },
                written -> desk.say("Wrote " + written));
    }
}
