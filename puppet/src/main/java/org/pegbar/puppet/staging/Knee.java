package org.pegbar.puppet.staging;

import org.pegbar.body.space.Ramp;
import org.pegbar.cel.Point;

/** Bends a leg to put its foot somewhere. A knee that points at the viewer shows as a shorter leg, so it can change sides smoothly. */
final class Knee {
    /**
     * How far a shin may lean from upright, unless the player's leans further. From the front, knees that stood out beyond the
     * feet would make a diamond. From the side, a shin that lay flatter would seem to kneel.
     */
    private static final double FRONT_SHIN_DEGREES = 8;

    private static final double SIDE_SHIN_DEGREES = 42;

    /** To keep to that, the bones are drawn no shorter than this share of their length. */
    private static final double SHORTEST = 0.7;

    private Knee() {}

    /**
     * @param span from the hip to the foot
     * @param bent from 0 to keep the knee much as the player has it, to 1 to bend it afresh
     * @param astride from 0 for knees that are kept together to 1 for a wide stance
     */
    static void bend(Blocking body, Cue cue, Blocking.Chain leg, Point span, double bent, double astride) {
        Point hip = body.from(leg.upper());
        Point was = body.span(leg);
        double thigh = body.along(leg.upper()).length();
        double length = body.length(leg);
        double share = was.dot(body.along(leg.upper())) / was.dot(was);
        double knee = body.along(leg.upper()).cross(was) / was.length();
        double natural = Math.clamp(
                3 * cue.acted().ahead()
                        + (0.45 + 1.15 * astride) * leg.outwards() * cue.acted().frontality(),
                -1,
                1);
        double way = Math.clamp(
                natural + knee / (0.12 * length) * Ramp.of(Math.abs(knee), 0.1 * length, 0.25 * length), -1, 1);
        double full = thirdSide(length, span.length()) / 2;
        double out = knee + way * (full - thirdSide(length, was.length()) / 2);
        out += (natural * full - out) * bent;
        share += (thigh / length - share) * bent;
        double furthest = Math.max(
                furthest(cue, leg, span.times(1 - share), Math.signum(out)),
                thirdSide(SHORTEST * length, span.length()) / 2);
        out += (Math.clamp(out, -furthest, furthest) - out)
                * cue.clarity()
                * Crouch.under(was)
                * cue.acted().upright();
        Point ahead = new Point(span.y(), -span.x()).times(1 / Math.max(1e-9, span.length()));
        body.aim(leg, leg.upper(), hip.plus(span.times(share)).plus(ahead.times(out)));
        body.aim(leg, leg.lower(), hip.plus(span));
    }

    /** How far the knee may stand out, to the right for a {@code way} of 1, from a shin that would otherwise be {@code straight}. */
    private static double furthest(Cue cue, Blocking.Chain leg, Point straight, double way) {
        Point own = cue.player().flat(cue.player().pose().bone(leg.limb().end()));
        double played = way * (own.degrees() - 90);
        double usual = FRONT_SHIN_DEGREES
                + (SIDE_SHIN_DEGREES - FRONT_SHIN_DEGREES)
                        * Ramp.of(way * cue.acted().ahead(), 0.1, 0.6);
        double lifted = Ramp.of(cue.player().footHeight(leg.limb()), 0.08, 0.2);
        double kneeling = Ramp.of(played, 65, 85);
        double lean = Math.max(usual, played * (0.7 + 0.3 * kneeling)) + 90 * lifted;
        return straight.length() * Math.tan(Math.toRadians(Math.clamp(lean - way * (straight.degrees() - 90), 6, 85)));
    }

    /** The third side of a right-angled triangle. */
    static double thirdSide(double hypotenuse, double other) {
        return Math.sqrt(Math.max(0, hypotenuse * hypotenuse - other * other));
    }
}
