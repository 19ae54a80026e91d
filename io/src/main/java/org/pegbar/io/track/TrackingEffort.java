package org.pegbar.io.track;

import org.pegbar.io.track.network.ModelFile;

/** The trade between speed and accuracy. */
public enum TrackingEffort {
    /** The small models on one core each, which leaves time to draw. */
    LIVE(1),
    /** The full models on several cores. */
    RECORDED(Math.min(4, Runtime.getRuntime().availableProcessors()));

    private final int threads;

    TrackingEffort(int threads) {
        this.threads = threads;
    }

    int threads() {
        return threads;
    }

    ModelFile pick(ModelFile lite, ModelFile full) {
        return this == LIVE ? lite : full;
    }
}
