package org.pegbar.studio.sheet;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.ToolTipManager;
import org.jspecify.annotations.Nullable;
import org.pegbar.studio.desk.ActionButtons;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Notices;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.layer.ChosenLayers;
import org.pegbar.studio.peg.PegTool;
import org.pegbar.studio.transport.Transport;
import org.pegbar.studio.widget.PaintBuffer;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.SystemInput;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Thumbnails;
import org.pegbar.studio.widget.Widgets;

/** The ruler, the headers and the cells of a sheet, and the pointer on them. */
final class SheetView extends JComponent {
    /** How far the playhead's number may reach beyond its frame. */
    private static final int PLAYHEAD_REACH = 28;

    private final Document document;
    private final Focus focus;
    private final Registry registry;
    private final Notices notices;
    private final Thumbnails thumbnails;
    private final Transport transport;
    private final ChosenLayers chosenLayers;
    private final PegTool pegTool;
    private final Waveforms waveforms;
    private final SheetState sheet;
    private final SheetPane pane;
    private final PaintBuffer buffer = new PaintBuffer(this);
    private Optional<Grip> held = Optional.empty();
    private Optional<Rectangle> dropMark = Optional.empty();
    private List<Object> painted = List.of();
    private int paintedFrame;

    SheetView(
            Document document,
            Focus focus,
            Registry registry,
            Notices notices,
            WindowState state,
            Thumbnails thumbnails,
            Transport transport,
            ChosenLayers chosenLayers,
            PegTool pegTool,
            Waveforms waveforms,
            SheetState sheet,
            SheetPane pane) {
        this.document = document;
        this.focus = focus;
        this.registry = registry;
        this.notices = notices;
        this.thumbnails = thumbnails;
        this.transport = transport;
        this.chosenLayers = chosenLayers;
        this.pegTool = pegTool;
        this.waveforms = waveforms;
        this.sheet = sheet;
        this.pane = pane;
        paintedFrame = focus.frame().get();
        setOpaque(true);
        setAutoscrolls(true);
        setTransferHandler(new SheetDrops(focus, this));
        ToolTipManager.sharedInstance().registerComponent(this);
        Hand hand = new Hand();
        addMouseListener(hand);
        addMouseMotionListener(hand);
        state.watch(this::deskChanged);
        bind("ESCAPE", this::letGo);
        List.of("DELETE", "BACK_SPACE").forEach(key -> bind(key, this::delete));
        for (String command : List.of("control ", "meta ")) {
            bind(command + "C", this::copy);
            bind(command + "V", this::paste);
        }
        CellTyping typing = new CellTyping(document, focus, this);
        bind("ENTER", () -> typing.begin(""));
        // In the timeline the digits put drawings on ones and twos.
        for (int digit = 0; digit <= 9 && pane.isVertical(); digit++) {
            String typed = Integer.toString(digit);
            for (String key : List.of(typed, "NUMPAD" + typed)) {
                bind(key, () -> SwingUtilities.invokeLater(() -> typing.begin(typed)));
            }
        }
        if (!pane.isVertical()) {
            addLayerButtons();
        }
    }

    private KeyGrips keyGrips() {
        return new KeyGrips(document, focus, pegTool, sheet, this);
    }

    private void delete() {
        sheet.selected().get().ifPresentOrElse(keyGrips()::delete, () -> registry.run(registry.action("clear-cells")));
    }

    private void copy() {
        sheet.copy();
        if (sheet.copied().isEmpty()) {
            registry.run(registry.action("copy-cells"));
        }
    }

    private void paste() {
        sheet.copied().ifPresentOrElse(keyGrips()::paste, () -> registry.run(registry.action("paste-cells")));
    }

    SheetState sheet() {
        return sheet;
    }

    boolean isDragging() {
        return held.isPresent();
    }

    Grid grid() {
        return pane.grid();
    }

    /** As frames go by only the playhead is painted again, which leaves the cores to the canvas. */
    void repaintPlayhead() {
        Grid grid = grid();
        for (int frame : List.of(paintedFrame, focus.frame().get())) {
            repaint(grid.area(
                    grid.start(frame) - PLAYHEAD_REACH, grid.start(frame + 1) + PLAYHEAD_REACH, 0, grid.breadth()));
        }
        paintedFrame = focus.frame().get();
    }

    /** The frame that the playhead is painted on, which is at most a moment behind the focus. */
    int playhead() {
        return paintedFrame;
    }

    /** Shows where a dragged layer would land. */
    void markDrop(Optional<Rectangle> area) {
        dropMark = area;
        repaint();
    }

    /** Opens a field over an area. Enter, or leaving it, hands on what was typed; Escape does not. */
    void type(Rectangle area, String text, Consumer<String> typed) {
        field(area, text, typed).selectAll();
    }

    /** The same, where typing goes on after the text. */
    void typeOn(Rectangle area, String text, Consumer<String> typed) {
        field(area, text, typed).setCaretPosition(text.length());
    }

    private JTextField field(Rectangle area, String text, Consumer<String> typed) {
        JTextField field = new JTextField(text);
        field.putClientProperty(
                FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY, FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY_NEVER);
        field.setName("Sheet entry");
        field.setBounds(area.x, area.y + area.height / 2 - 12, Math.max(area.width, 140), 24);
        Consumer<Boolean> close = keep -> {
            if (field.getParent() != null) {
                requestFocusInWindow();
                remove(field);
                repaint();
                if (keep) {
                    typed.accept(field.getText());
                }
            }
        };
        field.addActionListener(_ -> close.accept(true));
        field.registerKeyboardAction(_ -> close.accept(false), KeyStroke.getKeyStroke("ESCAPE"), WHEN_FOCUSED);
        Widgets.onLeaving(field, () -> close.accept(true));
        add(field);
        field.requestFocusInWindow();
        repaint();
        return field;
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        return Optional.of(gripAt(event).tip()).filter(tip -> !tip.isEmpty()).orElse(null);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        buffer.paint(graphics, this::paintSheet);
    }

