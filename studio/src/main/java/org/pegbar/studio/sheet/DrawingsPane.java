package org.pegbar.studio.sheet;

import java.awt.BorderLayout;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.sheet.DeleteDrawingsCommand;
import org.pegbar.commands.sheet.ExposeCommand;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Shelf;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.widget.DrawingPicture;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.SystemInput;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Thumbnails;
import org.pegbar.studio.widget.Widgets;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

/** All that the current layer has drawn, spares too, as a strip of thumbnails. A click exposes one on the current frame. */
final class DrawingsPane extends JPanel {
    static final String ID = "drawings";

    private static final int WIDTH_PX = 92;
    private static final int PICTURE_PX = 62;

    private final Document document;
    private final Focus focus;
    private final Thumbnails thumbnails;
    private final JList<Integer> list = new JList<>();
    private List<Integer> listed = List.of();

    DrawingsPane(Document document, Focus focus, WindowState state, Thumbnails thumbnails) {
        super(new BorderLayout());
        this.document = document;
        this.focus = focus;
        this.thumbnails = thumbnails;
        list.setName("Drawings of the layer");
        list.setFocusable(false);
        list.setLayoutOrientation(JList.HORIZONTAL_WRAP);
        list.setVisibleRowCount(0);
        list.setFixedCellWidth(WIDTH_PX);
        list.setFixedCellHeight(PICTURE_PX + 26);
        list.setCellRenderer((_, number, _, _, _) -> new Card(number));
        list.setToolTipText("Click a drawing to show it on the current frame");
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                press(event);
            }
        });
        add(Widgets.scrolling(list));
        state.watch(this::refresh);
        addHierarchyListener(_ -> refresh());
    }

    /** Exposes the drawing that is so many places along the strip from the one that shows. */
    static Edit stepping(Document document, Focus focus, int by) {
        List<Integer> owned = owned(document, focus);
        if (owned.isEmpty()) {
            throw new Refusal("this layer has no drawings yet");
        }
        int shown = owned.indexOf(
                focus.column().orElseThrow().drawingOn(focus.frame().get()));
        return exposing(
                document, focus, owned.get(Math.floorMod(shown < 0 ? Math.min(0, by) : shown + by, owned.size())));
    }

    /** On the selected frames, or else for the rest of the current hold. */
    private static Edit exposing(Document document, Focus focus, int drawing) {
        Column column = focus.column().orElseThrow();
        int frame = focus.frame().get();
        Frames frames = focus.range()
                .get()
                .orElseGet(() -> new Frames(
                        frame,
                        Math.max(
                                frame,
                                Math.min(column.length(), column.runOn(frame).last()))));
        String label = document.project().library().drawings().get(drawing).label();
        return new ExposeCommand(
                focus.layerName().get(), List.of(label), frames.first(), frames.count(), Optional.empty(), false);
    }

    /** Live in-betweens are left out, since they come and go with their gaps. */
    private static List<Integer> owned(Document document, Focus focus) {
        Shelf<Drawing> drawings = document.project().library().drawings();
        return focus.layer().stream()
                .flatMapToInt(Layer::drawings)
                .filter(number -> drawings.needs(number).isEmpty())
                .sorted()
                .boxed()
                .toList();
    }

    private void refresh() {
        if (isShowing()) {
            List<Integer> owned = owned(document, focus);
            if (!owned.equals(listed)) {
                listed = owned;
                list.setListData(owned.toArray(Integer[]::new));
            }
            list.repaint();
        }
    }

    private void press(MouseEvent event) {
        int index = list.locationToIndex(event.getPoint());
        if (index < 0 || !list.getCellBounds(index, index).contains(event.getPoint())) {
            return;
        }
        Layer layer = focus.layer().orElseThrow();
        String label =
                document.project().library().drawings().get(listed.get(index)).label();
        if (SystemInput.asksForMenu(event)) {
            menu(layer, label).show(list, event.getX(), event.getY());
        } else {
            document.perform(exposing(document, focus, listed.get(index)));
        }
    }

    private JPopupMenu menu(Layer layer, String label) {
        JPopupMenu menu = new JPopupMenu();
        menu.add("Delete this drawing")
                .addActionListener(_ -> document.perform(new DeleteDrawingsCommand(layer.name(), List.of(label))));
        JMenuItem spares = menu.add("Delete all spare drawings");
        spares.setEnabled(!layer.spares().isEmpty());
        spares.addActionListener(_ -> document.perform(new DeleteDrawingsCommand(layer.name(), List.of())));
        return menu;
    }

    private final class Card extends JComponent {
        private final int number;

        Card(int number) {
            this.number = number;
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            document.project()
                    .library()
                    .drawings()
                    .find(number)
                    .ifPresent(drawing -> paint(Painting.smooth(graphics), drawing));
        }

        private void paint(Graphics2D pen, Drawing drawing) {
            if (focus.column()
                    .filter(column -> column.drawingOn(focus.frame().get()) == number)
                    .isPresent()) {
                pen.setColor(Theme.chosen());
                pen.fillRoundRect(1, 1, getWidth() - 2, getHeight() - 2, 8, 8);
            }
            DrawingPicture.paint(
                    pen,
                    new Rectangle(5, 5, getWidth() - 10, PICTURE_PX),
                    list,
                    thumbnails,
                    document.project(),
                    document.project().library().swatches(),
                    drawing);
            pen.setFont(Theme.smallFont());
            boolean spare = focus.layer()
                    .filter(layer -> layer.spares().contains(number))
                    .isPresent();
            pen.setColor(spare ? Theme.faint() : Theme.text());
            pen.drawString(
                    Painting.clipped(pen, drawing.label() + (spare ? " · spare" : ""), getWidth() - 12),
                    6,
                    PICTURE_PX + 19);
        }
    }
}
