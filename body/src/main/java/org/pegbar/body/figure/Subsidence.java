package org.pegbar.body.figure;

/**
 * Lowers the floor under feet that are found beneath it. A tracker loses the legs of someone who stoops, and puts them
 * far underground; a floor that followed at once would have the player leap when they straighten up.
 */
public final class Subsidence {
    private static final double METRES_A_SECOND = 0.15;
    private static final double DOUBTFUL_METRES = 0.1;
    private static final double CONVINCING_SECONDS = 1;

    private double ageSeconds;
    private double doubtedSeconds;

    /** The floor's height after this much more time, with the lowest foot at a height. */
    public double lower(double floor, double lowest, double seconds) {
        boolean doubtful = lowest < floor - DOUBTFUL_METRES;
        ageSeconds += seconds;
        doubtedSeconds = doubtful ? doubtedSeconds + seconds : 0;
        // A take may begin in mid-air, so at first the floor is not known well enough to doubt anything.
        if (lowest >= floor || ageSeconds < CONVINCING_SECONDS || doubtedSeconds > CONVINCING_SECONDS) {
            return Math.min(floor, lowest);
        }
        return doubtful ? floor : Math.max(lowest, floor - METRES_A_SECOND * seconds);
    }
}
