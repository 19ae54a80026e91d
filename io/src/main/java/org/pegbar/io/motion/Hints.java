package org.pegbar.io.motion;

import java.util.List;
import java.util.OptionalDouble;
import org.pegbar.body.rig.Assignment;

/**
 * What a take's file cannot say for itself.
 *
 * @param joints bones that the user has assigned
 * @param rate the frames a second of a recording that states no times
 */
public record Hints(List<Assignment> joints, OptionalDouble rate) {
    public static final Hints NONE = new Hints(List.of(), OptionalDouble.empty());
}
