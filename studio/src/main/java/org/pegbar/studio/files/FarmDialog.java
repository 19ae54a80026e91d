package org.pegbar.studio.files;

import java.util.Map;
import org.pegbar.commands.declare.Declaration;
import org.pegbar.commands.farm.FarmOptions;
import org.pegbar.commands.farm.FarmRun;
import org.pegbar.io.FileNames;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.form.Choosers;
import org.pegbar.studio.form.Dialogs;
import org.pegbar.studio.form.Form;

/** Sends the film, as it is now, to a Slurm cluster, and follows it as a job. */
public final class FarmDialog {
    private FarmDialog() {}

    public static void install(Desk desk) {
        desk.add(UserAction.of("File", "Render on a farm…", () -> open(desk)));
    }

    private static void open(Desk desk) {
        Form<FarmOptions> form = new Form<>(
                desk,
                Declaration.of(FarmOptions.class),
                Map.of("out", Projects.name(desk.editor()) + ".mp4"),
                () -> {});
        Dialogs.show(Dialogs.of(
                desk, "Render on a farm", form.panel(), "Submit", () -> desk.attempt(() -> submit(desk, form.make()))));
    }

    private static void submit(Desk desk, FarmOptions options) {
        if (Choosers.of(desk).mayReplace(options.film().out())) {
            desk.start(
                    "Farm " + FileNames.name(options.film().out()),
                    (project, context) -> {
                        FarmRun run = FarmRun.plan(project, options, context.progress());
                        run.await(run.submit(), context.progress());
                        return options.film().out();
                    },
                    written -> desk.say("The farm wrote " + written));
        }
    }
}
