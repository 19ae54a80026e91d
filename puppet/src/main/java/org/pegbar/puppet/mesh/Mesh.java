package org.pegbar.puppet.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pegbar.assist.region.DisjointSets;
import org.pegbar.assist.region.Mask;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;

/**
 * Triangles that cover a picture with a little to spare, so that its soft edge, and not theirs, is what shows.
 *
 * @param corners three vertices a triangle, clockwise on the screen
 * @param rim the vertices on the outline
 */
public record Mesh(List<Point> vertices, int[] corners, int[] rim) {
    private static final int CELLS = 400;
    private static final int CELLS_AN_EDGE = 18;
    private static final int FAINTEST_ALPHA = 1;
    private static final int MOST_PIECES = 64;
    private static final double FINEST = 0.36;
    private static final double GRADING = 0.45;
    private static final double WIDEST_WEB_EDGES = 4;
    private static final int CARD_SIDES = 8;
    private static final int CARD_MARGIN_PX = 5;

    /** Covers a picture with triangles whose edges are no longer than this, and shorter around the places where it will fold. */
    public static Mesh over(Raster picture, double edgePx, List<Point> folds) {
        return over(picture, edgePx, folds, List.of());
    }

    /** The same, with a web of triangles from each of some places where the picture is clear to the marks around it. */
    public static Mesh over(Raster picture, double edgePx, List<Point> folds, List<Point> webs) {
        Silhouette shape = Silhouette.of(
                picture,
                Math.clamp((long) (CELLS_AN_EDGE * Math.max(picture.width(), picture.height()) / edgePx), 1, CELLS),
                FAINTEST_ALPHA);
        shape = shape.webbed(webs, WIDEST_WEB_EDGES * edgePx, picture.box());
        // Spray and stipple would give thousands of islands, so they are run together.
        while (shape.pieces().count() > MOST_PIECES) {
            shape = shape.grown(2).filled();
        }
        return Triangulation.of(
                SilhouettePolygons.of(shape.grownApart().grownApart().grownApart()), at -> {
                    double nearest = Double.POSITIVE_INFINITY;
                    for (Point fold : folds) {
                        nearest = Math.min(nearest, fold.distanceTo(at));
                    }
                    return Math.clamp(GRADING * nearest, FINEST * edgePx, edgePx);
                });
    }

    /** A few triangles that cover a picture which will never bend: a fan over the tightest octagon around it. */
    public static Mesh card(Raster picture) {
        List<Point> ways = IntStream.range(0, CARD_SIDES)
                .mapToObj(side -> Point.heading(side * 360.0 / CARD_SIDES))
                .toList();
        double[] reaches = new double[CARD_SIDES];
        Arrays.fill(reaches, -Size.LONGEST_SIDE);
        Mask.of(picture, pixel -> pixel != 0).forEachRun((y, left, right) -> {
            for (int side = 0; side < CARD_SIDES; side++) {
                Point way = ways.get(side);
                reaches[side] = Math.max(
                        reaches[side], way.x() * (way.x() > 0 ? right : left) + way.y() * (y + 0.5) + CARD_MARGIN_PX);
            }
        });
        List<Point> corners = new ArrayList<>();
        for (int side = 0; side < CARD_SIDES; side++) {
            int next = (side + 1) % CARD_SIDES;
            Affine sides = new Affine(
                    ways.get(side).x(),
                    ways.get(side).y(),
                    0,
                    ways.get(next).x(),
                    ways.get(next).y(),
                    0);
            corners.add(sides.inverse().apply(new Point(reaches[side], reaches[next])));
        }
        int triangles = reaches[0] > 0 ? CARD_SIDES - 2 : 0;
        int[] fan = IntStream.rangeClosed(1, triangles)
                .flatMap(corner -> IntStream.of(0, corner, corner + 1))
                .toArray();
        return new Mesh(corners, fan, IntStream.range(0, CARD_SIDES).toArray());
    }

    public int triangles() {
        return corners.length / 3;
    }

    /** A triangle's corner; the count wraps, so corner 3 is corner 0. */
    public int vertex(int triangle, int corner) {
        return corners[3 * triangle + corner % 3];
    }

    Point corner(int triangle, int corner) {
        return vertices.get(vertex(triangle, corner));
    }

    /** The edge that faces a corner. */
    Point edge(int triangle, int corner) {
        return corner(triangle, corner + 2).minus(corner(triangle, corner + 1));
    }

    /** Only a sliver that a cut has left may not be. */
    public boolean isClockwise(int triangle) {
        return edge(triangle, 0).cross(edge(triangle, 1)) >= 0;
    }

    /** The triangle under a point. */
    OptionalInt triangleAt(Point point) {
        return IntStream.range(0, triangles())
                .filter(triangle -> faces(triangle, 0, point) && faces(triangle, 1, point) && faces(triangle, 2, point))
                .findFirst();
    }

    private boolean faces(int triangle, int corner, Point point) {
        return edge(triangle, corner).cross(point.minus(corner(triangle, corner + 1))) >= 0;
    }

    /** The edges that only one triangle has. */
    List<Bone> outline() {
        Set<List<Integer>> edges = new HashSet<>();
        for (int corner = 0; corner < corners.length; corner++) {
            int next = vertex(corner / 3, corner + 1);
            if (!edges.remove(List.of(next, corners[corner]))) {
                edges.add(List.of(corners[corner], next));
            }
        }
        return edges.stream()
                .map(edge -> new Bone(vertices.get(edge.getFirst()), vertices.get(edge.getLast()), false))
                .toList();
    }

    /** With every vertex moved. */
    public Mesh moved(Affine move) {
        return new Mesh(vertices.stream().map(move::apply).toList(), corners, rim);
    }

    /** How far a point is from the outline. */
    double clearance(Point point) {
        return Arrays.stream(rim)
                .mapToDouble(vertex -> vertices.get(vertex).distanceTo(point))
                .min()
                .orElse(0);
    }

    /** The vertices of each connected island. */
    Collection<List<Integer>> islands() {
        DisjointSets joined = new DisjointSets(vertices.size());
        for (int corner = 0; corner < corners.length; corner++) {
            joined.join(corners[corner], corners[corner - corner % 3]);
        }
        return IntStream.range(0, vertices.size())
                .boxed()
                .collect(Collectors.groupingBy(joined::first))
                .values();
    }
}
