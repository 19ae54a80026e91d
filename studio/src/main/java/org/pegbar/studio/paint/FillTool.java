package org.pegbar.studio.paint;

import java.awt.Graphics2D;
import java.awt.event.MouseEvent;
import java.awt.event.MouseMotionAdapter;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.edit.Job;
import org.pegbar.commands.paint.FillCommand;
import org.pegbar.commands.paint.MendCommand;
import org.pegbar.commands.paint.ScribbleCommand;
import org.pegbar.commands.puppet.RecolorPuppetCommand;
import org.pegbar.film.paint.Gesture;
import org.pegbar.film.paint.Paint;
import org.pegbar.film.puppet.Costume;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.DrawingKit;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

/** Fills by clicking, dragging, lassoing or scribbling, and shows first what would be filled. */
final class FillTool extends Tool {
    /** The pointer must move this far, in screen pixels, for a path to gain a point. */
    private static final double STEP_PX = 3;

    private final Document document;
    private final Focus focus;
    private final DrawingKit kit;
    private final Viewer viewer;
    private final Registry registry;
    private final WindowState state;
    private final PaintBox box;
    private final ModelMenu models;
    private final RunStrip strip;
    private final AreaTint tint;
    private final List<Point> path = new ArrayList<>();

    private final Scribbling scribbling = new Scribbling();
    private final FillPrefetch foresight;
    private boolean unpainting;
    private boolean rehearsed;

    /** Where the pointer last was, whatever tool was in hand. */
    private Optional<Point> lastOnCanvas = Optional.empty();

    FillTool(
            Document document,
            Focus focus,
            DrawingKit kit,
            Viewer viewer,
            Registry registry,
            WindowState state,
            PaintBox box,
            ModelMenu models) {
        super("fill", "Fill", "format-color-fill", "F", "");
        this.document = document;
        this.focus = focus;
        this.kit = kit;
        this.viewer = viewer;
        this.registry = registry;
        this.state = state;
        this.box = box;
        this.models = models;
        foresight = new FillPrefetch(viewer);
        strip = new RunStrip(viewer, focus, box);
        tint = new AreaTint(kit, viewer, box);

        viewer.easel().component().addMouseMotionListener(new MouseMotionAdapter() {
            @Override
            public void mouseMoved(MouseEvent event) {
                lastOnCanvas = Optional.of(new Point(event.getX(), event.getY()));
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                mouseMoved(event);
            }
        });
        Stream.of(kit.tool(), focus.frame(), focus.layerName(), focus.playing(), box.linesLayer, box.mode)
                .forEach(changing -> changing.watch(this::prepare));
        // Paint on a scan clears the paper from its ink, which must then be divided again.
        document.watchProject(this::prepare);
    }

    /** A painter often takes the tool or steps to the next drawing by key, and then clicks without moving the pointer. */
    private void prepare() {
        kit.tool()
                .get()
                .filter(this::equals)
                .filter(_ -> !dressesPuppet())
                .flatMap(_ -> box.subject())
                .ifPresent(subject -> {
                    Optional<Point> pointed = lastOnCanvas
                            .filter(_ -> viewer.easel().isPointedAt() && clicksAreas())
                            .map(viewer.fieldToCanvas().inverse()::apply);
                    if (pointed.isPresent() || !rehearsed) {
                        // Even a click that never comes has Java load and compile what a real one needs.
                        Point likely = pointed.orElse(
                                document.scene().field().size().box().centre());
                        foresight.foresee(subject, fill(List.of(likely), Optional.empty()));
                    } else {
                        foresight.divide(subject);
                    }
                    if (!rehearsed) {
                        tint.rehearse(document.scene().field().size().box().centre());
                        rehearsed = true;
                    }
                    if (isMending()) {
                        foresight.match(subject, mend(Point.ZERO));
                    }
                });
    }

