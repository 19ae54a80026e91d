package org.pegbar.puppet.staging;

import java.util.*;
import org.pegbar.body.space.Ramp;
import org.pegbar.body.space.Spring;
import org.pegbar.cel.Point;
import org.pegbar.puppet.*;

/** How hands hold their props. A long one that would hang over the legs, or trail on the ground, is tipped up at the wrist. */
final class PropHold {
    private static final double TIPPED_DEGREES = 62;

    /** The share of that which a fast swing keeps. The rest goes, so that a blow can follow through. */
    private static final double KEPT_IN_A_SWING = 0.35;

    /** A puppet that faces further than this to one side carries its prop ahead of it, until it faces less than the other. */
    private static final double TURNED = 0.6;

    private static final double FRONTAL = 0.4;

    private static final class Hand {
        final Spring speed = Spring.smooth(0.03);
        final Spring swinging = Spring.smooth(0.08);
        final Spring way = Spring.smooth(0.12);
    }

    private final Puppet puppet;
    private final Map<Integer, Hand> hands = new HashMap<>();
    private final Map<Viewpoint, List<PuppetPart>> parts = new EnumMap<>(Viewpoint.class);
    private boolean turned;

    PropHold(Puppet puppet) {
        this.puppet = puppet;
    }

    /** The far end of what an arm holds, as it is posed. */
    Optional<Point> tip(Blocking body, Blocking.Chain arm) {
        Armature.Link hand = body.armature().links().get(arm.last());
        return parts.computeIfAbsent(body.stance().viewpoint(), puppet::partsSeenFrom).stream()
                .filter(part -> part.isProp() && part.joints().contains(hand.name()))
                .map(prop -> body.carry(arm.last())
                        .apply(hand.bone().to().towards(prop.bounds().centre(), 2)))
                .findFirst();
    }

    /** From 0 for an empty hand or a small thing in it, to 1 for something as long as a sword. */
    double length(Blocking body, Blocking.Chain arm) {
        return tip(body, arm)
                .map(tip -> Ramp.of(
                        tip.distanceTo(body.from(arm.last())) / body.armature().height(), 0.12, 0.25))
                .orElse(0.0);
    }

    void tipUp(Blocking body, Cue cue) {
        double ahead = cue.acted().ahead();
        turned = Math.abs(ahead) > (turned ? FRONTAL : TURNED);
        for (Blocking.Chain arm : body.arms()) {
            Optional<Point> tip = tip(body, arm).filter(_ -> arm.last() > arm.lower());
            if (tip.isPresent()) {
                Hand hand = hands.computeIfAbsent(arm.index(), _ -> new Hand());
                Point along = tip.get().minus(body.from(arm.last()));
                double speed = hand.speed
                        .velocityOf(cue.acted().pose().limb(arm.limb()).span(), cue.seconds())
                        .length();
                double swinging = hand.swinging.follow(Ramp.of(speed, 1.8, 3.2), cue.seconds());
                double way = cue.side()
                        * hand.way.follow(cue.side() * (turned ? Math.signum(ahead) : arm.outwards()), cue.seconds());
                // From straight down, towards the right.
                double raised = Math.IEEEremainder(90 - along.degrees(), 360);
                double share = Ramp.of(Math.abs(raised), raised * way > 0 ? 105 : 140, 0)
                        * length(body, arm)
                        * (1 - (1 - KEPT_IN_A_SWING) * swinging);
                body.turn(
                        arm.last(),
                        -way
                                * TIPPED_DEGREES
                                * share
                                * cue.clarity()
                                * cue.acted().upright());
            }
        }
    }
}
