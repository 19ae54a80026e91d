package org.pegbar.commands.area;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.select.Joints;
import org.pegbar.assist.select.PartFollower;
import org.pegbar.assist.select.Whereabouts;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.Progress;
import org.pegbar.cel.brush.Frisket;
import org.pegbar.cel.tile.Cel;
import org.pegbar.commands.draw.Pen;
import org.pegbar.commands.select.Selection;
import org.pegbar.film.Project;
import org.pegbar.film.library.Artwork;
import org.pegbar.film.library.Inbetween;
import org.pegbar.film.library.Rigged;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.LayerMask;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.MaskShape;
import org.pegbar.film.scene.Scene;
import org.pegbar.film.select.Slice;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

/**
 * The drawings that an {@link Area} reaches in a project, and where the selection lies on each. The selection rides on its
 * own layer's peg. "The selection's pixels" are those that its points were given in. On a mask, each key's
 * {@link MaskShape#marks marks} stand for a drawing.
 */
public final class AreaDrawings {
    private final Project project;
    private final Area area;
    private final Selection selection;
    private final List<Layer> layers;
    private final Affine toOwnLayer;

    /** For each frame on which a drawing first shows, the layers of those that do. */
    private final NavigableMap<Integer, List<Layer>> entrances = new TreeMap<>();

    private final Map<Frames, MaskShape> masks = new ConcurrentHashMap<>();
    private final Supplier<Joints> joints = new Once<>(this::findJoints);

    public AreaDrawings(Project project, Area area) {
        this.project = project;
        this.area = area;
        selection = area.selection();
        Scene scene = project.scene();
        Set<String> names = new HashSet<>();
        Stream.concat(Stream.of(area.layer()), area.layers().stream())
                .map(scene::layer)
                .forEach(named -> {
                    scene.requireUnlocked(named);
                    (area.mask() ? Stream.of(named) : named.leaves())
                            .filter(leaf -> leaf.equals(named) || isOpen(leaf))
                            .forEach(leaf -> names.add(leaf.name()));
                });
        layers = scene.allLayers().stream()
                .filter(layer -> names.contains(layer.name()))
                .toList();
        toOwnLayer = area.onLayer() ? Affine.IDENTITY : Pen.fieldToLayer(scene, area.layer(), area.frame());
        Frames range = area.frames().orElse(area.follow() ? Frames.ALL : Frames.of(area.frame()));
        layers.forEach(area.mask() ? layer -> enterMasks(layer, range) : layer -> enter(layer, range));
        if (entrances.isEmpty()) {
            throw new Refusal("layer '" + area.layer() + "' has no drawing on "
                    + area.frames().map(frames -> "frames " + frames).orElse("frame " + area.frame()));
        }
    }

    /** The members of a group that are locked or hidden are left alone. */
    private boolean isOpen(Layer member) {
        return project.scene()
                .lineage(member)
                .noneMatch(layer -> layer.is(Look.Trait.LOCKED) || layer.is(Look.Trait.HIDDEN));
    }

    /** Live in-betweens whose keys are changed are left out, since they follow those. */
    private void enter(Layer layer, Frames range) {
        Column column = layer.column();
        long last = Math.min(range.last(), Math.max(project.sceneLength(), range.first() + 2L * column.length()));
        IntStream frames = IntStream.concat(
                IntStream.of(area.frame()).filter(range::contains), IntStream.rangeClosed(range.first(), (int) last));
        Set<Object> seen = new HashSet<>(Set.of(Column.BLANK));
        int[] firsts = frames.filter(frame -> seen.add(
                        project.artwork(layer).performsOn(frame)
                                        && column.drawingOn(frame) != Column.BLANK
                                        && isPuppet(column.drawingOn(frame))
                                ? List.of(project.artwork(layer).runOn(frame).first())
                                : column.drawingOn(frame)))
                .toArray();
        for (int frame : firsts) {
            Artwork artwork =
                    project.library().drawings().get(column.drawingOn(frame)).artwork();
            if (!(artwork instanceof Inbetween && seen.containsAll(artwork.needs()))) {
                entrances.computeIfAbsent(frame, _ -> new ArrayList<>()).add(layer);
            }
        }
    }

    private void enterMasks(Layer layer, Frames range) {
        for (int frame = range.first(); frame <= range.last(); ) {
            Frames held = new LayerMask(layer).runOn(frame);
            entrances.put(
                    held.contains(area.frame()) && range.contains(area.frame()) ? area.frame() : frame, List.of(layer));
            frame = held.last() + 1;
        }
    }