    @Override
    public String hint() {
        if (dressesPuppet()) {
            return "Click a colour of the puppet to change it, in every scene that the puppet is in.";
        }
        return switch (box.mode.get()) {
            case AREAS -> "Click an area, or drag across several. Shift takes paint away; Alt picks it up.";
            case LASSO -> "Draw a loop round the areas to fill. Shift takes paint away; Alt picks it up.";
            case MEND ->
                "Click a wrong area to mend that part on every drawing. Shift takes paint away; Alt picks it up.";
            case SCRIBBLE -> "Scribble each colour roughly where it goes. Shift marks what stays bare.";
        };
    }

    @Override
    public JComponent options() {
        return FillOptions.of(document, registry, state, box, models, tint.usualGapPx());
    }

    @Override
    public void hover(Pointer pointer) {
        Optional<Point> target = Optional.of(pointer.onField())
                .filter(_ -> clicksAreas()
                        && !pointer.alt()
                        && !dressesPuppet()
                        && strip.frameAt(pointer.onCanvas()).isEmpty());
        unpainting = unpaints(pointer);
        tint.pointAt(target);
        target.ifPresent(place ->
                box.subject().ifPresent(subject -> foresight.foresee(subject, fill(List.of(place), Optional.empty()))));
    }

    @Override
    public void press(Pointer pointer) {
        if (!box.hasDrawings()) {
            throw new Refusal("choose a layer with drawings to fill");
        }
        Optional<Integer> cell = strip.frameAt(pointer.onCanvas());
        if (cell.isPresent()) {
            focus.frame().set(cell.get());
            return;
        }
        if (pointer.alt()) {
            pickUp(pointer);
            return;
        }

        unpainting = unpaints(pointer);
        if (dressesPuppet()) {

            String layer = focus.layerName().get();
            Colour old =
                    Costume.colourAt(document.project(), layer, focus.frame().get(), viewer.onLayer(pointer));
            document.perform(new RecolorPuppetCommand(layer, Paint.of(old), paint(), false));
            return;
        }
        tint.pointAt(Optional.empty());
        path.add(pointer.onField());
        // The paint shows as the button goes down, without waiting for the rest of the window to hear of an edit.
        box.subject().filter(_ -> clicksAreas()).ifPresent(drawing -> showClick(drawing, fill(path, Optional.empty())));
    }

    /** A click that was not foreseen floods its area on the canvas, until the drawing itself has been painted. */
    private void showClick(PaintBox.Subject drawing, FillCommand click) {
        if (foresight.ready(drawing, click).isEmpty()
                && !unpainting
                && !click.mask()
                && click.inside().isNone()) {
            tint.flood(click.points().getFirst());
        }
        foresight.whenReady(drawing, click, edit -> {
            if (path.equals(click.points()) && box.subject().equals(Optional.of(drawing))) {
                tint.pointAt(Optional.empty());
                document.preview().showOnCanvas(edit);
                viewer.easel().redraw();
            }
        });
    }

    @Override
    public void drag(Pointer pointer) {
        if (!path.isEmpty()
                && !isMending()
                && viewer.fieldToCanvas().apply(path.getLast()).distanceTo(pointer.onCanvas()) >= STEP_PX) {
            if (path.size() == 1) {
                tint.pointAt(Optional.empty());
                document.preview().end();
            }
            path.add(pointer.onField());
            document.preview().showSoon(isScribbling() ? scribble() : fill(path, Optional.empty()), _ -> {});
        }
    }

    @Override
    public void release(Pointer pointer) {
        if (path.isEmpty()) {
            return;
        }
        Optional<PaintBox.Subject> subject = box.subject();
        if (isScribbling()) {
            ScribbleCommand scribble = scribble();
            await(subject.map(drawing -> scribbling.spread(document, drawing, scribble))
                    .orElseGet(() -> document.start(scribble)));
        } else if (isMending()) {

            await(document.start(mend(path.getFirst())));
        } else {
            FillCommand fill =
                    fill(path, box.everyFrame.get() ? Optional.of(box.range().orElse(Frames.ALL)) : Optional.empty());
            subject.filter(_ -> fill.by() == Gesture.CLICK && fill.frames().isEmpty())
                    .flatMap(drawing -> foresight.ready(drawing, fill))
                    .ifPresentOrElse(
                            edit -> {
                                document.editor().perform(fill, edit);
                                document.preview().end();
                            },
                            () -> await(document.start(fill)));
        }
        path.clear();
    }

