package org.pegbar.studio.manual;

import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.ListSelectionModel;
import org.pegbar.commands.manual.Manual;
import org.pegbar.commands.manual.ManualLink;
import org.pegbar.commands.manual.ManualSection;
import org.pegbar.commands.manual.ManualSection.Mention;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Widgets;

/** The pages of the manual under the headings of its contents page. */
final class ContentsList extends JList<ContentsList.Line> {
    private static final int WIDTH = 236;

    record Line(String text, ManualLink link, boolean heading) {}

    private final List<Line> lines = new ArrayList<>();

    ContentsList(Manual manual, Consumer<ManualLink> follow) {
        for (ManualSection part : manual.contents()) {
            if (part.level() > 1 && !part.mentions().isEmpty()) {
                lines.add(new Line(part.heading(), part.link(), true));
                for (Mention page : part.mentions()) {
                    lines.add(new Line(page.text(), page.link(), false));
                }
            }
        }
        setListData(lines.toArray(Line[]::new));
        setName("Pages");
        setFocusable(false);
        setFixedCellWidth(WIDTH);
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setCellRenderer((_, line, _, chosen, _) -> label(line, chosen));
        addMouseListener(new MouseAdapter() {
            @Override
            public void mouseReleased(MouseEvent event) {
                Optional.ofNullable(getSelectedValue()).map(Line::link).ifPresent(follow);
            }
        });
    }

    /** Shows which page is open. */
    void mark(Path page) {
        lines.stream()
                .filter(line -> !line.heading() && line.link().file().equals(page))
                .findFirst()
                .ifPresentOrElse(line -> setSelectedValue(line, true), this::clearSelection);
    }

    private static JLabel label(Line line, boolean chosen) {
        JLabel label = line.heading() ? Widgets.heading(line.text()) : Widgets.label(line.text());
        label.setBorder(BorderFactory.createEmptyBorder(line.heading() ? 14 : 4, 14, 4, 8));
        label.setOpaque(chosen && !line.heading());
        label.setBackground(Theme.chosen());
        return label;
    }
}
