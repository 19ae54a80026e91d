package org.pegbar.film.spacing;

import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.subject.Blob;
import org.pegbar.assist.subject.SubjectMover;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.film.Project;
import org.pegbar.film.inbetween.KeyMove;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Library;
import org.pegbar.film.library.Reworked;
import org.pegbar.film.scene.Channel;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Peg;
import org.pegbar.film.scene.Scene;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;
import org.pegbar.timing.chart.Keying;
import org.pegbar.timing.check.Motion;
import org.pegbar.timing.check.Verdict;
import org.pegbar.timing.check.Verdict.Placing;

/** Moves a layer's wrong drawings to where they belong: by their peg if that is what carries them, or else on their cels. */
final class Repositioning {
    private static final double TOLERANCE_PX = 0.05;
    private static final int SCENERY_SAMPLES = 7;
    private static final double MARGIN_OF_SIZE = 0.15;
    private static final int LEAST_MARGIN = 6;

    private final Project project;
    private final Mover mover;
    private final List<Placing> placings;
    private final boolean pendulum;
    private final Scene scene;
    private final Layer layer;

    Repositioning(Project project, Mover mover, Verdict verdict) {
        this.project = project;
        this.mover = mover.onField();
        placings = verdict.placings();
        pendulum = verdict.motion() == Motion.PENDULUM;
        scene = Mover.steadied(project.scene());
        layer = scene.layer(mover.layer());
    }

    Project done() {
        if (placings.stream().noneMatch(Placing::wrong)) {
            return project;
        }
        if (pendulum
                && (!mover.subject().round()
                        || mover.subject().glimpses().stream()
                                .anyMatch(seen -> seen.blob().withLines().isPresent()))) {
            throw new Refusal("moving a pendulum's drawings would take it off its pivot; fix it by exposures");
        }
        if (mover.whole() && IntStream.range(1, placings.size()).anyMatch(i -> drawingOf(i) == drawingOf(i - 1))) {
            return project.changePeg(layer.name(), this::rekeyed);
        }
        Project fixed = project;
        for (int i = 0; i < placings.size(); i++) {
            if (placings.get(i).wrong()) {
                fixed = move(i).follow(fixed, redrawn(fixed, i));
            }
        }
        return fixed;
    }

    private KeyMove move(int index) {
        Placing placing = placings.get(index);
        Affine toField = toField(placing.drawn().frame());
        Point shift = shift(placing, toField);
        return new KeyMove(layer.name(), placing.drawn().frames(), place -> {
            Point onField = toField.apply(place);
            return mover.whole() || box(index).contains((int) onField.x(), (int) onField.y())
                    ? place.plus(shift)
                    : place;
        });
    }

    private int drawingOf(int index) {
        return layer.column().drawingOn(placings.get(index).drawn().frame());
    }

    private Affine toField(int frame) {
        return scene.toField(layer, frame)
                .orElse(Affine.IDENTITY)
                .then(mover.subject().camera().toPicture(frame).inverse());
    }

    /** The way from drawn to right, in the pixels that a transform takes to the field. */
    private static Point shift(Placing placing, Affine toField) {
        Affine back = toField.inverse();
        return back.apply(new Point(placing.rightX(), placing.rightY()))
                .minus(back.apply(new Point(placing.drawn().x(), placing.drawn().y())));
    }

    private Peg rekeyed(Peg peg) {
        NavigableMap<Integer, Point> shifts = new TreeMap<>();
        for (Placing placing : placings) {
            int frame = placing.drawn().frame();
            Affine carrier = peg.pose(frame).transform().inverse().then(toField(frame));
            Point shift = placing.wrong() ? shift(placing, carrier) : Point.ZERO;
            placing.drawn().frames().stream()
                    .filter(held -> (held - 1) % peg.step() == 0)
                    .forEach(held -> shifts.put(held, shift));
        }
        int[] frames = shifts.keySet().stream().mapToInt(Integer::intValue).toArray();
        Peg keyed = peg;
        for (Channel channel : List.of(Channel.X, Channel.Y)) {
            double[] values = shifts.entrySet().stream()
                    .mapToDouble(entry -> peg.value(channel, entry.getKey())
                            + (channel == Channel.X
                                    ? entry.getValue().x()
                                    : entry.getValue().y()))
                    .toArray();
            keyed = keyed.withCurve(channel, new Keying(frames, values, TOLERANCE_PX).into(peg.curve(channel)));
        }
        return keyed;
    }

