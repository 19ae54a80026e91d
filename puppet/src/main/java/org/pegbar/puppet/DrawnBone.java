package org.pegbar.puppet;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.pegbar.cel.Point;
import org.pegbar.puppet.mesh.Bone;
import org.pegbar.timing.Refusal;

/**
 * A bone that was drawn by hand.
 *
 * @param name that of the joint that it ends at
 * @param parent the bone that carries it; none if it hangs on the root
 * @param curve for a span of a {@linkplain CurveDeformer curve deformer}, the name of the first bone of that curve
 */
public record DrawnBone(String name, Optional<String> parent, Bone bone, Optional<String> curve) {
    public DrawnBone {
        if (bone.length() < 1e-6) {
            throw new Refusal("the bone '" + name + "' would have no length; put its ends apart");
        }
    }

    DrawnBone moved(UnaryOperator<Point> move) {
        return new DrawnBone(
                name, parent, new Bone(move.apply(bone.from()), move.apply(bone.to()), bone.trunk()), curve);
    }
}
