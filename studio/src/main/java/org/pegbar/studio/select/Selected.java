package org.pegbar.studio.select;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pegbar.assist.select.FrisketEdges;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.vector.Polylines;
import org.pegbar.commands.area.Area;
import org.pegbar.commands.select.Selection;
import org.pegbar.commands.select.Term;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.DrawingKit;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.layer.ChosenLayers;
import org.pegbar.studio.widget.Watched;
import org.pegbar.timing.Frames;

/** What is selected, and which drawings a change to it reaches. The selection itself is the kit's frisket, on the field. */
final class Selected {
    private final Document document;
    private final Focus focus;
    private final DrawingKit kit;
    private final ChosenLayers layers;
    private final Watched<Optional<FollowedPart>> followed;

    /** Whether it only surrounds a paste or a whole drawing, and so would confine marks unasked. */
    private boolean implied;

    private Selection traced = Selection.NONE;
    private List<List<Point>> outlines = List.of();

    /** All that there is to know about the selection, for bringing it back on undo. */
    record State(Selection selection, Optional<FollowedPart> followed, boolean implied) {}

    Selected(Document document, Focus focus, DrawingKit kit, ChosenLayers layers, WindowState state) {
        this.document = document;
        this.focus = focus;
        this.kit = kit;
        this.layers = layers;
        followed = state.value(Optional.empty());
        focus.frame().watch(() -> followed.get().ifPresent(this::follow));
        document.editor().watch(() -> followed.change(part -> part.filter(known -> known.fits(document.project()))));
        focus.onMask().watch(() -> followed.set(Optional.empty()));
        kit.tool().watch(() -> {
            if (implied && kit.tool().get().filter(SelectTool.class::isInstance).isEmpty()) {
                clear();
            }
        });
    }

    Selection selection() {
        return kit.frisket().get();
    }

    boolean exists() {
        return !selection().isNone() || followed.get().isPresent();
    }

    Optional<FollowedPart> followed() {
        return followed.get();
    }

    State state() {
        return new State(selection(), followed.get(), implied);
    }

    void restore(State state) {
        set(state.selection());
        implied = state.implied();
        state.followed()
                .filter(part -> !focus.onMask().get() && part.fits(document.project()))
                .ifPresent(this::follow);
    }

    void set(Selection selection) {
        implied = false;
        followed.set(Optional.empty());
        kit.frisket().set(selection);
    }

    void clear() {
        set(Selection.NONE);
    }

    /** Selects a box that the user did not draw. */
    void imply(Box box) {
        set(Selection.around(List.of(box.corner(), new Point(box.right(), box.bottom()))));
        implied = true;
    }

    /** Joins an area to the selection, or with no way of joining puts it in its place. */
    void join(Optional<Term.Join> join, Selection area) {
        if (join.isEmpty() || selection().isNone()) {
            set(join.orElse(Term.Join.ADD) == Term.Join.ADD ? area : Selection.NONE);
        } else {
            setUnlessEmpty(selection().joined(join.get(), area));
        }
    }

    /** Inverts, grows or feathers it. */
    void change(Term term) {
        setUnlessEmpty(selection().then(term));
    }

    /** An empty selection would stop every mark, with nothing on show to say why. */
    private void setUnlessEmpty(Selection selection) {
        set(selection.alone().inside().isEmpty() ? Selection.NONE : selection);
    }

    /** Takes the selection to the part's place on each frame, from now on. */
    void follow(FollowedPart part) {
        implied = false;
        followed.set(Optional.of(part));
        kit.frisket()
                .set(part.area().selection().moved(part.toField(focus.frame().get())));
    }

    /** The selection has been changed along with what is in it. */
    void moveTo(Selection moved) {
        followed.get()
                .ifPresentOrElse(
                        part -> follow(part.around(moved, document.project())),
                        () -> kit.frisket().set(moved));
    }

    /** The current layer first, and then any that are selected with it. A mask is changed alone. */
    List<String> layers() {
        String current = focus.layerName().get();
        return Stream.concat(Stream.of(current), focus.onMask().get() ? Stream.empty() : layers.names().stream())
                .distinct()
                .toList();
    }

    /** The frames that are selected in the timeline, if there are several. */
    Optional<Frames> range() {
        return focus.severalFrames();
    }

    /** What a command is to work on. */
    Area area() {
        return followed.get().map(FollowedPart::area).orElseGet(() -> {
            Area here = Area.of(layers(), selection(), focus.frame().get()).on(focus.target());
            return range().map(here::over).orElse(here);
        });
    }

    /** The edges of the selection, on the field. */
    List<List<Point>> outlines() {
        if (!traced.equals(selection())) {
            traced = selection();
            outlines = outlines(traced);
        }
        return outlines;
    }

    static List<List<Point>> outlines(Selection selection) {
        if (selection.isOneOutline()) {
            return List.of(selection.corners());
        }
        return FrisketEdges.outlines(selection.alone()).stream()
                .map(loop -> loop.size() < 200
                        ? loop
                        : Arrays.stream(Polylines.corners(loop, 0.75))
                                .mapToObj(loop::get)
                                .toList())
                .toList();
    }
}
