package org.pegbar.puppet.mesh;

import java.util.*;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.pegbar.body.space.Ramp;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;

/**
 * Evens out an elbow or a knee that is drawn bent, as it is straightened. Bending alone keeps the corner as a knob on one side and
 * a nick on the other. So the limb is straightened once beforehand, to find the steps that bring its edges into line.
 */
final class Straightening {
    /** A joint that is drawn bent by less than this has no corner to speak of. */
    private static final double SLIGHT_DEGREES = 20;

    private static final double PLAIN_DEGREES = 45;

    /** How far along each bone the edge is evened, in the limb's half-widths, and at most as a share of the bone. */
    private static final double REACH_GIRTHS = 2.4;

    private static final double MOST_REACH = 0.6;

    /** An edge that would have to move further than this share is a feature of the drawing. */
    private static final double MOST_CHANGE = 0.6;

    /** The edge is measured in this many stretches on each side, at this many samples along a side of each triangle. */
    private static final int STRETCHES = 12;

    private static final int SAMPLES = 12;

    /** The edge runs between vertices, so moving them brings it only nearly into line. */
    private static final int ROUNDS = 2;

    private final Fold fold;
    private final double straightDegrees;

    /** By vertex, its step when the limb is straight and the parent is as it is drawn. */
    private final Map<Integer, Point> steps = new HashMap<>();

    private Straightening(Fold fold, List<Bone> bones, Mesh mesh, RigidWarp warp, ToIntFunction<Point> picture) {
        this.fold = fold;
        straightDegrees = fold.straightDegrees(bones);
        Bone parent = bones.get(fold.parent());
        Point joint = bones.get(fold.bone()).from();
        double reach = Math.min(
                REACH_GIRTHS * mesh.clearance(joint),
                MOST_REACH * Math.min(parent.length(), bones.get(fold.bone()).length()));
        // In these places the straight limb runs from x = -1 to 1.
        Affine toLimb = Affine.shift(joint.times(-1))
                .then(Affine.turn(-parent.degrees()))
                .then(Affine.scale(1 / reach, 1 / reach));
        List<Point> straight = warp.bend(straightened(bones, joint)).stream()
                .map(toLimb::apply)
                .toList();
        int[] near = IntStream.range(0, mesh.triangles())
                .filter(triangle -> warp.boneOf(triangle) == fold.bone() || warp.boneOf(triangle) == fold.parent())
                .filter(triangle -> mesh.corner(triangle, 0).distanceTo(joint) < 2 * reach)
                .toArray();
        int[] vertices = Arrays.stream(near)
                .flatMap(triangle -> IntStream.range(0, 3).map(corner -> mesh.vertex(triangle, corner)))
                .distinct()
                .toArray();
        List<Point> evened = new ArrayList<>(straight);
        for (int vertex : vertices) {
            Point unrolled = unrolled(toLimb.apply(mesh.vertices().get(vertex)));
            evened.set(vertex, straight.get(vertex).towards(unrolled, Ramp.of(Math.abs(unrolled.x()), 1.2, 0.7)));
        }
        for (int round = 0; round < ROUNDS; round++) {
            double[][] widths = widths(mesh, near, evened, picture);
            for (int vertex : vertices) {
                Point at = evened.get(vertex);
                evened.set(vertex, new Point(at.x(), at.y() * (1 + change(widths[at.y() < 0 ? 0 : 1], at.x()))));
            }
        }
        double share = Ramp.of(Math.abs(straightDegrees), SLIGHT_DEGREES, PLAIN_DEGREES);
        for (int vertex : vertices) {
            steps.put(
                    vertex,
                    toLimb.inverse()
                            .applyToStep(evened.get(vertex).minus(straight.get(vertex)))
                            .times(share));
        }
    }

