package org.pegbar.studio.peg;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.commands.declare.Batch;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.pan.DepthCommand;
import org.pegbar.commands.peg.KeyCommand;
import org.pegbar.commands.peg.PegCommand;
import org.pegbar.film.Project;
import org.pegbar.film.library.Artwork;
import org.pegbar.film.library.Inbetween;
import org.pegbar.film.library.Library;
import org.pegbar.film.scene.Channel;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Peg;
import org.pegbar.film.scene.Rig;
import org.pegbar.film.scene.Scene;
import org.pegbar.timing.Curve;
import org.pegbar.timing.Ease;

/**
 * A peg as it stands on one frame, and the keys that would move it as the user drags or types. */
final class PegInHand {
    private static final Set<Channel> ABOUT_THE_PIVOT =
            Set.of(Channel.ROTATION, Channel.SCALE_X, Channel.SCALE_Y, Channel.SKEW);

    private final Project project;
    private final Scene scene;
    private final String name;
    private final Peg peg;
    private final int frame;
    private final boolean camera;

    /** Takes the space that the peg moves in to the field. */
    private final Affine carrier;

    private PegInHand(Project project, String name, int frame, Affine carrier) {
        this.project = project;
        this.name = name;
        this.frame = frame;
        this.carrier = carrier;
        scene = project.scene();
        peg = scene.peg(name);
        camera = isCamera(scene, name);
    }

    /** Empty if the peg is behind the camera or shrunk to nothing. */
    static Optional<PegInHand> of(Project project, String name, int frame) {
        Scene scene = project.scene();
        Peg peg = scene.peg(name);
        Peg still = Peg.at(peg.pivot())
                .withParent(peg.parent())
                .withStep(peg.step())
                .withCurve(Channel.DEPTH, peg.curve(Channel.DEPTH));
        Peg.Pose carried = scene.rig().pose(still, frame);
        Optional<Affine> carrier = scene.layerOfPeg(name)
                .map(layer -> scene.toField(layer.withPeg(still), frame))
                .orElseGet(() -> scene.rig().toField(carried, frame));
        return carrier.filter(
                        toField -> peg.pose(frame).transform().then(toField).determinant() != 0)
                .map(toField -> new PegInHand(project, name, frame, toField));
    }

    /** One that can be keyed even where it cannot be seen, so that it can be brought back. */
    static PegInHand evenIfUnseen(Project project, String name, int frame) {
        return of(project, name, frame).orElseGet(() -> new PegInHand(project, name, frame, Affine.IDENTITY));
    }

    private static boolean isCamera(Scene scene, String name) {
        return name.equals(Rig.CAMERA) && scene.layerOfPeg(name).isEmpty();
    }

    Handles handles(Affine fieldToCanvas) {

        Affine toCanvas = toField().then(fieldToCanvas);
        return new Handles(box(), toCanvas, toCanvas.apply(pivot()));
    }

    /** The values that a change gives the peg. */
    Map<Channel, Double> values(Handles.Change change, Affine fieldToCanvas) {
        Affine toCanvas = carrier.then(fieldToCanvas);

        return switch (change) {
            case Handles.Moved(Point by) -> {
                Point step = toCanvas.inverse().applyToStep(by);
                yield Map.of(
                        Channel.X,
                        rounded(now(Channel.X) + step.x(), 10),
                        Channel.Y,
                        rounded(now(Channel.Y) + step.y(), 10));
            }
            case Handles.Turned(double degrees) ->
                Map.of(
                        Channel.ROTATION,
                        rounded(now(Channel.ROTATION) + Math.signum(toCanvas.determinant()) * degrees, 10));
            case Handles.Scaled(double across, double down) ->
                Map.of(
                        Channel.SCALE_X,
                        rounded(now(Channel.SCALE_X) * across, 1000),
                        Channel.SCALE_Y,
                        rounded(now(Channel.SCALE_Y) * down, 1000));
        };
    }

    /** Where the peg is now, in its position and every channel that has keys. */
    Map<Channel, Double> values() {
        return Stream.concat(Stream.of(Channel.X, Channel.Y), peg.curves().keySet().stream())
                .distinct()
                .collect(Collectors.toMap(channel -> channel, this::now));
    }

    /** The keys that are on this frame. */
    private Map<Channel, Curve.Key> keys() {
        Map<Channel, Curve.Key> keys = new EnumMap<>(Channel.class);
        peg.curves().forEach((channel, curve) -> curve.keyOn(frame).ifPresent(key -> keys.put(channel, key)));
        return keys;
    }

    /** Gives the keys on this frame another ease; empty if there are none, or the first has it already. */
    Optional<Edit> eased(Ease ease) {
        Map<Channel, Double> values = new EnumMap<>(Channel.class);
        keys().forEach((channel, key) -> values.put(channel, key.value()));
        return ease().filter(old -> !old.equals(ease)).map(_ -> KeyCommand.of(name, frame, values, ease));
    }

