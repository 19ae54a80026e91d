package org.pegbar.puppet;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.pegbar.cel.Point;
import org.pegbar.puppet.mesh.Bone;

/**
 * A smooth curve through the joints of a chain of bones, which a drawing follows in their place. Each bone is the chord of
 * a cubic Bézier span, and the span is cut into rods, which are short bones for the mesh to be tied to.
 */
final class CurveDeformer {
    private static final int RODS_A_SPAN = 10;
    private static final double WIDEST_SWERVE_DEGREES = 100;

    private final List<Bone> spans;
    private final List<List<Bone>> rods;

    CurveDeformer(List<Bone> spans) {
        this.spans = List.copyOf(spans);
        rods = rods(
                spans.stream().map(span -> new Bone.Placed(span.from(), 0, 1)).toList(), OptionalDouble.empty());
    }

    /** The rods of one span, as it is drawn. */
    List<Bone> rods(int span) {
        return rods.get(span);
    }

    /**
     * Where the rods of each span go.
     *
     * @param carrierDegrees the turn of whatever carries the curve, which it leaves as it is drawn to; none if its start is free
     */
    List<List<Bone.Placed>> place(List<Bone.Placed> placed, OptionalDouble carrierDegrees) {
        List<List<Bone>> bent = rods(placed, carrierDegrees);
        return IntStream.range(0, spans.size())
                .mapToObj(span -> IntStream.range(0, RODS_A_SPAN)
                        .mapToObj(rod -> placed(
                                rods.get(span).get(rod),
                                bent.get(span).get(rod),
                                placed.get(span).degrees()))
                        .toList())
                .toList();
    }

    private static Bone.Placed placed(Bone drawn, Bone bent, double roughDegrees) {
        return new Bone.Placed(
                bent.from(),
                roughDegrees + Math.IEEEremainder(bent.degrees() - drawn.degrees() - roughDegrees, 360),
                bent.length() / drawn.length());
    }

    /** At a joint the two spans share the corner by their lengths, and a free end runs out straight. */
    private List<List<Bone>> rods(List<Bone.Placed> placed, OptionalDouble carrierDegrees) {
        List<Bone> chords = IntStream.range(0, spans.size())
                .mapToObj(span -> new Bone(
                        placed.get(span).from(),
                        spans.get(span)
                                .carry(placed.get(span))
                                .apply(spans.get(span).to()),
                        false))
                .toList();
        double[] leaving = new double[chords.size()];
        double[] arriving = new double[chords.size()];
        for (int span = 1; span < chords.size(); span++) {
            arriving[span - 1] = shareOfCorner(chords.get(span - 1), chords.get(span));
            leaving[span] = shareOfCorner(chords.get(span), chords.get(span - 1));
        }
        leaving[0] = carrierDegrees.isEmpty()
                ? -arriving[0] / 2
                : (spans.size() > 1 ? -shareOfCorner(spans.getFirst(), spans.get(1)) / 2 : 0)
                        + Math.IEEEremainder(
                                carrierDegrees.getAsDouble() - placed.getFirst().degrees(), 360);
        arriving[chords.size() - 1] = -leaving[chords.size() - 1] / 2;
        return IntStream.range(0, chords.size())
                .mapToObj(span -> cut(chords.get(span), leaving[span], arriving[span]))
                .toList();
    }

    /** How far the curve turns from a chord towards its neighbour, where they meet. */
    private static double shareOfCorner(Bone chord, Bone neighbour) {
        return Math.IEEEremainder(neighbour.degrees() - chord.degrees(), 360)
                * chord.length()
                / Math.max(1e-9, chord.length() + neighbour.length());
    }

    private static List<Bone> cut(Bone chord, double leaving, double arriving) {
        Point first = chord.from().plus(handle(chord, leaving));
        Point second = chord.to().minus(handle(chord, arriving));
        IntFunction<Point> end = rod -> {
            double share = (double) rod / RODS_A_SPAN;
            Point middle = first.towards(second, share);
            return chord.from()
                    .towards(first, share)
                    .towards(middle, share)
                    .towards(middle.towards(second.towards(chord.to(), share), share), share);
        };
        return IntStream.range(0, RODS_A_SPAN)
                .mapToObj(rod -> new Bone(end.apply(rod), end.apply(rod + 1), false))
                .toList();
    }

    /** Handles of this length make a span that swerves equally at both ends an arc of a circle. */
    private static Point handle(Bone chord, double swerve) {
        double degrees = Math.clamp(swerve, -WIDEST_SWERVE_DEGREES, WIDEST_SWERVE_DEGREES);
        return Point.heading(chord.degrees() + degrees)
                .times(chord.length() / (1.5 + 1.5 * Math.cos(Math.toRadians(degrees))));
    }
}
