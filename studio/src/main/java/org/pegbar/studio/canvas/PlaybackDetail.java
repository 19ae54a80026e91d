package org.pegbar.studio.canvas;

/**
 * Decides when frames that are going by are drawn at half the resolution. Timing is what playback is for, so detail is
 * dropped before frames are.
 */
final class PlaybackDetail {
    private static final int REMEMBERED = 8;
    private static final int MOST_LATE = 2;
    /** Full detail has four times the pixels, and is tried again after so many pictures that had time for that. */
    private static final int EASY_RUN = 24;

    private static final int PIXELS_SPARED = 4;

    /** One bit for each of the last pictures, which is set if it was late. */
    private int late;

    private int easy;
    private boolean halved;

    boolean isHalved() {
        return halved;
    }

    /**
     * Hears of a picture that has been drawn.
     *
     * @param load the time that it took, as a share of the time that it had
     * @param overtaken whether another frame was waiting by then
     */
    void drew(double load, boolean overtaken) {
        if (halved) {
            easy = load * PIXELS_SPARED < 1 ? easy + 1 : 0;
            if (easy >= EASY_RUN) {
                restore();
            }
        } else {
            late = (late << 1 | (overtaken && load > 1 ? 1 : 0)) & ((1 << REMEMBERED) - 1);
            halved = Integer.bitCount(late) > MOST_LATE;
        }
    }

    void restore() {
        late = 0;
        easy = 0;
        halved = false;
    }
}
