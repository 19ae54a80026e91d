package org.pegbar.puppet.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.pegbar.body.space.Ramp;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;

/**
 * A fold at a seam. The limb swings about the seam's pivot, so that its inner side lies over what it hangs on, and its
 * outline there becomes the line of the crease. The gap that opens on the outer side is filled by sweeping the seam round,
 * which continues the outline and whatever is inside it in arcs.
 */
final class Crease {
    private static final int FAN_STEPS = 14;

    /** Flesh bends smoothly by about this many degrees for each time that its radius goes into its bone. */
    private static final double DEGREES_A_SLENDERNESS = 9;

    private static final double STIFFEST_DEGREES = 20;
    private static final double SUPPLEST_DEGREES = 80;

    private final Fold fold;
    private final Seam seam;
    private final double suppleDegrees;

    /** Straightening a limb which is drawn bent only opens the joint, so it needs no crease. */
    private final double straightDegrees;

    /** From the seam to the far end of the bone. */
    private final double boneLeft;

    private final int pivot;

    /** The vertices of the seam on the body's side, with the pivot among them, and then copies for each step of the fan. */
    private final List<int[]> spokes = new ArrayList<>();

    private final int firstFar;
    private final BitSet limb = new BitSet();

    Crease(Fold fold, List<Bone> bones, Seam seam, CutMesh mesh, List<CutMesh.Stitch> stitches) {
        Bone bone = bones.get(fold.bone());
        straightDegrees = fold.straightDegrees(bones);
        this.fold = fold;
        this.seam = seam;
        suppleDegrees =
                Math.clamp(DEGREES_A_SLENDERNESS * bone.length() / seam.radius(), STIFFEST_DEGREES, SUPPLEST_DEGREES);
        boneLeft = seam.distanceTo(bone.to());
        firstFar = stitches.getFirst().far();
        List<Integer> near =
                new ArrayList<>(stitches.stream().map(CutMesh.Stitch::near).toList());
        ToDoubleFunction<Integer> along = vertex -> seam.along(mesh.vertices().get(vertex));
        int after = Math.clamp(
                near.stream().filter(vertex -> along.applyAsDouble(vertex) < 0).count(), 1, near.size() - 1);
        double start = along.applyAsDouble(near.get(after - 1));
        pivot = mesh.between(
                near.get(after - 1),
                near.get(after),
                start / Math.min(-1e-9, start - along.applyAsDouble(near.get(after))));
        near.add(after, pivot);
        spokes.add(near.stream().mapToInt(vertex -> vertex).toArray());
        for (int step = 0; step < FAN_STEPS; step++) {
            spokes.add(near.stream().mapToInt(mesh::copy).toArray());
        }
    }

    Fold fold() {
        return fold;
    }

    Seam seam() {
        return seam;
    }

    /** A vertex on the limb's side of the seam. */
    int farVertex() {
        return firstFar;
    }

    /** The vertices that swing, for the mesh to fill in once all its seams are cut. */
    BitSet limb() {
        return limb;
    }

    /** The vertices of its fan and its pivot. */
    IntStream fanVertices() {
        return spokes.stream().flatMapToInt(Arrays::stream);
    }

    /** The triangles that fill the gap on either side. They have no area until it opens. */
    List<CutMesh.Triangle> fan() {
        List<CutMesh.Triangle> fan = new ArrayList<>();
        for (int step = 0; step < FAN_STEPS; step++) {
            int[] from = spokes.get(step);
            int[] to = spokes.get(step + 1);
            for (int at = 1; at < from.length; at++) {
                fan.add(new CutMesh.Triangle(from[at - 1], from[at], to[at], 0));
                fan.add(new CutMesh.Triangle(from[at - 1], to[at], to[at - 1], 0));
            }
        }
        return fan;
    }

    /** How much of the joint's turn is more than its flesh takes by bending. That is none at first, and soon nearly all. */
    double excess(List<Bone.Placed> placed) {
        double degrees =
                placed.get(fold.bone()).degrees() - placed.get(fold.parent()).degrees();
        degrees -= Math.clamp(degrees, Math.min(0, straightDegrees), Math.max(0, straightDegrees));
        double stiffening = Math.max(0, Math.abs(degrees) - suppleDegrees / 2);
        return Math.copySign(stiffening - Ramp.limit(stiffening, suppleDegrees / 2), degrees);
    }

    /** Swings the limb by some degrees. Where the seam is not on the joint, its first bone leans to end where the joint would put it. */
    void swing(List<Point> places, List<Point> drawn, Point joint, double degrees) {
        Point centre = places.get(pivot);
        Affine turn = Affine.turn(degrees).about(centre);
        Point miss = Affine.turn(degrees).about(joint).apply(centre).minus(centre);
        limb.stream().forEach(vertex -> {
            double share = Ramp.of(seam.distanceTo(drawn.get(vertex)), 1e-6, boneLeft);
            places.set(vertex, turn.apply(places.get(vertex)).plus(miss.times(share)));
        });
        for (int step = 1; step <= FAN_STEPS; step++) {
            Affine sweep = step == FAN_STEPS
                    ? turn
                    : Affine.turn(degrees * step / FAN_STEPS).about(centre);
            for (int vertex : spokes.get(step)) {
                if (seam.along(drawn.get(vertex)) * degrees < 0) {
                    places.set(vertex, sweep.apply(places.get(vertex)));
                }
            }
        }
    }
}
