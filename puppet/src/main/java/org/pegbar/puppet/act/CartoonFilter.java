package org.pegbar.puppet.act;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.acting.Principle;
import org.pegbar.puppet.Armature;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.figure.Appendage;
import org.pegbar.timing.FrameRate;

/**
 * Acts the keys of bones that are no part of a person, and so mean nothing to the stages of augmentation. Each bone is
 * pushed away from where it is about to be and from where it has just been, as in Wang and others' cartoon animation filter
 * (2006), and runs a little later than its parent.
 */
final class CartoonFilter {
    /** How far ahead a wind-up looks, and how long a settle lasts. */
    private static final double WINDOW_SECONDS = 0.25;

    private static final int SAMPLES = 6;
    private static final double LAG_SECONDS_A_BONE = 0.021;
    private static final double LATEST_SECONDS = 0.17;
    private static final double WIND_UP = 0.45;
    private static final double OVERSHOOT = 0.4;

    private final Acting acting;
    private final FrameRate rate;

    /** By joint, how many of the bones that carry it are acted too. */
    private final Map<String, Integer> depths = new HashMap<>();

    /** Takes the bones of a puppet that pass a test, but not those that hold it in place, which would slide its feet. */
    CartoonFilter(Puppet puppet, Predicate<String> joints, Acting acting, FrameRate rate) {
        this.acting = acting;
        this.rate = rate;
        Armature armature = new Armature(puppet);
        List<Armature.Link> links = armature.links();
        Set<String> feet = links.stream()
                .filter(link -> puppet.byHand().rule(link.name()).pinned()
                        || armature.kindOf(link).filter(Appendage.Kind::isLeg).isPresent())
                .map(Armature.Link::name)
                .collect(Collectors.toSet());
        for (int index = 0; index < links.size(); index++) {
            Armature.Link link = links.get(index);
            if (joints.test(link.name()) && Collections.disjoint(armature.branch(index), feet)) {
                depths.put(
                        link.name(),
                        link.parent() == Armature.NONE
                                ? 0
                                : depths.getOrDefault(links.get(link.parent()).name(), -1) + 1);
            }
        }
    }

    /** What the acting adds to each of some stances in turn. */
    List<Stance> added(List<Stance> keyed) {
        Map<String, double[]> paths = new HashMap<>();
        depths.keySet().forEach(joint -> paths.put(joint, path(keyed, joint)));
        return IntStream.range(0, keyed.size())
                .mapToObj(frame -> {
                    Map<String, Stance.Bend> added = new HashMap<>();
                    depths.forEach((joint, depth) -> {
                        double[] path = Objects.requireNonNull(paths.get(joint));
                        double lag = Math.min(
                                LATEST_SECONDS, LAG_SECONDS_A_BONE * depth * acting.strengthOf(Principle.OVERLAP));
                        added.put(joint, new Stance.Bend(acted(path, frame - rate.frames(lag)) - path[frame], 1, 0));
                    });
                    return new Stance(0, 0, 1, 1, added, Map.of());
                })
                .toList();
    }

    /** A bone's turn on each frame, with no jump where it passes a half turn. */
    private static double[] path(List<Stance> stances, String joint) {
        double[] path = new double[stances.size()];
        for (int at = 1; at < path.length; at++) {
            path[at] = path[at - 1]
                    + Math.IEEEremainder(
                            stances.get(at).bend(joint).degrees()
                                    - stances.get(at - 1).bend(joint).degrees(),
                            360);
        }
        return path;
    }

    private double acted(double[] path, double frame) {
        double now = sample(path, frame);
        double coming = 0;
        double gone = 0;
        for (int step = 1; step <= SAMPLES; step++) {
            double weight = 2.0 * (SAMPLES + 1 - step) / (SAMPLES * (SAMPLES + 1));
            double apart = rate.frames(WINDOW_SECONDS * step / SAMPLES);
            coming += weight * (sample(path, frame + apart) - now);
            gone += weight * (sample(path, frame - apart) - now);
        }
        return now
                - WIND_UP * acting.strengthOf(Principle.ANTICIPATION) * coming
                - OVERSHOOT * acting.strengthOf(Principle.WEIGHT) * gone;
    }

    /** The first and last frames are held. */
    private static double sample(double[] path, double frame) {
        double within = Math.clamp(frame, 0, path.length - 1);
        int before = (int) within;
        return path[before] + (path[Math.min(before + 1, path.length - 1)] - path[before]) * (within - before);
    }
}
