package org.pegbar.puppet.mesh;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.cel.Point;

/**
 * A mesh that is being cut along seams. Its first vertices are those of the whole mesh, and every later one lies between
 * two earlier ones, so that all follow when the whole mesh is bent.
 */
final class CutMesh {
    /** A vertex that lies a share of the way from one to another. */
    private record Between(int from, int to, double share) {}

    /** A triangle, and the one of the whole mesh that it is part of. */
    record Triangle(int first, int second, int third, int whole) {
        int corner(int corner) {
            return switch (corner % 3) {
                case 0 -> first;
                case 1 -> second;
                default -> third;
            };
        }
    }

    /** The two vertices that a cut makes where it crosses an edge: one on the body's side, and one on the limb's. */
    record Stitch(int near, int far) {}

    private final List<Point> vertices;
    private final List<Between> added;
    private final List<Triangle> triangles;
    private final int[] rim;

    CutMesh(Mesh whole) {
        vertices = new ArrayList<>(whole.vertices());
        added = new ArrayList<>();
        triangles = IntStream.range(0, whole.triangles())
                .mapToObj(at -> new Triangle(whole.vertex(at, 0), whole.vertex(at, 1), whole.vertex(at, 2), at))
                .collect(Collectors.toCollection(ArrayList::new));
        rim = whole.rim();
    }

    CutMesh(CutMesh other) {
        vertices = new ArrayList<>(other.vertices);
        added = new ArrayList<>(other.added);
        triangles = new ArrayList<>(other.triangles);
        rim = other.rim;
    }

    /** Cuts through, and gives the stitches in their order along the seam. */
    List<Stitch> cut(Seam seam) {
        Map<List<Integer>, Stitch> stitches = new LinkedHashMap<>();
        List<Triangle> uncut = List.copyOf(triangles);
        triangles.clear();
        uncut.forEach(triangle -> cut(triangle, seam, stitches));
        return stitches.values().stream()
                .sorted(Comparator.comparingDouble(stitch -> seam.along(vertices.get(stitch.near()))))
                .toList();
    }

    private void cut(Triangle triangle, Seam seam, Map<List<Integer>, Stitch> stitches) {
        for (int corner = 0; corner < 3; corner++) {
            int alone = triangle.corner(corner);
            int next = triangle.corner(corner + 1);
            int last = triangle.corner(corner + 2);
            boolean far = isBeyond(alone, seam);
            if (far != isBeyond(next, seam)
                    && far != isBeyond(last, seam)
                    && seam.spans(place(crossing(alone, next, seam), vertices)
                            .towards(place(crossing(alone, last, seam), vertices), 0.5))) {
                Stitch one = stitch(alone, next, seam, stitches);
                Stitch other = stitch(alone, last, seam, stitches);
                ToIntFunction<Stitch> own = far ? Stitch::far : Stitch::near;
                ToIntFunction<Stitch> opposite = far ? Stitch::near : Stitch::far;
                triangles.add(new Triangle(alone, own.applyAsInt(one), own.applyAsInt(other), triangle.whole()));
                triangles.add(new Triangle(opposite.applyAsInt(one), next, last, triangle.whole()));
                triangles.add(
                        new Triangle(opposite.applyAsInt(one), last, opposite.applyAsInt(other), triangle.whole()));
                return;
            }
        }
        triangles.add(triangle);
    }

    private boolean isBeyond(int vertex, Seam seam) {
        return seam.beyond(vertices.get(vertex)) > 0;
    }

    private Between crossing(int from, int to, Seam seam) {
        double start = seam.beyond(vertices.get(from));
        return new Between(from, to, start / (start - seam.beyond(vertices.get(to))));
    }

    private Stitch stitch(int from, int to, Seam seam, Map<List<Integer>, Stitch> stitches) {
        return stitches.computeIfAbsent(List.of(Math.min(from, to), Math.max(from, to)), _ -> {
            int near = add(crossing(from, to, seam));
            return new Stitch(near, copy(near));
        });
    }

    /** Adds a vertex a share of the way between two, and gives its index. */
    int between(int from, int to, double share) {
        return add(new Between(from, to, share));
    }

    int copy(int vertex) {
        return between(vertex, vertex, 0);
    }

    private int add(Between vertex) {
        added.add(vertex);
        vertices.add(place(vertex, vertices));
        return vertices.size() - 1;
    }

    private static Point place(Between vertex, List<Point> places) {
        return places.get(vertex.from()).towards(places.get(vertex.to()), vertex.share());
    }

    /** Where all its vertices go, given where those of the whole mesh have gone. */
    List<Point> following(List<Point> whole) {
        List<Point> places = new ArrayList<>(whole);
        added.forEach(vertex -> places.add(place(vertex, places)));
        return places;
    }

    List<Point> vertices() {
        return vertices;
    }

    List<Triangle> triangles() {
        return triangles;
    }

    /** It as a mesh, with more triangles after its own. */
    Mesh mesh(List<Triangle> more) {
        return new Mesh(
                List.copyOf(vertices),
                Stream.concat(triangles.stream(), more.stream())
                        .flatMapToInt(triangle -> IntStream.range(0, 3).map(triangle::corner))
                        .toArray(),
                rim);
    }
}
