package org.pegbar.timing.check;

import java.util.Optional;
import org.pegbar.timing.units.Gravity;
import org.pegbar.timing.units.Scale;

/**
 * What a motion is held to.
 *
 * @param intent what it is meant to be; recognised if empty
 * @param scale without one, gravity is not judged
 */
public record Standard(Optional<Motion> intent, Optional<Scale> scale, Gravity gravity) {
    /** Whatever the motion turns out to be, at no particular scale. */
    public static final Standard OPEN = new Standard(Optional.empty(), Optional.empty(), Gravity.EARTH);

    Standard unscaled() {
        return new Standard(intent, Optional.empty(), gravity);
    }
}
