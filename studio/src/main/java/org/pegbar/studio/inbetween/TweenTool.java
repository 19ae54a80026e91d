package org.pegbar.studio.inbetween;

import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComponent;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.brush.Brush;
import org.pegbar.cel.brush.Touch;
import org.pegbar.cel.vector.InkLine;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.inbetween.ArcCommand;
import org.pegbar.commands.inbetween.HintCommand;
import org.pegbar.commands.inbetween.InbetweenCommand;
import org.pegbar.commands.inbetween.MoveTickCommand;
import org.pegbar.commands.inbetween.RechartCommand;
import org.pegbar.film.Project;
import org.pegbar.film.inbetween.Gap;
import org.pegbar.film.library.Inbetween;
import org.pegbar.film.onion.OnionSkins;
import org.pegbar.film.render.Viewing;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.DrawingKit;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Notices;
import org.pegbar.studio.desk.PendingEdit;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;
import org.pegbar.timing.chart.Spacing;

/** Shows the two drawings that the frame lies between, and takes hints and arcs that are dragged from one to the other. */
public final class TweenTool extends Tool {

    private static final double GHOST_OPACITY = 0.55;
    private static final double ARC_STEP_PX = 14;

    private enum Mode {
        HINT,
        ARC,
        PART
    }

    private final Document document;
    private final Focus focus;
    private final DrawingKit kit;
    private final Viewer viewer;
    private final Notices notices;
    private final Watched<Mode> mode;
    private final Watched<Spacing> spacing;
    private final Watched<Integer> on;
    private final List<Point> dragged = new ArrayList<>();
    private final PendingEdit ticking;
    private final GapInHand gap;
    private final PartCharting parts;
    private final DoubtMarks doubts;
    private final HintRehearsal rehearsal;

    /** For a tick or a row of the chart that is being dragged, the edit that takes it to a place on the canvas. */
    private Optional<Function<Point, Edit>> held = Optional.empty();

    private boolean following;

    TweenTool(GapInHand gap, DoubtMarks doubts, DrawingKit kit, Viewer viewer, Notices notices, WindowState state) {
        super(
                "in-between",
                "In-between",
                "animation-outline",
                "shift I",
                "Drag a hint or an arc from the red key to the green one, or a loop round a part that is to lag. Click one to drop it, a ? to confirm it, or a key on the chart for a corner.");
        this.gap = gap;
        this.doubts = doubts;
        document = gap.document();
        focus = gap.focus();
        parts = new PartCharting(gap, state);
        rehearsal = new HintRehearsal(gap);
        this.kit = kit;
        this.viewer = viewer;
        this.notices = notices;
        mode = state.value(Mode.HINT);
        spacing = state.value(Spacing.EVEN);
        on = state.value(1);
        ticking = new PendingEdit(document);
        spacing.watch(() -> rechart(Optional.of(spacing.get()), Optional.empty()));
        on.watch(() -> rechart(Optional.empty(), Optional.of(on.get())));
        focus.frame().watch(this::showChart);
        focus.layerName().watch(this::showChart);
        kit.tool().watch(this::showChart);
        document.watchProject(this::showChart);
    }

    @Override
    public Family family() {
        return Family.MOVE;
    }

    @Override
    public JComponent options() {
        JComponent whole = Widgets.row(
                Widgets.label("Spacing"),
                Widgets.choice(List.of(Spacing.values()), Widgets::title, spacing),
                Widgets.segments(List.of(1, 2, 3), frames -> "On " + frames + "s", on));
        JComponent own = Widgets.row(Widgets.label("The part's spacing"), parts.spacingChoice());
        Runnable swap = () -> {
            whole.setVisible(mode.get() != Mode.PART);
            own.setVisible(mode.get() == Mode.PART);
        };
        swap.run();
        mode.watch(swap);
        return Widgets.row(
                Widgets.button("Make in-betweens", () -> notices.attempt(this::make)),
                Widgets.label("Drag"),
                Widgets.segments(List.of(Mode.values()), Widgets::title, mode),
                whole,
                own);
    }

