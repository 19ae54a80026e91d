package org.pegbar.film.camera;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Channel;
import org.pegbar.film.scene.ClipStack;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Peg;
import org.pegbar.film.scene.Scene;
import org.pegbar.timing.Curve;
import org.pegbar.timing.Ease;
import org.pegbar.timing.Refusal;

/** Sets layers at depths, as the glass levels of a multiplane stand are. */
public final class Multiplane {
    private static final double FARTHEST_SPREAD = 3;
    private static final double NEAREST_SPREAD = -0.25;

    private Multiplane() {}

    /** With a layer or peg at one depth for the whole scene. */
    public static Scene at(Scene scene, String name, double depth) {
        Curve held = depth == 0 ? Curve.NONE : Curve.NONE.with(new Curve.Key(1, depth, Ease.EVEN));
        return scene.changePeg(name, peg -> peg.withCurve(Channel.DEPTH, held));
    }

    /** The same, and scaled and moved so that on one frame it looks as it did, wherever the camera then is. */
    public static Scene keepingSize(Scene scene, String name, double depth, int frame) {
        Scene moved = at(scene, name, depth);
        Optional<Affine> before = toField(scene, name, frame).filter(place -> place.determinant() != 0);
        Optional<Affine> after = toField(moved, name, frame);
        if (before.isEmpty()) {
            return moved;
        }
        double factor = Math.sqrt(before.get().determinant()
                / after.orElseThrow(() -> new Refusal("'" + name + "' would be behind the camera on frame " + frame))
                        .determinant());
        // Its travel grows with it, so that its feet do not slide.
        Scene scaled = moved.changePeg(name, peg -> {
            Peg changed = peg;
            for (Channel channel : List.of(Channel.SCALE_X, Channel.SCALE_Y, Channel.X, Channel.Y)) {
                changed = mapped(changed, channel, value -> value * factor);
            }
            return changed;
        });
        Peg peg = scaled.peg(name);
        Point place = toField(scaled, name, frame)
                .orElseThrow()
                .inverse()
                .apply(before.get().apply(peg.pivot()));
        Point shift = peg.pose(frame).transform().applyToStep(place.minus(peg.pivot()));
        return scaled.changePeg(
                name, _ -> mapped(mapped(peg, Channel.X, x -> x + shift.x()), Channel.Y, y -> y + shift.y()));
    }

    /** The outermost layers that the camera moves past, bottom first, each with those that are clipped to it. */
    public static List<ClipStack> planes(Scene scene) {
        return ClipStack.of(scene.layers()).stream()
                .filter(stack -> !stack.base().is(Look.Trait.PINNED))
                .toList();
    }

    /** A depth for each of the {@link #planes}' layers: 0 for one of them, farther under it, and nearer above it. Lines stay with their colour. */
    public static Map<String, Double> spread(Project project, Optional<Layer> middle) {
        List<List<Layer>> planes = new ArrayList<>();
        List<ClipStack> stacks = planes(project.scene());
        for (int i = 0; i < stacks.size(); i++) {
            if (i == 0
                    || !ColourLayers.liesUnderLines(
                            project, stacks.get(i - 1).base(), stacks.get(i).base())) {
                planes.add(new ArrayList<>());
            }
            layers(stacks.get(i)).forEach(planes.getLast()::add);
        }
        if (planes.size() < 2) {
            throw new Refusal("it takes two layers that are not pinned to spread them in depth");
        }
        ToLongFunction<List<Layer>> claim = plane -> plane.stream()
                .flatMap(Layer::flattened)
                .mapToLong(layer -> middle.map(named -> named.name().equals(layer.name()) ? 1L : 0L)
                        .orElse(layer.drawings().count()))
                .max()
                .orElse(0);
        // Of equals, the highest is taken, so that a set of still layers goes back and none comes near the lens.
        int level = planes.indexOf(
                planes.reversed().stream().max(Comparator.comparingLong(claim)).orElseThrow());
        Map<String, Double> depths = new LinkedHashMap<>();
        for (int i = 0; i < planes.size(); i++) {
            double depth = i < level
                    ? Math.pow(1 + FARTHEST_SPREAD, (double) (level - i) / level) - 1
                    : NEAREST_SPREAD * (i - level) / Math.max(1, planes.size() - 1 - level);
            planes.get(i).forEach(layer -> depths.put(layer.name(), Math.rint(depth * 100) / 100 + 0.0));
        }
        return depths;
    }

    /** The layers of one plane. */
    public static Stream<Layer> layers(ClipStack plane) {
        return Stream.concat(Stream.of(plane.base()), plane.clipped().stream());
    }

    private static Optional<Affine> toField(Scene scene, String name, int frame) {
        return scene.layerOfPeg(name)
                .map(layer -> scene.toField(layer, frame))
                .orElseGet(() -> scene.rig().toField(scene.rig().pose(scene.peg(name), frame), frame));
    }

    /** With each key of a channel changed. A channel with none gets one only if it no longer rests. */
    private static Peg mapped(Peg peg, Channel channel, DoubleUnaryOperator change) {
        DoubleUnaryOperator tidy = change.andThen(value -> Math.rint(value * 1e6) / 1e6 + 0.0);
        List<Curve.Key> keys = peg.curve(channel).keys();
        return keys.isEmpty()
                ? peg.startingAt(channel, tidy.applyAsDouble(channel.rest()))
                : peg.withCurve(
                        channel,
                        new Curve(keys.stream()
                                .map(key -> new Curve.Key(key.frame(), tidy.applyAsDouble(key.value()), key.ease()))
                                .toList()));
    }
}
