package org.pegbar.body.capture;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.space.Vec;

/** Keeps to one person when a tracker reports several, in any order. It works in any unit, pixels included. */
public final class Follower {
    /** After this long without the performer, whoever is in view takes over. */
    private static final double PATIENCE_SECONDS = 2;

    /** How far a performer may be from where they were, in their own heights, and how fast that widens. */
    private static final double NEAR = 0.22;

    private static final double NEAR_PER_SECOND = 0.5;

    private @Nullable Pose followed;
    private double height;

    /** The performer among these people, or an empty pose. The first performer is the largest and clearest. */
    public Pose choose(double seconds, List<Pose> people) {
        Pose last = followed;
        Optional<Pose> chosen;
        if (last == null || Math.abs(seconds - last.seconds()) > PATIENCE_SECONDS) {
            chosen = people.stream()
                    .filter(Pose::present)
                    .max(Comparator.comparingDouble(person ->
                            height(person) * Arrays.stream(person.confidences()).sum()));
            height = chosen.map(Follower::height).orElse(0.0);
        } else {
            double near = height * (NEAR + NEAR_PER_SECOND * Math.abs(seconds - last.seconds()));
            chosen = people.stream()
                    .filter(person -> distance(last, person) <= near)
                    .min(Comparator.comparingDouble(person -> distance(last, person)));
        }
        if (chosen.isEmpty()) {
            return Pose.empty(seconds);
        }
        followed = chosen.get().at(seconds);
        height += 0.1 * (height(followed) - height);
        return followed;
    }

    /** The mean distance between the joints that both have. */
    private static double distance(Pose first, Pose second) {
        return Joint.ALL.stream()
                .filter(joint -> first.shows(joint) && second.shows(joint))
                .mapToDouble(joint -> first.place(joint).distance(second.place(joint)))
                .average()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** The distance between the joints that are furthest apart. */
    private static double height(Pose person) {
        List<Vec> seen =
                Joint.ALL.stream().filter(person::shows).map(person::place).toList();
        return seen.stream()
                .flatMapToDouble(place -> seen.stream().mapToDouble(place::distance))
                .max()
                .orElse(0);
    }
}
