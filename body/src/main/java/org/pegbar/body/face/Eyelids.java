package org.pegbar.body.face;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import org.pegbar.body.pose.Face;
import org.pegbar.body.pose.FaceMove;
import org.pegbar.body.pose.Side;

/** Makes blinks whole: a lid is either shut, at exactly 1, or plainly open, and both go together unless the player winks. */
final class Eyelids {
    private static final double SHUTS = 0.62;
    private static final double OPENS = 0.52;
    private static final double HIDING = 0.3;

    /** The tracker moves both lids when one shuts, so a wink shows as no more than this difference. */
    private static final double WINK = 0.35;

    /** Long enough to fall on two frames of film. */
    private static final double SHORTEST_BLINK_SECONDS = 0.08;

    private static final double UNEVEN_SECONDS = 0.15;
    private static final double ADDED_BLINK_SECONDS = 0.13;
    private static final double BETWEEN_BLINKS_SECONDS = 0.8;

    private final Map<Side, Double> shutUntil = new EnumMap<>(Side.class);
    private final Set<Side> shut = EnumSet.noneOf(Side.class);
    private final Settled<Boolean> winking = new Settled<>(false);
    private double lastShutSeconds = Double.NEGATIVE_INFINITY;

    static boolean hideTheEyes(Face face) {
        return Math.max(face.get(FaceMove.LEFT_LID), face.get(FaceMove.RIGHT_LID)) > HIDING;
    }

    /** Adds a blink, unless there has just been one. */
    void blink(double seconds) {
        if (seconds - lastShutSeconds > BETWEEN_BLINKS_SECONDS) {
            Side.BOTH.forEach(side -> shutUntil.put(side, seconds + ADDED_BLINK_SECONDS));
        }
    }

    /** An acted face with its lids settled from the player's. */
    Face over(Face acted, Face player, double seconds) {
        // One lid is often seen to rise before the other, and the end of a blink is no wink.
        boolean winks = winking.next(
                Math.abs(player.get(FaceMove.LEFT_LID) - player.get(FaceMove.RIGHT_LID)) > WINK,
                seconds,
                shut.size() == 2 ? UNEVEN_SECONDS : 0);
        Face face = acted;
        for (Side side : Side.BOTH) {
            double lid = winks ? player.get(FaceMove.lid(side)) : player.lids();
            if (lid <= (shut.contains(side) ? OPENS : SHUTS)) {
                shut.remove(side);
            } else if (shut.add(side)) {
                shutUntil.merge(side, seconds + SHORTEST_BLINK_SECONDS, Math::max);
            }
            boolean down = shut.contains(side) || seconds < shutUntil.getOrDefault(side, Double.NEGATIVE_INFINITY);
            lastShutSeconds = down ? seconds : lastShutSeconds;
            face = face.with(FaceMove.lid(side), down ? 1 : Math.min(OPENS, winks ? 0 : acted.lids()));
        }
        return face;
    }
}
