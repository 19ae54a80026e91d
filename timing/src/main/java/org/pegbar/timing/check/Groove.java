package org.pegbar.timing.check;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.pegbar.timing.Median;

/**
 * A line or an arc that a subject goes to and fro on.
 *
 * @param along takes an x and a y to the way along the groove, in pixels
 * @param x takes the way along back to an x
 * @param cord the radius, if it is an arc that hangs from its centre; otherwise 0
 */
record Groove(DoubleBinaryOperator along, DoubleUnaryOperator x, DoubleUnaryOperator y, double cord) {
    private static final int FEWEST = 5;
    private static final double WIDEST_ANGLE = Math.toRadians(100);
    private static final double LEAST_BOW = 0.025;
    /** An arc must bow by so many times its roughness, or it may be a line drawn freehand. */
    private static final double BOW_OVER_ROUGHNESS = 6;

    /** The arc that a run keeps to, if it plainly does: hanging as a pendulum's, or standing as an aerial's. */
    static Optional<Groove> arc(Run run, Eye eye) {
        if (run.size() < FEWEST || run.range(Spot::x) < 0.8 * run.range(Spot::y)) {
            return Optional.empty();
        }
        // Kåsa's fit: the squared distance from the mean is linear in x and y on a circle.
        double meanX = run.mean(Spot::x);
        double meanY = run.mean(Spot::y);
        Run about = run.map(spot -> spot.movedTo(spot.x() - meanX, spot.y() - meanY));
        double xx = about.mean(spot -> spot.x() * spot.x());
        double xy = about.mean(spot -> spot.x() * spot.y());
        double yy = about.mean(spot -> spot.y() * spot.y());
        double xr = about.mean(spot -> spot.x() * (spot.x() * spot.x() + spot.y() * spot.y())) / 2;
        double yr = about.mean(spot -> spot.y() * (spot.x() * spot.x() + spot.y() * spot.y())) / 2;
        double centreX = meanX + (xr * yy - yr * xy) / (xx * yy - xy * xy);
        double centreY = meanY + (yr * xx - xr * xy) / (xx * yy - xy * xy);
        ToDoubleFunction<Spot> reach = spot -> Math.hypot(spot.x() - centreX, spot.y() - centreY);
        double radius = Median.of(run.each(reach));
        double down = Math.signum(meanY - centreY);
        DoubleBinaryOperator angle = (x, y) -> Math.atan2(x - centreX, down * (y - centreY));
        double[] off = run.each(spot -> Math.abs(reach.applyAsDouble(spot) - radius));
        double bow = radius * (1 - Math.cos(run.range(spot -> angle.applyAsDouble(spot.x(), spot.y())) / 2));
        boolean kept = Math.min(bow, run.range(Spot::y))
                        > Math.max(LEAST_BOW * run.extent(), BOW_OVER_ROUGHNESS * Median.of(off))
                && Arrays.stream(off).filter(miss -> miss > eye.tolerance()).count() <= run.size() / 8
                && run.spots().stream()
                        .allMatch(spot -> Math.abs(angle.applyAsDouble(spot.x(), spot.y())) < WIDEST_ANGLE);
        return Optional.of(new Groove(
                        (x, y) -> radius * angle.applyAsDouble(x, y),
                        way -> centreX + radius * Math.sin(way / radius),
                        way -> centreY + down * radius * Math.cos(way / radius),
                        down > 0 ? radius : 0))
                .filter(_ -> kept);
    }

    boolean hangs() {
        return cord > 0;
    }

    double way(Spot spot) {
        return along.applyAsDouble(spot.x(), spot.y());
    }

    /** The course of something whose way along the groove goes by a function of time. */
    Trajectory course(DoubleUnaryOperator way) {
        return new Trajectory(way.andThen(x), way.andThen(y));
    }
}
