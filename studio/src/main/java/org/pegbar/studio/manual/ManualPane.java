package org.pegbar.studio.manual;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.icons.FlatSearchIcon;
import java.awt.BorderLayout;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import net.miginfocom.swing.MigLayout;
import org.pegbar.commands.manual.Manual;
import org.pegbar.commands.manual.ManualLink;
import org.pegbar.commands.manual.ManualSearch;
import org.pegbar.commands.manual.ManualSearch.Hit;
import org.pegbar.studio.widget.SystemInput;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;

/** The contents beside a page, under a search box. While words are typed there, what they find takes the page's place. */
final class ManualPane extends JPanel {
    private static final int MOST_HITS = 20;

    /** A window narrower than this, as one beside the canvas is, gives all its width to the page. */
    private static final int WIDTH_FOR_CONTENTS = 760;

    /** A place that the reader has been to: a page, or with a question, what that found. */
    private record Visit(ManualLink link, String question, int scrolled) {}

    private final Manual manual;
    private final ManualSearch search;
    private final Consumer<Path> openExample;
    private final PageHtml html;
    private final PageView page = new PageView(this::follow);
    private final JTextField question = new JTextField();
    private final ContentsList contents;
    private final JScrollPane side;
    private final Deque<Visit> behind = new ArrayDeque<>();
    private final JButton back = Widgets.iconButton("arrow-left", "Back", this::goBack);
    private ManualLink here;
    private List<Hit> hits = List.of();

    ManualPane(IndexedManual indexed, Watched<Boolean> onTop, Consumer<Path> openExample) {
        super(new BorderLayout());
        manual = indexed.manual();
        this.openExample = openExample;
        search = indexed.search();
        html = new PageHtml(manual);
        here = manual.contents().getFirst().link();
        contents = new ContentsList(manual, this::follow);
        side = Widgets.scrolling(contents);
        side.setBorder(Widgets.rule(0, 0, 0, 1));
        add(bar(onTop), BorderLayout.NORTH);
        add(side, BorderLayout.WEST);
        add(page, BorderLayout.CENTER);
        Map.<String, Runnable>of(
                        "ctrl F", this::focusSearch,
                        "alt LEFT", this::goBack,
                        "PAGE_UP", () -> page.turn(-1),
                        "PAGE_DOWN", () -> page.turn(1),
                        "UP", () -> page.turn(-0.1),
                        "DOWN", () -> page.turn(0.1))
                .forEach((key, action) -> registerKeyboardAction(
                        _ -> action.run(), KeyStroke.getKeyStroke(SystemInput.key(key)), WHEN_IN_FOCUSED_WINDOW));
        refresh();
    }

    @Override
    public void doLayout() {
        side.setVisible(getWidth() >= WIDTH_FOR_CONTENTS);
        super.doLayout();
    }

    void focusSearch() {
        question.selectAll();
        question.requestFocusInWindow();
    }

    void showTool(String name) {
        manual.onTool(name).ifPresentOrElse(this::follow, () -> question.setText(name));
    }

    private JPanel bar(Watched<Boolean> onTop) {
        question.setName("Search the manual");
        question.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Search the manual");
        question.putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_ICON, new FlatSearchIcon());
        question.putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
        Widgets.onTyping(question, this::refresh);
        question.addActionListener(_ -> hits.stream()
                .findFirst()
                .ifPresent(best -> follow(best.section().link())));
        JPanel bar = new JPanel(new MigLayout("insets 8, gap 6", "[][][0:0,grow,fill][]"));
        bar.setBorder(Widgets.rule(0, 0, 1, 0));
        bar.add(back);
        bar.add(Widgets.iconButton(
                "format-list-bulleted",
                "Contents",
                () -> follow(manual.contents().getFirst().link())));
        bar.add(question, "height 30");
        bar.add(Widgets.iconToggle("pin-outline", "Keep the manual over the studio", onTop));
        return bar;
    }

    private void follow(ManualLink link) {
        if (manual.section(link).isEmpty()) {
            openExample.accept(link.file());
            return;
        }
        behind.push(new Visit(here, question.getText(), page.scrolled()));
        go(link, "");
    }

    private void goBack() {
        if (!behind.isEmpty()) {
            Visit last = behind.pop();
            go(last.link(), last.question());
            page.scrollTo(last.scrolled());
        }
    }

    private void go(ManualLink link, String asked) {
        here = link;
        if (question.getText().equals(asked)) {
            refresh();
        } else {
            question.setText(asked);
        }
    }

    private void refresh() {
        back.setEnabled(!behind.isEmpty());
        contents.mark(here.file());
        hits = search.find(question.getText(), MOST_HITS);
        if (question.getText().isBlank()) {
            page.show(html.page(here), here.file(), here.anchor());
        } else {
            page.show(html.hits(hits), manual.contents().getFirst().link().file(), "");
        }
    }
}
