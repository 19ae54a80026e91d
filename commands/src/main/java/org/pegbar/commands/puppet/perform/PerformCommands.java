package org.pegbar.commands.puppet.perform;

import java.util.List;
import org.pegbar.commands.declare.Command;

/** The commands of this package, in the order of the manual. */
public final class PerformCommands {
    public static final List<Class<? extends Command>> ALL = List.of(
            TakeCommand.class,
            LiveTakeCommand.class,
            RemoveTakeCommand.class,
            PerformCommand.class,
            DirectCommand.class,
            UnperformCommand.class,
            ActAgainCommand.class,
            PoseCommand.class,
            UnposeCommand.class,
            TeachCommand.class,
            BakePuppetCommand.class);

    private PerformCommands() {}
}
