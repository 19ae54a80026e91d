package org.pegbar.commands.declare;

import org.pegbar.film.Project;

/** A change to a project, as a pure function. Undo is the previous value, so no edit has undo code. */
@FunctionalInterface
public interface Edit extends Command {
    Project apply(Project project);

    @Override
    default Edit resolve(Project project, Context context) {
        return this;
    }
}
