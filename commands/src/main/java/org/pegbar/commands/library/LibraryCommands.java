package org.pegbar.commands.library;

import java.util.List;
import org.pegbar.commands.declare.Command;

/** The commands of this package, in the order of the manual. */
public final class LibraryCommands {
    public static final List<Class<? extends Command>> ALL = List.of(
            FileCommand.class,
            FileFrameCommand.class,
            FileSceneCommand.class,
            RetrieveCommand.class,
            RelabelCommand.class,
            UnfileCommand.class,
            BringInCommand.class);

    private LibraryCommands() {}
}
