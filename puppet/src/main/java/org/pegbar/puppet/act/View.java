package org.pegbar.puppet.act;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.pegbar.body.capture.Steadier;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Take;
import org.pegbar.body.space.Rotation;
import org.pegbar.body.space.Vec;
import org.pegbar.puppet.Facing;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.Viewpoint;

/** The side that a take is seen from. */
public final class View {
    /** The most that a player is turned from the front: a puppet is flat, and reads best in three-quarter view. */
    private static final int WIDEST_DEGREES = 60;

    private static final int STEP_DEGREES = 15;

    /** The least turn at which a puppet plainly faces one way. */
    static final int TURNED_DEGREES = 30;

    /** Other things being equal, a puppet faces right. */
    private static final double LEFT_MERIT = 0.9;

    /** A view from the side must show this much more of the action to be chosen over the front. */
    private static final double SIDE_HANDICAP = 0.35;

    private static final double SAMPLES_PER_SECOND = 15;
    private static final double LONGEST_STUDY_SECONDS = 120;

    private View() {}

    /** A pose turned about the vertical: a player who faced the viewer now faces so far to the right. */
    static Pose turned(Pose pose, double degrees) {
        return pose.moved(Rotation.about(Vec.UP, Math.toRadians(degrees))::apply);
    }

    /** The turn that shows most of a take's action on a puppet, facing the way that it strikes. */
    public static double best(Take take, Puppet puppet) {
        VisibleAction action = new VisibleAction(study(take), puppet);
        int leftmost = puppet.facing() == Facing.RIGHT ? TURNED_DEGREES : -WIDEST_DEGREES;
        int rightmost = puppet.facing() == Facing.LEFT ? -TURNED_DEGREES : WIDEST_DEGREES;
        ToDoubleFunction<Integer> merit = degrees -> action.amount(degrees)
                * (1 - SIDE_HANDICAP * Math.abs(degrees) / WIDEST_DEGREES)
                * (degrees < 0 ? LEFT_MERIT : 1);
        int best = IntStream.iterate(leftmost, degrees -> degrees <= rightmost, degrees -> degrees + STEP_DEGREES)
                .boxed()
                .max(Comparator.comparingDouble(merit))
                .orElseThrow();
        int side = action.side(best);
        boolean turns = side != 0
                && Math.abs(best) <= TURNED_DEGREES
                && puppet.viewpoints().contains(Viewpoint.THREE_QUARTER);
        return Math.rint(action.toFront() + (turns ? side * TURNED_DEGREES : best));
    }

    private static List<Pose> study(Take take) {
        Steadier steadier = new Steadier(take.capture());
        List<Pose> poses = new ArrayList<>();
        take.poses().takeWhile(raw -> raw.seconds() <= LONGEST_STUDY_SECONDS).forEachOrdered(raw -> {
            Pose player = steadier.next(raw);
            if (raw.present()
                    && (poses.isEmpty() || raw.seconds() >= poses.getLast().seconds() + 0.99 / SAMPLES_PER_SECOND)) {
                poses.add(player);
            }
        });
        return poses;
    }
}
