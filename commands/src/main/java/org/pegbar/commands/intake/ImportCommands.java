package org.pegbar.commands.intake;

import java.util.List;
import org.pegbar.commands.declare.Command;

/** The commands of this package, in the order of the manual. */
public final class ImportCommands {
    public static final List<Class<? extends Command>> ALL = List.of(ImportCommand.class, SoundCommand.class);

    private ImportCommands() {}
}
