package org.pegbar.studio.select;

import java.awt.Cursor;
import java.awt.Graphics2D;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import javax.swing.JComponent;
import org.pegbar.cel.Box;
import org.pegbar.cel.Numbers;
import org.pegbar.cel.Point;
import org.pegbar.cel.brush.Outlines;
import org.pegbar.cel.vector.Polylines;
import org.pegbar.commands.select.Selection;
import org.pegbar.commands.select.Term;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;
import org.pegbar.timing.Refusal;

/** Selects with a box or a lasso, and then changes what is selected in the way that its mode says. */
final class SelectTool extends Tool {
    static final String BOX = "box-select";

    private static final double SMALLEST_PX = 3;
    private static final Map<Integer, Point> NUDGES = Map.of(
            KeyEvent.VK_LEFT,
            new Point(-1, 0),
            KeyEvent.VK_RIGHT,
            new Point(1, 0),
            KeyEvent.VK_UP,
            new Point(0, -1),
            KeyEvent.VK_DOWN,
            new Point(0, 1));

    private final Viewer viewer;
    private final Selected selected;
    private final Adjusting adjusting;
    private final SelectOptions options;
    private final Placer placer;
    private final Consumer<Point> recolouring;
    private final boolean lasso;
    private final List<Point> trail = new ArrayList<>();
    private Optional<Term.Join> join = Optional.empty();
    private Optional<SelectionGrip> grip = Optional.empty();
    private OptionalInt active = OptionalInt.empty();
    private int cursor = Cursor.CROSSHAIR_CURSOR;
    private Point start = Point.ZERO;
    private Point latest = Point.ZERO;

    /** {@code recolouring} takes the point of the field that was clicked. */
    SelectTool(
            Viewer viewer,
            Selected selected,
            Adjusting adjusting,
            SelectOptions options,
            Placer placer,
            Consumer<Point> recolouring,
            boolean lasso) {
        super(
                lasso ? "lasso" : BOX,
                lasso ? "Lasso" : "Box select",
                lasso ? "lasso" : "selection",
                lasso ? "Q" : "S",
                "Drag around part of the drawing. Every tool then keeps inside it, until you press Escape.");
        this.viewer = viewer;
        this.selected = selected;
        this.adjusting = adjusting;
        this.options = options;
        this.placer = placer;
        this.recolouring = recolouring;
        this.lasso = lasso;
    }

    @Override
    public Family family() {
        return Family.SELECT;
    }

    @Override
    public String hint() {
        return selected.exists() || mode() == SelectMode.PUSH ? mode().hint : super.hint();
    }

    @Override
    public JComponent options() {
        return options.ofOutlining();
    }

    @Override
    public Cursor cursor() {
        return Cursor.getPredefinedCursor(cursor);
    }

    private SelectMode mode() {
        SelectMode mode = adjusting.mode().get();
        return mode == SelectMode.PLACE && selected.followed().isEmpty() ? SelectMode.MOVE : mode;
    }

    private Optional<SelectionHandles> handles() {
        return adjusting
                .inHand()
                .filter(_ -> mode().reshapes())
                .map(held -> new SelectionHandles(
                        held.lifted(),
                        adjusting.shown().orElse(held.adjustment()),
                        adjusting.toField(held.lifted()).then(viewer.fieldToCanvas())));
    }

    @Override
    public void hover(Pointer pointer) {
        latest = pointer.onCanvas();
        Optional<SelectionHandles> handles = handles();
        active = handles.map(all -> all.at(latest)).orElse(OptionalInt.empty());
        boolean onHandle = active.isPresent()
                || handles.filter(all -> all.isOnPivot(pointer)).isPresent();
        boolean moves = mode() == SelectMode.PLACE
                || (mode() == SelectMode.MOVE
                        && handles.filter(all -> all.holds(latest)).isPresent());
        cursor = onHandle ? Cursor.HAND_CURSOR : moves ? Cursor.MOVE_CURSOR : Cursor.CROSSHAIR_CURSOR;
    }

    @Override
    public void press(Pointer pointer) {
        start = pointer.onCanvas();
        if (mode() == SelectMode.PUSH) {
            adjusting.orAll();
        }
        hover(pointer);
        join = options.join(pointer);
        if (mode() == SelectMode.PLACE) {
            placer.press(pointer);
        } else if (mode() == SelectMode.RECOLOUR
                && selected.exists()
                && selected.selection().alone().holds(pointer.onField())) {
            recolouring.accept(pointer.onField());
        } else {
            grip = handles().flatMap(handles -> gripOf(handles, pointer));
            if (grip.isEmpty()) {
                beginOutline();
            }
        }
    }

    /** A slip of the hand must not throw away a search and its corrections. */
    private void beginOutline() {
        if (mode() != SelectMode.OUTLINE && (selected.followed().isPresent() || adjusting.isWaiting())) {
            throw new Refusal("press Escape first, to select something else");
        }
        trail.add(start);
    }

