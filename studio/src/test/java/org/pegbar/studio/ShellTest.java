package org.pegbar.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Container;
import java.awt.Rectangle;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JSplitPane;
import javax.swing.JTabbedPane;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import javax.swing.SwingUtilities;
import javax.swing.plaf.basic.BasicSplitPaneUI;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.commands.scene.SettingsCommand;
import org.pegbar.studio.desk.ActionButtons;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.form.FormFeature;
import org.pegbar.timing.Refusal;

class ShellTest {
    private static final Point MIDDLE = new Point(160, 90);

    @TempDir
    Path folder;

    @Test
    void aDialogPreviewsOnTheCanvasAndChangesTheProjectOnlyWhenApplied() throws IOException {
        try (Driver user = Driver.open(folder, "new --size 320x180")) {
            user.act(() -> FormFeature.forms(user.desk()).open(SettingsCommand.class, Map.of()));
            user.type("paper", "#ff0000");
            Driver.await(
                    () -> user.desk().document().shown().scene().field().paper().equals(Colour.parse("#f00")));
            user.settle();
            assertThat(user.seenAt(MIDDLE)).isEqualTo(Colour.parse("#f00"));
            assertThat(user.project().scene().field().paper()).isEqualTo(Colour.WHITE);

            user.click("Apply");
            assertThat(user.project().scene().field().paper()).isEqualTo(Colour.parse("#f00"));
            user.key("ctrl Z");
            assertThat(user.seenAt(MIDDLE)).isEqualTo(Colour.WHITE);
        }
    }

    @Test
    void aWorkspaceGivesBackTheToolThatWasPutDownThere() throws IOException {
        try (Driver user = Driver.open(folder, "new --size 320x180")) {
            user.run("Ellipse");
            user.run("Act workspace");
            assertThat(Driver.ask(user.desk().kit().tool()::get))
                    .map(Tool::name)
                    .contains("Pose puppet");
            user.run("Draw workspace");
            assertThat(Driver.ask(user.desk().kit().tool()::get))
                    .map(Tool::name)
                    .contains("Ellipse");
        }
    }

    @Test
    void aBugIsLoggedAndHelpShowsItButARefusalIsOnlySaid() throws IOException {
        try (Driver user = Driver.open(folder, "new --size 320x180")) {
            user.act(() -> user.desk().notices().report(new Refusal("not here").withHint("add --force")));
            assertThat(user.notice()).isEqualTo("not here");
            user.run("Bug log…");
            assertThat(user.notice()).isEqualTo("No bugs have been logged.");
            user.act(() -> user.desk().notices().report(new IllegalStateException("out of step")));
            assertThat(user.notice()).contains("a bug", "Help › Bug log");
            user.run("Bug log…");
            assertThat(user.find(JTextArea.class, "Bug log").getText())
                    .contains("out of step", "at org.pegbar.studio.ShellTest");
        }
    }

    @Test
    void everyActionWithAKeyHasOneThatALaptopHasAndNoChordIsShared() throws IOException {
        try (Driver user = Driver.open(folder, "new --size 320x180")) {
            List<List<String>> keys = Driver.ask(() -> user.desk().registry().all(UserAction.class)).stream()
                    .map(UserAction::keys)
                    .filter(own -> !own.isEmpty())
                    .toList();
            assertThat(keys)
                    .isNotEmpty()
                    .noneMatch(
                            own -> own.stream().allMatch(key -> key.matches(".*(INSERT|DELETE|ADD|SUBTRACT|NUMPAD.)")));
            assertThat(keys.stream().flatMap(List::stream).filter(key -> key.contains(" ")))
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void aMacsControlClickOpensAMenu() throws IOException {
        try (Driver user = Driver.open(folder, "new --size 320x180")) {
            JTabbedPane tabs = Driver.ask(() -> Driver.tree(user.studio().window())
                    .filter(part -> part instanceof JTabbedPane && part.isShowing())
                    .map(JTabbedPane.class::cast)
                    .findFirst()
                    .orElseThrow());
            user.act(() -> {
                Rectangle tab = tabs.getBoundsAt(0);
                int held = InputEvent.CTRL_DOWN_MASK | InputEvent.BUTTON1_DOWN_MASK;
                tabs.dispatchEvent(new MouseEvent(
                        tabs, MouseEvent.MOUSE_PRESSED, 0, held, tab.x + 4, tab.y + 4, 1, true, MouseEvent.BUTTON1));
                assertThat(MenuSelectionManager.defaultManager().getSelectedPath())
                        .isNotEmpty();
                MenuSelectionManager.defaultManager().clearSelectedPath();
            });
        }
    }

    @Test
    void noTwoToolsShareAKeyOrAnIcon() throws IOException {
        try (Driver user = Driver.open(folder, "new --size 320x180")) {
            List<Tool> tools = Driver.ask(() -> user.desk().registry().all(Tool.class));
            assertThat(tools).extracting(Tool::icon).doesNotHaveDuplicates();
            assertThat(tools)
                    .extracting(Tool::key)
                    .filteredOn(key -> !key.isEmpty())
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void aPanelStaysWhereItWasPutAndAtTheSizeItWasGiven() throws IOException {
        int width;
        try (Driver user = Driver.open(folder, "new --size 320x180")) {
            JComponent canvas = user.desk().viewer().easel().component();
            int before = Driver.ask(canvas::getWidth);
            Container split = Driver.ask(() -> SwingUtilities.getAncestorOfClass(
                    JSplitPane.class, SwingUtilities.getAncestorOfClass(JSplitPane.class, canvas)));
            Component divider = ((BasicSplitPaneUI) ((JSplitPane) split).getUI()).getDivider();
            user.drag(divider, 0, new Point(1, 200), new Point(-20, 200));
            user.run("History panel");
            width = Driver.ask(canvas::getWidth);
            assertThat(width).isLessThan(before);
        }
        try (Driver user = Driver.open(folder, "new --size 320x180")) {
            assertThat(Driver.ask(user.desk().viewer().easel().component()::getWidth))
                    .isEqualTo(width);
            user.drag(MIDDLE);
            user.drag(user.find(JList.class, "History"), 0, new Point(20, 10));
            assertThat(user.project().scene().layers()).isEmpty();
        }
    }

    @Test
    void theRehearsalForAQuickStartNeedsNoDisplay() throws IOException, InterruptedException {
        Process rehearsal = Visitor.java(WarmUp.class, "-Djava.awt.headless=true")
                .redirectErrorStream(true)
                .start();
        String said = new String(rehearsal.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(rehearsal.waitFor()).as(said).isZero();
    }

    @Test
    void everyActionHasItsOwnNameAKnownIconAndKeysThatCanBePressed() throws IOException {
        try (Driver user = Driver.open(folder, "new --size 320x180")) {
            List<UserAction> actions = Driver.ask(() -> user.desk().registry().all(UserAction.class));
            assertThat(actions).extracting(UserAction::name).doesNotHaveDuplicates();
            assertThat(actions).extracting(UserAction::id).doesNotHaveDuplicates();
            for (UserAction action : actions) {
                assertThat(Driver.ask(() -> ActionButtons.item(user.desk().registry(), action))
                                .getText())
                        .isEqualTo(action.name());
                assertThat(action.keys())
                        .as(action.name())
                        .allMatch(key -> key.isEmpty() || KeyStroke.getKeyStroke(key) != null);
            }
        }
    }
}
