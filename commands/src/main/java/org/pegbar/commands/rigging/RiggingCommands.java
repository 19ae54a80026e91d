package org.pegbar.commands.rigging;

import java.util.List;
import org.pegbar.commands.declare.Command;

/** The commands of this package, in the order of the manual. */
public final class RiggingCommands {
    public static final List<Class<? extends Command>> ALL = List.of(
            BonesCommand.class,
            RemoveBoneCommand.class,
            BindCommand.class,
            JointRuleCommand.class,
            AdjustCommand.class,
            ActKeysCommand.class,
            KeepPoseCommand.class,
            UsePoseCommand.class,
            ForgetPoseCommand.class,
            AddDialCommand.class,
            RemoveDialCommand.class,
            DialCommand.class,
            OrderBoneCommand.class);

    private RiggingCommands() {}
}
