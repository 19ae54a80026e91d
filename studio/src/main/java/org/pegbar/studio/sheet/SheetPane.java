package org.pegbar.studio.sheet;

import java.awt.Adjustable;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.JScrollBar;
import javax.swing.Timer;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Notices;
import org.pegbar.studio.desk.Preferences;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.layer.ChosenLayers;
import org.pegbar.studio.peg.PegTool;
import org.pegbar.studio.transport.Transport;
import org.pegbar.studio.widget.Thumbnails;
import org.pegbar.studio.widget.Watched;
import org.pegbar.timing.Frames;

/** A sheet with its scroll bars, and its own zoom. It follows the current frame and layer. */
final class SheetPane extends JPanel {
    private static final int LONGEST_STEP_FRAMES = 4;
    private static final int SMALLEST_CELL = 3;
    private static final int USUAL_CELL = 24;
    private static final int LARGEST_CELL = 96;
    private static final int WHEEL_PIXELS = 40;

    /** A pointer reports far more often than a screen refreshes, and painting for each report would slow the canvas. */
    private static final int FOLLOW_MILLIS = 14;

    /** Scrolling paints the whole sheet, so a playhead that pushes it along is followed less often. */
    private static final int SCROLLING_FOLLOW_MILLIS = 50;

    private final Document document;
    private final Focus focus;
    private final SheetState sheet;
    private final boolean vertical;
    private final Watched<Integer> cell;
    private final Watched<Set<String>> folded = new Watched<>(Set.of());
    private final JScrollBar time;
    private final JScrollBar across;
    private final SheetView view;
    private List<SheetRow> tracks = List.of();
    private Dimension laidOut = new Dimension();

    SheetPane(
            Document document,
            Focus focus,
            Registry registry,
            Notices notices,
            WindowState state,
            Preferences preferences,
            Thumbnails thumbnails,
            Transport transport,
            ChosenLayers chosenLayers,
            PegTool pegTool,
            Waveforms waveforms,
            SheetState sheet,
            boolean vertical) {
        super(new BorderLayout());
        this.document = document;
        this.focus = focus;
        this.sheet = sheet;
        this.vertical = vertical;
        String key = vertical ? "sheet.row" : "timeline.cell";
        cell = new Watched<>(preferences
                .get(key, text -> Math.clamp(Integer.parseInt(text), SMALLEST_CELL, LARGEST_CELL))
                .orElse(vertical ? 20 : USUAL_CELL));
        cell.watch(() -> preferences.put(key, cell.get()));
        time = bar(vertical);
        across = bar(!vertical);
        view = new SheetView(
                document,
                focus,
                registry,
                notices,
                state,
                thumbnails,
                transport,
                chosenLayers,
                pegTool,
                waveforms,
                sheet,
                this);
        view.setName(vertical ? "X-sheet cells" : "Timeline cells");
        view.addMouseWheelListener(this::wheel);
        add(view);
        add(vertical ? time : across, BorderLayout.EAST);
        add(vertical ? across : time, BorderLayout.SOUTH);
        document.watchProject(this::refresh);
        folded.watch(this::refresh);
        sheet.opened().watch(this::refresh);
        sheet.compact().watch(this::refresh);
        Timer follower = new Timer(FOLLOW_MILLIS, null);
        follower.addActionListener(_ -> {
            int before = time.getValue();
            showFrame();
            view.repaintPlayhead();
            follower.setInitialDelay(time.getValue() == before ? FOLLOW_MILLIS : SCROLLING_FOLLOW_MILLIS);
        });
        follower.setRepeats(false);
        focus.frame().watch(follower::start);
        focus.layerName().watch(this::showLayer);
        Watched<Integer> scene = new Watched<>(document.project().current());
        document.watchProject(() -> scene.set(document.project().current()));
        scene.watch(this::showLayer);
        refresh();
    }

    Grid grid() {
        return Grid.of(
                vertical,
                sheet.compact().get(),
                cell.get(),
                time.getValue(),
                across.getValue(),
                tracks,
                view.getSize());
    }

    boolean isVertical() {
        return vertical;
    }

    void fold(String group) {
        folded.change(names -> names.contains(group)
                ? names.stream().filter(name -> !name.equals(group)).collect(Collectors.toSet())
                : Stream.concat(names.stream(), Stream.of(group)).collect(Collectors.toSet()));
    }

    /** Zooms to show as much of the scene as it can, from its first frame. */
    void fitScene() {
        Grid grid = grid();
        cell.set(Math.clamp(
                (grid.length() - grid.header()) / (document.project().sceneLength() + 1), SMALLEST_CELL, USUAL_CELL));
        fitBars(0);
        repaint();
    }

