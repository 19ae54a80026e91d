package org.pegbar.studio.draw;

import java.awt.Color;
import java.awt.Graphics2D;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import javax.swing.JComponent;
import javax.swing.Timer;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.brush.Brush;
import org.pegbar.cel.brush.Brush.Setting;
import org.pegbar.cel.brush.HandCurve;
import org.pegbar.cel.brush.PenSample;
import org.pegbar.cel.brush.Stabiliser;
import org.pegbar.cel.brush.Touch;
import org.pegbar.cel.guide.Guides;
import org.pegbar.cel.tile.Cel;
import org.pegbar.commands.draw.LoadedPen;
import org.pegbar.commands.draw.Pen;
import org.pegbar.film.scene.Look;
import org.pegbar.studio.brush.SettingBars;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.DrawingKit;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.widget.NumberBar;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;

/** Freehand drawing and erasing. */
final class BrushTool extends Tool {
    /** The stabiliser is fed steps no longer than this, so that it rounds off a fast mouse's corners. */
    private static final double STEP_PX = 4;

    /** How often a pen that is held still is sampled, for a brush that goes on spraying or catching up. */
    private static final int REST_MS = 30;

    private static final double SMALLEST_RING_PX = 3;

    private final Document document;
    private final Focus focus;
    private final DrawingKit kit;
    private final Viewer viewer;
    private final PenCase pens;
    private final boolean erases;
    private final Watched<Brush> rubber;
    private final Watched<Integer> steadiness;
    private final Watched<HandCurve> hand;
    private final Timer resting = new Timer(REST_MS, _ -> linger());
    private Optional<Going> going = Optional.empty();
    private Optional<Point> lastEnd = Optional.empty();
    private PenSample pen = PenSample.of(Touch.of(Point.ZERO));
    private Point tip = Point.ZERO;
    private Point ring = Point.ZERO;
    private boolean picking;

    /** {@code startNanos} is empty for a ruled line, which has no speed. */
    private record Going(
            FreehandLine line,
            Stabiliser stabiliser,
            Affine toLayer,
            WetTrail trail,
            boolean showsElsewhere,
            Optional<Long> startNanos,
            boolean lingers) {}

    BrushTool(
            Document document,
            Focus focus,
            DrawingKit kit,
            Viewer viewer,
            PenCase pens,
            boolean erases,
            Watched<Brush> rubber,
            Watched<Integer> steadiness,
            Watched<HandCurve> hand) {
        super(
                erases ? "eraser" : "brush",
                erases ? "Eraser" : "Brush",
                erases ? "eraser" : "brush",
                erases ? "E" : "B",
                "Drag to " + (erases ? "erase" : "draw")
                        + ". Pause at the end for a clean line or ellipse; Shift-click joins a straight line; Ctrl-click picks a colour; [ and ] change the size.");
        this.document = document;
        this.focus = focus;
        this.kit = kit;
        this.viewer = viewer;
        this.pens = pens;
        this.erases = erases;
        this.rubber = rubber;
        this.steadiness = steadiness;
        this.hand = hand;
    }

    @Override
    public JComponent options() {
        Watched<Brush> brush = erases ? rubber : kit.brush();
        return Widgets.row(
                SettingBars.of(brush, Setting.SIZE),
                SettingBars.of(brush, Setting.OPACITY),
                SettingBars.of(brush, Setting.HARDNESS),
                NumberBar.whole("Stabiliser", steadiness, 0, 100),
                pens.controls(erases, true));
    }

    @Override
    public boolean marksAsItGoes() {
        return true;
    }

    @Override
    public boolean repaintsItself() {
        return true;
    }

    @Override
    public void hover(Pointer pointer) {
        viewer.repaint(ringBox());
        ring = pointer.onCanvas();
        viewer.repaint(ringBox());
    }

