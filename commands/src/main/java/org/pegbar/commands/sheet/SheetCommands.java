package org.pegbar.commands.sheet;

import java.util.List;
import org.pegbar.commands.declare.Command;

/** The commands of this package, in the order of the manual. */
public final class SheetCommands {
    public static final List<Class<? extends Command>> ALL = List.of(
            NewDrawingCommand.class,
            ExposeCommand.class,
            HoldCommand.class,
            RetimeCommand.class,
            MoveFramesCommand.class,
            CopyFramesCommand.class,
            InsertFramesCommand.class,
            RemoveFramesCommand.class,
            ClearFramesCommand.class,
            DeleteDrawingsCommand.class,
            ReverseFramesCommand.class,
            InsertTimeCommand.class,
            RemoveTimeCommand.class,
            LoopCommand.class,
            EndingCommand.class,
            MarkCommand.class,
            RenumberCommand.class,
            NoteCommand.class,
            TrackCommand.class,
            TrimSoundCommand.class,
            KeyLoudnessCommand.class,
            MoveLoudnessKeyCommand.class,
            UnkeyLoudnessCommand.class,
            DeleteTrackCommand.class);

    private SheetCommands() {}
}
