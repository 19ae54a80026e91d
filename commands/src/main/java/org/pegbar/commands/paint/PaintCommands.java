package org.pegbar.commands.paint;

import java.util.List;
import org.pegbar.commands.declare.Command;

/** The commands of this package, in the order of the manual. */
public final class PaintCommands {
    public static final List<Class<? extends Command>> ALL = List.of(
            FillCommand.class,
            GradientCommand.class,
            EditGradientCommand.class,
            ScribbleCommand.class,
            FillSpecksCommand.class,
            ColorizeCommand.class,
            MendCommand.class,
            ApprovePaintCommand.class,
            SwatchCommand.class,
            PaletteCommand.class,
            CleanUpCommand.class);

    private PaintCommands() {}
}
