package org.pegbar.film.act;

import org.pegbar.body.pose.Take;

/**
 * A take that a project keeps, raw, so that its style can change later.
 *
 * @param framed whether it was filmed from where it should be seen, as a video is and motion capture is not
 * @param mirrored whether the player watched the puppet as their reflection
 * @param frame the scene's frame at which recording began, which keeps the take in time with the sound
 */
public record Recording(String name, Take take, boolean framed, boolean mirrored, int frame) {
    /** A take that was read from a file. */
    public static Recording imported(String name, Take take, boolean framed) {
        return new Recording(name, take, framed, false, 1);
    }

    public Recording withName(String changed) {
        return new Recording(changed, take, framed, mirrored, frame);
    }
}
