package org.pegbar.studio.paint;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComponent;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Numbers;
import org.pegbar.cel.Point;
import org.pegbar.cel.gradient.Gradient;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.paint.EditGradientCommand;
import org.pegbar.commands.paint.GradientCommand;
import org.pegbar.commands.paint.TypedStop;
import org.pegbar.film.paint.Gradients;
import org.pegbar.film.paint.Paint;
import org.pegbar.film.scene.Column;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.DrawingKit;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Notices;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.widget.Arrow;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.SystemInput;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;

/** Drags out a gradient, and changes one that is in the drawing by its handles. */
final class GradientTool extends Tool {
    private static final double CHIP_PX = 7;
    private static final double SHORTEST_PX = 4;

    private final Document document;
    private final Focus focus;
    private final DrawingKit kit;
    private final Viewer viewer;
    private final Notices notices;
    private final PaintBox box;
    private final Watched<Gradient.Shape> shape;
    private final Watched<Boolean> inArea;
    private Optional<Chosen> chosen = Optional.empty();
    private Optional<Point> start = Optional.empty();
    private Optional<Edit> dragged = Optional.empty();
    private Optional<Gradient> before = Optional.empty();
    private Optional<Gradient> moving = Optional.empty();
    private Object recolouring = new Object();

    /** One stop of one gradient in a drawing. */
    private record Chosen(String layer, int frame, int gradient, int stop) {}

    GradientTool(
            Document document,
            Focus focus,
            DrawingKit kit,
            Viewer viewer,
            Notices notices,
            WindowState state,
            PaintBox box) {
        super(
                "gradient",
                "Gradient",
                "gradient-vertical",
                "alt G",
                "Drag out a gradient. Click a stop and choose its colour or swatch; click the line for another stop; Delete takes one away.");
        this.document = document;
        this.focus = focus;
        this.kit = kit;
        this.viewer = viewer;
        this.notices = notices;
        this.box = box;
        shape = state.value(Gradient.Shape.LINEAR);
        inArea = state.value(false);
        shape.watch(() -> current()
                .filter(gradient -> gradient.shape() != shape.get())
                .ifPresent(gradient -> document.perform(
                        edit(new Gradient(shape.get(), gradient.from(), gradient.to(), gradient.stops())))));
        kit.swatch().watch(() -> {
            if (kit.swatch().get().isPresent()) {
                takeColourInHand();
            }
        });
        // While a swatch is in hand, the colour changes only because that swatch does.
        kit.colour().watch(() -> {
            if (kit.swatch().get().isEmpty()) {
                takeColourInHand();
            }
        });
    }

    @Override
    public JComponent options() {
        return Widgets.row(
                Widgets.segments(List.of(Gradient.Shape.values()), Widgets::title, shape),
                Widgets.checkBox("Fill the area where the drag begins", inArea),
                Widgets.iconButton("water-off-outline", "Make the chosen stop clear", () -> recolour(0)));
    }

    @Override
    public void press(Pointer pointer) {
        String layer = focus.layerToDrawOn();
        List<Gradient> all = all();
        recolouring = new Object();
        for (int index = all.size() - 1; index >= 0; index--) {
            if (grasp(layer, index, all.get(index), pointer)) {
                return;
            }
        }
        chosen = Optional.empty();
        start = Optional.of(pointer.onField());
    }

    @Override
    public void drag(Pointer pointer) {
        before.ifPresent(gradient -> show(edit(withStopAt(gradient, pointer))));
        start.filter(from -> onCanvas(from).distanceTo(pointer.onCanvas()) >= SHORTEST_PX)
                .ifPresent(from -> {
                    Point step = pointer.onField().minus(from);
                    show(fresh(
                            from,
                            from.plus(Point.heading(Arrow.snapped(step.degrees(), pointer.shift()))
                                    .times(step.length()))));
                });
    }

