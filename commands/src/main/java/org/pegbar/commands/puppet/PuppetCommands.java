package org.pegbar.commands.puppet;

import java.util.List;
import org.pegbar.commands.declare.Command;

/** The commands of this package, in the order of the manual. */
public final class PuppetCommands {
    public static final List<Class<? extends Command>> ALL = List.of(
            PuppetCommand.class,
            RigCommand.class,
            StandCommand.class,
            JointCommand.class,
            FaceCommand.class,
            AddLimbCommand.class,
            RemoveLimbCommand.class,
            TrimPuppetCommand.class,
            AttachCommand.class,
            DetachCommand.class,
            RecolorPuppetCommand.class,
            SwapPartCommand.class);

    private PuppetCommands() {}
}
