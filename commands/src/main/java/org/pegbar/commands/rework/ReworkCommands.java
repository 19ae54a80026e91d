package org.pegbar.commands.rework;

import java.util.List;
import org.pegbar.commands.declare.Command;

/** The commands of this package, in the order of the manual. */
public final class ReworkCommands {
    public static final List<Class<? extends Command>> ALL = List.of(
            FieldCommand.class,
            ClearCommand.class,
            PointCommand.class,
            MovePointCommand.class,
            DeletePointCommand.class,
            TranslateCommand.class,
            CopyCommand.class,
            ReverseCommand.class,
            MeshCommand.class,
            PredominantCommand.class,
            BackgroundCommand.class);

    private ReworkCommands() {}
}