    @Override
    public void release(Pointer pointer) {
        Optional<Edit> edit = dragged;
        boolean fresh = start.isPresent();
        letGo();
        if (edit.isPresent() && document.perform(edit.get()) && fresh && !all().isEmpty()) {
            chosen = Optional.of(
                    new Chosen(focus.layerName().get(), focus.frame().get(), all().size() - 1, 1));
        }
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        Optional<Gradient> gradient = current().filter(_ -> SystemInput.deletes(key));
        gradient.ifPresent(old -> {
            List<Gradient.Stop> stops = new ArrayList<>(old.stops());
            stops.remove(chosen.orElseThrow().stop());
            document.perform(stops.size() > 1 ? edit(old.withStops(stops)) : command(Optional.empty()));
            cancel();
        });
        return gradient.isPresent();
    }

    @Override
    public void cancel() {
        chosen = Optional.empty();
        letGo();
    }

    @Override
    public void paint(Graphics2D graphics) {
        List<Gradient> all = all();
        Swatches colours = document.project().library().swatches();
        for (int index = 0; index < all.size(); index++) {
            int number = index;
            Optional<Chosen> own = current().flatMap(_ -> chosen).filter(stop -> stop.gradient() == number);
            paint(
                    graphics,
                    own.flatMap(_ -> moving).orElse(all.get(index)),
                    own.map(Chosen::stop).orElse(-1),
                    colours);
        }
        if (dragged.isPresent() && dragged.get() instanceof GradientCommand fresh) {
            Painting.guide(
                    graphics,
                    Painting.path(List.of(onCanvas(fresh.from()), onCanvas(fresh.to())), false),
                    Theme.accent());
        }
    }

    private void paint(Graphics2D graphics, Gradient gradient, int chosenStop, Swatches colours) {
        Painting.guide(
                graphics,
                Painting.path(List.of(onCanvas(gradient.from()), onCanvas(gradient.to())), false),
                Theme.accent());
        for (int stop = 0; stop < gradient.stops().size(); stop++) {
            Point at = onCanvas(gradient, stop);
            graphics.setColor(stop == chosenStop ? Theme.accent() : Color.DARK_GRAY);
            graphics.fill(Painting.circle(at, CHIP_PX + (stop == chosenStop ? 4 : 2.5)));
            graphics.setColor(Color.WHITE);
            graphics.fill(Painting.circle(at, CHIP_PX + 1.5));
            graphics.setColor(Painting.colour(
                    Colour.ofPixel(colours.resolve(gradient.stops().get(stop).pixel()))));
            graphics.fill(Painting.circle(at, CHIP_PX));
        }
    }

    /** Takes hold of the stop under the pointer, or of a new one if only the line is. */
    private boolean grasp(String layer, int index, Gradient gradient, Pointer pointer) {
        int stop = IntStream.range(0, gradient.stops().size())
                .filter(each -> onCanvas(gradient, each).distanceTo(pointer.onCanvas()) <= CHIP_PX + 4)
                .findFirst()
                .orElse(-1);
        double share = shareAt(gradient, pointer);
        if (stop < 0
                && onCanvas(gradient.from().towards(gradient.to(), share)).distanceTo(pointer.onCanvas())
                        > SHORTEST_PX) {
            return false;
        }
        Gradient.Stop added =
                new Gradient.Stop(share, kit.pixel(document.project().library()));
        Gradient held = stop >= 0
                ? gradient
                : gradient.withStops(Stream.concat(gradient.stops().stream(), Stream.of(added))
                        .toList());
        chosen = Optional.of(new Chosen(
                layer,
                focus.frame().get(),
                index,
                stop >= 0 ? stop : held.stops().indexOf(added)));
        before = Optional.of(held);
        shape.set(gradient.shape());
        if (stop < 0) {
            show(edit(held));
        }
        return true;
    }

    /** A stop at an end carries that end, and any other slides between its neighbours. */
    private Gradient withStopAt(Gradient gradient, Pointer pointer) {
        int index = chosen.orElseThrow().stop();
        List<Gradient.Stop> stops = new ArrayList<>(gradient.stops());
        Gradient.Stop stop = stops.get(index);
        boolean first = index == 0 && stop.at() == 0;
        boolean last = index == stops.size() - 1 && stop.at() == 1;
        if (!first && !last) {
            double least = index == 0 ? 0 : stops.get(index - 1).at();
            double most = index == stops.size() - 1 ? 1 : stops.get(index + 1).at();
            stops.set(index, new Gradient.Stop(Math.clamp(shareAt(gradient, pointer), least, most), stop.pixel()));
        }
        Gradient changed = new Gradient(
                gradient.shape(),
                first ? pointer.onField() : gradient.from(),
                last ? pointer.onField() : gradient.to(),
                stops);
        moving = Optional.of(changed);
        return changed;
    }

