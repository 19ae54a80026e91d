package org.pegbar.puppet.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Place;

/** Pieces of bent meshes laid one over another, as a plan. A block whose pieces have not moved keeps its key. */
public final class TexturedMeshPlan implements Plan {
    private final List<BentMesh.Piece> pieces;
    private final Box bounds;

    /** Takes the pieces from the back to the front. */
    public TexturedMeshPlan(List<BentMesh.Piece> pieces) {
        this.pieces = List.copyOf(pieces);
        Box filled = pieces.stream().map(BentMesh.Piece::bounds).reduce(Box.EMPTY, Box::union);
        Point corner = Place.of(filled.left(), filled.top()).box().corner();
        bounds = new Box((int) corner.x(), (int) corner.y(), filled.right(), filled.bottom());
    }

    /** Outside this it is clear. */
    public Box bounds() {
        return bounds;
    }

    /** Roughly how much of the heap it takes, its textures apart. */
    public long bytes() {
        return pieces.stream().mapToLong(BentMesh.Piece::bytes).sum();
    }

    @Override
    public Patch patch(int left, int top) {
        if (!bounds.contains(left, top)) {
            return Patch.CLEAR;
        }
        Box block = Box.of(left, top, Patch.SIDE, Patch.SIDE);
        List<BentMesh.Piece> here = new ArrayList<>();
        long key = Patch.key(left, top);
        for (BentMesh.Piece piece : pieces) {
            if (piece.touches(block)) {
                here.add(piece);
                key = Patch.key(key, piece.key());
            }
        }
        return here.isEmpty() ? Patch.CLEAR : new Pasted(here, block, key);
    }

    private record Pasted(List<BentMesh.Piece> pieces, Box block, long key) implements Patch {
        @Override
        public boolean opaque() {
            return false;
        }

        @Override
        public void draw(int[] pixels) {
            Arrays.fill(pixels, 0);
            for (BentMesh.Piece piece : pieces) {
                piece.drawOver(pixels, block);
            }
        }
    }
}
