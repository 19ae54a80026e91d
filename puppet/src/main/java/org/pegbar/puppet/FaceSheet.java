package org.pegbar.puppet;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Memo;
import org.pegbar.cel.Point;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.puppet.mesh.BentMesh;
import org.pegbar.puppet.mesh.Mesh;
import org.pegbar.puppet.mesh.Texture;

/** One drawing of a head on a fine grid, so that a {@link FaceWarp} can bend it. */
final class FaceSheet {
    private static final int COLUMNS = 14;
    private static final int MOST_ROWS = 14;

    /** Room for the soft edge of a picture that is shown small. */
    private static final int MARGIN_PX = 5;

    private static final Memo<Makings, FaceSheet> RECENT = new Memo<>(sheet -> sheet.texture.bytes());

    private record Makings(Cel cel, Swatches colours) {}

    private final Texture texture;
    private final Affine toLayer;
    private final Mesh grid;

    private FaceSheet(FlattenedCel flat) {
        texture = new Texture(flat.raster());
        toLayer = flat.toLayer();
        Box box = flat.raster().box().grown(MARGIN_PX);
        int rows = Math.clamp((long) COLUMNS * box.height() / box.width(), 2, MOST_ROWS);
        List<Point> vertices = new ArrayList<>();
        IntStream.Builder corners = IntStream.builder();
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= COLUMNS; column++) {
                int here = vertices.size();
                vertices.add(box.corner()
                        .plus(new Point((double) box.width() * column / COLUMNS, (double) box.height() * row / rows)));
                if (row < rows && column < COLUMNS) {
                    int below = here + COLUMNS + 1;
                    corners.add(here)
                            .add(here + 1)
                            .add(below + 1)
                            .add(here)
                            .add(below + 1)
                            .add(below);
                }
            }
        }
        grid = new Mesh(vertices, corners.build().toArray(), new int[0]);
    }

    static FaceSheet of(Cel cel, Swatches colours) {
        return RECENT.get(new Makings(cel, colours), () -> new FaceSheet(FlattenedCel.of(cel, colours)));
    }

    /** Its triangles, bent on the layer at rest and then taken to the screen. */
    BentMesh.Piece bent(UnaryOperator<Point> warp, Affine toPixels) {
        List<Point> moved = grid.vertices().stream()
                .map(vertex -> warp.apply(toLayer.apply(vertex)))
                .toList();
        return new BentMesh(texture, grid, moved, toPixels, toLayer.magnification() * toPixels.magnification()).whole();
    }
}
