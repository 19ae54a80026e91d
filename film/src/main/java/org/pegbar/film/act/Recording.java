package org.pegbar.film.act;

import java.util.Optional;
import org.pegbar.body.pose.Take;

/**
 * A take that a project keeps, raw, so that its style can change later.
 *
 * @param framing how it was meant to be seen, if it was filmed; motion capture has no one side
 * @param frame the scene's frame at which recording began, which keeps the take in time with the sound
 */
public record Recording(String name, Take take, Optional<Framing> framing, int frame) {
    public Recording withName(String changed) {
        return new Recording(changed, take, framing, frame);
    }
}
