package org.pegbar.studio;

import javax.swing.JButton;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.cel.Point;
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
            JButton ok = user.find(JTextField.class, "OptionPane.textField").getRootPane().getDefaultButton();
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
}
