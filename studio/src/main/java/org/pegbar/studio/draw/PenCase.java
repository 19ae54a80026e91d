package org.pegbar.studio.draw;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import javax.swing.JPanel;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.cel.brush.Brush;
import org.pegbar.cel.brush.Coat;
import org.pegbar.cel.guide.Guides;
import org.pegbar.commands.draw.Laying;
import org.pegbar.commands.draw.Pen;
import org.pegbar.commands.select.Selection;
import org.pegbar.film.paint.FillBounds;
import org.pegbar.film.paint.Paint;
import org.pegbar.film.scene.Layer;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.DrawingKit;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;

/** Where the brush and the eraser mark, and the pens that they come to with what is in hand. */
final class PenCase {
    private final Document document;
    private final Focus focus;
    private final DrawingKit kit;
    private final Watched<Coat.Planes> drawsOn;
    private final Watched<Coat.Planes> erasesOn;
    private final Watched<Coat.Way> way;
    private final Watched<Boolean> within;
    private final Watched<Boolean> tidies;

    PenCase(Document document, Focus focus, DrawingKit kit, WindowState state) {
        this.document = document;
        this.focus = focus;
        this.kit = kit;
        drawsOn = state.value(Coat.Planes.INK);
        erasesOn = state.value(Coat.Planes.BOTH);
        way = state.value(Coat.Way.OVER);
        Map<Coat.Way, Coat.Planes> chosen = new EnumMap<>(Coat.Way.class);
        // Left on ink, a stroke that keeps to what is there would leave a filled shape untouched.
        drawsOn.watch(() -> chosen.put(way.get(), drawsOn.get()));
        way.watch(() -> drawsOn.set(chosen.getOrDefault(way.get(), Laying.usualPlanes(way.get()))));
        within = state.value(false);
        tidies = state.setting("pause-to-straighten", true, Boolean::parseBoolean);
    }

    /** Whether a pause at the end of a stroke makes it a clean line or ellipse. */
    Watched<Boolean> tidies() {
        return tidies;
    }

    /** The guides that strokes follow now. */
    Guides guides() {
        return new Guides(kit.guided().get() ? document.scene().guides() : List.of());
    }

    /** The brush in hand, for a line or a shape on the field. */
    Pen forShape() {
        return pen(kit.brush().get(), false, kit.frisket().get());
    }

    /** For a stroke that is measured in the layer's own pixels, and starts at a point of the field. */
    Pen forStroke(Brush brush, boolean erases, Point start, Affine fieldToLayer) {
        FillBounds lines = new FillBounds(
                document.scene().findLayer(kit.linesLayer().get()).map(Layer::name), OptionalDouble.empty());
        Selection inside = within.get()
                ? Laying.within(kit.frisket().get(), start, lines)
                : kit.frisket().get();
        return pen(brush, erases, inside.moved(fieldToLayer));
    }

    /** The choice of planes and ways, for the bar over the canvas. */
    JPanel controls(boolean erases, boolean freehand) {
        JPanel row = Widgets.panel("insets 0, gap 2");
        row.add(
                Widgets.segments(List.of(Coat.Planes.values()), Widgets::title, erases ? erasesOn : drawsOn),
                "gapright 4");
        if (!erases) {
            row.add(Widgets.iconToggle("arrange-send-backward", "Behind what is there", is(Coat.Way.BEHIND)));
            row.add(Widgets.iconToggle("texture-box", "Only on what is there", is(Coat.Way.ATOP)));
        }
        if (freehand) {
            row.add(Widgets.iconToggle("vector-intersection", "Within the area where the stroke begins", within));
        }
        return row;
    }

    private Watched<Boolean> is(Coat.Way one) {
        return way.part(one::equals, (_, on) -> on ? one : Coat.Way.OVER);
    }

    private Pen pen(Brush brush, boolean erases, Selection inside) {
        Optional<Paint> paint =
                Optional.of(kit.paint(document.project().library())).filter(_ -> !erases);
        Coat.Way now = erases || brush.erases() ? Coat.Way.ERASE : way.get();
        Coat.Planes planes = (now == Coat.Way.ERASE ? erasesOn : drawsOn).get();
        Laying laying = new Laying(
                Optional.of(planes).filter(chosen -> chosen != Laying.usualPlanes(now)),
                now == Coat.Way.BEHIND,
                now == Coat.Way.ATOP,
                false,
                guides().echoes().size() > 1,
                focus.target());
        return new Pen(
                focus.frame().get(),
                brush,
                Optional.of(brush.sizePx()),
                paint,
                Optional.empty(),
                1,
                erases,
                laying,
                inside);
    }
}
