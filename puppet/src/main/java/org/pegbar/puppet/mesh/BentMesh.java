package org.pegbar.puppet.mesh;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.picture.Patch;

/**
 * A texture on a mesh whose vertices have gone to their places on the screen. A crowd has tens of thousands of triangles
 * on every frame, so they are kept as numbers in arrays, and each is set up only by the block that draws it.
 */
public final class BentMesh {
    /** A triangle with less than half this area has been squeezed to nothing. */
    private static final double LEAST_SPAN = 1e-9;

    /**
     * Where each vertex is on the screen, and where in the texture.
     *
     * @param shrink the size of the level that is sampled, as a share of the texture's
     */
    @SuppressWarnings("ArrayRecordComponent") // They are never compared.
    record Vertices(double[] xs, double[] ys, double[] us, double[] vs, double shrink) {}

    private final int[] corners;
    private final Raster texels;
    private final long textureKey;
    private final Vertices vertices;

    /**
     * Takes every vertex to where it has moved, and from there to the screen.
     *
     * @param scale the size of the whole bent picture as a share of the texture's, which picks the level to sample
     */
    public BentMesh(Texture texture, Mesh mesh, List<Point> moved, Affine toPixels, double scale) {
        int halvings = texture.halvingsFor(scale);
        int count = moved.size();
        corners = mesh.corners();
        texels = texture.level(halvings);
        textureKey = texture.key(halvings);
        vertices = new Vertices(
                new double[count], new double[count], new double[count], new double[count], 1.0 / (1 << halvings));
        for (int vertex = 0; vertex < count; vertex++) {
            Point place = toPixels.apply(moved.get(vertex));
            Point drawn = mesh.vertices().get(vertex);
            vertices.xs()[vertex] = place.x();
            vertices.ys()[vertex] = place.y();
            vertices.us()[vertex] = drawn.x();
            vertices.vs()[vertex] = drawn.y();
        }
    }

    /** All its triangles, whichever way they face. */
    public Piece whole() {
        int count = corners.length / 3;
        return piece(IntStream.range(0, count).toArray(), new byte[count], 1);
    }

    /**
     * Some of its triangles, without those that show their backs.
     *
     * @param fronts for each triangle of the mesh, 1 if it is drawn clockwise, -1 if not, and 0 if it has no back
     * @param handedness below 0 if the whole picture is shown in a mirror
     */
    public Piece piece(int[] triangles, byte[] fronts, double handedness) {
        return new Piece(triangles, fronts, handedness);
    }

    /** Triangles that are drawn one after another, with nothing else between them. */
    public final class Piece {
        /** Each triangle is listed by its index and then the left, top, right and bottom of the pixels that it may cover. */
        private static final int STRIDE = 5;

        private final int[] listed;
        private final Box bounds;
        private final long key;

        private Piece(int[] triangles, byte[] fronts, double handedness) {
            double[] xs = vertices.xs();
            double[] ys = vertices.ys();
            int[] kept = new int[STRIDE * triangles.length];
            int end = 0;
            long sum = textureKey;
            for (int triangle : triangles) {
                int a = corners[3 * triangle];
                int b = corners[3 * triangle + 1];
                int c = corners[3 * triangle + 2];
                double span = (xs[b] - xs[a]) * (ys[c] - ys[a]) - (xs[c] - xs[a]) * (ys[b] - ys[a]);
                if (Math.abs(span) > LEAST_SPAN && span * fronts[triangle] * handedness >= 0) {
                    kept[end] = triangle;
                    kept[end + 1] = (int) Math.floor(Math.min(xs[a], Math.min(xs[b], xs[c])));
                    kept[end + 2] = (int) Math.floor(Math.min(ys[a], Math.min(ys[b], ys[c])));
                    kept[end + 3] = (int) Math.ceil(Math.max(xs[a], Math.max(xs[b], xs[c])));
                    kept[end + 4] = (int) Math.ceil(Math.max(ys[a], Math.max(ys[b], ys[c])));
                    end += STRIDE;
                    sum = Patch.key(sum + triangle, keyOf(a) + 3 * keyOf(b) + 5 * keyOf(c));
                }
            }
            listed = end == kept.length ? kept : Arrays.copyOf(kept, end);
            bounds = around(listed);
            key = sum;
        }

        private static Box around(int[] listed) {
            int left = Integer.MAX_VALUE;
            int top = Integer.MAX_VALUE;
            int right = Integer.MIN_VALUE;
            int bottom = Integer.MIN_VALUE;
            for (int at = 0; at < listed.length; at += STRIDE) {
                left = Math.min(left, listed[at + 1]);
                top = Math.min(top, listed[at + 2]);
                right = Math.max(right, listed[at + 3]);
                bottom = Math.max(bottom, listed[at + 4]);
            }
            return listed.length == 0 ? Box.EMPTY : new Box(left, top, right, bottom);
        }

        Box bounds() {
            return bounds;
        }

        /** Pieces with equal keys draw the same pixels. */
        long key() {
            return key;
        }

        /** With its share of the mesh's vertices, which are about as many as its triangles. */
        long bytes() {
            return (long) (Integer.BYTES + Double.BYTES) * listed.length;
        }

        boolean touches(Box window) {
            return bounds.touches(window) && nextIn(window, 0) < listed.length;
        }

        /** Draws over pixels that show a window of the screen, row by row. */
        public void drawOver(int[] pixels, Box window) {
            TriangleScanner scanner = new TriangleScanner(texels, pixels, window);
            for (int at = nextIn(window, 0); at < listed.length; at = nextIn(window, at + STRIDE)) {
                int first = 3 * listed[at];
                scanner.draw(vertices, corners[first], corners[first + 1], corners[first + 2]);
            }
        }

        private int nextIn(Box window, int from) {
            int at = from;
            while (at < listed.length
                    && (listed[at + 1] >= window.right()
                            || listed[at + 2] >= window.bottom()
                            || listed[at + 3] <= window.left()
                            || listed[at + 4] <= window.top())) {
                at += STRIDE;
            }
            return at;
        }
    }

    private long keyOf(int vertex) {
        return Patch.key(
                Double.doubleToRawLongBits(vertices.xs()[vertex]), Double.doubleToRawLongBits(vertices.ys()[vertex]));
    }
}
