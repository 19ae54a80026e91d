package org.pegbar.body.pose;

import java.util.List;
import org.pegbar.timing.ChoiceNames;

/** The ways in which a face moves. Each is 0 in the player's neutral face. Left is the player's own. */
public enum FaceMove {
    /** Degrees towards the viewer's right. */
    TURN(-60, 60),
    /** Degrees down. */
    NOD(-45, 45),
    /** Degrees clockwise. */
    TILT(-45, 45),
    MOUTH_OPEN(0, 1),
    /** Below 0 the corners of the mouth are down. */
    SMILE(-1, 1),
    PUCKER(0, 1),
    /** Raised at 1, and frowning at -1. */
    LEFT_BROW(-1, 1),
    RIGHT_BROW(-1, 1),
    /** Shut at 1, and wide open at -1. */
    LEFT_LID(-1, 1),
    RIGHT_LID(-1, 1),
    /** Towards the viewer's right. */
    GAZE_ACROSS(-1, 1),
    GAZE_UP(-1, 1);

    public static final List<FaceMove> ALL = List.of(values());

    private final double least;
    private final double most;

    FaceMove(double least, double most) {
        this.least = least;
        this.most = most;
    }

    public static FaceMove brow(Side side) {
        return side == Side.LEFT ? LEFT_BROW : RIGHT_BROW;
    }

    public static FaceMove lid(Side side) {
        return side == Side.LEFT ? LEFT_LID : RIGHT_LID;
    }

    /** Whether it is one of the head's three angles. */
    public boolean isOfHead() {
        return this == TURN || this == NOD || this == TILT;
    }

    /** An amount within its range; 0 for one that is no number. */
    double limited(double amount) {
        return Double.isNaN(amount) ? 0 : Math.clamp(amount, least, most);
    }

    @Override
    public String toString() {
        return ChoiceNames.of(this);
    }
}
