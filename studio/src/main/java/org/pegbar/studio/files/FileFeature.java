package org.pegbar.studio.files;

import java.nio.file.Path;
import java.util.Optional;
import javax.swing.SwingUtilities;
import org.pegbar.commands.files.Input;
import org.pegbar.commands.intake.ImportCommand;
import org.pegbar.commands.intake.SoundCommand;
import org.pegbar.commands.scene.NewCommand;
import org.pegbar.io.FileNames;
import org.pegbar.io.exchange.XSheetPdf;
import org.pegbar.io.read.Sounds;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Opener;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.form.Choosers;
import org.pegbar.studio.form.CommandDialog;
import org.pegbar.studio.form.Dialogs;
import org.pegbar.studio.form.Writing;

/** The File menu. */
public final class FileFeature {
    private FileFeature() {}

    public static void install(Desk desk, Projects projects) {
        desk.add(
                UserAction.of("File", "New project…", () -> askForNew(desk, projects))
                        .withIcon("file-plus-outline")
                        .withKeys("ctrl N"),
                UserAction.of("File", "Open…", projects::chooseAndOpen)
                        .withIcon("folder-open-outline")
                        .withKeys("ctrl O"));
        projects.recent().stream()
                .filter(file -> !desk.editor().path().equals(Optional.of(file)))
                .forEach(file ->
                        desk.add(UserAction.of("File/Open recent", file.toString(), () -> projects.open(file))));
        desk.add(
                UserAction.of("File", "Save", () -> save(desk, projects, false))
                        .withIcon("content-save-outline")
                        .withKeys("ctrl S")
                        .startingGroup(),
                UserAction.of("File", "Save as…", () -> save(desk, projects, true))
                        .withKeys("ctrl shift S"),
                UserAction.of("File", "Close project", projects::closeProject).withKeys("ctrl W"),
                UserAction.of(
                                "File",
                                "Import…",
                                () -> Choosers.of(desk)
                                        .open(
                                                "Import a picture, a layered file, a folder, a video, a sound or a script")
                                        .ifPresent(file -> bringIn(desk, projects, file)))
                        .withIcon("import")
                        .withKeys("ctrl I")
                        .startingGroup(),
                CommandDialog.action(desk, "File", "Import with options…", ImportCommand.class),
                UserAction.of("File", "Add a sound to this scene…", () -> addSound(desk, false))
                        .withIcon("volume-high"),
                UserAction.of("File", "Add music across scenes…", () -> addSound(desk, true))
                        .withIcon("music-note"),
                UserAction.of("File", "Export…", () -> ExportDialog.open(desk))
                        .withIcon("export")
                        .withKeys("ctrl E")
                        .startingGroup(),
                UserAction.of("File", "Print the x-sheet…", () -> printSheet(desk)),
                UserAction.of("File", "Quit", projects::quit).withKeys("ctrl Q").startingGroup());
    }

    /** Does what suits a file that was dropped or chosen: opens a project, runs a script, adds a sound or a layer. */
    public static void bringIn(Desk desk, Projects projects, Path file) {
        Optional<Opener> special = desk.all(Opener.class).stream()
                .filter(opener -> opener.takes().test(file))
                .findFirst();
        if (special.isPresent()) {
            special.get().open().accept(file);
        } else if (Input.isProject(file)) {
            projects.open(file);
        } else if (Sounds.EXTENSIONS.contains(FileNames.extension(file))) {
            desk.start(new SoundCommand(file, desk.frame().get(), 1, false));
        } else {
            desk.start(
                    "Import " + FileNames.name(file),
                    (project, context) -> Input.start(file).resolve(project, context),
                    edit -> desk.editor().perform("Import " + FileNames.name(file), edit));
        }
    }

    private static void addSound(Desk desk, boolean runsOn) {
        Choosers.of(desk)
                .open(
                        "Add a sound, from frame " + desk.frame().get(),
                        Sounds.EXTENSIONS.stream().sorted().toArray(String[]::new))
                .ifPresent(
                        file -> desk.start(new SoundCommand(file, desk.frame().get(), 1, runsOn)));
    }

    private static void printSheet(Desk desk) {
        Choosers.of(desk)
                .save("Print the x-sheet as a PDF", desk.editor().name() + " x-sheet.pdf")
                .ifPresent(file -> Writing.start(desk, file, (project, _) -> XSheetPdf.write(project, file)));
    }

    private static void save(Desk desk, Projects projects, boolean askForName) {
        var _ = projects.save(askForName).thenAccept(saved -> {
            if (saved) {
                desk.say("Saved " + desk.editor().name() + ".");
            }
        });
    }

    private static void askForNew(Desk desk, Projects projects) {
        SceneChoice choice = new SceneChoice();
        Dialogs.show(Dialogs.of(desk, "New project", choice, "Create", () -> {
            NewCommand scene = choice.make();
            SwingUtilities.invokeLater(() -> projects.create(scene));
            return true;
        }));
    }
}
