package org.pegbar.io.motion;

import java.util.List;
import java.util.OptionalDouble;
import org.pegbar.body.rig.Assignment;

/**
 * What a take's file cannot say for itself.
 *
 * @param joints bones that the user has assigned
 * @param rate the frames a second of a recording that states no times
 * @param keyPoses whether every frame is meant, so that a first one far from the second is no T-pose to be dropped
 */
public record Hints(List<Assignment> joints, OptionalDouble rate, boolean keyPoses) {
    public static final Hints NONE = new Hints(List.of(), OptionalDouble.empty(), false);
    public static final Hints KEY_POSES = new Hints(List.of(), OptionalDouble.empty(), true);
}
