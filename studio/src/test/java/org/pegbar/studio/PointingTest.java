package org.pegbar.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.file.Path;
import javax.swing.JButton;
import javax.swing.JList;
import javax.swing.JMenuItem;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.film.archive.Filed;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.track.PuppetTracks;
import org.pegbar.film.track.Track;
import org.pegbar.studio.desk.Registry;
import org.pegbar.timing.Frames;

/** The small things that making a whole film in the window leans on. */
class PointingTest {
    private static final String SCENE = "new --size 333x187 --frames 200\nlayer ball";

    @TempDir
    Path folder;

    @Test
    void typingARangeGoesToItsFirstFrameAndSelectsIt() throws IOException {
        try (Driver user = Driver.open(folder, SCENE)) {
            Registry registry = user.desk().registry();
            SwingUtilities.invokeLater(() -> registry.run(registry.action("go-to-frame")));
            Driver.await(() -> Driver.showing("OptionPane.textField").findAny().isPresent());
            user.type("OptionPane.textField", "150-");
            JButton ok = user.find(JTextField.class, "OptionPane.textField")
                    .getRootPane()
                    .getDefaultButton();
            user.act(() -> ok.doClick(0));

            Driver.await(() -> user.desk().focus().frame().get() == 150);
            assertThat(Driver.ask(user.desk().focus().range()::get)).contains(new Frames(150, 200));
        }
    }

    @Test
    void aRecordedShapeHasNumbersShortEnoughToRead() throws IOException {
        try (Driver user = Driver.open(folder, SCENE)) {
            user.run("Record a cycle");
            user.run("Ellipse");
            user.drag(new Point(20, 30), new Point(111, 97));

            assertThat(user.find(JTextArea.class, "Cycle text").getText())
                    .startsWith("ellipse ball")
                    .doesNotContainPattern("\\.\\d{3}");
        }
    }

    @Test
    void aNewSceneOpensOnItsFirstFrame() throws IOException {
        try (Driver user = Driver.open(folder, SCENE)) {
            user.act(() -> user.desk().focus().frame().set(49));
            user.run("New scene…");
            user.click("Apply");

            assertThat(user.project().scenes()).hasSize(2);
            assertThat(Driver.ask(user.desk().focus().frame()::get)).isEqualTo(1);
        }
    }

    @Test
    void paintingOnlyOnWhatIsThereShadesAFilledShape() throws IOException {
        try (Driver user = Driver.open(folder, SCENE + "\nrectangle ball 100,40 200,140 --fill '#ff0000' --width 0")) {
            user.click("Only on what is there");
            user.drag(new Point(20, 90), new Point(300, 90));

            assertThat(user.seenAt(new Point(150, 90))).isEqualTo(Colour.BLACK);
            assertThat(user.seenAt(new Point(50, 90))).isEqualTo(Colour.WHITE);
        }
    }

    @Test
    void aNewGroupIsCurrentSoThatItCanBeNamed() throws IOException {
        try (Driver user = Driver.open(folder, SCENE)) {
            user.key("ctrl G");
            assertThat(Driver.ask(user.desk().focus().layerName()::get)).isEqualTo("Group 1");
        }
    }

    @Test
    void soIsTheCopyOfAGroup() throws IOException {
        try (Driver user = Driver.open(folder, SCENE)) {
            user.key("ctrl G");
            user.run("duplicate-layer");
            assertThat(Driver.ask(user.desk().focus().layerName()::get))
                    .isEqualTo(user.project().scene().layers().getLast().name());
        }
    }

    @Test
    void aLayerGoesToTheBackInOneStep() throws IOException {
        try (Driver user = Driver.open(folder, SCENE + "\nlayer bat\nlayer sky")) {
            user.key("ctrl shift PAGE_DOWN");

            assertThat(user.project().scene().layers()).extracting(Layer::name).containsExactly("sky", "ball", "bat");
        }
    }

    @Test
    void aPoseIsHeldAndAClipRepeatsToTheEndOfTheScene() throws IOException {
        try (Driver user = Driver.open(folder, """
                new --size 100x100 --frames 40
                layer art
                line art 20,50 80,50 --width 10
                bones art 20,50 80,50 --name tip --as stick
                pose stick --frame 1
                pose stick --frame 11 --pull tip=60,90
                keep-pose stick wag --frames 1-11
                """)) {
            user.act(() -> user.desk().focus().layerName().set("stick"));
            user.act(() -> user.desk().focus().frame().set(15));
            user.run("Hold the pose");
            user.act(() -> user.desk().focus().frame().set(20));
            user.run("Act workspace");
            user.act(() -> user.desk().registry().reveal("poses"));
            JButton clip = user.find(JButton.class, "wag");
            user.act(() -> ((JMenuItem) clip.getComponentPopupMenu().getComponent(3)).doClick(0));

            assertThat(user.project()
                            .scene()
                            .peg("stick")
                            .tracks()
                            .get(PuppetTracks.POSE)
                            .keys())
                    .extracting(Track.Key::frame)
                    .containsExactly(1, 11, 15, 20, 30, 40);
        }
    }

    @Test
    void theLibraryListsANameBeforeWhatHoldsItAndARetrievedGroupIsCurrent() throws IOException {
        try (Driver user = Driver.open(
                folder, SCENE + "\nline ball 5,5\nfile ball\ngroup ball --name set\nfile set\nnew --size 333x187")) {
            user.act(() -> user.desk().registry().reveal("library"));
            JList<?> filed = user.find(JList.class, "Filed");
            user.type("Search the library", "ball");
            assertThat(Driver.ask(() -> ((Filed) filed.getModel().getElementAt(0)).name()))
                    .isEqualTo("ball");

            user.type("Search the library", "set");
            user.act(() -> filed.dispatchEvent(
                    new MouseEvent(filed, MouseEvent.MOUSE_PRESSED, 0, 0, 20, 20, 2, false, MouseEvent.BUTTON1)));

            assertThat(Driver.ask(user.desk().focus().layerName()::get)).isEqualTo("set");
        }
    }
}
