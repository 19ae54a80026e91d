package org.pegbar.film.spacing;

import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.pegbar.assist.subject.CameraPath;
import org.pegbar.assist.subject.Glimpse;
import org.pegbar.assist.subject.Subject;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Scene;

/** The layers of a scene that its subject moves among. A background that is panned may stand for a move of the camera. */
public final class Scenery {
    /** Something wider than this share of the field is a background. */
    static final double WIDEST_SUBJECT = 0.6;

    /** The floor is looked for under so many of the subject's lowest drawings. */
    private static final int CONTACTS = 3;

    private final Project project;
    private final Scene scene;

    /** Bottom first. */
    private final List<Layer> layers;

    public Scenery(Project project) {
        this.project = project;
        scene = Mover.steadied(project.scene());
        layers = scene.layers().stream()
                .flatMap(Layer::leaves)
                .filter(layer -> scene.exports(layer) && !layer.is(Look.Trait.ADJUSTING))
                .toList();
    }

    /** The wide layers that their pegs move, nearest first. */
    public List<String> panned() {
        return layers.reversed().stream()
                .filter(layer -> moves(layer) && isWide(layer))
                .map(Layer::name)
                .toList();
    }

    /** Whether a layer lies in front of one of those. */
    boolean isBeforePanned(Layer layer) {
        List<String> panned = panned();
        return layers.subList(0, Math.max(0, layers.indexOf(layer))).stream()
                .map(Layer::name)
                .anyMatch(panned::contains);
    }

    /** The layer that shows a floor where something comes lowest: the nearest behind it, or else one in front. */
    public Optional<String> floorOf(Mover mover) {
        int own = layers.stream().map(Layer::name).toList().indexOf(mover.layer());
        List<Layer> behind = layers.subList(0, Math.max(0, own)).reversed();
        return firstUnder(mover, behind, FloorProbe::showsAnything)
                .flatMap(nearest -> firstUnder(mover, List.of(nearest), FloorProbe::showsFloor))
                .or(() -> firstUnder(mover, layers.subList(own + 1, layers.size()), FloorProbe::showsFloor))
                .map(Layer::name);
    }

    /**
     * The way of a camera that would make a still layer look as this one does. It goes by whatever point of the layer is
     * passing the subject, so the layer may also turn or grow.
     */
    public CameraPath cameraOf(String name, Subject subject) {
        Layer layer = scene.layer(name);
        Point passed = subject.place(subject.glimpses().getFirst());
        NavigableMap<Integer, Affine> path = new TreeMap<>();
        Point travel = Point.ZERO;
        Affine before = toField(layer, 1);
        for (int frame = 2, last = project.sceneLength(); frame <= last; frame++) {
            Affine now = toField(layer, frame);
            if (!now.equals(before) && before.determinant() != 0) {
                travel = travel.plus(before.inverse().then(now).apply(passed).minus(passed));
                path.put(frame, Affine.shift(travel));
            }
            before = now;
        }
        return new CameraPath(path);
    }

    /** Small things that move, such as the subject's own shadow, are passed over. */
    private Optional<Layer> firstUnder(Mover mover, List<Layer> among, Predicate<FloorProbe> test) {
        List<Glimpse> lowest = mover.subject().glimpses().stream()
                .sorted(Comparator.comparingDouble(
                        seen -> -seen.blob().bottomRight().y()))
                .limit(CONTACTS)
                .toList();
        return among.stream()
                .filter(layer -> isWide(layer)
                        || (!moves(layer) && layer.column().drawings().count() == 1))
                .filter(layer -> {
                    Scene alone = alone(layer);
                    long met = lowest.stream()
                            .map(seen -> FloorProbe.under(seen.blob().box(), seen, alone, project.library()))
                            .filter(test)
                            .count();
                    return 2 * met > lowest.size();
                })
                .findFirst();
    }

    private Scene alone(Layer shown) {
        return scene.withField(scene.field().withPaper(Colour.CLEAR))
                .changeLayers(layer -> layer.members().isEmpty()
                        ? layer.with(Look.Trait.HIDDEN, !layer.name().equals(shown.name()))
                                .with(Look.Trait.CLIPPED, false)
                        : layer);
    }

    private boolean moves(Layer layer) {
        Affine first = toField(layer, 1);
        return IntStream.rangeClosed(2, project.sceneLength())
                .anyMatch(frame -> !toField(layer, frame).equals(first));
    }

    private boolean isWide(Layer layer) {
        return layer.column().exposures().stream()
                .limit(1)
                .map(first -> toField(layer, first.frame())
                        .apply(project.cel(layer.name(), first.frame()).placedBounds()))
                .anyMatch(drawn ->
                        drawn.width() >= WIDEST_SUBJECT * scene.field().size().width());
    }

    private Affine toField(Layer layer, int frame) {
        return scene.toField(layer, frame).orElse(Affine.IDENTITY);
    }
}