    @Override
    public void press(Pointer pointer) {
        if (gap.in(document.project()).isEmpty()) {
            throw new Refusal("go to a frame between two keys first");
        }
        dragged.clear();
        ticks(document.project())
                .filter(chart -> chart.covers(pointer.onCanvas()))
                .ifPresentOrElse(chart -> grip(chart, pointer.onCanvas()), () -> dragged.add(pointer.onField()));
    }

    private void grip(TickChart chart, Point at) {
        Optional<Integer> key =
                chart.keyAt(at).filter(frame -> gap.isSmoothAt(frame).isPresent());
        Optional<Integer> row = chart.partAt(at);
        if (key.isPresent()) {
            gap.toggleCorner(key.get());
        } else if (row.isPresent()) {
            parts.pick(row.get());
            int lag = parts.part(row.get()).orElseThrow().lagNow();
            held = Optional.of(to -> parts.timed(row.get(), chart.lagAfter(lag, to.x() - at.x())));
        } else {
            chart.frameAt(at).ifPresent(frame -> {
                focus.frame().set(frame);
                held = Optional.of(to -> new MoveTickCommand(gap.layer(), frame, chart.shareAt(to)));
            });
        }
    }

    @Override
    public void drag(Pointer pointer) {
        held.ifPresent(edit -> ticking.show(edit.apply(pointer.onCanvas()), true));
        if (!dragged.isEmpty()
                && far(dragged.getLast(), pointer, mode.get() == Mode.HINT ? Painting.REACH / 3 : ARC_STEP_PX)) {
            if (mode.get() == Mode.HINT) {
                dragged.subList(1, dragged.size()).clear();
            }
            dragged.add(pointer.onField());
            if (mode.get() == Mode.HINT) {
                // On the canvas alone, or the timeline's thumbnails would be drawn again too and keep it waiting.
                document.preview().showOnCanvas(steering());
                viewer.easel().redraw();
            }
        }
    }

    /** A hint ends where it was last previewed, within a few pixels of the pointer, so its result is there already. */
    @Override
    public void release(Pointer pointer) {
        ticking.perform();
        try {
            if (dragged.size() == 1) {
                click(pointer);
            } else if (!dragged.isEmpty()) {
                finish(pointer);
            }
        } finally {
            cancel();
        }
    }

    private void finish(Pointer pointer) {
        if (mode.get() != Mode.HINT) {
            dragged.set(dragged.size() - 1, pointer.onField());
        }
        if (mode.get() == Mode.PART) {
            parts.add(List.copyOf(dragged));
        } else {
            document.perform(steering());
        }
    }

    @Override
    public void cancel() {
        ticking.cancel();
        held = Optional.empty();
        if (dragged.size() > 1) {
            document.preview().end();
        }
        dragged.clear();
    }

    private Edit steering() {
        int frame = focus.frame().get();
        String layer = focus.layerName().get();
        return mode.get() == Mode.ARC
                ? new ArcCommand(layer, List.copyOf(dragged), frame)
                : new HintCommand(
                        layer,
                        List.of(gap.onField(new Hint(dragged.getFirst(), dragged.getLast()).moved(gap.fieldToLayer()))),
                        frame,
                        false);
    }

    @Override
    public void paint(Graphics2D graphics) {
        gap.leg(document.project()).ifPresent(leg -> {
            parts.paint(graphics, leg.parts(), viewer.layerToCanvas());
            leg.hints().forEach(hint -> mark(graphics, List.of(hint.from(), hint.to()), viewer.layerToCanvas()));
            leg.hintsAside().forEach(hint -> markAside(graphics, hint.moved(viewer.layerToCanvas())));
            mark(graphics, leg.arc(), viewer.layerToCanvas());
        });
        mark(graphics, dragged, viewer.fieldToCanvas());
        ticks(document.shown())
                .ifPresent(chart ->
                        chart.paint(graphics, frame -> !gap.isSmoothAt(frame).orElse(true)));
    }

    private Optional<TickChart> ticks(Project project) {
        return gap.in(project)
                .flatMap(found ->
                        TickChart.of(found, gap.frame(), viewer.viewport().get().canvas()));
    }

    private static void mark(Graphics2D graphics, List<Point> points, Affine toCanvas) {
        if (!points.isEmpty()) {
            List<Point> shown = points.stream().map(toCanvas::apply).toList();
            Painting.guide(graphics, Painting.path(shown, false), Theme.accent());
            Painting.handle(graphics, shown.getFirst(), false);
            Painting.handle(graphics, shown.getLast(), true);
        }
    }

