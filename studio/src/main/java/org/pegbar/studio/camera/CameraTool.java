package org.pegbar.studio.camera;

import java.awt.Cursor;
import java.awt.Graphics2D;
import java.awt.event.KeyEvent;
import java.awt.geom.Point2D;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.swing.JComponent;
import org.pegbar.cel.Point;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.peg.ChosenKeys;
import org.pegbar.commands.peg.EaseKeysCommand;
import org.pegbar.commands.peg.UnkeyCommand;
import org.pegbar.film.Project;
import org.pegbar.film.camera.CameraFrame;
import org.pegbar.film.camera.CameraMove;
import org.pegbar.film.scene.Rig;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Inspectable;
import org.pegbar.studio.desk.PendingEdit;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.widget.SystemInput;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;
import org.pegbar.timing.Ease;
import org.pegbar.timing.Frames;

/** Shows the whole set, and keys the camera by the rectangles that it starts and ends on. */
final class CameraTool extends Tool {
    private static final double SLACK_PX = 2;

    private final Document document;
    private final Focus focus;
    private final Viewer viewer;
    private final PendingEdit pending;
    private final Watched<Boolean> zoom;
    private final Watched<Boolean> throughTheLens;
    private final Watched<Ease> ease = new Watched<>(Ease.SMOOTH);
    private int lastTouched = Frames.LIMIT;
    private Optional<Function<Pointer, Edit>> dragging = Optional.empty();
    private Point pressedAt = Point.ZERO;
    private int pointer = Cursor.DEFAULT_CURSOR;

    private record Hold(FramingBox box, Function<Pointer, CameraFrame> drag, int cursor) {}

    CameraTool(Document document, Focus focus, Viewer viewer, WindowState state) {
        super(
                "move-the-camera",
                "Camera",
                "video-outline",
                "shift A",
                "Drag a frame to move it, a corner to push in and the knob to turn. Ctrl keeps its middle, and Shift snaps. Space plays the move.");
        this.document = document;
        this.focus = focus;
        this.viewer = viewer;
        pending = new PendingEdit(document);
        zoom = state.value(false);
        throughTheLens = state.value(false);
        focus.frame().watch(() -> {
            if (viewer.showsSet().get() && !focus.playing().get()) {
                lastTouched = stations().frames().contains(focus.frame().get())
                        ? focus.frame().get()
                        : lastTouched;
                showEase();
            }
        });
        ease.watch(() -> presentEase()
                .filter(now -> !now.equals(ease.get()))
                .ifPresent(_ -> document.perform(
                        new EaseKeysCommand(ChosenKeys.of(Rig.CAMERA, Frames.of(departure())), ease.get()))));
    }

    /** Whether the canvas shows the picture, and not the set. */
    Watched<Boolean> throughTheLens() {
        return throughTheLens;
    }

    /** Takes the end in hand, which is what a new move is made with. */
    void begin() {
        lastTouched = Frames.LIMIT;
        showEase();
    }

    void showEase() {
        presentEase().ifPresent(ease::set);
    }

    @Override
    public Family family() {
        return Family.MOVE;
    }

    @Override
    public Cursor cursor() {
        return Cursor.getPredefinedCursor(pointer);
    }

    @Override
    public JComponent options() {
        JComponent eases = Widgets.eases(ease);
        eases.setName("Camera's ease");
        eases.setToolTipText("How the camera travels from the framing before this frame to the next");
        JComponent sizing = Widgets.choice(List.of(false, true), on -> on ? "Zoom" : "Push in", zoom);
        sizing.setToolTipText("Pushing in makes near layers grow faster than far ones. A zoom enlarges them all alike");
        return Widgets.row(
                Widgets.segments(List.of(false, true), on -> on ? "Picture" : "Layout", throughTheLens),
                sizing,
                Widgets.faint("Ease"),
                eases,
                Widgets.iconButton("rhombus", "Add a framing on this frame", this::addFraming),
                Widgets.iconButton("rhombus-outline", "Remove the framing in hand", this::removeFraming));
    }

    @Override
    public void hover(Pointer at) {
        pointer = hold(at).map(Hold::cursor).orElse(Cursor.DEFAULT_CURSOR);
    }

    @Override
    public void press(Pointer start) {
        focus.subject().set(Inspectable.CAMERA);
        pressedAt = start.onCanvas();
        Stations stations = stations();
        hold(start).ifPresent(hold -> {
            lastTouched = hold.box().frame();
            focus.frame().set(lastTouched);
            dragging = Optional.of(hold.drag()
                    .andThen(framing -> stations.framed(hold.box().frame(), framing, ease.get(), zoom.get())));
        });
        throughTheLens.set(false);
    }

    @Override
    public void drag(Pointer at) {
        // A pen never taps without slipping a little.
        dragging.ifPresent(edit -> pending.show(edit.apply(at), at.onCanvas().distanceTo(pressedAt) > SLACK_PX));
    }

    @Override
    public void release(Pointer at) {
        pending.perform();
        cancel();
    }

    @Override
    public void cancel() {
        dragging = Optional.empty();
        pending.cancel();
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        boolean deletes = SystemInput.deletes(key) && key.getModifiersEx() == 0 && dragging.isEmpty();
        if (deletes) {
            removeFraming();
        }
        return deletes;
    }

    @Override
    public void paint(Graphics2D graphics) {
        if (!throughTheLens.get()) {
            layout(document.shown()).paint(graphics);
        }
    }

    /** A handle comes before a name, and a name before the smallest rectangle that the pointer is in. */
    private Optional<Hold> hold(Pointer at) {
        LayoutPainter layout = layout(document.project());
        List<FramingBox> boxes = layout.boxes().stream()
                .filter(_ -> !throughTheLens.get())
                .sorted(Comparator.comparing(box -> box.frame() != layout.inHand()))
                .toList();
        Point2D point = new Point2D.Double(at.onCanvas().x(), at.onCanvas().y());
        return boxes.stream()
                .flatMap(box -> box.byHandle(at).map(drag -> new Hold(box, drag, Cursor.CROSSHAIR_CURSOR)).stream())
                .findFirst()
                .or(() -> boxes.stream()
                        .filter(box -> layout.tag(box).contains(point))
                        .findFirst()
                        .or(() -> boxes.stream()
                                .filter(box -> box.outline().contains(point))
                                .min(Comparator.comparingDouble(
                                        box -> box.framing().size())))
                        .map(box -> new Hold(box, box.byBody(at), Cursor.MOVE_CURSOR)));
    }

    private void addFraming() {
        int frame = focus.frame().get();
        document.perform(stations().framed(frame, CameraFrame.of(document.scene(), frame), ease.get(), zoom.get()));
        lastTouched = frame;
    }

    private void removeFraming() {
        document.perform(new UnkeyCommand(ChosenKeys.of(Rig.CAMERA, Frames.of(inHand(stations())))));
    }

    private LayoutPainter layout(Project project) {
        return LayoutPainter.of(project, inHand(Stations.of(project)), viewer.fieldToCanvas());
    }

    private int inHand(Stations stations) {
        return stations.frames().contains(lastTouched)
                ? lastTouched
                : stations.frames().getLast();
    }

    private Optional<Ease> presentEase() {
        return new CameraMove(document.scene()).ease(departure());
    }

    private int departure() {
        return stations().departure(focus.frame().get());
    }

    private Stations stations() {
        return Stations.of(document.project());
    }
}
