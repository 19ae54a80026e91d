package org.pegbar.io.motion;

/** Counts off the frames of a steady rate against poses that come when they will. The first pose is the first frame. */
final class Resampling {
    private final double perSecond;
    private double start = Double.NaN;
    private long frames;

    Resampling(double perSecond) {
        this.perSecond = perSecond;
    }

    /** How many more frames are due by this time. */
    int framesUpTo(double seconds) {
        start = Double.isNaN(start) ? seconds : start;
        long due = Math.max(frames, 1 + (long) Math.floor((seconds - start) * perSecond + 0.01));
        int more = Math.toIntExact(due - frames);
        frames = due;
        return more;
    }

    /** The time of a frame counted back from the last one due, which is 0. */
    double secondsOf(int back) {
        return start + (frames - 1 - back) / perSecond;
    }
}