    @Override
    public void press(Pointer pointer) {
        // Many window managers keep Alt-click for themselves.
        picking = pointer.alt() || pointer.control();
        if (picking) {
            Eyedropper.pick(document, focus, kit, viewer, pointer);
            return;
        }
        String layer = focus.layerToDrawOn();
        boolean withRubber = erases || pointer.eraser();
        boolean rubs = withRubber || kit.brush().get().erases();
        if (rubs
                && !focus.onMask().get()
                && document.project().cel(layer, focus.frame().get()).equals(Cel.BLANK)) {
            return;
        }

        boolean bulbs = document.scene().field().bulbs();
        Brush chosen = (withRubber ? rubber : kit.brush()).get();
        Brush brush = bulbs ? Brush.PIXEL.withSize(chosen.sizePx()) : chosen;
        Affine toCanvas = viewer.layerToCanvas();

        Optional<Point> joined = lastEnd.filter(_ -> pointer.shift()).map(toCanvas::apply);
        Affine fieldToLayer = viewer.fieldToCanvas().then(toCanvas.inverse());
        Pen held = pens.forStroke(brush, rubs, pointer.onField(), fieldToLayer);
        // Whatever the pen refuses is said now, and not when it lifts.
        boolean echoes = new LoadedPen(held, document.project(), layer, Affine.IDENTITY).echoes();
        Going now = new Going(
                new FreehandLine(
                        new WetStroke(layer, held),
                        new Steering(
                                rubs ? new Guides(List.of()) : pens.guides(),
                                fieldToLayer,
                                viewer.fieldToCanvas().magnification()),
                        toCanvas.magnification(),
                        Optional.<Runnable>of(this::showAll)
                                .filter(_ -> pens.tidies().get() && !rubs && brush.get(Setting.TIMED_DABS) == 0)),
                new Stabiliser(joined.isPresent() || brush.wholePixels() ? 0 : Math.max(0, steadiness.get())),
                toCanvas.inverse(),
                new WetTrail(brush, toCanvas),
                echoes || document.scene().layer(layer).is(Look.Trait.WRAPPED),
                Optional.of(pointer.nanos()).filter(_ -> joined.isEmpty()),
                brush.get(Setting.TIMED_DABS) > 0 || brush.get(Setting.LAG) > 0);
        going = Optional.of(now);
        pen = sample(now, joined.orElse(pointer.onCanvas()), pointer);
        steady(now, pen);
        drag(pointer);
    }

    @Override
    public void drag(Pointer pointer) {
        if (picking) {
            Eyedropper.pick(document, focus, kit, viewer, pointer);
        }
        going.ifPresent(now -> {
            PenSample next = sample(now, pointer.onCanvas(), pointer);
            double stepPx = pen.touch().at().distanceTo(pointer.onCanvas());
            int steps = steadiness.get() == 0 ? 1 : (int) Math.max(1, stepPx / STEP_PX);
            for (int step = 1; step <= steps; step++) {
                steady(now, pen.towards(next, (double) step / steps));
            }
            pen = next;
            if (now.lingers()) {
                resting.restart();
            }
        });
        // The ring goes to the screen with the ink, not in a painting of its own.
        Box before = ringBox();
        ring = pointer.onCanvas();
        viewer.easel().redraw(before.union(ringBox()));
    }

    @Override
    public void release(Pointer pointer) {
        going.ifPresent(now -> {
            going = Optional.empty();
            resting.stop();
            now.stabiliser().finish().ifPresent(touch -> lay(now, pen.with(touch)));
            now.line().finish();
            WetStroke stroke = now.line().stroke();
            lastEnd = Optional.of(stroke.samples().getLast().touch().at());
            document.editor().perform(stroke.declared(), stroke);
            document.editor().dropDraft();
        });
    }

    @Override
    public void cancel() {
        going.ifPresent(now -> now.line().finish());
        resting.stop();
        going = Optional.empty();
        document.editor().dropDraft();
    }

    @Override
    public void paint(Graphics2D graphics) {
        if (ringRadius() >= SMALLEST_RING_PX
                && (going.isPresent() || viewer.easel().isPointedAt())) {
            Painting.guide(graphics, Painting.circle(ring, ringRadius()), Theme.faded(Color.BLACK, 0.6));
        }
    }

    private PenSample sample(Going now, Point at, Pointer pointer) {
        return new PenSample(
                new Touch(at, hand.get().apply(pointer.pressure())), seconds(now, pointer.nanos()), pointer.tilt());
    }

    private static OptionalDouble seconds(Going now, long nanos) {
        return now.startNanos().stream()
                .mapToDouble(start -> (nanos - start) / 1e9)
                .findAny();
    }

    private void linger() {
        going.ifPresent(now -> {
            pen = new PenSample(pen.touch(), seconds(now, System.nanoTime()), pen.tilt());
            steady(now, pen);
        });
    }

    private void steady(Going now, PenSample onCanvas) {
        lay(now, onCanvas.with(now.stabiliser().follow(onCanvas.touch())));
    }

    private void lay(Going now, PenSample onCanvas) {
        tip = onCanvas.touch().at();
        now.line().add(onCanvas.moved(now.toLayer()));
        show(now);
        if (now.showsElsewhere() || !now.line().followsPen()) {
            viewer.easel().redraw();
        } else {
            viewer.easel().redraw(now.trail().to(tip));
        }
    }

    private void show(Going now) {
        document.preview().showOnCanvas(now.line().stroke());
        document.editor().draft(now.line().stroke());
    }

    private void showAll() {
        going.ifPresent(this::show);
        viewer.easel().redraw();
    }

    private double ringRadius() {
        return (erases ? rubber : kit.brush()).get().sizePx()
                / 2
                * going.map(now -> 1 / now.toLayer().magnification())
                        .orElseGet(() -> viewer.layerToCanvas().magnification());
    }

    private Box ringBox() {
        return around(ring, ringRadius() + 3);
    }

    private static Box around(Point centre, double radius) {
        return Box.around(centre.x() - radius, centre.y() - radius, centre.x() + radius, centre.y() + radius);
    }
}
