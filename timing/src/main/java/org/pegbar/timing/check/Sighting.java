package org.pegbar.timing.check;

import org.pegbar.timing.Frames;

/**
 * Where the subject is on one drawing, in pixels with y down.
 *
 * @param frame the first frame of the drawing
 * @param held for how many frames the drawing is shown
 * @param size the width of a disc with the subject's area, which squash and stretch do not change
 * @param foot the y of its lowest point
 */
public record Sighting(int drawing, int frame, int held, double x, double y, double size, double foot) {
    /** A round subject that is neither squashed nor stretched. */
    public static Sighting ofBall(int drawing, int frame, int held, double x, double y, double size) {
        return new Sighting(drawing, frame, held, x, y, size, y + size / 2);
    }

    public Frames frames() {
        return new Frames(frame, frame + held - 1);
    }
}
