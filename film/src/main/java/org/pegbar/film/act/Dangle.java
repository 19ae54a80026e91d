package org.pegbar.film.act;

import java.util.HashMap;
import java.util.Map;
import org.pegbar.cel.Point;
import org.pegbar.cel.figure.Appendage;
import org.pegbar.film.puppet.Armature;
import org.pegbar.film.puppet.Stance;

/** Secondary action: the end of each bone of hair or a tail is a weight on a spring, which the body drags about. */
final class Dangle {
    private static final double RADIANS_PER_SECOND = 2 * Math.PI * 1.9;
    private static final double DAMPING = 0.28;
    private static final double STEP_SECONDS = 1 / 240.0;
    private static final double WIDEST_DEGREES = 38;

    private record Weight(Point at, Point speed, Point anchor) {}

    private final Armature armature;
    private final Map<Integer, Weight> weights = new HashMap<>();

    Dangle(Armature armature) {
        this.armature = armature;
    }

    Stance swing(Stance stance, double seconds, double strength) {
        Stance swung = stance;
        for (int index = 0; index < armature.links().size(); index++) {
            Armature.Link link = armature.links().get(index);
            if (armature.kindOf(link).filter(Appendage.Kind::isLoose).isPresent()) {
                Armature.Placing placing = armature.place(swung);
                Point stiff = placing.end(index);
                Point along = stiff.minus(placing.start(index));
                Weight weight =
                        follow(weights.getOrDefault(index, new Weight(stiff, Point.ZERO, stiff)), stiff, seconds);
                weights.put(index, weight);
                // Short tufts would spin if they trailed as far as long tails do.
                double lever = along.length() * Math.max(along.length(), 0.15 * armature.height());
                double lag = Math.toDegrees(along.cross(weight.at().minus(stiff)) / Math.max(1e-9, lever));
                double degrees = WIDEST_DEGREES * Math.tanh(strength * lag / WIDEST_DEGREES);
                swung = swung.turned(link.name(), Math.signum(stance.width()) * degrees);
            }
        }
        return swung;
    }

    private static Weight follow(Weight weight, Point anchor, double seconds) {
        int steps = (int) Math.ceil(seconds / STEP_SECONDS);
        Point at = weight.at();
        Point speed = weight.speed();
        for (int step = 1; step <= steps; step++) {
            Point pull = weight.anchor()
                    .towards(anchor, (double) step / steps)
                    .minus(at)
                    .times(RADIANS_PER_SECOND);
            speed = speed.plus(pull.minus(speed.times(2 * DAMPING)).times(RADIANS_PER_SECOND * seconds / steps));
            at = at.plus(speed.times(seconds / steps));
        }
        return new Weight(at, speed, anchor);
    }
}
