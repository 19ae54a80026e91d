package org.pegbar.assist.colouring.cast;

import java.util.SplittableRandom;

/**
 * One moment of a made-up performance.
 *
 * @param time in poses: each whole number is a new one
 * @param reach how far the poses stray from standing still, from 0 to 1
 */
record Moment(long seed, double time, double reach) {
    /** A value from -1 to 1 that eases from pose to pose, on a timing of its own for each channel. */
    double wave(int channel) {
        double own = time + 0.3 * chance(channel, -1);
        int pose = (int) Math.floor(own);
        double share = own - pose;
        double eased = share * share * (3 - 2 * share);
        double moving = chance(channel, pose) * (1 - eased) + chance(channel, pose + 1) * eased;
        return reach * moving + (1 - reach) * 0.7 * chance(channel, -2);
    }

    /** A value from -1 to 1 that holds for the whole performance. */
    double fixed(int channel) {
        return chance(channel, -3);
    }

    /** A value from -1 to 1 that is new in every drawing. */
    double flicker(int channel) {
        return chance(channel, Double.hashCode(time));
    }

    /** The same performance a little before, which is what hair and cloth follow. */
    Moment earlier(double poses) {
        return new Moment(seed, time - poses, reach);
    }

    private double chance(int channel, int pose) {
        return new SplittableRandom(seed + 1_000_003L * channel + 7_919_000_001L * pose).nextDouble(-1, 1);
    }
}
