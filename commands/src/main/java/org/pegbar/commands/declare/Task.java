package org.pegbar.commands.declare;

import java.io.IOException;

/** A job on files, such as {@code pegbar render}: a subcommand of the command line. */
public interface Task {
    Report run(Context context) throws IOException;
}
