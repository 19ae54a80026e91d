package org.pegbar.commands.vector;

import java.util.List;
import org.pegbar.commands.declare.Command;

/** The commands of this package, in the order of the manual. */
public final class VectorCommands {
    public static final List<Class<? extends Command>> ALL = List.of(
            VectorCommand.class,
            MoveStrokeCommand.class,
            ReshapeStrokeCommand.class,
            StrokeWidthCommand.class,
            EraseStrokeCommand.class,
            VectorizeCommand.class,
            ImportStrokesCommand.class);

    private VectorCommands() {}
}
