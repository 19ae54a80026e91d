package org.pegbar.puppet.staging;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pegbar.body.space.Ramp;
import org.pegbar.body.space.Spring;
import org.pegbar.cel.Point;
import org.pegbar.puppet.Armature;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.PuppetPart;
import org.pegbar.puppet.Viewpoint;
import org.pegbar.puppet.figure.Appendage;

/**
 * Lets a cape hang when the trunk leans, and keeps one that is drawn behind the body behind a far arm too. A tail that sticks
 * out is lifted clear of the legs.
 */
final class Drapery {
    /** The share of the trunk's lean that a cape gives back. */
    private static final double DROOP = 0.65;

    /** The angle that is kept between a tail and a leg, and how far from straight down the tail may be lifted to keep it. */
    private static final double CLEAR_DEGREES = 52;

    private static final double HIGHEST_DEGREES = 135;

    private final boolean behind;
    private final Map<Integer, Spring> lifts = new HashMap<>();

    Drapery(Puppet puppet) {
        PuppetPart hindmost = puppet.parts().getFirst();
        behind = !hindmost.bendsWith(Armature.WAIST) && hindmost.bendsWith(Appendage.Kind.TAIL.jointName(1));
    }

    /** Swings a cape out clockwise, in a curve. */
    static void billow(Blocking body, double degrees) {
        tails(body).forEach(link -> body.turn(link, hanging(body, link) * degrees));
    }

    /** Swings every tail and cape clockwise, in a curve. */
    static void wag(Blocking body, double degrees) {
        tails(body).forEach(link -> body.turn(link, (1 - 0.7 * hanging(body, link)) * degrees));
    }

    void hang(Blocking body, Cue cue) {
        tails(body).forEach(link -> {
            if (body.armature().links().get(link).segment() == 0) {
                body.turn(
                        link,
                        -DROOP
                                * hanging(body, link)
                                * Ramp.limit(body.lean(), 70)
                                * cue.acted().upright()
                                * cue.clarity());
            }
            // Even from the back, a tail that sticks out to the side is better behind a leg than over it.
            if (behind
                    && (body.stance().viewpoint() != Viewpoint.BACK
                            || (sticksOut(body, link) && cue.clarity() > 0.5))) {
                body.setDepth(link, -1);
            }
        });
    }

    void liftTails(Blocking body, Cue cue) {
        tails(body)
                .filter(link -> body.armature().links().get(link).segment() == 0)
                .forEach(link -> {
                    double way =
                            Math.signum(body.armature().bones().get(link).to().x()
                                    - body.armature().bones().get(link).from().x());
                    Point root = body.from(link);
                    double base = raised(body.along(link), way);
                    double tip = raised(body.to(link + 1).minus(root), way);
                    double wanted = 0;
                    for (Blocking.Chain leg : body.legs()) {
                        for (int bone = leg.upper(); bone <= leg.lower(); bone++) {
                            wanted = Math.max(
                                    wanted,
                                    raised(body.to(bone).minus(root), way) + CLEAR_DEGREES - Math.min(base, tip));
                        }
                    }
                    double lift = lifts.computeIfAbsent(link, _ -> Spring.smooth(0.04))
                            .follow(
                                    Math.max(0, Math.min(wanted, HIGHEST_DEGREES - Math.max(base, tip))),
                                    cue.seconds());
                    body.turn(
                            link,
                            -way
                                    * lift
                                    * (1 - hanging(body, link))
                                    * cue.clarity()
                                    * cue.acted().upright());
                });
    }

    /** How far a direction is raised from straight down, towards the right for a {@code way} of 1. */
    private static double raised(Point along, double way) {
        return Math.IEEEremainder(way * (90 - along.degrees()) - 45, 360) + 45;
    }

    private static IntStream tails(Blocking body) {
        Armature armature = body.armature();
        return IntStream.range(0, armature.links().size())
                .filter(link -> armature.kindOf(armature.links().get(link)).equals(Optional.of(Appendage.Kind.TAIL)));
    }

    private static boolean sticksOut(Blocking body, int link) {
        return hanging(body, link - body.armature().links().get(link).segment()) < 0.5;
    }

    /** From 1 for a bone that is drawn hanging down, as a cape's is, to 0 for one that sticks out. */
    private static double hanging(Blocking body, int link) {
        return Ramp.of(Math.abs(body.armature().bones().get(link).degrees() - 90), 50, 20);
    }
}
