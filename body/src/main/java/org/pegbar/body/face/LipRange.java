package org.pegbar.body.face;

import java.util.Arrays;

/**
 * Learns how far a player's lips part. One who mumbles opens a third as far as one who declaims, and a moustache makes shut
 * lips seem apart, so no one measure suits all. Gaps are as in {@link FaceMeasures}.
 */
final class LipRange {
    private static final double STEP = 0.002;
    private static final double WIDEST = 0.5;

    /** Someone who is talking has their lips together only now and then. */
    private static final double SHUT_SHARE = 0.07;

    private static final double USUAL_SHUT = 0.015;
    private static final double WIDEST_SHUT = 0.06;

    /** Only a mouth that is open by this much says how far it opens, so that silence teaches nothing. */
    private static final double PLAINLY_PARTED = 0.03;

    private static final double WIDE_SHARE = 0.85;
    private static final double USUAL_SPAN = 0.13;
    private static final double LEAST_SPAN = 0.07;
    private static final double MOST_SPAN = 0.2;

    /** The usual gaps stand in until this many pictures have shown the player's own. */
    private static final int ENOUGH = 4;

    private final long[] counts = new long[(int) (WIDEST / STEP)];

    /** The sum of the mouth's widths at each gap. */
    private final double[] widths = new double[counts.length];

    LipRange() {
        counts[index(USUAL_SHUT)] = 2;
    }

    void learn(FaceMeasures face) {
        counts[index(face.lipGap())]++;
        widths[index(face.lipGap())] += face.mouthWidth();
    }

    /** The gap that is measured when their lips are together. */
    double shut() {
        return Math.min(WIDEST_SHUT, quantile(0, SHUT_SHARE));
    }

    /** How much wider than some shut gap their open vowels are. */
    double span(double shut) {
        int parted = index(shut + PLAINLY_PARTED);
        return countFrom(parted) < ENOUGH
                ? USUAL_SPAN
                : Math.clamp(quantile(parted, WIDE_SHARE) - shut, LEAST_SPAN, MOST_SPAN);
    }

    /** The mean width of their mouth while it is open; 0 until it has been. */
    double speakingWidth(double shut) {
        int parted = index(shut + PLAINLY_PARTED);
        long count = countFrom(parted);
        return count < ENOUGH ? 0 : Arrays.stream(widths, parted, widths.length).sum() / count;
    }

    private double quantile(int first, double share) {
        long left = (long) (share * countFrom(first));
        int index = first;
        while (left >= counts[index]) {
            left -= counts[index++];
        }
        return (index + 0.5) * STEP;
    }

    private long countFrom(int first) {
        return Arrays.stream(counts, first, counts.length).sum();
    }

    private int index(double gap) {
        return Math.clamp((long) (gap / STEP), 0, counts.length - 1);
    }
}
