package org.pegbar.studio.pan;

import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JComponent;
import org.pegbar.cel.Point;
import org.pegbar.commands.pan.PanCircleCommand;
import org.pegbar.commands.pan.PanPathCommand;
import org.pegbar.commands.pan.PanStepsCommand;
import org.pegbar.commands.peg.PanCommand;
import org.pegbar.film.scene.Course;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Rig;
import org.pegbar.studio.desk.ActionButtons;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.DrawingKit;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.layer.DepthBar;
import org.pegbar.studio.widget.Arrow;
import org.pegbar.studio.widget.NumberBar;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;
import org.pegbar.timing.Ease;
import org.pegbar.timing.Refusal;
import org.pegbar.timing.units.Span;

/** Pans a layer or the camera by an arrow, a path or a circle that is drawn on the picture. */
final class LayerPanTool extends Tool {
    /** A path's points are this far apart on the canvas, which leaves the hand's wobble out. */
    private static final double KNOT_PX = 36;

    /** The kinds of pan that can be drawn. */
    enum Way {
        STEADY,
        PATH,
        CIRCLE
    }

    private final Document document;
    private final Focus focus;
    private final DrawingKit kit;
    private final Viewer viewer;
    private final Registry registry;
    private final WindowState state;
    private final Trial trial;
    private final Watched<Way> way;
    private final Watched<Boolean> camera;
    private final Watched<Boolean> wraps = new Watched<>(true);
    private final Watched<Ease> ease = new Watched<>(Ease.EVEN);
    private final Watched<Integer> turn = new Watched<>(24);
    private final Watched<Double> flatten = new Watched<>(1.0);
    private final List<Point> drawn = new ArrayList<>();
    private boolean dragging;

    LayerPanTool(
            Document document,
            Focus focus,
            DrawingKit kit,
            Viewer viewer,
            Registry registry,
            WindowState state,
            Trial trial) {
        super("pan", "Pan", "pan-horizontal", "D", "");
        this.document = document;
        this.focus = focus;
        this.kit = kit;
        this.viewer = viewer;
        this.registry = registry;
        this.state = state;
        this.trial = trial;
        way = state.value(Way.STEADY);
        camera = state.value(false);
        List.of(wraps, ease, turn, flatten).forEach(choice -> choice.watch(trial::refresh));
    }

    @Override
    public Family family() {
        return Family.MOVE;
    }

    @Override
    public String hint() {
        if (trial.isOn()) {
            return trial.isRunning()
                    ? "Click or press Space to stop it. Enter keeps it and Escape drops it."
                    : "Space reviews it. Enter keeps it, Escape drops it, and another drag replaces it.";
        }
        String moved = camera.get() ? "the camera" : "the layer";
        return switch (way.get()) {
            case STEADY ->
                "Drag as far as " + moved
                        + " should go in a second; it runs from this frame until you stop it. Shift keeps the angle.";
            case PATH -> "Draw the way that " + moved + " should go, from this frame on.";
            case CIRCLE ->
                "Drag from the centre of the circle out to "
                        + (camera.get() ? "where the camera starts." : "the drawing that should go round it.");
        };
    }

    /** The camera, or else the current layer. */
    Optional<String> target() {
        return camera.get() ? Optional.of(Rig.CAMERA) : focus.layer().map(Layer::name);
    }

    String requireTarget() {
        return target().orElseThrow(() -> new Refusal("choose a layer to pan"));
    }

    /** Takes up this tool, and tries a pan of some kind through points of the field. */
    void tryOut(Way kind, List<Point> points) {
        kit.tool().set(Optional.of(this));
        way.set(kind);
        String target = requireTarget();
        Point step = points.getLast().minus(points.get(points.size() - 2));
        switch (kind) {
            case STEADY -> trial.run(frames -> new PanCommand(target, Optional.of(step), frames, wraps()));
            case PATH ->
                trial.play(
                        frames -> new PanPathCommand(target, points, frames, ease.get(), false, false),
                        document.scene().framesOf(Span.parse("1.5s")));
            case CIRCLE ->
                trial.run(frames -> new PanCircleCommand(
                        target,
                        Optional.of(points.getLast().minus(step)),
                        Optional.of(points.getLast()),
                        Span.ofFrames(turn.get()),
                        flatten.get(),
                        false,
                        frames));
        }
    }

    /** Takes up this tool, and tries a step from each select point to the next, one a frame. */
    void tryStepping() {
        kit.tool().set(Optional.of(this));
        way.set(Way.STEADY);
        String target = requireTarget();
        trial.play(
                frames -> new PanStepsCommand(target, List.of(), Optional.of(frames), wraps()),
                document.scene().points().size());
    }

    private boolean wraps() {
        return wraps.get() && !camera.get();
    }

