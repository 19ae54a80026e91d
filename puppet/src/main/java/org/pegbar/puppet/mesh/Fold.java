package org.pegbar.puppet.mesh;

import java.util.List;
import java.util.Set;

/**
 * A joint at which a drawing may fold over itself, such as an elbow. Bones are given by their indices.
 *
 * @param bone the one that starts at the joint
 * @param branch that bone and all that hang on it
 */
public record Fold(int bone, int parent, Set<Integer> branch) {
    /** The turn that straightens a limb which is drawn bent; none at a shoulder or a hip. */
    double straightDegrees(List<Bone> bones) {
        Bone upper = bones.get(parent);
        return upper.trunk()
                ? 0
                : Math.IEEEremainder(upper.degrees() - bones.get(bone).degrees(), 360);
    }
}
