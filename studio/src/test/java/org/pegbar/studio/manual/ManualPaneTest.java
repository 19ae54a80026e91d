package org.pegbar.studio.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Container;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JEditorPane;
import javax.swing.JTextField;
import javax.swing.event.HyperlinkEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.commands.manual.Manual;
import org.pegbar.studio.Driver;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.widget.Watched;

class ManualPaneTest {
    @TempDir
    Path folder;

    private static <C extends Component> Stream<C> within(Container parent, Class<C> type, String name) {
        return Arrays.stream(parent.getComponents())
                .flatMap(child -> name.equals(child.getName())
                        ? Stream.of(type.cast(child))
                        : within((Container) child, type, name));
    }

    private static <C extends Component> C find(ManualPane pane, Class<C> type, String name) {
        return within(pane, type, name).findFirst().orElseThrow();
    }

    private static String shown(ManualPane pane) {
        JEditorPane page = find(pane, JEditorPane.class, "Page");
        page.selectAll();
        return page.getSelectedText().strip();
    }

    @Test
    void aReaderSearchesOpensAPageAndGoesBack() throws IOException {
        Manual manual = Manual.installed();
        try (Driver driver = Driver.open(folder, "new --size 64x36")) {
            driver.act(() -> {
                List<Path> opened = new ArrayList<>();
                ManualPane pane = new ManualPane(IndexedManual.of(manual), new Watched<>(false), opened::add);
                JTextField question = find(pane, JTextField.class, "Search the manual");
                assertThat(shown(pane)).startsWith("The Pegbar manual");

                question.setText("peg holes");
                assertThat(shown(pane)).containsPattern("^[^\n]+ › Peg holes");
                question.postActionEvent();
                assertThat(shown(pane)).contains("--keep-color").doesNotContain("› Peg holes");

                JEditorPane page = find(pane, JEditorPane.class, "Page");
                page.fireHyperlinkUpdate(
                        new HyperlinkEvent(page, HyperlinkEvent.EventType.ACTIVATED, null, "../../examples/pilot.peg"));
                assertThat(opened).singleElement().matches(Files::exists);

                find(pane, JButton.class, "Back").doClick(0);
                assertThat(question.getText()).isEqualTo("peg holes");

                pane.showTool("Lasso");
                assertThat(shown(pane)).startsWith("Selecting and transforming");
            });
        }
    }

    @Test
    void everyToolHasItsPlaceInTheManual() throws IOException {
        Manual manual = Manual.installed();
        try (Driver driver = Driver.open(folder, "new --size 64x36")) {
            assertThat(Driver.ask(() -> driver.desk().registry().all(Tool.class)))
                    .extracting(Tool::name)
                    .as("each tool has a row in docs/reference/tools.md")
                    .allSatisfy(name -> assertThat(manual.onTool(name).flatMap(manual::section))
                            .isPresent());
        }
    }

    @Test
    void everyMenuItemThatTheManualNamesIsInThatMenu() throws IOException {
        Pattern bold = Pattern.compile("\\*\\*(.+?)\\*\\*");
        List<String> named = Manual.installed().sections().stream()
                .flatMap(section ->
                        bold.matcher(section.markdown().replaceAll("\\s+", " ")).results())
                .map(words -> words.group(1))
                .filter(words -> words.contains(" › "))
                .toList();
        try (Driver driver = Driver.open(folder, "new --size 64x36")) {
            List<String> offered = Driver.ask(() -> driver.desk().registry().all(UserAction.class)).stream()
                    .flatMap(action -> Stream.of(action.menu(), action.menu() + "/" + action.name()))
                    .map(path -> path.replace("/", " › "))
                    .toList();
            assertThat(named.stream().filter(path -> !offered.contains(path))).isEmpty();
            assertThat(named).isNotEmpty();
        }
    }

    @Test
    void markupInAPageStaysTextAndAnAddressIsNoLink() throws IOException {
        Files.writeString(
                folder.resolve("README.md"), "# A <b>page</b>\n\n<img src=a.png>\n\nSee [this](mailto:nobody).\n");
        Manual manual = Manual.in(folder);

        assertThat(new PageHtml(manual).page(manual.contents().getFirst().link()))
                .contains("&lt;img")
                .doesNotContain("<b>", "href");
    }
}