    /**
     * Where a drawn point goes if it keeps its distance from the bones, and the line at that distance is spread evenly along the
     * straight limb. That line goes round the outside of the joint in an arc, and meets itself in a corner on the inside.
     */
    private Point unrolled(Point drawn) {
        double radians = Math.toRadians(Math.abs(straightDegrees));
        double outside = Math.signum(straightDegrees);
        boolean beyond = drawn.dot(Point.heading(-straightDegrees / 2)) > 0;
        Point own = beyond ? Affine.turn(straightDegrees).apply(drawn) : drawn;
        double way = beyond ? 1 : -1;
        double along = way * own.x();
        double out = outside * own.y();
        if (out < 0) {
            double corner = Math.min(0.9, -out * Math.tan(radians / 2));
            return new Point(way * (along - corner) / (1 - corner), own.y());
        }
        double radius = along < 0 ? own.length() : out;
        double fromMiddle = Math.max(0, along) + radius * (radians / 2 + Math.atan2(Math.min(0, along), out));
        return new Point(way * fromMiddle / (1 + radius * radians / 2), outside * radius);
    }

    /** How far the picture reaches to either side of the straight limb, stretch by stretch. */
    private static double[][] widths(Mesh mesh, int[] triangles, List<Point> places, ToIntFunction<Point> picture) {
        double[][] widths = new double[2][STRETCHES + 1];
        Mesh bent = new Mesh(places, mesh.corners(), mesh.rim());
        for (int triangle : triangles) {
            for (int row = 0; row <= SAMPLES; row++) {
                for (int column = 0; column <= row; column++) {
                    Point at = sample(bent, triangle, row, column);
                    if (Math.abs(at.x()) <= 1
                            && Pixels.alpha(picture.applyAsInt(sample(mesh, triangle, row, column))) > 127) {
                        double[] side = widths[at.y() < 0 ? 0 : 1];
                        int stretch = (int) Math.round((at.x() + 1) / 2 * STRETCHES);
                        side[stretch] = Math.max(side[stretch], Math.abs(at.y()));
                    }
                }
            }
        }
        return widths;
    }

    private static Point sample(Mesh mesh, int triangle, int row, int column) {
        Point base = mesh.corner(triangle, 1).towards(mesh.corner(triangle, 2), (double) column / Math.max(1, row));
        return mesh.corner(triangle, 0).towards(base, (double) row / SAMPLES);
    }

    /** The share by which one side must widen at a place, to run straight from its one end to its other. */
    private static double change(double[] widths, double along) {
        double place = Math.clamp((along + 1) / 2, 0, 1) * STRETCHES;
        int before = Math.min((int) place, STRETCHES - 1);
        double here = widths[before] + (widths[before + 1] - widths[before]) * (place - before);
        double change = (widths[0] + (widths[STRETCHES] - widths[0]) * place / STRETCHES) / here - 1;
        return Math.abs(change) < MOST_CHANGE ? change : 0;
    }

    /** One for each of the folds that is drawn well bent. */
    static List<Straightening> of(
            List<Fold> folds, List<Bone> bones, Mesh mesh, RigidWarp warp, ToIntFunction<Point> picture) {
        return folds.stream()
                .filter(fold -> Math.abs(fold.straightDegrees(bones)) > SLIGHT_DEGREES)
                .map(fold -> new Straightening(fold, bones, mesh, warp, picture))
                .toList();
    }

    private List<Bone.Placed> straightened(List<Bone> bones, Point joint) {
        Affine turn = Affine.turn(straightDegrees).about(joint);
        return IntStream.range(0, bones.size())
                .mapToObj(bone -> fold.branch().contains(bone)
                        ? new Bone.Placed(turn.apply(bones.get(bone).from()), straightDegrees, 1)
                        : new Bone.Placed(bones.get(bone).from(), 0, 1))
                .toList();
    }

    /** Moves the vertices of the bent mesh, by as much as the joint has opened. */
    void even(List<Point> places, List<Bone.Placed> placed) {
        double parent = placed.get(fold.parent()).degrees();
        double degrees = placed.get(fold.bone()).degrees() - parent;
        double opened = Math.clamp(degrees / straightDegrees, 0, 1);
        Affine turn = Affine.turn(parent + (degrees - straightDegrees) / 2);
        steps.forEach((vertex, step) ->
                places.set(vertex, places.get(vertex).plus(turn.apply(step).times(opened))));
    }
}