    private void paintSheet(Graphics2D graphics) {
        Grid grid = grid();
        graphics.setColor(Theme.panel());
        graphics.fill(grid.area(0, grid.header(), 0, grid.ruler()));
        within(
                graphics,
                grid.area(grid.header(), grid.length(), grid.ruler(), grid.breadth()),
                pen -> new CellPainter(document, focus, thumbnails, chosenLayers, waveforms, grid, pen, this).paint());
        within(
                graphics,
                grid.area(grid.header(), grid.length(), 0, grid.ruler()),
                pen -> new MarginPainter(document, transport, chosenLayers, pegTool, grid, pen)
                        .paintRuler(paintedFrame));
        within(
                graphics,
                grid.area(0, grid.header(), grid.ruler(), grid.breadth()),
                pen -> new MarginPainter(document, transport, chosenLayers, pegTool, grid, pen)
                        .paintHeaders(sheet.opened().get()));
        graphics.setColor(Theme.line());
        graphics.fill(grid.area(0, grid.header(), grid.ruler() - 1, grid.ruler()));
        graphics.setColor(Theme.accent());
        dropMark.ifPresent(area -> graphics.drawRect(area.x, area.y, area.width - 1, area.height - 1));
    }

    private static void within(Graphics graphics, Rectangle area, Consumer<Graphics2D> painting) {
        if (graphics.hitClip(area.x, area.y, area.width, area.height)) {
            Graphics2D pen = Painting.smooth(graphics);
            pen.clipRect(area.x, area.y, area.width, area.height);
            painting.accept(pen);
            pen.dispose();
        }
    }

    private void addLayerButtons() {
        JPanel buttons = Widgets.panel("insets 0 2 0 2, gap 0");
        for (String id : List.of("new-layer", "group-layers", "duplicate-layer", "delete-layer", "opacity-and-blend")) {
            AbstractButton button = ActionButtons.button(registry, id);
            button.setMargin(new Insets(2, 3, 2, 3));
            buttons.add(button);
        }
        buttons.setSize(buttons.getPreferredSize());
        buttons.setLocation(0, 1);
        add(buttons);
    }

    private void bind(String key, Runnable action) {
        registerKeyboardAction(_ -> action.run(), KeyStroke.getKeyStroke(key), WHEN_FOCUSED);
    }

    /** Editing and scrolling repaint the sheet by themselves; this looks out for what else it shows. */
    private void deskChanged() {
        List<Object> now = List.of(
                focus.range().get(),
                chosenLayers.others(),
                sheet.selected().get(),
                pegTool.chosen().get(),
                transport.loopRange().get());
        if (!now.equals(painted)) {
            painted = now;
            repaint();
        }
    }

    private Grip gripAt(MouseEvent event) {
        Grid grid = grid();
        boolean onHeader = grid.along(event) < grid.header();
        if (grid.across(event) < grid.ruler()) {
            return onHeader ? Grip.NONE : new RulerGrips(document, focus, registry, transport, this).at(event);
        }
        if (!onHeader
                && grid.laneAt(grid.across(event)).map(Grid.Lane::track).orElse(null)
                        instanceof SheetRow.OfMouths mouths) {
            return MouthGrip.at(document, focus, thumbnails, this, mouths, event);
        }
        return grid.laneAt(grid.across(event))
                .map(lane -> onHeader
                        ? new HeaderGrips(document, focus, registry, chosenLayers, pegTool, this, pane::fold)
                                .at(event, lane)
                        : lane.track() instanceof SheetRow.OfKeys keys
                                ? keyGrips().at(event, keys)
                                : new CellGrips(document, focus, registry, chosenLayers, this).at(event, lane))
                .orElse(Grip.NONE);
    }

    private void letGo() {
        held = Optional.empty();
        markDrop(Optional.empty());
        document.preview().end();
        focus.range().set(Optional.empty());
        sheet.selected().set(Optional.empty());
    }

    private final class Hand extends MouseAdapter {
        private static final int STEADY_PIXELS = 3;

        private java.awt.Point pressedAt = new java.awt.Point();
        private boolean moved;
        private boolean alongTime;

        @Override
        public void mouseMoved(MouseEvent event) {
            setCursor(Cursor.getPredefinedCursor(gripAt(event).cursor()));
        }

        @Override
        public void mousePressed(MouseEvent event) {
            requestFocusInWindow();
            Grip grip = gripAt(event);
            if (SystemInput.asksForMenu(event)) {
                grip.menu().ifPresent(menu -> menu.show(SheetView.this, event.getX(), event.getY()));
            } else {
                held = Optional.of(grip);
                if (!notices.attempt(grip::press)) {
                    held = Optional.empty();
                }
                pressedAt = event.getPoint();
                moved = false;
                alongTime = grid().along(event) >= grid().header();
            }
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            // A pen never lands quite still, and a tap must not move anything.
            moved |= pressedAt.distance(event.getPoint()) >= STEADY_PIXELS;
            if (moved && held.isPresent()) {
                Grip grip = held.get();
                pane.scrollTowards(event, alongTime);
                held = held.filter(_ -> notices.attempt(() -> grip.drag(event)));
            }
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            held.ifPresent(grip ->
                    notices.attempt(moved ? grip::drop : event.getClickCount() == 2 ? grip::doubleClick : grip::click));
            held = Optional.empty();
        }
    }
}
