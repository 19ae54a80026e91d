package org.pegbar.puppet.staging;

import java.util.Comparator;
import java.util.List;
import org.pegbar.body.space.Ramp;
import org.pegbar.body.space.Spring;
import org.pegbar.body.space.Vec;
import org.pegbar.cel.Point;
import org.pegbar.puppet.Stance;

/**
 * Steps in behind a blow that the player throws with their feet together. The back foot stays where it is, and the front one
 * is lifted out and back again.
 */
final class Lunge {
    /** How far behind its hip the back foot ends, and how far ahead the front one, in the leg's lengths. */
    private static final double BACK_FOOT = 0.45;

    private static final double FRONT_FOOT = 0.3;

    /** How far the hips sink at least, in the same. */
    private static final double SINK = 0.07;

    /** The front foot is as high as it travels in this long, up to a share of the leg's length. */
    private static final double LIFT_SECONDS = 0.04;

    private static final double HIGHEST_LIFT = 0.14;

    private final Spring depth = Spring.smooth(0.06);
    private double lastStep;

    /** {@code wanted} is from 1 for a lunge to the right of the screen to -1 for its left. */
    Stance step(Blocking body, Cue cue, double wanted) {
        List<Blocking.Chain> legs = body.legs().stream()
                .sorted(Comparator.comparingDouble(leg -> body.from(leg.upper()).x()))
                .toList();
        if (legs.size() != 2) {
            return body.stance();
        }
        // One who stands in a stride with the legs crossed on the screen is left in it.
        Vec stride = cue.player()
                .between(legs.getFirst().limb().end(), legs.getLast().limb().end());
        double lunge = cue.side() * depth.follow(wanted * Ramp.of(cue.side() * stride.x(), -0.4, -0.25), cue.seconds());
        double way = Math.signum(lunge);
        Blocking.Chain back = way > 0 ? legs.getFirst() : legs.getLast();
        Blocking.Chain front = way > 0 ? legs.getLast() : legs.getFirst();
        double length = Math.min(body.length(back), body.length(front));
        double share = Math.abs(lunge) * Math.min(Crouch.under(body.span(back)), Crouch.under(body.span(front)));

        if (share < 1e-4) {
            lastStep = 0;
            return body.stance();
        }
        Point behind = stepped(body.span(back), -way, BACK_FOOT * length, share);
        Point ahead = stepped(body.span(front), way, FRONT_FOOT * length, share);
        double carried = body.span(back).x() - behind.x();
        double step = Math.abs(ahead.x() - body.span(front).x() + carried);
        double lift = Ramp.limit(LIFT_SECONDS * Math.abs(step - lastStep) / cue.seconds(), HIGHEST_LIFT * length);
        lastStep = step;
        double sink = Math.max(
                share * SINK * length * Ramp.of(ahead.y() / length, 0.6, 0.9),
                Math.max(overreach(body, back, behind), overreach(body, front, ahead)));
        Knee.bend(body, cue, back, behind.minus(new Point(0, sink)), 0, 1);
        Knee.bend(body, cue, front, ahead.minus(new Point(0, sink + lift)), 0, 1);
        Stance stance = body.stance();
        double travel =
                body.placing().toLayer().applyToStep(new Point(carried, 0)).x()
                        / body.armature().height();
        return stance.at(stance.travel() + travel, stance.lift());
    }

    /** A foot that is already so far out stays. */
    private static Point stepped(Point span, double way, double out, double share) {
        return span.plus(new Point(way * share * Math.max(0, out - way * span.x()), 0));
    }

    /** How far the hips must sink for a leg to reach. */
    private static double overreach(Blocking body, Blocking.Chain leg, Point span) {
        return span.y() - Knee.thirdSide(body.length(leg), span.x());
    }
}