    private MaskShape shape(Layer layer, int frame) {
        return masks.computeIfAbsent(
                new LayerMask(layer).runOn(frame),
                _ -> MaskShape.of(layer, frame, project.library().swatches()));
    }

    private Cel cel(Layer layer, int frame) {
        return area.mask() ? shape(layer, frame).marks() : project.cel(layer.name(), frame);
    }

    private Affine placement(String layer, int frame) {
        return area.target().cel(project, layer, frame).placement();
    }

    /** A slice's drawing without what is selected, or its mask hiding that. */
    Slice.Changed erased(Slice slice) {
        return area.mask()
                ? new Slice.Changed(
                        slice.layer().name(),
                        new Artwork.Drawn(
                                shape(slice.layer(), slice.exposure().first()).marksHiding(slice.frisket())),
                        place -> place)
                : slice.erased(project.library());
    }

    /** A project with what a slice has become in its place on a frame. */
    Project into(Project target, Slice.Changed changed, int frame) {
        if (!area.mask()) {
            return changed.into(target, frame);
        }
        MaskShape before = shape(layers.getFirst(), frame);
        Cel marks = project.library().cel(changed.artwork(), 1);
        return marks.equals(before.marks())
                ? target
                : area.target()
                        .draw(
                                target,
                                changed.layer(),
                                frame,
                                _ -> before.withMarks(marks).cel());
    }

    private boolean isPuppet(int drawing) {
        return project.library().drawings().get(drawing).artwork() instanceof Rigged;
    }

    public Project project() {
        return project;
    }

    public Area area() {
        return area;
    }

    /** Its layers of drawings, bottom first. */
    public List<Layer> layers() {
        return layers;
    }

    /** Takes the selection's pixels to the field's on a frame. A layer that is behind the camera is taken to be at rest. */
    public Affine toField(int frame) {
        Scene scene = project.scene();
        return frame == area.frame() && !area.onLayer()
                ? Affine.IDENTITY
                : toOwnLayer.then(
                        scene.toField(scene.layer(area.layer()), frame).orElse(Affine.IDENTITY));
    }

    /** The box round all that is drawn, selected or not. A mask covers the field too. */
    public Box drawn() {
        return frames().stream()
                .flatMap(frame -> cels(frame).stream())
                .map(Cel::placedBounds)
                .reduce(area.mask() ? project.scene().field().size().box() : Box.EMPTY, Box::union);
    }

    /** The frames on which the drawings that it changes first show, in order. */
    public List<Integer> frames() {
        return List.copyOf(entrances.keySet());
    }

