package org.pegbar.studio.library;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.pegbar.commands.library.RelabelCommand;
import org.pegbar.commands.library.RetrieveCommand;
import org.pegbar.commands.library.UnfileCommand;
import org.pegbar.film.archive.Archive;
import org.pegbar.film.archive.Filed;
import org.pegbar.studio.desk.ActionButtons;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Notices;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.form.CommandDialogs;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.ScenePicture;
import org.pegbar.studio.widget.SystemInput;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Thumbnails;
import org.pegbar.studio.widget.Widgets;

/** What is filed, as thumbnails to search, double-click, or drag onto the picture. */
final class LibraryPane extends JPanel {
    private static final int WIDTH_PX = 126;
    private static final int PICTURE_PX = 66;

    private final Document document;
    private final Focus focus;
    private final Viewer viewer;
    private final Notices notices;
    private final Thumbnails thumbnails;
    private final CommandDialogs forms;
    private final JTextField search = new JTextField();
    private final JList<Filed> list = new JList<>();
    private final JComponent empty = Widgets.column(
            Widgets.paragraph(
                    "File a layer, a frame or a scene with the buttons above. Double-click it here, or drag it onto the picture, to use it again."));
    private Archive listed = Archive.EMPTY;

    LibraryPane(
            Document document,
            Focus focus,
            Viewer viewer,
            Registry registry,
            Notices notices,
            Thumbnails thumbnails,
            CommandDialogs forms) {
        super(new MigLayout("insets 8 6 0 6, fill, wrap, gap 4, hidemode 3", "[0:0,grow,fill]"));
        this.document = document;
        this.focus = focus;
        this.viewer = viewer;
        this.notices = notices;
        this.thumbnails = thumbnails;
        this.forms = forms;
        search.setName("Search the library");
        search.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Search");
        search.putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
        Widgets.onTyping(search, this::refill);
        JPanel top = Widgets.panel("insets 0, gap 0");
        top.add(search, "pushx, growx, gapright 4");
        Stream.of(
                        LibraryFeature.FILE_LAYER,
                        LibraryFeature.FILE_FRAME,
                        LibraryFeature.FILE_SCENE,
                        LibraryFeature.BRING_IN)
                .forEach(id -> top.add(ActionButtons.button(registry, id)));
        list.setName("Filed");
        list.setFocusable(false);
        list.setLayoutOrientation(JList.HORIZONTAL_WRAP);
        list.setVisibleRowCount(0);
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setFixedCellWidth(WIDTH_PX);
        list.setFixedCellHeight(PICTURE_PX + 40);
        list.setCellRenderer((_, filed, _, chosen, _) -> new Card(filed, chosen));
        Pointing pointing = new Pointing();
        list.addMouseListener(pointing);
        list.addMouseMotionListener(pointing);
        add(top);
        add(empty);
        add(Widgets.scrolling(list), "pushy, grow, height 0:0");
        document.editor().watch(() -> {
            if (listed != document.project().archive()) {
                refill();
            }
        });
        refill();
    }

    private void refill() {
        listed = document.project().archive();
        List<Filed> all = listed.filed().reversed();
        empty.setVisible(all.isEmpty());
        String wanted = search.getText().strip().toLowerCase(Locale.ROOT);
        // What has the words in its own name comes before what only holds a layer of that name.
        list.setListData(all.stream()
                .filter(filed -> filed.matches(search.getText()))
                .sorted(Comparator.comparing(
                        filed -> !filed.name().toLowerCase(Locale.ROOT).contains(wanted)))
                .toArray(Filed[]::new));
    }

    private JPopupMenu menu(Filed filed) {
        JPopupMenu menu = new JPopupMenu();
        menu.add("Retrieve")
                .addActionListener(_ -> document.start(new RetrieveCommand(filed.name(), Optional.empty())));
        JMenuItem into = menu.add("Retrieve into the current layer");
        into.setEnabled(filed.kind() != Filed.Kind.SCENE && focus.layer().isPresent());
        into.addActionListener(_ -> document.start(
                new RetrieveCommand(filed.name(), Optional.of(focus.layerName().get()))));
        menu.addSeparator();
        menu.add("Name and notes…")
                .addActionListener(_ -> forms.open(
                        RelabelCommand.class,
                        Map.of("filed", filed.name(), "name", filed.name(), "notes", filed.notes())));
        menu.add("Delete from the library").addActionListener(_ -> document.perform(new UnfileCommand(filed.name())));
        return menu;
    }

    private final class Pointing extends MouseAdapter {
        private Optional<Filed> held = Optional.empty();
        private boolean carried;

        @Override
        public void mousePressed(MouseEvent event) {
            int index = list.locationToIndex(event.getPoint());
            held = Optional.of(index)
                    .filter(found ->
                            found >= 0 && list.getCellBounds(found, found).contains(event.getPoint()))
                    .map(list.getModel()::getElementAt);
            held.ifPresent(filed -> {
                list.setSelectedIndex(index);
                // Left in the search field, the keyboard would type the next tool's key there.
                viewer.easel().component().requestFocusInWindow();
                if (SystemInput.asksForMenu(event)) {
                    menu(filed).show(list, event.getX(), event.getY());
                } else if (event.getClickCount() == 2) {
                    document.start(new RetrieveCommand(filed.name(), Optional.empty()));
                }
            });
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            JComponent canvas = viewer.easel().component();
            boolean over =
                    canvas.isShowing() && canvas.contains(SwingUtilities.convertPoint(list, event.getPoint(), canvas));
            if (over != carried) {
                carried = over;
                retrieving()
                        .ifPresentOrElse(
                                command -> document.preview().showSoon(command, notices::say), document.preview()::end);
            }
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            retrieving().ifPresent(document::start);
            carried = false;
        }

        private Optional<RetrieveCommand> retrieving() {
            return held.filter(_ -> carried).map(filed -> new RetrieveCommand(filed.name(), Optional.empty()));
        }
    }

    private final class Card extends JComponent {
        private final Filed filed;
        private final boolean chosen;

        Card(Filed filed, boolean chosen) {
            this.filed = filed;
            this.chosen = chosen;
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            Graphics2D pen = Painting.smooth(graphics);
            if (chosen) {
                pen.setColor(Theme.chosen());
                pen.fillRoundRect(1, 1, getWidth() - 2, getHeight() - 2, 8, 8);
            }
            ScenePicture.paint(
                    pen,
                    new Rectangle(5, 5, getWidth() - 10, PICTURE_PX),
                    list,
                    thumbnails,
                    filed.scene(),
                    filed.library());
            pen.setFont(Theme.font().deriveFont(12f));
            pen.setColor(Theme.text());
            pen.drawString(Painting.clipped(pen, filed.name(), getWidth() - 12), 6, PICTURE_PX + 20);
            pen.setFont(Theme.smallFont());
            pen.setColor(Theme.faint());
            pen.drawString(
                    Painting.clipped(
                            pen,
                            Widgets.title(filed.kind()) + (filed.notes().isEmpty() ? "" : " · " + filed.notes()),
                            getWidth() - 12),
                    6,
                    PICTURE_PX + 34);
        }
    }
}