    private static void markAside(Graphics2D graphics, Hint shown) {
        Painting.guide(graphics, Painting.path(List.of(shown.from(), shown.to()), false), Theme.faint());
        Painting.tag(graphics, "Hint set aside", shown.from().towards(shown.to(), 0.5));
    }

    private void click(Pointer pointer) {
        int frame = focus.frame().get();
        Inbetween.Leg leg = gap.in(document.project()).orElseThrow().legOn(frame);
        Predicate<List<Point>> clicked = path -> !path.isEmpty()
                && InkLine.of(
                                        Brush.INK,
                                        Colour.BLACK,
                                        path.stream().map(Touch::of).toList())
                                .moved(viewer.layerToCanvas())
                                .distanceTo(pointer.onCanvas())
                        <= Painting.REACH;
        List<Hint> dropped = Stream.concat(leg.hints().stream(), leg.hintsAside().stream())
                .filter(hint -> clicked.test(List.of(hint.from(), hint.to())))
                .map(gap::onField)
                .toList();
        Optional<Hint> doubt = doubts.at(pointer.onCanvas());
        if (doubt.isPresent()) {
            document.perform(new HintCommand(
                    gap.layer(), List.of(gap.onField(doubt.get()).rounded()), frame, false));
        } else if (!dropped.isEmpty()) {
            document.perform(new HintCommand(gap.layer(), dropped, frame, /* replace= */ false, /* drop= */ true));
        } else if (clicked.test(leg.arc())) {
            document.perform(new ArcCommand(focus.layerName().get(), List.of(), frame));
        } else {
            IntStream.range(0, leg.parts().size())
                    .filter(part -> clicked.test(closed(leg.parts().get(part).outline())))
                    .findFirst()
                    .ifPresent(parts::drop);
        }
    }

    private static List<Point> closed(List<Point> loop) {
        return Stream.concat(loop.stream(), Stream.of(loop.getFirst())).toList();
    }

    private boolean far(Point onField, Pointer pointer, double canvasPx) {
        return viewer.fieldToCanvas().apply(onField).distanceTo(pointer.onCanvas()) >= canvasPx;
    }

    void make() {
        document.start(command(frames()));
    }

    private InbetweenCommand command(Frames frames) {
        return new InbetweenCommand(
                focus.layerName().get(), frames, spacing.get(), on.get(), Optional.empty(), List.of(), false);
    }

    Frames frames() {
        return focus.severalFrames().orElse(Frames.of(focus.frame().get()));
    }

    private void rechart(Optional<Spacing> spaced, Optional<Integer> held) {
        if (!following && hasLiveInbetweens()) {
            document.perform(new RechartCommand(focus.layerName().get(), frames(), spaced, held));
        }
    }

    private boolean hasLiveInbetweens() {
        Frames frames = frames();
        return frames.count() == 1
                ? chart().isPresent()
                : focus.column().stream()
                        .flatMap(column -> Gap.allOf(column, document.project().library()).stream())
                        .anyMatch(each -> !each.live()
                                .subMap(frames.first(), true, frames.last(), true)
                                .isEmpty());
    }

    private void showChart() {
        if (inHand()) {
            rehearsal.start();
            chart().ifPresent(chart -> {
                following = true;
                spacing.set(chart.spacing());
                on.set(chart.on());
                following = false;
            });
        }
    }

    private Optional<Inbetween.Chart> chart() {
        return gap.in(document.project()).flatMap(Gap::chart);
    }

    private boolean inHand() {
        return kit.tool().get().equals(Optional.of(this)) && !focus.playing().get();
    }

    Optional<Viewing.Dresser> ghosts() {
        Project shown = document.shown();
        return Optional.of(shown)
                .filter(_ -> inHand())
                .flatMap(gap::in)
                .map(found -> new OnionSkins(1, 1, GHOST_OPACITY, true, Map.of())
                        .over(
                                shown.artwork(
                                        shown.scene().layer(focus.layerName().get())),
                                gap.ends(found)));
    }
}
