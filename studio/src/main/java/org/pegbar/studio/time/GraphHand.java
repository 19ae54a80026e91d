package org.pegbar.studio.time;

import java.awt.Cursor;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import javax.swing.JPopupMenu;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.commands.declare.Batch;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.peg.KeyCommand;
import org.pegbar.commands.peg.SetKeysCommand;
import org.pegbar.film.scene.Channel;
import org.pegbar.film.track.Track;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Notices;
import org.pegbar.studio.peg.PegTool;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.SystemInput;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;
import org.pegbar.timing.Curve;
import org.pegbar.timing.Ease;
import org.pegbar.timing.Frames;
import org.pegbar.timing.graph.MotionGraph;
import org.pegbar.timing.graph.MotionGraph.Grip;

/** What the pointer does in the motion graph: it drags grips, adds and eases keys, scrubs and zooms. */
final class GraphHand extends MouseAdapter {
    private static final String EDIT = "Edit graph";

    private record Held(MotionGraph graph, Grip grip, Affine axes) {}

    private final Document document;
    private final Focus focus;
    private final Notices notices;
    private final PegTool pegTool;
    private final GraphView view;
    private final Watched<String> property;
    private Optional<Held> held = Optional.empty();
    private Optional<Curve> shaped = Optional.empty();

    GraphHand(
            Document document,
            Focus focus,
            Notices notices,
            PegTool pegTool,
            GraphView view,
            Watched<String> property) {
        this.document = document;
        this.focus = focus;
        this.notices = notices;
        this.pegTool = pegTool;
        this.view = view;
        this.property = property;
    }

    private static Point at(MouseEvent event) {
        return new Point(event.getX(), event.getY());
    }

    private Point onGraph(MouseEvent event) {
        return view.axes(view.plot()).inverse().apply(at(event));
    }

    private Optional<Held> gripAt(MouseEvent event) {
        Plot plot = view.plot();
        Affine axes = view.axes(plot);
        ToDoubleFunction<Grip> distance =
                grip -> axes.apply(new Point(grip.frame(), grip.value())).distanceTo(at(event));
        return plot.graph().grips().stream()
                .filter(grip -> distance.applyAsDouble(grip) <= Painting.REACH)
                .min(Comparator.comparingDouble(distance))
                .map(grip -> new Held(plot.graph(), grip, axes));
    }

    /** The command that turns the property's curve into another. */
    private Edit setting(String title, Curve curve) {
        return Batch.of(title, SetKeysCommand.of(pegTool.target(), property.get(), curve));
    }

    private Track track() {
        return document.scene().peg(pegTool.target()).tracks().get(property.get());
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        view.setCursor(
                Cursor.getPredefinedCursor(gripAt(event).isPresent() ? Cursor.HAND_CURSOR : Cursor.DEFAULT_CURSOR));
    }

    @Override
    public void mousePressed(MouseEvent event) {
        Optional<Held> under = gripAt(event);
        if (SystemInput.asksForMenu(event)) {
            under.ifPresent(grip -> menu(grip).show(view, event.getX(), event.getY()));
        } else if (under.isPresent()) {
            held = under;
            view.freeze(under.map(Held::axes));
        } else {
            scrub(event);
            if (event.getClickCount() == 2) {
                addKey();
            }
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        held.ifPresentOrElse(
                grip -> drag(grip, grip.axes().inverse().apply(at(event)), event.isShiftDown()), () -> scrub(event));
    }

    /** The canvas follows a key to its frame. With Shift, or if its value is no number, a key moves in time alone. */
    private void drag(Held grip, Point to, boolean onlyInTime) {
        Curve curve = grip.graph()
                .dragged(
                        grip.grip(),
                        to.x(),
                        onlyInTime || (!track().numeric() && grip.grip().part() == MotionGraph.Part.KEY)
                                ? grip.grip().value()
                                : to.y());
        shaped = Optional.of(curve)
                .filter(_ -> notices.attempt(() -> document.preview().show(setting(EDIT, curve))));
        if (grip.grip().part() == MotionGraph.Part.KEY) {
            focus.frame().set(curve.keys().get(grip.grip().key()).frame());
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        shaped.ifPresent(curve -> document.perform(setting(EDIT, curve)));
        document.preview().end();
        shaped = Optional.empty();
        held = Optional.empty();
        view.freeze(Optional.empty());
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        view.zoom(onGraph(event).x(), Math.pow(1.2, event.getPreciseWheelRotation()));
    }

    private void scrub(MouseEvent event) {
        focus.frame().set(Math.clamp(Math.round(onGraph(event).x()), 1, Frames.LIMIT));
    }

    private void addKey() {
        int frame = focus.frame().get();
        Channel.of(property.get())
                .ifPresentOrElse(
                        channel -> document.perform(KeyCommand.of(
                                pegTool.target(),
                                frame,
                                Map.of(channel, track().number(frame, channel.rest())),
                                Ease.EVEN)),
                        () -> document.perform(setting(
                                "Add key",
                                track().curve()
                                        .with(new Curve.Key(
                                                frame, track().curve().at(frame, 0), Ease.EVEN)))));
    }

    private JPopupMenu menu(Held grip) {
        Curve curve = grip.graph().curve();
        Curve.Key key = curve.keys().get(grip.grip().key());
        JPopupMenu menu = new JPopupMenu();
        Widgets.addEases(
                menu,
                ease -> document.perform(
                        setting("Ease key", curve.with(new Curve.Key(key.frame(), key.value(), ease)))));
        menu.addSeparator();
        menu.add("Delete key")
                .addActionListener(_ -> document.perform(setting("Delete key", curve.without(Frames.of(key.frame())))));
        return menu;
    }
}
