package org.pegbar.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.desktop.QuitResponse;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.cel.Point;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declaration;
import org.pegbar.commands.declare.Parameter;
import org.pegbar.commands.files.Input;
import org.pegbar.commands.files.Output;
import org.pegbar.commands.scene.SettingsCommand;
import org.pegbar.commands.script.Catalogue;
import org.pegbar.commands.script.Script;
import org.pegbar.film.scene.Layer;
import org.pegbar.io.read.Pictures;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.files.MacEvents;
import org.pegbar.studio.form.FormFeature;
import org.pegbar.timing.Frames;

class FilesTest {
    private static final String SCENE =
            "new --size 64x48 --frames 6\nlayer ink\nrectangle ink 0,0 20,20 --fill '#ff0000' --width 0";

    @TempDir
    Path folder;

    @Test
    void droppedFilesBecomeLayersAndOneThatCannotBeReadSaysWhy() throws IOException {
        Path picture = folder.resolve("Ciel d'été.PNG");
        ImageIO.write(new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB), "png", picture.toFile());
        try (Driver user = Driver.open(folder, SCENE)) {
            drop(user, picture);
            assertThat(user.project().scene().layers()).extracting(Layer::name).containsExactly("ink", "Ciel d'été");
            drop(user, Files.writeString(folder.resolve("broken.png"), "no picture"));
            assertThat(user.notice()).contains("broken.png");
            assertThat(user.project().scene().layers()).hasSize(2);
        }
    }

    @Test
    void allThatAnImportCannotKeepIsNamedAtOnce() throws IOException {
        Path pencil = Files.writeString(
                folder.resolve("old.pcl"),
                "<document><object><layer type='2' name='Curves'/><layer type='2' name='Title'/></object></document>");
        try (Driver user = Driver.open(folder, SCENE)) {
            drop(user, pencil);
            assertThat(user.notice()).contains("'Curves' is left out", "'Title' is left out");
        }
    }

    @Test
    void layersAreExportedFromTheFrameInHandAndWhatTheyLeaveOutIsNamed() throws IOException {
        try (Driver user = Driver.open(folder, SCENE)) {
            user.act(() -> user.desk().focus().frame().set(4));
            user.run("Export…");
            user.type("File", folder.resolve("still.mp4").toString());
            JComboBox<?> format = user.find(JComboBox.class, "Format");
            user.act(() -> format.setSelectedItem("Photoshop layers"));
            user.click("Export");
            user.settle();
            assertThat(user.notice()).contains("Exported " + folder.resolve("still.psd"), "one picture: frame 4");
        }
    }

    @Test
    void theFarmDialogWritesATemplateAndRemembersTheClustersSettings() throws IOException {
        try (Driver user = Driver.open(folder, SCENE)) {
            user.run("Render on a farm…");
            user.type("out", folder.resolve("film.mp4").toString());
            user.type("slurm", "partition=render");
            JComboBox<?> job = user.find(JComboBox.class, "Job");
            user.act(() -> job.setSelectedIndex(2));
            user.click("Start");
            Driver.await(() -> user.desk().notices().notice().get().text().endsWith("template.yaml"));
            assertThat(Path.of(user.notice().replace("Wrote ", ""))).content().contains("range: \"1-1\"");

            user.run("Render on a farm…");
            assertThat(user.find(JTextField.class, "slurm").getText()).isEqualTo("partition=render");
        }
    }

    @Test
    void theSearchFindsExportWhichWritesTheSelectedFrames() throws IOException {
        try (Driver user = Driver.open(folder, SCENE)) {
            user.act(() -> user.desk().focus().range().set(Optional.of(new Frames(5, 7))));
            user.key("ctrl K");
            user.type("Search commands", "expor");
            user.act(user.find(JTextField.class, "Search commands")::postActionEvent);
            choose(user, "Format", "PNG frames");
            choose(user, "Frames", "Selected frames");
            user.type("File", folder.resolve("out/f_####.png").toString());
            user.click("Export");
        }
        assertThat(folder.resolve("out").toFile().list())
                .containsExactlyInAnyOrder("f_0005.png", "f_0006.png", "f_0007.png");
        assertThat(Pictures.read(folder.resolve("out/f_0006.png")).get(5, 5)).isEqualTo(0xffff0000);
    }

    @Test
    void aMacsQuitAsksAboutUnsavedWorkInADoubleClickedProject() throws IOException {
        Path file = folder.resolve("film.pegbar");
        Output.of(file, false).save(Script.parse(SCENE, folder.resolve("film.peg")), Context.QUIET);
        try (Driver user = Driver.open(folder, SCENE)) {
            Studio studio = user.studio();
            MacEvents mac = new MacEvents(studio.projects());
            // The second arrives while the first is opening.
            user.act(() -> Stream.of(file, file).forEach(mac::open));
            Driver.await(() ->
                    studio.window().isEnabled() && studio.window().getTitle().startsWith("film.pegbar"));
            Desk desk = Driver.ask(studio::desk).orElseThrow();
            user.act(() -> desk.document().perform("Rename", SettingsCommand.ofName("Changed")));
            for (String answer : List.of("Cancel", "Save")) {
                Reply reply = new Reply(new CompletableFuture<>());
                SwingUtilities.invokeLater(() -> mac.quit(reply));
                Driver.await(() -> answer(answer));
                Driver.await(reply.quits()::isDone);
                assertThat(reply.quits()).isCompletedWithValue(answer.equals("Save"));
                assertThat(studio.window().isShowing()).isEqualTo(answer.equals("Cancel"));
            }
        }
        try (Input saved = Input.open(file, Optional.empty(), Context.QUIET)) {
            assertThat(saved.project().scene().name()).isEqualTo("Changed");
        }
    }

    @Test
    void closingAsksAboutWordsThatAreStillBeingTyped() throws IOException {
        try (Driver user = Driver.open(folder, SCENE)) {
            int layers = user.project().scene().layers().size();
            user.key("W");
            user.drag(new Point(20, 20));
            JTextField words = user.find(JTextField.class, "Words");
            user.act(() -> words.setText("The end"));
            SwingUtilities.invokeLater(user.studio().projects()::quit);
            Driver.await(() -> answer("Cancel"));
            assertThat(user.project().scene().layers()).hasSize(layers + 1);
        }
    }

    private record Reply(CompletableFuture<Boolean> quits) implements QuitResponse {
        @Override
        public void performQuit() {
            quits.complete(true);
        }

        @Override
        public void cancelQuit() {
            quits.complete(false);
        }
    }

    @Test
    void closingAsksAboutUnsavedWorkAndDoesAsItIsTold() throws IOException {
        Path file = folder.resolve("film.pegbar");
        Output.of(file, false).save(Script.parse(SCENE, folder.resolve("film.peg")), Context.QUIET);
        try (Driver user = Driver.open(folder, SCENE)) {
            Studio studio = user.studio();
            for (String answer : List.of("Don't save", "Save")) {
                user.act(() -> studio.projects().open(file));
                Driver.await(() -> studio.window().isEnabled()
                        && studio.window().getTitle().startsWith("film.pegbar"));
                Desk desk = Driver.ask(studio::desk).orElseThrow();
                assertThat(Driver.ask(desk.document()::scene).name()).isNotEqualTo("Changed");
                user.act(() -> desk.document().perform("Rename", SettingsCommand.ofName("Changed")));
                SwingUtilities.invokeLater(
                        () -> desk.registry().run(desk.registry().action("close-project")));
                Driver.await(() -> answer(answer));
                Driver.await(() -> studio.window().isEnabled()
                        && Driver.showing("film").findAny().isPresent());
            }
        }
        try (Input saved = Input.open(file, Optional.empty(), Context.QUIET)) {
            assertThat(saved.project().scene().name()).isEqualTo("Changed");
        }
    }

    @Test
    void everyDeclaredCommandHasADialog() throws IOException {
        try (Driver user = Driver.open(folder, SCENE)) {
            for (Declaration<? extends Command> command : Catalogue.all()) {
                JPanel controls = Driver.ask(() ->
                        FormFeature.forms(user.desk()).form(command, Map.of()).panel());
                assertThat(Stream.of(controls.getComponents())
                                .map(Component::getName)
                                .filter(name -> name != null && !name.equals("More options")))
                        .containsExactlyElementsOf(command.parameters().stream()
                                .map(Parameter::name)
                                .toList());
            }
        }
    }

    private static boolean answer(String text) {
        Optional<AbstractButton> button = Driver.showing("OptionPane.button")
                .map(AbstractButton.class::cast)
                .filter(each -> each.getText().equals(text))
                .findAny();
        button.ifPresent(each -> each.doClick(0));
        return button.isPresent();
    }

    private static void choose(Driver user, String list, String item) {
        JComboBox<?> box = user.find(JComboBox.class, list);
        user.act(() -> box.setSelectedItem(item));
    }

    private static void drop(Driver user, Path file) {
        JFrame window = user.studio().window();
        user.act(() -> window.getTransferHandler()
                .importData(new TransferHandler.TransferSupport(window, new Transferable() {
                    @Override
                    public DataFlavor[] getTransferDataFlavors() {
                        return new DataFlavor[] {DataFlavor.javaFileListFlavor};
                    }

                    @Override
                    public boolean isDataFlavorSupported(DataFlavor flavor) {
                        return flavor.isFlavorJavaFileListType();
                    }

                    @Override
                    public Object getTransferData(DataFlavor flavor) {
                        return List.of(file.toFile());
                    }
                })));
    }
}
