package org.pegbar.puppet;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.pegbar.body.space.Spring;
import org.pegbar.body.space.Vec;
import org.pegbar.cel.Point;

/**
 * Lets chains trail and swing after whatever moves them. A frame is worked out from the few before it, so frames can be
 * asked for in any order.
 */
public final class BoneSprings {
    /** After this many swings a spring has forgotten all but a thousandth of what moved it. */
    static final int SWINGS = 3;

    private static final double DAMPING = 0.37;

    private final Armature armature;
    private final Rigging rigging;

    public BoneSprings(Armature armature, Rigging rigging) {
        this.armature = armature;
        this.rigging = rigging;
    }

    /** What the springs add on a frame, given where the bones would be without them any number of frames before it. */
    public Stance swing(IntFunction<Armature.Placing> stiff) {
        List<Armature.Placing> past = IntStream.rangeClosed(-rigging.swingingFrames(), 0)
                .mapToObj(frame -> stiff.apply(-frame))
                .toList();
        Stance swing = Stance.REST;
        for (int last = 0; last < armature.links().size(); last++) {
            int period = rigging.rule(armature.links().get(last).name()).springFrames();
            double reach = 0;
            for (int link : period == 0 ? List.<Integer>of() : armature.chain(last)) {
                reach += armature.bones().get(link).length();
                swing = swing.with(
                        armature.links().get(link).name(), new Stance.Bend(trail(past, link, period, reach), 1, 0));
            }
        }
        return swing;
    }

    /** The turn towards a weight that follows the bone's end. Only its lag across the bone counts, so nothing flips. */
    private static double trail(List<Armature.Placing> past, int link, int period, double reach) {
        Spring spring = Spring.bouncy(period, DAMPING);
        Vec weight = Vec.ZERO;
        for (Armature.Placing placing : past) {
            weight = spring.follow(
                    new Vec(placing.end(link).x(), placing.end(link).y(), 0), 1);
        }
        Armature.Placing now = past.getLast();
        Point end = now.ends().get(link);
        Point lag =
                now.toLayer().inverse().apply(new Point(weight.x(), weight.y())).minus(end);
        Point along = Point.heading(end.minus(now.bones().get(link).from()).degrees());
        return Math.toDegrees(Math.atan2(along.cross(lag), reach));
    }
}
