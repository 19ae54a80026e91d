package org.pegbar.cel.deform;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.data.DMatrixSparseCSC;
import org.ejml.data.DMatrixSparseTriplet;
import org.ejml.interfaces.linsol.LinearSolverSparse;
import org.ejml.ops.DConvertMatrixStruct;
import org.ejml.sparse.FillReducing;
import org.ejml.sparse.csc.factory.LinearSolverFactory_DSCC;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;

/**
 * Bends a mesh to its bones as rigidly as possible, by the local and global steps of Sorkine and Alexa: give every
 * triangle a rotation, find the vertices that fit those best, and repeat. The matrix is factorised once. The first
 * rotations are a smooth blend of the bones' own, so a pose never depends on the one before, and two rounds are enough.
 */
public final class RigidWarp {
    private static final double PIN_STIFFNESS = 20;
    private static final int ROUNDS = 2;

    /** Keeps the slivers of an outline from making the matrix ill-conditioned. */
    private static final double SMALLEST_AREA = 1e-3;

    private final Mesh mesh;
    private final List<Bone> bones;
    private final int[] holders;
    private final LinearSolverSparse<DMatrixSparseCSC, DMatrixRMaj> solver =
            LinearSolverFactory_DSCC.cholesky(FillReducing.NONE);

    /** For each corner of each triangle, the edge that faces it, times half the cotangent of its angle. */
    private final Point[] pulls;

    /** How much each bone (a column) sways each triangle (a row). */
    private final DMatrixRMaj sway;

    public RigidWarp(Mesh mesh, List<Bone> bones) {
        this.mesh = mesh;
        this.bones = List.copyOf(bones);
        holders = Pins.of(mesh, this.bones);
        pulls = new Point[mesh.corners().length];
        if (!solver.setA(stiffness())) {
            throw new IllegalArgumentException("the drawing's outline is too thin to bend");
        }
        sway = spreadBones();
    }

    /** The index of the bone that a triangle belongs to most. */
    public int boneOf(int triangle) {
        int most = 0;
        for (int bone = 1; bone < bones.size(); bone++) {
            most = sway.get(triangle, bone) > sway.get(triangle, most) ? bone : most;
        }
        return most;
    }

    /** Where every vertex goes. Safe on any thread. */
    public List<Point> bend(List<Bone.Placed> placed) {
        List<Affine> carries = IntStream.range(0, bones.size())
                .mapToObj(bone -> bones.get(bone).carry(placed.get(bone)))
                .toList();
        DMatrixRMaj held = new DMatrixRMaj(holders.length, 2);
        for (int vertex = 0; vertex < holders.length; vertex++) {
            if (holders[vertex] != Pins.FREE) {
                Point target =
                        carries.get(holders[vertex]).apply(mesh.vertices().get(vertex));
                add(held, vertex, target.x() * PIN_STIFFNESS, target.y() * PIN_STIFFNESS);
            }
        }
        DMatrixRMaj bent = fit(held, triangle -> blendedTurn(triangle, placed));
        for (int round = 0; round < ROUNDS; round++) {
            DMatrixRMaj before = bent;
            bent = fit(held, triangle -> nearestTurn(triangle, before));
        }
        List<Point> vertices = new ArrayList<>(holders.length);
        for (int vertex = 0; vertex < holders.length; vertex++) {
            vertices.add(new Point(bent.get(vertex, 0), bent.get(vertex, 1)));
        }
        return vertices;
    }

    /** The global step. A turn is given as its cosine and sine. */
    private DMatrixRMaj fit(DMatrixRMaj held, IntFunction<Point> turns) {
        DMatrixRMaj forces = held.copy();
        for (int triangle = 0; triangle < mesh.triangles(); triangle++) {
            Point turn = turns.apply(triangle);
            for (int corner = 0; corner < 3; corner++) {
                Point pull = pulls[3 * triangle + corner];
                double x = turn.x() * pull.x() - turn.y() * pull.y();
                double y = turn.y() * pull.x() + turn.x() * pull.y();
                add(forces, mesh.vertex(triangle, corner + 2), x, y);
                add(forces, mesh.vertex(triangle, corner + 1), -x, -y);
            }
        }
        return solve(forces);
    }

