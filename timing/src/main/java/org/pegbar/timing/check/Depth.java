package org.pegbar.timing.check;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.pegbar.timing.Median;

/**
 * Takes perspective out of a trail whose subject grows or shrinks steadily. Depth goes inversely with size; dividing
 * places by size, about the horizon, gives the motion as if it were seen square on.
 */
final class Depth {
    private static final double LEAST_CHANGE = 1.25;
    private static final double ROUGHEST = 0.06;
    private static final double CLEARLY_ROUGHER = 1.5;
    private static final double UNMEASURABLE = 0.003;

    private Depth() {}

    /** The spots with perspective undone, unless the sizes show none. */
    static Optional<Run> flattened(Run spots, Trail trail, double size) {
        ToDoubleFunction<Spot> depthOf =
                spot -> size / trail.sightings().get(spot.index()).size();
        Regression depth =
                new Regression(CurveFamily.polynomial(degree(spots, depthOf), spots), spots.spots(), depthOf);
        double[] depths = spots.each(spot -> depth.at(spot.time()));
        double nearest = Arrays.stream(depths).min().orElseThrow();
        double farthest = Arrays.stream(depths).max().orElseThrow();
        if (nearest <= 0 || farthest < LEAST_CHANGE * nearest || roughness(spots, depthOf, depth) > ROUGHEST) {
            return Optional.empty();
        }
        double centre = Median.of(spots.each(Spot::x));
        double horizon = horizon(spots, depths, size);
        return Optional.of(new Run(IntStream.range(0, spots.size())
                .mapToObj(i -> {
                    Spot spot = spots.get(i);
                    return new Spot(
                            spot.index(),
                            spot.time(),
                            (spot.x() - centre) * depths[i],
                            (spot.y() - horizon) * depths[i],
                            (spot.foot() - horizon) * depths[i],
                            1 / depths[i]);
                })
                .toList()));
    }

    /** The lowest degree that a higher one does not clearly improve on. */
    private static int degree(Run spots, ToDoubleFunction<Spot> depthOf) {
        double[] roughness = IntStream.rangeClosed(1, 3)
                .mapToDouble(degree -> roughness(
                        spots, depthOf, new Regression(CurveFamily.polynomial(degree, spots), spots.spots(), depthOf)))
                .toArray();
        double goodEnough = CLEARLY_ROUGHER * roughness[2] + UNMEASURABLE;
        return roughness[0] < goodEnough ? 1 : roughness[1] < goodEnough ? 2 : 3;
    }

    private static double roughness(Run spots, ToDoubleFunction<Spot> depthOf, Regression depth) {
        return Arrays.stream(spots.each(spot -> Math.abs(depth.at(spot.time()) / depthOf.applyAsDouble(spot) - 1)))
                .average()
                .orElseThrow();
    }

    /** Where the line through the first and last places on the ground would shrink the subject to nothing. */
    private static double horizon(Run spots, double[] depths, double size) {
        List<Integer> lowest = Turns.peaks(spots.each(Spot::y), size / 4);
        int last = spots.size() - 1;
        int first = lowest.isEmpty() || lowest.getFirst() == last ? 0 : lowest.getFirst();
        double shrinkage = 1 / depths[first] - 1 / depths[last];
        if (Math.abs(shrinkage) < 0.03) {
            return spots.get(first).y();
        }
        return spots.get(first).foot() - (spots.get(first).foot() - spots.last().foot()) / shrinkage / depths[first];
    }
}
