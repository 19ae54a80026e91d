package org.pegbar.body.face;

import org.pegbar.body.pose.Side;

/**
 * A face as a camera measures it, which differs from one player to the next. Angles are in degrees, as in {@link FaceMove},
 * and lengths are shares of the distance between the outer corners of the eyes.
 *
 * @param sizePx that distance in the picture
 * @param lipGap between the lips
 * @param cornerHeight of the mouth's corners, above the base of the nose
 */
public record FaceMeasures(
        double sizePx,
        double turn,
        double nod,
        double tilt,
        double lipGap,
        double mouthWidth,
        double cornerHeight,
        EyeMeasures left,
        EyeMeasures right) {
    /**
     * One eye. Where its darkest part lies is in widths of the eye, from midway between its corners. That is the iris, and
     * when the eye shuts it is the lashes, which lie lower.
     */
    public record EyeMeasures(double browHeight, double opening, double darkAcross, double darkUp) {}

    public EyeMeasures eye(Side side) {
        return side == Side.LEFT ? left : right;
    }
}