    private Optional<SelectionGrip> gripOf(SelectionHandles handles, Pointer pointer) {
        if (handles.adjustment() instanceof PartAdjustment.Pins pins && active.isPresent() && pointer.control()) {
            adjusting.make("Remove pin", pins.without(active.getAsInt()));
            return Optional.of((_, _, _) -> Optional.empty());
        }
        if (active.isPresent()) {
            return Optional.of(handles.all().get(active.getAsInt()).grip());
        }
        Point at = handles.toCanvas().inverse().apply(start);
        return switch (handles.adjustment()) {
            case Placing placing when handles.isOnPivot(pointer) -> Optional.of(SelectionGrip.pivot(placing));
            case Placing placing
            when handles.holds(start) && SelectOptions.joinOfKeys(pointer).isEmpty() ->
                Optional.of(SelectionGrip.body(placing, handles.lifted().toLayer()));
            case PartAdjustment.Pushes pushes -> Optional.of(SelectionGrip.brush(pushes, options.pushRadiusPx()));
            case PartAdjustment.Pins pins -> {
                PartAdjustment.Pins more = pins.plus(at, handles.lifted().warp(pins));
                if (!handles.holds(
                        handles.toCanvas().apply(more.pins().getLast().from()))) {
                    yield Optional.empty();
                }
                adjusting.drag(more);
                yield Optional.of(
                        (from, to, _) -> Optional.of(more.dragged(more.pins().size() - 1, to.minus(from))));
            }
            default -> Optional.empty();
        };
    }

    @Override
    public void drag(Pointer pointer) {
        latest = pointer.onCanvas();
        placer.drag(pointer);
        grip.ifPresent(held -> handles()
                .map(handles -> handles.toCanvas().inverse())
                .flatMap(back -> held.dragged(back.apply(start), back.apply(latest), pointer))
                .ifPresent(adjusting::drag));
        if (!trail.isEmpty() && lasso) {
            trail.add(latest);
        } else if (!trail.isEmpty()) {
            trail.clear();
            Outlines.rectangle(start, latest).forEach(corner -> trail.add(corner.at()));
        }
    }

    @Override
    public void release(Pointer pointer) {
        List<Point> outline = List.copyOf(trail);
        trail.clear();
        grip = Optional.empty();
        placer.release();
        adjusting.drop(true);
        Box box = Box.around(outline);
        if (outline.size() > 2 && Math.min(box.width(), box.height()) >= SMALLEST_PX) {
            int[] corners = Polylines.corners(outline, 0.4);
            List<Point> few = corners.length > 2
                    ? Arrays.stream(corners).mapToObj(outline::get).toList()
                    : outline;
            selected.join(
                    join,
                    Selection.around(few.stream()
                            .map(viewer.fieldToCanvas().inverse()::apply)
                            .map(corner -> corner.rounded(2))
                            .toList()));
        } else if (!outline.isEmpty() && join.isEmpty()) {
            selected.clear();
        }
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        if (key.getKeyCode() == KeyEvent.VK_ENTER && grip.isEmpty() && adjusting.isWaiting()) {
            adjusting.apply();
            return true;
        }
        Point nudge = NUDGES.get(key.getKeyCode());
        // Over many frames, the arrows are for going through them.
        if (nudge == null
                || grip.isPresent()
                || mode() != SelectMode.MOVE
                || adjusting.inHand().filter(held -> !held.lifted().waits()).isEmpty()) {
            return false;
        }
        adjusting.place(
                "Nudge selection",
                placing -> placing.withBy(placing.by().plus(nudge.times(key.isShiftDown() ? 10 : 1))));
        return true;
    }

    @Override
    public void keepWork() {
        adjusting.apply();
    }

    @Override
    public void cancel() {
        trail.clear();
        grip = Optional.empty();
        placer.cancel();
        adjusting.drop(false);
    }

    @Override
    public void paint(Graphics2D graphics) {
        Painting.ants(graphics, Painting.path(trail, true));
        placer.paint(graphics);
        handles().filter(_ -> trail.isEmpty()).ifPresent(handles -> {
            handles.paint(graphics, active);
            grip.ifPresent(_ -> Painting.tag(graphics, numbers(handles.adjustment()), latest.plus(new Point(0, 28))));
        });
        if (mode() == SelectMode.PUSH && viewer.easel().isPointedAt()) {
            Painting.guide(
                    graphics,
                    Painting.circle(
                            latest,
                            options.pushRadiusPx() * viewer.fieldToCanvas().magnification()),
                    Theme.accent());
        }
    }

    private String numbers(PartAdjustment adjustment) {
        if (!(adjustment instanceof Placing placing)) {
            return pair(latest.minus(start).times(1 / viewer.fieldToCanvas().magnification()), ", ") + " px";
        }
        return pair(placing.by(), ", ") + " px   " + pair(placing.scale().times(100), " × ") + "%   "
                + Numbers.format(Numbers.rounded(placing.turn(), 1)) + "°";
    }

    private static String pair(Point point, String between) {
        return Numbers.format(point.rounded(1).x())
                + between
                + Numbers.format(point.rounded(1).y());
    }
}
