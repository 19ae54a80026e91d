package org.pegbar.puppet.mesh;

import java.util.List;
import org.pegbar.cel.Point;

/** A way for a mesh to follow some bones. */
public sealed interface Skinning permits Skinning.Stiff, FoldingWarp, CurveWarp {
    /** The mesh at rest, which may have been cut into more triangles than it came with. */
    Mesh mesh();

    /** Where every vertex goes. Safe on any thread. */
    List<Point> bend(List<Bone.Placed> placed);

    /** The index of the bone that a triangle belongs to most. */
    int boneOf(int triangle);

    /** Whether a triangle fills the gap at a crease. It shows one line of the picture, and so has no front or back. */
    default boolean isSwept(int triangle) {
        return false;
    }

    /** The whole mesh rides on the first bone. */
    record Stiff(Mesh mesh, Bone bone) implements Skinning {
        @Override
        public List<Point> bend(List<Bone.Placed> placed) {
            return mesh.moved(bone.carryStiffly(placed.getFirst())).vertices();
        }

        @Override
        public int boneOf(int triangle) {
            return 0;
        }
    }
}
