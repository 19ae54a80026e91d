package org.pegbar.studio.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.pegbar.cel.Progress;
import org.pegbar.commands.declare.Declaration;
import org.pegbar.commands.farm.FarmOptions;
import org.pegbar.commands.farm.FarmRun;
import org.pegbar.commands.script.ShellWords;
import org.pegbar.io.ExitHook;
import org.pegbar.io.FileNames;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Notices;
import org.pegbar.studio.desk.Preferences;
import org.pegbar.studio.form.Choosers;
import org.pegbar.studio.form.CommandDialogs;
import org.pegbar.studio.form.Dialogs;
import org.pegbar.studio.form.Form;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;

/** Sends the film, as it is now, to a Slurm cluster, or writes the same job for another farm manager. */
public final class FarmDialog {
    private static final String REMEMBERED = "farm.";
    private static final int PATIENCE_SECONDS = 3;

    private final Document document;
    private final Notices notices;
    private final Preferences preferences;
    private final Choosers choosers;
    private final Dialogs dialogs;
    private final CommandDialogs forms;
    private final Watched<Way> way = new Watched<>(Way.FOLLOW);
    private Optional<Path> lastFilm = Optional.empty();

    private enum Way {
        FOLLOW("Submit to Slurm, and follow it here"),
        DETACH("Submit to Slurm, and leave it to run"),
        TEMPLATE("Write an Open Job Description template");

        private final String title;

        Way(String title) {
            this.title = title;
        }
    }

    FarmDialog(
            Document document,
            Notices notices,
            Preferences preferences,
            Choosers choosers,
            Dialogs dialogs,
            CommandDialogs forms) {
        this.document = document;
        this.notices = notices;
        this.preferences = preferences;
        this.choosers = choosers;
        this.dialogs = dialogs;
        this.forms = forms;
    }

    void open() {
        Declaration<FarmOptions> declaration = Declaration.of(FarmOptions.class);
        Map<String, String> given = new HashMap<>();
        declaration
                .parameters()
                .forEach(parameter -> preferences
                        .get(REMEMBERED + parameter.name())
                        // An earlier release remembered this, though it depends on the film.
                        .filter(_ -> !parameter.name().equals("chunk"))
                        .ifPresent(words -> given.put(parameter.name(), words)));
        given.put(
                "out",
                lastFilm.orElse(choosers.outputFolder()
                                .resolve(document.editor().name() + ".mp4"))
                        .toString());
        Form<FarmOptions> form = forms.form(declaration, given);
        JComboBox<String> ways = Widgets.choice(List.of(Way.values()), each -> each.title, way);
        ways.setName("Job");
        form.panel().add(Widgets.label("Job"));
        form.panel().add(ways);

        JPanel whole = new JPanel(new MigLayout("insets 0, wrap 1, gap 0 12", "[420,grow,fill]"));
        whole.add(
                Widgets.paragraph("The farm's machines must see the film's folder. Rendered pieces are kept beside the"
                        + " film, so a second run renders only what has changed."),
                "wmin 0");
        whole.add(form.panel());
        Dialogs.show(dialogs.of("Render on a farm", whole, "Start", () -> start(form.make())));
    }

    private boolean start(FarmOptions options) {
        Path film = options.film().output(false).path();
        if (!choosers.mayReplace(film)) {
            return false;
        }
        remember(options);
        Way chosen = way.get();
        document.start(
                "Take a snapshot",
                (project, context) -> FarmRun.plan(project, options, context.progress()),
                run -> send(run, chosen, film));
        return true;
    }

    private void send(FarmRun run, Way chosen, Path film) {
        notices.say(run.summary());
        document.start(
                "Farm " + FileNames.name(film),
                (_, context) -> switch (chosen) {
                    case FOLLOW -> {
                        follow(run, context.progress());
                        yield "The farm wrote " + film;
                    }
                    case DETACH -> "Slurm will write " + film + " (jobs " + String.join(", ", run.submit()) + ")";
                    case TEMPLATE -> "Wrote " + run.template();
                },
                notices::say);
    }

    /** Quitting cancels this, and the studio's end is then held back until Slurm has been told. */
    private static void follow(FarmRun run, Progress progress) throws IOException {
        CompletableFuture<Boolean> over = new CompletableFuture<>();
        try (var _ = new ExitHook(() -> over.completeOnTimeout(false, PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join())) {
            run.await(run.submit(), progress);
        } finally {
            over.complete(true);
        }
    }

    /** What a cluster needs is the same for every film. */
    private void remember(FarmOptions options) {
        lastFilm = Optional.of(options.film().out());
        preferences.put(
                REMEMBERED + "at-once", options.atOnce().map(Object::toString).orElse(""));
        preferences.put(REMEMBERED + "slurm", ShellWords.join(options.slurm()));
        preferences.put(
                REMEMBERED + "pegbar", options.pegbar().map(Path::toString).orElse(""));
    }
}