    /** Scrolls towards a pointer that has been dragged off the cells. */
    void scrollTowards(MouseEvent event, boolean alongTime) {
        Grid grid = grid();
        int at = alongTime ? grid.along(event) : grid.across(event);
        int first = alongTime ? grid.header() : grid.ruler();
        int beyond = at < first ? at - first : Math.max(0, at - (alongTime ? grid.length() : grid.breadth()));
        scroll(alongTime ? time : across, Math.clamp(beyond, -WHEEL_PIXELS, WHEEL_PIXELS));
    }

    @Override
    public void doLayout() {
        super.doLayout();
        fitBars(time.getValue());
        if (!view.getSize().equals(laidOut)) {
            laidOut = view.getSize();
            showFrame();
            showLayer();
        }
    }

    private JScrollBar bar(boolean upright) {
        JScrollBar bar = new JScrollBar(upright ? Adjustable.VERTICAL : Adjustable.HORIZONTAL);
        bar.setFocusable(false);
        bar.setUnitIncrement(WHEEL_PIXELS);
        bar.addAdjustmentListener(_ -> repaint());
        return bar;
    }

    private void refresh() {
        tracks = SheetRow.all(
                document.project(),
                document.shown(),
                folded.get(),
                sheet.opened().get(),
                vertical);
        fitBars(time.getValue());
        repaint();
    }

    /** There is always a screenful of empty frames beyond the end, to work into. */
    private void fitBars(int scrolled) {
        Grid grid = grid();
        int seen = Math.max(1, grid.length() - grid.header());
        int at = Math.clamp(scrolled, 0, Frames.LIMIT * cell.get());
        time.setValues(at, seen, 0, Math.max(document.shown().sceneLength() * cell.get(), at) + seen);
        time.setBlockIncrement(seen);
        int room = Math.max(1, grid.breadth() - grid.ruler());
        int needed = Math.max(
                room, grid.lanes().getLast().to() - grid.lanes().getFirst().from());
        across.setValues(Math.min(across.getValue(), needed - room), room, 0, needed);
        across.setBlockIncrement(room);
    }

    private void scroll(JScrollBar bar, int pixels) {
        if (bar == time) {
            fitBars(time.getValue() + pixels);
        } else {
            bar.setValue(bar.getValue() + pixels);
        }
    }

    /** The wheel goes up and down, and sideways with Shift or when there is nowhere to go up or down. With Ctrl it zooms. */
    private void wheel(MouseWheelEvent event) {
        Grid grid = grid();
        if (event.isControlDown() || event.isMetaDown()) {
            int fromHeader = Math.max(0, grid.along(event) - grid.header());
            double frames = (double) (time.getValue() + fromHeader) / cell.get();
            cell.change(now -> Math.clamp(
                    now - (long) event.getWheelRotation() * Math.max(1, now / 5), SMALLEST_CELL, LARGEST_CELL));
            fitBars((int) Math.round(frames * cell.get()) - fromHeader);
            repaint();
            return;
        }
        boolean tracksFit = across.getVisibleAmount() == across.getMaximum();
        scroll(tracksFit || event.isShiftDown() != vertical ? time : across, (int)
                Math.round(event.getPreciseWheelRotation() * WHEEL_PIXELS));
    }

    /** Playback turns the page, so that the sheet is not repainted whole on every frame. */
    private void showFrame() {
        Grid grid = grid();
        int start = grid.start(focus.frame().get());
        if (grid.length() > grid.header()
                && !view.isDragging()
                && (start < grid.header() || start + grid.cell() > grid.length())) {
            int toTheStart = start - grid.header();
            int toTheEnd = start + grid.cell() - grid.length();
            int toTheScenesEnd = Math.max(toTheEnd, grid.start(document.shown().sceneLength() + 2) - grid.length());
            if (focus.playing().get()) {
                scroll(time, toTheStart < 0 ? toTheEnd : Math.min(toTheStart, toTheScenesEnd));
            } else {
                // A step keeps the sheet's place, and a jump shows the frames on both sides.
                int least = toTheStart < 0 ? toTheStart : toTheEnd;
                boolean jumped = Math.abs(least) > LONGEST_STEP_FRAMES * grid.cell();
                scroll(time, jumped ? Math.min((toTheStart + toTheEnd) / 2, toTheScenesEnd) : least);
            }
        }
    }

    private void showLayer() {
        refresh();
        Grid grid = grid();
        if (grid.breadth() <= grid.ruler()) {
            return;
        }
        grid.lanes().stream()
                .filter(lane -> lane.track().isOf(focus.layerName().get()))
                // Mouth shapes that are being pressed must stay under the pointer.
                .filter(lane -> lane.track() instanceof SheetRow.OfLayer || view.isDragging())
                .map(lane -> Math.min(lane.from() - grid.ruler(), Math.max(0, lane.to() - grid.breadth())))
                .min(Comparator.comparingInt(Math::abs))
                .ifPresent(pixels -> scroll(across, pixels));
    }
}
