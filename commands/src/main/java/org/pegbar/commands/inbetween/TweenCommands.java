package org.pegbar.commands.inbetween;

import java.util.List;
import org.pegbar.commands.declare.Command;

/** The commands of this package, in the order of the manual. */
public final class TweenCommands {
    public static final List<Class<? extends Command>> ALL = List.of(
            InbetweenCommand.class,
            RechartCommand.class,
            MoveTickCommand.class,
            HintCommand.class,
            ArcCommand.class,
            CornerCommand.class,
            PartChartCommand.class,
            RematchCommand.class,
            ClearInbetweensCommand.class);

    private TweenCommands() {}
}
