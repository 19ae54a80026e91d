package org.pegbar.studio.shell;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import net.miginfocom.swing.MigLayout;
import org.pegbar.studio.desk.Notices;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.form.CommandDialogs;
import org.pegbar.studio.form.Dialogs;
import org.pegbar.studio.shell.SearchIndex.Found;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Widgets;

/** A box that finds any action, tool or declared command from a few typed letters. */
final class CommandSearch {
    private static final int WIDTH = 640;
    private static final int ROW_HEIGHT = 28;
    private static final int MOST_ROWS = 12;
    private static final int MARGINS = 30;
    private static final int FOOT_HEIGHT = 52;

    private CommandSearch() {}

    static void open(Registry registry, Notices notices, Dialogs dialogs, CommandDialogs forms) {
        JPanel content = Widgets.styled(
                new JPanel(new MigLayout(
                        "insets 8, wrap, gap 6", "[grow,fill]", "[][0:0,grow,fill][" + FOOT_HEIGHT + "!,fill]")),
                "border: 1,1,1,1,$Pegbar.accent");
        FloatingBox box = new FloatingBox(dialogs.owner().getLayeredPane(), content);
        SearchIndex index = new SearchIndex(registry, forms);
        JTextArea foot = Widgets.paragraph("");
        foot.setName("About the command");
        JList<Found> list = new JList<>();
        list.setFocusable(false);
        list.setFixedCellHeight(ROW_HEIGHT);
        list.setFixedCellWidth(100);
        list.setCellRenderer((_, found, _, chosen, _) -> row(found, chosen));
        JTextField field = Widgets.styled(new JTextField(), "font: +2; margin: 6,8,6,8");
        field.setName("Search commands");
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Search commands");
        Runnable explain = () -> foot.setText(about(Optional.ofNullable(list.getSelectedValue())));
        list.addListSelectionListener(_ -> explain.run());
        Runnable search = () -> {
            list.setListData(index.matching(field.getText()).toArray(Found[]::new));
            select(list, 0);
            explain.run();
            box.resizeContent(
                    WIDTH,
                    field.getPreferredSize().height
                            + MARGINS
                            + FOOT_HEIGHT
                            + ROW_HEIGHT * Math.min(MOST_ROWS, list.getModel().getSize()));
        };
        Runnable run = () -> {
            Optional.ofNullable(list.getSelectedValue()).ifPresent(found -> {
                box.close();
                notices.attempt(found.run());
            });
        };
        Widgets.onTyping(field, search);
        search.run();
        field.addActionListener(_ -> run.run());
        Map.of("UP", -1, "DOWN", 1)
                .forEach((key, step) -> field.registerKeyboardAction(
                        _ -> select(list, list.getSelectedIndex() + step),
                        KeyStroke.getKeyStroke(key),
                        JComponent.WHEN_FOCUSED));
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                run.run();
            }
        });
        content.add(field);
        content.add(Widgets.scrolling(list));
        foot.setBorder(BorderFactory.createCompoundBorder(
                Widgets.rule(1, 0, 0, 0), BorderFactory.createEmptyBorder(6, 8, 0, 8)));
        content.add(foot, "width 0:0");
        box.open(field);
    }

    private static String about(Optional<Found> chosen) {
        return chosen.map(found -> found.about().isEmpty()
                        ? "Enter runs it. Start with " + SearchIndex.SCRIPT + " to search the commands of scripts."
                        : found.about())
                .orElse("Nothing that you can do here has those words. Try fewer words, or other ones.");
    }

    private static void select(JList<Found> list, int index) {
        list.setSelectedIndex(Math.clamp(index, 0, Math.max(0, list.getModel().getSize() - 1)));
        list.ensureIndexIsVisible(list.getSelectedIndex());
    }

    private static JPanel row(Found found, boolean chosen) {
        JPanel row = new JPanel(new MigLayout("insets 0 8 0 8, gap 12, filly", "[][0:0,grow,fill][]"));
        row.setBackground(chosen ? Theme.chosen() : Theme.panel());
        Stream.of(Widgets.label(found.name()), Widgets.faint(found.place()), Widgets.faint(found.keys()))
                .forEach(row::add);
        return row;
    }
}