    private void takeColourInHand() {
        if (kit.tool().get().equals(Optional.of(this))) {
            recolour(kit.pixel(document.project().library()));
        }
    }

    private void recolour(int pixel) {
        current().ifPresent(gradient -> {
            int index = chosen.orElseThrow().stop();
            List<Gradient.Stop> stops = new ArrayList<>(gradient.stops());
            stops.set(index, new Gradient.Stop(stops.get(index).at(), pixel));
            if (!stops.equals(gradient.stops())) {
                notices.attempt(() -> document.editor().performWithin(recolouring, edit(gradient.withStops(stops))));
            }
        });
    }

    /** The drawing's gradients, on the field. */
    private List<Gradient> all() {
        int frame = focus.frame().get();
        return focus.layer()
                .filter(layer ->
                        layer.content() instanceof Column && !focus.onMask().get())
                .flatMap(layer -> document.scene()
                        .toField(layer, frame)
                        .map(toField -> new Gradients(document.project(), layer.name(), frame)
                                .all().stream()
                                        .map(gradient -> gradient.moved(toField))
                                        .toList()))
                .orElse(List.of());
    }

    /** The gradient of the chosen stop, if that is still there. */
    private Optional<Gradient> current() {
        return chosen.filter(stop -> stop.layer().equals(focus.layerName().get())
                        && stop.frame() == focus.frame().get())
                .flatMap(stop -> all().stream()
                        .skip(stop.gradient())
                        .findFirst()
                        .filter(gradient -> stop.stop() < gradient.stops().size()));
    }

    private Edit fresh(Point from, Point to) {
        List<TypedStop> stops = Stream.of(box.paint(), Paint.of(Colour.CLEAR))
                .map(paint -> new TypedStop(paint, OptionalDouble.empty()))
                .toList();
        return new GradientCommand(
                focus.layerName().get(),
                from,
                to,
                stops,
                shape.get(),
                Optional.of(from).filter(_ -> inArea.get()),
                focus.frame().get(),
                focus.onMask().get(),
                box.walls(),
                kit.frisket().get());
    }

    private Edit edit(Gradient changed) {
        return command(Optional.of(changed));
    }

    /** With no gradient, the chosen one is taken off. */
    private Edit command(Optional<Gradient> changed) {
        Chosen stop = chosen.orElseThrow();
        return new EditGradientCommand(
                stop.layer(),
                Optional.of(stop.gradient() + 1),
                changed.map(Gradient::from),
                changed.map(Gradient::to),
                changed.map(gradient -> TypedStop.of(
                                gradient.stops(), document.project().library()))
                        .orElse(List.of()),
                changed.map(Gradient::shape),
                stop.frame(),
                changed.isEmpty());
    }

    private void show(Edit edit) {
        dragged = Optional.of(edit);
        document.preview().showOnCanvas(edit);
        viewer.easel().redraw();
    }

    private void letGo() {
        start = Optional.empty();
        dragged = Optional.empty();
        before = Optional.empty();
        moving = Optional.empty();
        document.preview().end();
    }

    private static double shareAt(Gradient gradient, Pointer pointer) {
        Point span = gradient.to().minus(gradient.from());
        return Numbers.rounded(
                Math.clamp(pointer.onField().minus(gradient.from()).dot(span) / span.dot(span), 0, 1), 3);
    }

    private Point onCanvas(Gradient gradient, int stop) {
        return onCanvas(gradient.from()
                .towards(gradient.to(), gradient.stops().get(stop).at()));
    }

    private Point onCanvas(Point onField) {
        return viewer.fieldToCanvas().apply(onField);
    }
}
