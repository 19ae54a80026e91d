package org.pegbar.puppet.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;

/**
 * Bends a mesh along the rods of curves, by blending where the nearest would each carry a vertex. That goes by a vertex's
 * place alone, so all the drawings on one curve stay in register, whether or not the curve passes through them.
 */
public final class CurveWarp implements Skinning {
    /** A rod's weight falls with this power of its distance. */
    private static final int FALLOFF = 6;

    /** A rod that weighs less than this share of the nearest is left out. */
    private static final double LEAST_SHARE = 0.002;

    private record Tie(int rod, double weight) {}

    private final Mesh mesh;
    private final List<Bone> rods;

    /** For each vertex, heaviest first. */
    private final List<List<Tie>> ties;

    public CurveWarp(Mesh mesh, List<Bone> rods) {
        this.mesh = mesh;
        this.rods = List.copyOf(rods);
        ties = mesh.vertices().stream().map(this::tiesOf).toList();
    }

    private List<Tie> tiesOf(Point vertex) {
        double[] distances = rods.stream()
                .mapToDouble(rod -> Math.hypot(rod.from().towards(rod.to(), 0.5).distanceTo(vertex), rod.length()))
                .toArray();
        double least = Arrays.stream(distances).min().orElseThrow();
        List<Tie> near = IntStream.range(0, rods.size())
                .mapToObj(rod -> new Tie(rod, StrictMath.pow(least / distances[rod], FALLOFF) - LEAST_SHARE))
                .filter(tie -> tie.weight() > 0)
                .sorted(Comparator.comparingDouble(Tie::weight).reversed())
                .toList();
        double sum = near.stream().mapToDouble(Tie::weight).sum();
        return near.stream().map(tie -> new Tie(tie.rod(), tie.weight() / sum)).toList();
    }

    @Override
    public Mesh mesh() {
        return mesh;
    }

    @Override
    public List<Point> bend(List<Bone.Placed> placed) {
        List<Affine> carries = IntStream.range(0, rods.size())
                .mapToObj(rod -> rods.get(rod).carry(placed.get(rod)))
                .toList();
        List<Point> places = new ArrayList<>();
        for (int vertex = 0; vertex < ties.size(); vertex++) {
            Point place = Point.ZERO;
            for (Tie tie : ties.get(vertex)) {
                place = place.plus(carries.get(tie.rod())
                        .apply(mesh.vertices().get(vertex))
                        .times(tie.weight()));
            }
            places.add(place);
        }
        return places;
    }

    @Override
    public int boneOf(int triangle) {
        return ties.get(mesh.vertex(triangle, 0)).getFirst().rod();
    }
}
