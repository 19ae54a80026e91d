package org.pegbar.commands.declare;

import java.io.IOException;
import org.pegbar.film.Project;

/** A line of a script: an operation on a project. One that is quick and reads no files is simply an {@link Edit}. */
public interface Command {
    /**
     * Does the slow part, on any thread, and gives the change to make. The studio may apply that to a later version of
     * the project, if the user has gone on working.
     */
    Edit resolve(Project project, Context context) throws IOException;
}
