package org.pegbar.puppet.act;

import org.pegbar.body.pose.FaceAndHands;
import org.pegbar.body.pose.Pose;

/**
 * How a player is shown.
 *
 * @param viewDegrees how far they are turned to the right, about the vertical
 * @param mirror whether the puppet moves as their reflection does
 * @param roaming 1 to travel as far as they do, down to 0 to stay on the spot
 * @param seated whether only their upper body counts, even when their legs are seen
 */
public record Framing(double viewDegrees, boolean mirror, double roaming, boolean seated) {
    /** As the camera saw them. */
    public static final Framing AS_SEEN = new Framing(0, false, 1, false);

    /** A raw pose as it is shown. This comes before acting, since staging works on the screen. */
    public Pose show(Pose raw) {
        Pose turned = viewDegrees == 0 ? raw : View.turned(raw, viewDegrees);
        return mirror ? turned.mirrored() : turned;
    }

    public FaceAndHands show(FaceAndHands raw) {
        return mirror ? raw.mirrored() : raw;
    }

    public Framing withView(double degrees) {
        return new Framing(degrees, mirror, roaming, seated);
    }

    public Framing withMirror(boolean on) {
        return new Framing(viewDegrees, on, roaming, seated);
    }

    public Framing withRoaming(double share) {
        return new Framing(viewDegrees, mirror, share, seated);
    }

    public Framing withSeated(boolean on) {
        return new Framing(viewDegrees, mirror, roaming, on);
    }
}
