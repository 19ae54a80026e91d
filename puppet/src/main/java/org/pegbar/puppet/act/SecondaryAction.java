package org.pegbar.puppet.act;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.pegbar.body.space.Ramp;
import org.pegbar.body.space.Spring;
import org.pegbar.body.space.Vec;
import org.pegbar.cel.Point;
import org.pegbar.puppet.Armature;
import org.pegbar.puppet.Stance;

/** Secondary action: the end of each of some bones is a weight on a spring, which the rest of the puppet drags about. */
final class SecondaryAction {
    private static final double DAMPING = 0.28;
    private static final double PERIOD_SECONDS = 0.52;
    private static final double WIDEST_DEGREES = 34;

    /** What stands up by itself, as ears and plumes do, looks like rubber if it swings as far. */
    private static final double WIDEST_UPRIGHT_DEGREES = 17;

    private final Armature armature;
    private final Predicate<Armature.Link> swings;
    private final Supplier<Spring> springs;
    private final Map<Integer, Spring> weights = new HashMap<>();

    SecondaryAction(Armature armature, Predicate<Armature.Link> swings, Supplier<Spring> springs) {
        this.armature = armature;
        this.swings = swings;
        this.springs = springs;
    }

    /** That of hair and tails. */
    static SecondaryAction ofLooseLimbs(Armature armature) {
        return new SecondaryAction(armature, armature::isLoose, () -> Spring.bouncy(PERIOD_SECONDS, DAMPING));
    }

    Stance swing(Stance stance, double seconds, double strength) {
        Stance swung = stance;
        for (int index = 0; index < armature.links().size(); index++) {
            Armature.Link link = armature.links().get(index);
            if (swings.test(link)) {
                Armature.Placing placing = armature.place(swung);
                Point stiff = placing.end(index);
                Point along = stiff.minus(placing.start(index));
                Vec weight = weights.computeIfAbsent(index, _ -> springs.get())
                        .follow(new Vec(stiff.x(), stiff.y(), 0), Math.max(1e-4, seconds));
                // Short tufts would spin if they trailed as far as long tails do.
                double lever = along.length() * Math.max(along.length(), 0.15 * armature.height());
                double lag = along.cross(new Point(weight.x(), weight.y()).minus(stiff)) / Math.max(1e-9, lever);
                double degrees = Ramp.limit(
                        strength * Math.toDegrees(lag),
                        armature.isLoose(link) && standsUp(link) ? WIDEST_UPRIGHT_DEGREES : WIDEST_DEGREES);
                swung = swung.turned(link.name(), Math.signum(stance.width()) * degrees);
            }
        }
        return swung;
    }

    private static boolean standsUp(Armature.Link link) {
        return link.bone().from().y() - link.bone().to().y() > link.bone().length() / 2;
    }
}
