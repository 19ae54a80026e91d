package org.pegbar.io.exchange.pencil;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.pegbar.cel.Point;
import org.pegbar.cel.Size;
import org.pegbar.film.scene.Channel;
import org.pegbar.film.scene.Peg;
import org.pegbar.io.exchange.Tag;
import org.pegbar.timing.Curve;
import org.pegbar.timing.Ease;
import org.pegbar.timing.Frames;

/**
 * Pencil2D's camera as a peg. Its keys move the picture, not the camera, so their signs turn over. A move that is eased
 * or curved gets a key on every frame.
 */
final class PencilCamera {
    private static final int WAYS = 4;
    private static final double OVERSHOOT = 1.70158;
    private static final int ELASTIC_OUT_AND_IN = 32;
    private static final int BACK_IN_AND_OUT = 35;
    private static final int BOUNCE_OUT_AND_IN = 40;

    /** How each family of Qt's easing curves starts from rest, in Pencil2D's order. */
    private static final List<DoubleUnaryOperator> FAMILIES = List.of(
            t -> t * t,
            t -> t * t * t,
            t -> Math.pow(t, 4),
            t -> Math.pow(t, 5),
            t -> 1 - Math.cos(t * Math.PI / 2),
            t -> t == 0 ? 0 : Math.pow(2, 10 * (t - 1)),
            t -> 1 - Math.sqrt(1 - t * t),
            elastic(1, Math.PI / 2),
            back(OVERSHOOT),
            bounces(1));

    private PencilCamera() {}

    static Peg peg(Tag layer, Size size) {
        Map<Channel, List<Curve.Key>> keys = new EnumMap<>(Channel.class);
        List<Tag> marked = PencilReader.inOrder(layer.children("camera"));
        for (int i = 0; i < marked.size(); i++) {
            Tag from = marked.get(i);
            Tag to = marked.get(Math.min(i + 1, marked.size() - 1));
            Frames span = new Frames(from.whole("frame", 1), to.whole("frame", 1));
            boolean straight = from.whole("easing", 0) == 0 && !from.has("pathCPX");
            // Between equal keys the camera holds, whatever path is left over.
            boolean holds = values(from, from, 0).equals(values(to, to, 0));
            int steps = from == to ? 1 : Math.min(span.count() - 1, straight || holds ? 1 : Integer.MAX_VALUE);
            for (int step = 0; step < steps; step++) {
                int frame = span.first() + step;
                double share = step == 0 ? 0 : eased(from.whole("easing", 0), step / (span.count() - 1.0));
                values(from, to, share)
                        .forEach((channel, value) -> keys.computeIfAbsent(channel, _ -> new ArrayList<>())
                                .add(new Curve.Key(frame, value, Ease.EVEN)));
            }
        }
        Peg peg = Peg.at(size.box().centre());
        for (Map.Entry<Channel, List<Curve.Key>> channel : keys.entrySet()) {
            boolean matters = channel.getKey() == Channel.X
                    || channel.getValue().stream()
                            .anyMatch(key -> key.value() != channel.getKey().rest());
            peg = matters ? peg.withCurve(channel.getKey(), new Curve(channel.getValue())) : peg;
        }
        return peg;
    }

    private static Map<Channel, Double> values(Tag from, Tag to, double share) {
        Point start = new Point(-from.number("dx", 0), -from.number("dy", 0));
        Point end = new Point(-to.number("dx", 0), -to.number("dy", 0));
        Point control = from.has("pathCPX")
                ? new Point(from.number("pathCPX", 0), from.number("pathCPY", 0))
                : start.towards(end, 0.5);
        Point at = start.towards(control, share).towards(control.towards(end, share), share);
        double turn = from.number("r", 0) + (to.number("r", 0) - from.number("r", 0)) * share;
        double zoom = from.number("s", 1) + (to.number("s", 1) - from.number("s", 1)) * share;
        return Map.of(
                Channel.X,
                at.x(),
                Channel.Y,
                at.y(),
                Channel.ROTATION,
                -turn,
                Channel.SCALE_X,
                zoom,
                Channel.SCALE_Y,
                zoom);
    }

    /** After 0 for linear, each family comes in, out, in and out, and out and in. */
    static double eased(int easing, double t) {
        if (easing < 1 || easing > FAMILIES.size() * WAYS) {
            return t;
        }
        // In three cases Qt makes up for a half's being half the size.
        DoubleUnaryOperator in = switch (easing) {
            case ELASTIC_OUT_AND_IN -> elastic(2, t < 0.5 ? Math.PI * 5 / 6 : Math.PI / 6);
            case BACK_IN_AND_OUT -> back(1.525 * OVERSHOOT);
            case BOUNCE_OUT_AND_IN -> bounces(2);
            default -> FAMILIES.get((easing - 1) / WAYS);
        };
        DoubleUnaryOperator out = time -> 1 - in.applyAsDouble(1 - time);
        return switch ((easing - 1) % WAYS) {
            case 0 -> in.applyAsDouble(t);
            case 1 -> out.applyAsDouble(t);
            case 2 -> halves(in, out, t);
            default -> halves(out, in, t);
        };
    }

    /** A swing that grows, with a period of 0.3, and ends at a phase where it is 1. */
    private static DoubleUnaryOperator elastic(double amplitude, double phase) {
        return t -> t == 0 ? 0 : amplitude * Math.pow(2, 10 * (t - 1)) * Math.sin((1 - t) * Math.TAU / 0.3 + phase);
    }

    private static DoubleUnaryOperator back(double overshoot) {
        return t -> t * t * ((overshoot + 1) * t - overshoot);
    }

    private static double halves(DoubleUnaryOperator first, DoubleUnaryOperator second, double t) {
        return t < 0.5 ? first.applyAsDouble(2 * t) / 2 : 0.5 + second.applyAsDouble(2 * t - 1) / 2;
    }

    /** A fall and three bounces, each a quarter as high as the last, played backwards; time is in elevenths. */
    private static DoubleUnaryOperator bounces(double height) {
        return t -> {
            double time = 11 * (1 - t);
            double apex = time < 4 ? 0 : time < 8 ? 6 : time < 10 ? 9 : 10.5;
            double half = time < 4 ? 4 : time < 8 ? 2 : time < 10 ? 1 : 0.5;
            return (time < 4 ? 1 : height) * (half * half - (time - apex) * (time - apex)) / 16;
        };
    }
}
