package org.pegbar.cli;

import java.util.List;
import java.util.Optional;
import org.pegbar.commands.check.CheckTask;
import org.pegbar.commands.declare.Declaration;
import org.pegbar.commands.declare.Syntax;
import org.pegbar.commands.declare.Task;
import org.pegbar.commands.draw.BrushesTask;
import org.pegbar.commands.farm.FarmTask;
import org.pegbar.commands.farm.FarmWorkTask;
import org.pegbar.commands.files.BoardTask;
import org.pegbar.commands.files.InfoTask;
import org.pegbar.commands.files.LibraryTask;
import org.pegbar.commands.files.PaletteTask;
import org.pegbar.commands.files.PerformTask;
import org.pegbar.commands.files.RenderTask;
import org.pegbar.commands.files.RunTask;
import org.pegbar.commands.files.XsheetTask;
import org.pegbar.commands.inbetween.InbetweenTask;
import org.pegbar.commands.manual.ManualTask;
import org.pegbar.commands.motion.AugmentTask;
import org.pegbar.commands.paint.CleanUpTask;
import org.pegbar.commands.paint.ColorizeTask;
import org.pegbar.commands.paint.FillTask;
import org.pegbar.commands.puppet.perform.TrackTask;
import org.pegbar.commands.speech.LipSyncTask;
import org.pegbar.commands.speech.RecordVoiceTask;
import org.pegbar.commands.svg.VectorizeTask;
import org.pegbar.commands.timing.ConvertTask;
import org.pegbar.commands.timing.SpacingTask;
import picocli.CommandLine.Model.OptionSpec;

/** The subcommands, in the order of the help. */
final class Tasks {
    private static final List<Class<? extends Task>> TYPES = List.of(
            RenderTask.class,
            RunTask.class,
            InfoTask.class,
            LibraryTask.class,
            FillTask.class,
            ColorizeTask.class,
            CleanUpTask.class,
            PaletteTask.class,
            BrushesTask.class,
            InbetweenTask.class,
            VectorizeTask.class,
            SpacingTask.class,
            CheckTask.class,
            ConvertTask.class,
            TrackTask.class,
            LipSyncTask.class,
            RecordVoiceTask.class,
            PerformTask.class,
            XsheetTask.class,
            BoardTask.class,
            FarmTask.class,
            FarmWorkTask.class,
            AugmentTask.class,
            ManualTask.class);

    private Tasks() {}

    static List<Declaration<? extends Task>> all() {
        return TYPES.stream().<Declaration<? extends Task>>map(Declaration::of).toList();
    }

    static Optional<Declaration<? extends Task>> named(String name) {
        return all().stream().filter(task -> task.name().equalsIgnoreCase(name)).findFirst();
    }

    /** A task's words, with the options that every task has. */
    static <T extends Task> Syntax<T> syntax(Declaration<T> task) {
        return new Syntax<>(
                task,
                OptionSpec.builder("--json")
                        .description("print one JSON object, and nothing else")
                        .build(),
                OptionSpec.builder("-h", "--help")
                        .usageHelp(true)
                        .description("show this help")
                        .build());
    }
}