    private Point blendedTurn(int triangle, List<Bone.Placed> placed) {
        double degrees = 0;
        for (int bone = 0; bone < bones.size(); bone++) {
            degrees += sway.get(triangle, bone) * placed.get(bone).degrees();
        }
        return Point.heading(degrees);
    }

    /** The local step. */
    private Point nearestTurn(int triangle, DMatrixRMaj bent) {
        double cos = 1e-12;
        double sin = 0;
        for (int corner = 0; corner < 3; corner++) {
            int from = 2 * mesh.vertex(triangle, corner + 1);
            int to = 2 * mesh.vertex(triangle, corner + 2);
            Point edge = new Point(bent.data[to] - bent.data[from], bent.data[to + 1] - bent.data[from + 1]);
            cos += pulls[3 * triangle + corner].dot(edge);
            sin += pulls[3 * triangle + corner].cross(edge);
        }
        double length = Math.sqrt(cos * cos + sin * sin);
        return new Point(cos / length, sin / length);
    }

    /** The cotangent Laplacian, with the pins on its diagonal. */
    private DMatrixSparseCSC stiffness() {
        Map<Long, Double> sums = new HashMap<>();
        long size = holders.length;
        for (int triangle = 0; triangle < mesh.triangles(); triangle++) {
            double area = Math.max(SMALLEST_AREA, mesh.area(triangle));
            for (int corner = 0; corner < 3; corner++) {
                double weight = -mesh.edge(triangle, corner + 1).dot(mesh.edge(triangle, corner + 2)) / (4 * area);
                pulls[3 * triangle + corner] = mesh.edge(triangle, corner).times(weight);
                int a = mesh.vertex(triangle, corner + 1);
                int b = mesh.vertex(triangle, corner + 2);
                sums.merge(a * size + a, weight, Double::sum);
                sums.merge(b * size + b, weight, Double::sum);
                sums.merge(a * size + b, -weight, Double::sum);
                sums.merge(b * size + a, -weight, Double::sum);
            }
        }
        for (int vertex = 0; vertex < size; vertex++) {
            sums.merge(vertex * size + vertex, holders[vertex] == Pins.FREE ? 0 : PIN_STIFFNESS, Double::sum);
        }
        DMatrixSparseTriplet entries = new DMatrixSparseTriplet(holders.length, holders.length, sums.size());
        sums.forEach((at, sum) -> entries.addItem((int) (at / size), (int) (at % size), sum));
        return DConvertMatrixStruct.convert(entries, new DMatrixSparseCSC(1, 1));
    }

    /** Harmonic weights: each bone's hold spreads through the mesh like heat, and so never jumps a gap. */
    private DMatrixRMaj spreadBones() {
        DMatrixRMaj held = new DMatrixRMaj(holders.length, bones.size());
        for (int vertex = 0; vertex < holders.length; vertex++) {
            if (holders[vertex] != Pins.FREE) {
                held.set(vertex, holders[vertex], PIN_STIFFNESS);
            }
        }
        DMatrixRMaj spread = solve(held);
        DMatrixRMaj byTriangle = new DMatrixRMaj(mesh.triangles(), bones.size());
        for (int corner = 0; corner < mesh.corners().length; corner++) {
            for (int bone = 0; bone < bones.size(); bone++) {
                byTriangle.add(corner / 3, bone, spread.get(mesh.corners()[corner], bone) / 3);
            }
        }
        return byTriangle;
    }

    private synchronized DMatrixRMaj solve(DMatrixRMaj forces) {
        DMatrixRMaj solution = forces.createLike();
        solver.solve(forces, solution);
        return solution;
    }

    private static void add(DMatrixRMaj points, int vertex, double x, double y) {
        points.data[2 * vertex] += x;
        points.data[2 * vertex + 1] += y;
    }
}