    /** The preview stays until the job's result takes its place. */
    private void await(Job<Edit> job) {
        var _ = job.result().whenComplete((_, _) -> {
            tint.pointAt(Optional.empty());
            document.preview().end();
            viewer.easel().redraw();
        });
    }

    @Override
    public void cancel() {
        path.clear();
        scribbling.forget();
        foresight.forget();
        tint.pointAt(Optional.empty());
        document.preview().end();
    }

    @Override
    public void paint(Graphics2D graphics) {
        tint.paint(graphics);
        strip.paint(graphics);
        boolean lasso = box.mode.get() == PaintBox.Mode.LASSO;
        if (isScribbling()) {
            scribbles().forEach(scribble -> Painting.guide(graphics, onCanvas(scribble.path(), false), Theme.faint()));
        }
        if (lasso) {
            Painting.ants(graphics, onCanvas(path, true));
        } else {
            Painting.guide(graphics, onCanvas(path, false), Theme.accent());
        }
    }

    private Path2D onCanvas(List<Point> onField, boolean closed) {
        return Painting.path(onField.stream().map(viewer.fieldToCanvas()::apply).toList(), closed);
    }

    /** Paint on one frame of a puppet would last for that frame alone, so a click changes the puppet itself. */
    private boolean dressesPuppet() {
        return box.mode.get() == PaintBox.Mode.AREAS
                && !focus.onMask().get()
                && focus.layer()
                        .flatMap(layer -> PuppetLayer.find(document.project(), layer))
                        .flatMap(puppet -> puppet.stanceOn(focus.frame().get()))
                        .isPresent();
    }

    private boolean isScribbling() {
        return box.mode.get() == PaintBox.Mode.SCRIBBLE;
    }

    private boolean clicksAreas() {
        return box.mode.get() == PaintBox.Mode.AREAS || isMending();
    }

    private boolean isMending() {
        return box.mode.get() == PaintBox.Mode.MEND;
    }

    private MendCommand mend(Point point) {
        return new MendCommand(
                focus.layerName().get(),
                point,
                paint(),
                focus.frame().get(),
                box.range().orElse(Frames.ALL),
                box.model.get(),
                box.walls());
    }

    private static boolean unpaints(Pointer pointer) {
        return pointer.shift() || pointer.eraser();
    }

    private FillCommand fill(List<Point> points, Optional<Frames> frames) {
        Gesture gesture = points.size() == 1
                ? Gesture.CLICK
                : box.mode.get() == PaintBox.Mode.LASSO ? Gesture.LASSO : Gesture.DRAG;
        return new FillCommand(
                focus.layerName().get(),
                List.copyOf(points),
                paint(),
                gesture,
                focus.frame().get(),
                frames,
                focus.onMask().get(),
                box.walls(),
                kit.frisket().get());
    }

    private ScribbleCommand scribble() {
        Stream<ScribbleCommand.Scrawl> strokes =
                Stream.concat(scribbles().stream(), Stream.of(new ScribbleCommand.Scrawl(paint(), List.copyOf(path))));
        return new ScribbleCommand(
                focus.layerName().get(),
                strokes.toList(),
                focus.frame().get(),
                box.walls(),
                kit.frisket().get());
    }

    private List<ScribbleCommand.Scrawl> scribbles() {
        return box.subject().map(scribbling::on).orElse(List.of());
    }

    private Paint paint() {
        return unpainting ? Paint.of(Colour.CLEAR) : box.paint();
    }

    private void pickUp(Pointer pointer) {
        Cel cel = document.project().cel(focus.layerName().get(), focus.frame().get());
        int pixel = cel.paint().get(cel.onPlanes(viewer.onLayer(pointer)));
        if (pixel != 0) {
            kit.colour()
                    .set(Colour.ofPixel(document.project().library().swatches().resolve(pixel)));
            kit.swatch().set(Swatches.isSwatch(pixel) ? Optional.of(Swatches.number(pixel)) : Optional.empty());
        }
    }
}
