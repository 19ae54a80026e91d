package org.pegbar.commands.timing;

import java.util.List;
import org.pegbar.commands.declare.Command;

/** The commands of this package, in the order of the manual. */
public final class TimingCommands {
    public static final List<Class<? extends Command>> ALL = List.of(
            MeasureCommand.class,
            SlugCommand.class,
            ChartCommand.class,
            AnimateCommand.class,
            MotionBlurCommand.class,
            CheckTimingCommand.class,
            FixTimingCommand.class);

    private TimingCommands() {}
}