    /** Those of the {@link #frames} whose drawings show on a frame. */
    public List<Integer> framesShowingOn(int frame) {
        return entrances.entrySet().stream()
                .filter(entrance -> entrance.getValue().stream()
                        .anyMatch(layer -> area.mask()
                                ? new LayerMask(layer).runOn(frame).contains(entrance.getKey())
                                : layer.column().drawingOn(entrance.getKey())
                                                == layer.column().drawingOn(frame)
                                        && (!project.artwork(layer).performsOn(frame)
                                                || project.artwork(layer)
                                                        .runOn(frame)
                                                        .contains(entrance.getKey()))))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Takes the selection's pixels to a layer's on a frame. */
    public Affine toLayer(String layer, int frame) {
        Affine fromField = Pen.fieldToLayer(project.scene(), layer, frame);
        Affine ownFromField = Pen.fieldToLayer(project.scene(), area.layer(), frame);
        return fromField.equals(ownFromField)
                ? toOwnLayer
                : toOwnLayer.then(ownFromField.inverse()).then(fromField);
    }

    /** What the layers show on a frame, bottom first, placed in the selection's pixels. */
    public List<Cel> cels(int frame) {
        return layers.stream()
                .map(layer ->
                        cel(layer, frame).moved(toLayer(layer.name(), frame).inverse()))
                .toList();
    }

    /** The selection as it was made, placed in its own pixels. */
    public Frisket frisket() {
        return frisket(area.frame(), Affine.IDENTITY);
    }

    private Frisket frisket(int frame, Affine pose) {
        String reader = reader();
        Affine toLayer = toLayer(reader, frame);
        return selection
                .on(project, reader, frame, pose.then(toLayer), placement(reader, frame))
                .moved(toLayer.inverse());
    }

    /** The layer that a wand or a colour is read on. */
    private String reader() {
        return project.scene().layer(area.layer()).content() instanceof Column
                ? area.layer()
                : layers.getLast().name();
    }

    /** The box round the selection. */
    public Box bounds() {
        return frisket().boundsOn(cels(area.frame()));
    }

    public Point middle() {
        if (!selection.isOneOutline()) {
            return bounds().centre();
        }
        var across = selection.corners().stream().mapToDouble(Point::x).summaryStatistics();
        var down = selection.corners().stream().mapToDouble(Point::y).summaryStatistics();
        return new Point((across.getMin() + across.getMax()) / 2, (down.getMin() + down.getMax()) / 2);
    }

    /** Where the selection cuts through the drawings that it was made on. */
    public Joints joints() {
        return joints.get();
    }

    private Joints findJoints() {
        return Joints.of(cels(area.frame()), project.library().swatches(), frisket());
    }

    /** The part on one of the {@link #frames}, where a pose puts it. Its joints are found only if they are needed. */
    public Part part(int frame, Affine pose) {
        Supplier<Joints> here = new Once<>(() -> frame == area.frame()
                ? joints()
                : Joints.of(cels(frame), project.library().swatches(), frisket(frame, pose)));
        Optional<Joints.Fitted> fitted = area.follow() && frame != area.frame() && !selection.readsDrawing()
                ? Optional.of(here.get().fittedLike(joints(), pose))
                : Optional.empty();
        List<Slice> slices = entrances.getOrDefault(frame, List.of()).stream()
                .map(layer -> {
                    Affine toLayer = toLayer(layer.name(), frame);
                    Frisket frisket = selection.readsDrawing()
                            ? frisket(frame, pose).moved(toLayer).fittedTo(placement(layer.name(), frame))
                            : selection.on(
                                    project, layer.name(), frame, pose.then(toLayer), placement(layer.name(), frame));
                    return new Slice(
                            layer,
                            area.mask()
                                    ? new LayerMask(layer).runOn(frame)
                                    : project.artwork(layer).runOn(frame),
                            area.mask()
                                    ? new Artwork.Drawn(cel(layer, frame))
                                    : project.artwork(layer).on(frame).orElseThrow(),
                            toLayer,
                            fitted.map(fit -> fit.change(frisket, toLayer)).orElse(frisket));
                })
                .toList();
        return new Part(slices, pose, () -> fitted.map(Joints.Fitted::joints).orElseGet(here));
    }

    /** The selected part of the drawings that first show on one frame. */
    public record Part(List<Slice> slices, Affine pose, Supplier<Joints> joints) {}

    /** Where the part is on each of the {@link #frames}. If it is followed, this looks for it wherever its place is not given. */
    public NavigableMap<Integer, Whereabouts> places(Progress progress) {
        NavigableMap<Integer, Whereabouts> places = new TreeMap<>();
        Point middle = area.place().isEmpty() ? Point.ZERO : middle();
        for (PartPlace place : area.place()) {
            List<Integer> showing =
                    entrances.containsKey(place.frame()) ? List.of(place.frame()) : framesShowingOn(place.frame());
            showing.forEach(frame -> places.put(frame, place.whereabouts(middle)));
        }
        frames().stream()
                .filter(frame -> !area.follow() || frame == area.frame())
                .forEach(frame -> places.putIfAbsent(frame, Whereabouts.ORIGINAL));
        if (places.size() < entrances.size()) {
            List<Integer> order = Stream.concat(frames().stream(), Stream.of(area.frame()))
                    .distinct()
                    .sorted()
                    .toList();
            Map<Integer, Whereabouts> given = new HashMap<>();
            places.forEach((frame, whereabouts) -> given.put(order.indexOf(frame), whereabouts));
            List<Whereabouts> found = new PartFollower(
                            index -> cels(order.get(index)),
                            project.library().swatches(),
                            order.indexOf(area.frame()),
                            frisket())
                    .follow(order.size(), given, progress);
            IntStream.range(0, order.size())
                    .filter(i -> entrances.containsKey(order.get(i)))
                    .forEach(i -> places.putIfAbsent(order.get(i), found.get(i)));
        }
        return places;
    }

    /** A value that is worked out when it is first wanted. Two threads may both do so, and get equal values. */
    private static final class Once<T> implements Supplier<T> {
        private final Supplier<T> work;
        private volatile Optional<T> value = Optional.empty();

        Once(Supplier<T> work) {
            this.work = work;
        }

        @Override
        public T get() {
            T known = value.orElseGet(work);
            value = Optional.of(known);
            return known;
        }
    }
}
