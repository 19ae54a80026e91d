package org.pegbar.puppet.act;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import org.pegbar.puppet.Armature;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.Stance;
import org.pegbar.timing.Ease;

/** Turns a puppet's full movement into a few pose keys. */
public final class KeyPoses {
    /** How far keys usually stray from a performance, as a share of the puppet's height. */
    public static final double USUAL_TOLERANCE = 0.07;

    private static final List<Ease> EASES = List.of(Ease.SMOOTH, Ease.EVEN, Ease.SLOW_IN, Ease.SLOW_OUT);

    /** Longer stretches are halved unseen, which keeps the search quick however long the take. */
    private static final int LONGEST_SPAN = 120;

    private record Fit(Ease ease, double miss, int worst) {}

    private final Armature armature;
    private final List<Stance> stances;
    private final List<Armature.Placing> placings;

    private KeyPoses(Puppet puppet, List<Stance> stances) {
        armature = new Armature(puppet);
        this.stances = stances;
        placings = stances.stream().map(armature::place).toList();
    }

    /**
     * A few keys that retrace a stance a frame. As in Douglas and Peucker's method for lines, the frame that strays
     * most becomes a key, until no joint strays by more than a share of the puppet's height.
     */
    public static List<PoseKey> pick(Puppet puppet, List<Stance> stances, int firstFrame, double tolerance) {
        KeyPoses search = new KeyPoses(puppet, stances);
        List<PoseKey> keys = new ArrayList<>();
        if (stances.size() > 1) {
            search.split(
                    0,
                    stances.size() - 1,
                    tolerance,
                    (index, ease) -> keys.add(new PoseKey(firstFrame + index, stances.get(index), ease)));
        }
        keys.add(new PoseKey(firstFrame + stances.size() - 1, stances.getLast(), Ease.SMOOTH));
        return keys;
    }

    private void split(int first, int last, double tolerance, BiConsumer<Integer, Ease> keep) {
        Fit best = last - first > LONGEST_SPAN
                ? new Fit(Ease.EVEN, Double.POSITIVE_INFINITY, (first + last) / 2)
                : EASES.stream()
                        .map(ease -> fit(first, last, ease))
                        .min(Comparator.comparingDouble(Fit::miss))
                        .orElseThrow();
        if (best.miss() <= tolerance * armature.height()) {
            keep.accept(first, best.ease());
        } else {
            split(first, best.worst(), tolerance, keep);
            split(best.worst(), last, tolerance, keep);
        }
    }

    private Fit fit(int first, int last, Ease ease) {
        Fit fit = new Fit(ease, 0, first);
        for (int index = first + 1; index < last; index++) {
            double share = ease.progress((double) (index - first) / (last - first));
            Stance between = stances.get(first).towards(stances.get(last), share);
            if (between.viewpoint() != stances.get(index).viewpoint()) {
                return new Fit(ease, Double.POSITIVE_INFINITY, index);
            }
            Armature.Placing guess = armature.place(between);
            for (int link = 0; link < armature.links().size(); link++) {
                boolean loose = armature.isLoose(armature.links().get(link));
                double miss = guess.end(link).distanceTo(placings.get(index).end(link));
                fit = !loose && miss > fit.miss() ? new Fit(ease, miss, index) : fit;
            }
        }
        return fit;
    }
}
