package org.pegbar.puppet;

import java.util.ArrayList;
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

    /**
     * The curve in a stance.
     *
     * @param rods those of each span
     * @param tangents from each of its points, the start first, to that point's handle
     */
    record Bent(List<List<Bone.Placed>> rods, List<Bone> tangents) {}

    /** One span, with the two control points between its ends. */
    private record Bezier(Point from, Point first, Point second, Point to) {
        Point at(double share) {
            Point middle = first.towards(second, share);
            return from.towards(first, share)
                    .towards(middle, share)
                    .towards(middle.towards(second.towards(to, share), share), share);
        }

        List<Bone> rods() {
            return IntStream.range(0, RODS_A_SPAN)
                    .mapToObj(rod -> new Bone(at((double) rod / RODS_A_SPAN), at((rod + 1.0) / RODS_A_SPAN), false))
                    .toList();
        }
    }

    private final List<Bone> spans;
    private final List<List<Bone>> rods;

    CurveDeformer(List<Bone> spans) {
        this.spans = List.copyOf(spans);
        rods = beziers(
                        spans.stream()
                                .map(span -> new Bone.Placed(span.from(), 0, 1))
                                .toList(),
                        OptionalDouble.empty(),
                        _ -> Stance.Bend.NONE)
                .stream()
                .map(Bezier::rods)
                .toList();
    }

    /** The rods of one span, as it is drawn. */
    List<Bone> rods(int span) {
        return rods.get(span);
    }

    /**
     * Where the rods of each span go.
     *
     * @param carrierDegrees the turn of whatever carries the curve, which it leaves as it is drawn to; none if its start is free
     * @param handles by point, from 0 at the start, how far its tangent is turned and lengthened from the smooth one
     */
    Bent place(List<Bone.Placed> placed, OptionalDouble carrierDegrees, IntFunction<Stance.Bend> handles) {
        List<Bezier> beziers = beziers(placed, carrierDegrees, handles);
        List<List<Bone.Placed>> gone = new ArrayList<>();
        List<Bone> tangents = new ArrayList<>(
                List.of(new Bone(beziers.getFirst().from(), beziers.getFirst().first(), false)));
        for (int span = 0; span < spans.size(); span++) {
            List<Bone> drawn = rods.get(span);
            List<Bone> bent = beziers.get(span).rods();
            double degrees = placed.get(span).degrees();
            gone.add(IntStream.range(0, RODS_A_SPAN)
                    .mapToObj(rod -> placed(drawn.get(rod), bent.get(rod), degrees))
                    .toList());
            tangents.add(new Bone(beziers.get(span).to(), beziers.get(span).second(), false));
        }
        return new Bent(gone, tangents);
    }

    private static Bone.Placed placed(Bone drawn, Bone bent, double roughDegrees) {
        return new Bone.Placed(
                bent.from(),
                roughDegrees + Math.IEEEremainder(bent.degrees() - drawn.degrees() - roughDegrees, 360),
                bent.length() / drawn.length());
    }

    /** At a joint the two spans share the corner by their lengths, and a free end runs out straight. */
    private List<Bezier> beziers(
            List<Bone.Placed> placed, OptionalDouble carrierDegrees, IntFunction<Stance.Bend> handles) {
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
                .mapToObj(span -> {
                    Bone chord = chords.get(span);
                    return new Bezier(
                            chord.from(),
                            chord.from().plus(handle(chord, leaving[span], handles.apply(span))),
                            chord.to().minus(handle(chord, arriving[span], handles.apply(span + 1))),
                            chord.to());
                })
                .toList();
    }

    /** How far the curve turns from a chord towards its neighbour, where they meet. */
    private static double shareOfCorner(Bone chord, Bone neighbour) {
        return Math.IEEEremainder(neighbour.degrees() - chord.degrees(), 360)
                * chord.length()
                / Math.max(1e-9, chord.length() + neighbour.length());
    }

    /** Handles of this length make a span that swerves equally at both ends an arc of a circle. */
    private static Point handle(Bone chord, double swerve, Stance.Bend byHand) {
        double degrees = Math.clamp(swerve, -WIDEST_SWERVE_DEGREES, WIDEST_SWERVE_DEGREES);
        return Point.heading(chord.degrees() + degrees + byHand.degrees())
                .times(byHand.length() * chord.length() / (1.5 + 1.5 * Math.cos(Math.toRadians(degrees))));
    }
}
