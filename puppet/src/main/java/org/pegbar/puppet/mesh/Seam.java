package org.pegbar.puppet.mesh;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;

/**
 * A straight line across a limb, from one side of its mesh to the other.
 *
 * @param pivot where it crosses the bone
 * @param across its direction, of length 1, a quarter turn clockwise from the way to the limb's end
 * @param before how far it runs against that direction from the pivot
 * @param after how far it runs with it
 */
record Seam(Point pivot, Point across, double before, double after) {
    private static final int PLACES = 10;
    private static final int WIDEST_TILT_DEGREES = 50;
    private static final int TILT_STEP_DEGREES = 10;

    /** How much longer a seam may be for each pixel that it is nearer to the joint. */
    private static final double NEARNESS = 3;

    /** A seam is swept round to fill a fold, which smears any line that runs along it. This is what that costs at worst, in its own lengths. */
    private static final double SMEAR = 3.5;

    private static final int SAMPLES = 24;
    private static final double[] ASIDE_RADII = {-0.3, -0.12, 0.12, 0.3};

    /** Lines across a bone near its start, best first: short, near its joint, and where the picture runs evenly along the limb. */
    static List<Seam> across(Mesh mesh, Bone bone, ToIntFunction<Point> picture) {
        List<Bone> outline = mesh.outline();
        Map<Seam, Double> costs = new LinkedHashMap<>();
        for (int place = -PLACES / 5; place <= PLACES; place++) {
            Point pivot = bone.from().towards(bone.to(), 0.5 * place / PLACES);
            boolean inside = mesh.triangleAt(pivot).isPresent();
            for (int tilt = -WIDEST_TILT_DEGREES; inside && tilt <= WIDEST_TILT_DEGREES; tilt += TILT_STEP_DEGREES) {
                Point across = Point.heading(bone.degrees() + 90 + tilt);
                Seam seam =
                        new Seam(pivot, across, reach(outline, pivot, across.times(-1)), reach(outline, pivot, across));
                costs.put(
                        seam,
                        2 * seam.radius() * (1 + SMEAR * seam.unevenness(picture))
                                + NEARNESS * pivot.distanceTo(bone.from()));
            }
        }
        return costs.entrySet().stream()
                .filter(seam -> Double.isFinite(seam.getValue()))
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    private static double reach(List<Bone> outline, Point from, Point way) {
        double nearest = Double.POSITIVE_INFINITY;
        for (Bone edge : outline) {
            Point along = edge.to().minus(edge.from());
            Point start = edge.from().minus(from);
            double share = start.cross(way) / way.cross(along);
            double distance = start.cross(along) / way.cross(along);
            nearest = share >= 0 && share <= 1 && distance > 0 ? Math.min(nearest, distance) : nearest;
        }
        return nearest;
    }

    /** From 0 to 1, how much the picture beside it differs from that on it. */
    private double unevenness(ToIntFunction<Point> picture) {
        Point aside = new Point(across.y(), -across.x()).times(radius());
        double sum = 0;
        for (int sample = 0; sample < SAMPLES; sample++) {
            Point at = pivot.plus(across.times((before + after) * (sample + 0.5) / SAMPLES - before));
            for (double radii : ASIDE_RADII) {
                sum += Pixels.difference(picture.applyAsInt(at), picture.applyAsInt(at.plus(aside.times(radii))));
            }
        }
        return sum / (255 * SAMPLES * ASIDE_RADII.length);
    }

    /** Half its length. */
    double radius() {
        return (before + after) / 2;
    }

    /** How far a point is from its line, towards the limb's end. */
    double beyond(Point point) {
        return point.minus(pivot).cross(across);
    }

    /** How far along it a point lies from the pivot. */
    double along(Point point) {
        return point.minus(pivot).dot(across);
    }

    private Bone line() {
        return new Bone(pivot.minus(across.times(before)), pivot.plus(across.times(after)), false);
    }

    double distanceTo(Point point) {
        return line().distanceTo(point);
    }

    /** Whether two seams cross or touch. */
    boolean meets(Seam other) {
        List<Bone> wall = List.of(other.line());
        return reach(wall, pivot, across) <= after || reach(wall, pivot, across.times(-1)) <= before;
    }

    /** Whether a point of its line lies between its ends. */
    boolean spans(Point point) {
        double slack = 1e-6 * radius();
        return along(point) >= -before - slack && along(point) <= after + slack;
    }
}
