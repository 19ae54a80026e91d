package org.pegbar.commands.scene;

import java.util.List;
import org.pegbar.commands.declare.Command;

/** The commands of this package, in the order of the manual. */
public final class SceneCommands {
    public static final List<Class<? extends Command>> ALL =
            List.of(NewCommand.class, SceneCommand.class, SettingsCommand.class);

    private SceneCommands() {}
}
