package org.pegbar.timing.chart;

/**
 * Where one drawing of a chart belongs, in metres from the first.
 *
 * @param frame counted from 1 at the chart's first drawing
 * @param distance the way travelled so far, from drawing to drawing
 * @param speed in metres a second; on a contact, that of the arrival
 */
public record Tick(int drawing, int frame, double across, double down, double distance, double speed, Role role) {
    /** What a drawing is to its move. */
    public enum Role {
        /** An end of the move that is neither an apex nor a contact. */
        KEY,
        /** The top of a rise or a fall. */
        APEX,
        /** On the ground. */
        CONTACT,
        /** Any other drawing. */
        INBETWEEN
    }

    public boolean isKey() {
        return role != Role.INBETWEEN;
    }
}