    /** How the peg leaves this frame, if it has a key here. */
    Optional<Ease> ease() {
        return keys().values().stream().findFirst().map(Curve.Key::ease);
    }

    /** Keys these values. A channel's first key comes with one at rest on the peg's key before, or on frame 1, so that the peg moves. */
    Edit key(Map<Channel, Double> values, Ease ease) {
        Map<Channel, Double> atRest = values.keySet().stream()
                .filter(channel -> frame > 1 && peg.curve(channel).keys().isEmpty())
                .collect(Collectors.toMap(channel -> channel, Channel::rest));
        Point pivot = Collections.disjoint(values.keySet(), ABOUT_THE_PIVOT) ? peg.pivot() : pivot();
        Edit keys = KeyCommand.of(name, frame, values, ease);

        List<Edit> edits = new ArrayList<>();
        if (!pivot.equals(peg.pivot())) {
            edits.add(new PegCommand(name, Optional.of(pivot), Optional.empty(), Optional.empty()));
        }
        if (!atRest.isEmpty()) {
            Optional<Curve.Key> before = peg.curves().values().stream()
                    .flatMap(curve -> curve.keys().stream())
                    .filter(key -> key.frame() < frame)
                    .max(Comparator.comparingInt(Curve.Key::frame));
            edits.add(KeyCommand.of(
                    name,
                    before.map(Curve.Key::frame).orElse(1),
                    atRest,
                    before.map(Curve.Key::ease).orElse(ease)));
        }
        edits.add(keys);
        return new Batch("Key", edits);
    }

    /** Sets it at a depth: for the whole scene, unless its depth has a key after the first frame. */
    Edit atDepth(double depth) {
        return peg.tracks().get(Channel.DEPTH.property()).lastFrame() > 1
                ? key(Map.of(Channel.DEPTH, depth), ease().orElse(Ease.EVEN))
                : new DepthCommand(name, depth, true);
    }

    /** Puts the pivot on a point of the field. */
    Edit pivotAt(Point onField) {
        return new PegCommand(
                name, Optional.of(toField().inverse().apply(onField)), Optional.empty(), Optional.empty());
    }

    /** Where on the field the pivot is on some frame, seen through this frame's camera. */
    Point pivotOn(int other, Point pivot) {
        return carrier.apply(peg.pose(other).transform().apply(pivot));
    }

    Peg peg() {
        return peg;
    }

    /** Until a pivot is placed or used, the middle of the artwork serves better than the middle of the field. */
    Point pivot() {
        boolean untouched = !camera
                && peg.pivot().equals(scene.field().centre())
                && Collections.disjoint(peg.curves().keySet(), ABOUT_THE_PIVOT);
        return untouched ? box().centre() : peg.pivot();
    }

    /** Takes what the peg carries to the field. */
    Affine toField() {
        return peg.pose(frame).transform().then(carrier);
    }

    /** What the peg carries, in its own space, cut to the field so that the handles stay within reach. */
    private Box box() {
        Affine fromField =
                toField().determinant() == 0 ? Affine.IDENTITY : toField().inverse();
        Stream<Layer> carried = scene.layerOfPeg(name)
                .map(Stream::of)
                .orElseGet(() -> scene.allLayers().stream()
                        .filter(layer -> layer.peg().parent().equals(Optional.of(name))));
        Box drawn = carried.flatMap(Layer::flattened)
                .filter(layer -> layer.content() instanceof Column)
                .flatMap(layer -> scene
                        .toField(layer, frame)
                        .map(toField -> (layer.name().equals(name) ? Affine.IDENTITY : toField.then(fromField))
                                .apply(project.artwork(layer)
                                        .on(frame)
                                        .map(this::drawn)
                                        .orElse(Box.EMPTY)))
                        .stream())
                .reduce(Box.EMPTY, Box::union);
        Box field = scene.field().size().box();
        Box seen = drawn.width() > field.width() || drawn.height() > field.height()
                ? drawn.intersection(fromField.apply(field))
                : drawn;
        return seen.isEmpty()
                ? Box.of((int) peg.pivot().x(), (int) peg.pivot().y(), 1, 1).grown(field.height() / 8)
                : seen;
    }

    /** An in-between's keys stand for it, since matching them takes too long to do while the handles are painted. */
    private Box drawn(Artwork artwork) {
        Library library = project.library();

        return artwork instanceof Inbetween between
                ? library.cel(between.leg().from())
                        .placedBounds()
                        .union(library.cel(between.leg().to()).placedBounds())
                : library.cel(artwork, 1).placedBounds();
    }

    private double now(Channel channel) {
        return peg.value(channel, frame);
    }

    private static double rounded(double value, int parts) {
        return Math.rint(value * parts) / parts;
    }
}
