package org.pegbar.cel.brush;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Steadies a shaky hand. The tip trails the pen, closing the gap as the pen travels, so the line does not depend on
 * how often the pen reports. One thread uses it, for one stroke.
 */
public final class Stabiliser {
    private final double slackPx;
    private @Nullable Touch pen;
    private @Nullable Touch tip;

    /** {@code slackPx} is about how far the tip trails; 0 follows the pen exactly. */
    public Stabiliser(double slackPx) {
        this.slackPx = slackPx;
    }

    /** Where the tip is, now that the pen is here. */
    public Touch follow(Touch next) {
        if (pen == null || tip == null || slackPx == 0) {
            tip = next;
        } else {
            double closed = 1 - Math.exp(-pen.at().distanceTo(next.at()) / slackPx);
            // Pressure is not held back: a pen pressed harder on the spot must make a bigger dot.
            tip = new Touch(tip.at().towards(next.at(), closed), next.pressure());
        }
        pen = next;
        return tip;
    }

    /** The touch that brings the line to where the pen lifted, if the tip is not there yet. */
    public Optional<Touch> finish() {
        return Optional.ofNullable(pen).filter(last -> !last.equals(tip));
    }
}