    @Override
    public JComponent options() {
        JButton review = Widgets.button("Stop", trial::stopOrReview);
        Map<JComponent, BooleanSupplier> controls = new LinkedHashMap<>();
        BooleanSupplier idle = () -> !trial.isOn();
        Function<Way, BooleanSupplier> trying = kind -> () -> trial.isOn() && way.get() == kind;
        controls.put(Widgets.segments(List.of(Way.values()), Widgets::title, way), idle);
        controls.put(Widgets.checkBox("Camera", camera), idle);
        controls.put(review, trial::isOn);
        controls.put(Widgets.mainButton("Keep", trial::keep), trial::isOn);
        controls.put(Widgets.button("Drop", trial::drop), trial::isOn);
        controls.put(Widgets.checkBox("Wrap around", wraps), () -> way.get() == Way.STEADY && !camera.get());
        controls.put(
                Widgets.choice(
                        List.of(Ease.EVEN, Ease.SLOW_OUT, Ease.SLOW_IN, Ease.SMOOTH),
                        each -> Widgets.sentence(each.toString()),
                        ease),
                trying.apply(Way.PATH));
        controls.put(
                NumberBar.frames(
                                "One turn", turn, 2, 240, () -> document.scene().rate())
                        .unit(" f"),
                trying.apply(Way.CIRCLE));
        controls.put(new NumberBar("Height", flatten, 0.05, 4).unit("×"), trying.apply(Way.CIRCLE));
        controls.put(
                NumberBar.frames(
                                "Frames",
                                trial.lasting(),
                                2,
                                100_000,
                                () -> document.scene().rate())
                        .unit(""),
                () -> trial.isOn() && !trial.isRunning());
        controls.put(DepthBar.of(document, focus), () -> idle.getAsBoolean() && !camera.get());
        controls.put(ActionButtons.button(registry, "reverse-the-last-pan"), idle);
        controls.put(ActionButtons.button(registry, "drop-the-last-pan"), idle);
        Runnable follow = () -> {
            controls.forEach((control, shows) -> control.setVisible(shows.getAsBoolean()));
            review.setText(focus.playing().get() ? "Stop" : "Review");
        };
        state.watch(follow);
        follow.run();
        return Widgets.row(controls.keySet().toArray(JComponent[]::new));
    }

    @Override
    public void press(Pointer pointer) {
        drawn.clear();
        drawn.add(pointer.onField());
        drawn.add(pointer.onField());
    }

    @Override
    public void drag(Pointer pointer) {
        double zoom = viewer.viewport().get().zoom();
        dragging |= pointer.onField().distanceTo(drawn.getFirst()) * zoom > Painting.REACH / 2;
        if (!dragging) {
            return;
        }
        trial.drop();
        drawn.removeLast();
        Point step = pointer.onField().minus(drawn.getLast());
        if (way.get() == Way.PATH && step.length() * zoom > KNOT_PX) {
            drawn.add(pointer.onField());
        }
        drawn.add(
                way.get() == Way.STEADY
                        ? drawn.getFirst().plus(Arrow.trued(step, pointer.shift()))
                        : pointer.onField());
    }

    @Override
    public void release(Pointer pointer) {
        if (dragging) {
            dragging = false;
            tryOut(
                    way.get(),
                    way.get() == Way.STEADY
                            ? List.of(Point.ZERO, step())
                            : drawn.stream().map(point -> point.rounded(0)).toList());
        }
    }

    /** The arrow is a second's travel. Whole pixels keep lines crisp, so fractions are only for slow pans. */
    private Point step() {
        Point step = drawn.getLast()
                .minus(drawn.getFirst())
                .times(document.scene().rate().seconds(1));
        double parts = step.length() < 4 ? 4 : 1;
        return step.times(parts).rounded(0).times(1 / parts);
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        boolean keeps = trial.isOn() && key.getKeyCode() == KeyEvent.VK_ENTER && key.getModifiersEx() == 0;
        if (keeps) {
            trial.keep();
        }
        return keeps;
    }

    @Override
    public void keepWork() {
        trial.keep();
    }

    @Override
    public void cancel() {
        dragging = false;
        trial.drop();
    }

    @Override
    public void paint(Graphics2D graphics) {
        if (!dragging) {
            return;
        }
        List<Point> points = drawn.stream().map(viewer.fieldToCanvas()::apply).toList();
        Shape shape = switch (way.get()) {
            case STEADY -> Arrow.between(points.getFirst(), points.getLast());
            case PATH -> Painting.path(PanPathCommand.line(points, false, false), false);
            case CIRCLE -> {
                Course circle = new Course.Circle(points.getLast().minus(points.getFirst()), flatten.get(), 90);
                yield Painting.path(
                        IntStream.range(0, 90)
                                .mapToObj(circle::after)
                                .map(points.getLast()::plus)
                                .toList(),
                        true);
            }
        };
        Painting.guide(graphics, shape, Theme.move());
        Painting.handle(graphics, points.getFirst(), false);
        if (way.get() == Way.STEADY) {
            Painting.tag(graphics, step() + " a frame", points.getLast().minus(new Point(0, 20)));
        }
    }
}