    /** A drawing that also shows somewhere else is copied, so that only this exposure moves. */
    private Project redrawn(Project fixed, int index) {
        Placing placing = placings.get(index);
        Frames frames = placing.drawn().frames();
        Project changed = fixed;
        for (int number :
                frames.stream().map(layer.column()::drawingOn).distinct().toArray()) {
            Drawing drawing = project.library().drawings().get(number);
            Drawing moved = drawing.withArtwork(
                    mover.whole()
                            ? Reworked.part(drawing.artwork(), project.library())
                                    .moved(shift(placing, toField(frames.first())))
                            : drawing.artwork()
                                    .retouched(withPartMoved(project.library().cel(number), index)));
            if (showsOnlyWithin(number, frames)) {
                Library library = changed.library();
                changed = changed.withLibrary(
                        library.withDrawings(library.drawings().with(number, moved)));
            } else {
                int[] shown = frames.stream()
                        .filter(frame -> layer.column().drawingOn(frame) == number)
                        .toArray();
                changed = changed.expose(
                        layer.name(),
                        new Frames(shown[0], shown[shown.length - 1]),
                        moved.withLabel(changed.nextLabel(changed.scene().layer(layer.name()))));
            }
        }
        return changed;
    }

    private boolean showsOnlyWithin(int number, Frames frames) {
        long everywhere = project.scenes().stream()
                .flatMap(each -> each.allLayers().stream())
                .flatMap(each -> each.content() instanceof Column column ? column.exposures().stream() : Stream.empty())
                .filter(exposure -> exposure.drawing() == number)
                .count();
        Column column = layer.column();
        return everywhere == 1
                && (column.after() == Column.After.LOOP
                        || frames.contains(
                                column.span(column.indexOn(frames.first())).last())
                        || column.drawingOn(frames.last() + 1) != number);
    }

    private Cel withPartMoved(Cel cel, int index) {
        Placing placing = placings.get(index);
        Affine toField = cel.placement().then(toField(placing.drawn().frame()));
        Box onField = box(index);
        Box box = toField.inverse().apply(onField);
        Point shift = shift(placing, toField);
        List<Integer> samples = scenerySamples(onField)
                .filter(i -> project.library().cel(drawingOf(i)).placement().equals(cel.placement()))
                .toList();
        return cel.withInk(SubjectMover.moved(cel.ink(), scenery(samples, Cel::ink, index, box), box, shift))
                .withPaint(SubjectMover.moved(cel.paint(), scenery(samples, Cel::paint, index, box), box, shift));
    }

    /** What some drawings show where another has a box, wherever the camera has taken that. */
    private List<Raster> scenery(List<Integer> samples, Function<Cel, Plane> plane, int index, Box box) {
        Point centre = box(index).centre();
        return samples.stream()
                .map(sample -> {
                    Point panned = seen(sample, centre).minus(seen(index, centre));
                    return plane.apply(project.library().cel(drawingOf(sample)))
                            .read(box.moved((int) Math.round(panned.x()), (int) Math.round(panned.y())));
                })
                .toList();
    }

    private Point seen(int index, Point place) {
        return mover.subject()
                .camera()
                .toPicture(placings.get(index).drawn().frame())
                .apply(place);
    }

    private Box box(int index) {
        Blob blob = mover.subject().glimpses().get(index).blob();
        return blob.box().grown(LEAST_MARGIN + (int) (MARGIN_OF_SIZE * blob.size()));
    }

    /** The placings on which the subject is farthest from an area, which best show the scenery there. */
    private Stream<Integer> scenerySamples(Box area) {
        List<Integer> clear = IntStream.range(0, placings.size())
                .filter(i -> !box(i).touches(area) && isInSight(i, area.centre()))
                .boxed()
                .toList();
        List<Integer> pool =
                clear.isEmpty() ? IntStream.range(0, placings.size()).boxed().toList() : clear;
        return pool.stream()
                .sorted(Comparator.comparingDouble(i -> -box(i).centre().distanceTo(area.centre())))
                .limit(SCENERY_SAMPLES);
    }

    private boolean isInSight(int index, Point place) {
        Point seen = seen(index, place);
        return !mover.subject().camera().moves() || scene.field().size().box().contains((int) seen.x(), (int) seen.y());
    }
}
