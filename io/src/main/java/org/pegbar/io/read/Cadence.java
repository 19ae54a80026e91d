package org.pegbar.io.read;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.io.Flipbook.Delay;
import org.pegbar.timing.FrameRate;

/** Finds the frame rate behind the delays of an animated picture, which a GIF has rounded to hundredths. */
final class Cadence {
    /** Faster rates than this would fit any delays in hundredths by chance. */
    private static final int FASTEST = 30;

    /** Half of a GIF's tick. */
    private static final double MOST_ROUNDING_SECONDS = 0.005;

    /** Writers of milliseconds round them down, and guess the last delay. */
    private static final double LEAST_ROUNDING_SECONDS = 0.0015;

    private static final double EXACT_SECONDS = 1e-6;

    private static final int FINEST = 120;

    private Cadence() {}

    /** The slowest rate at which every picture starts on a frame of its own. */
    static FrameRate of(List<Delay> delays) {
        Delay shortest = Collections.min(delays, Comparator.comparingDouble(Delay::seconds));
        if (shortest.seconds() * 1000 >= 1) {
            FrameRate exact = new FrameRate(shortest.ticksPerSecond(), shortest.ticks());
            if (fits(exact, delays, EXACT_SECONDS)) {
                return exact;
            }
        }
        double rounding = Math.clamp(0.5 / shortest.ticksPerSecond(), LEAST_ROUNDING_SECONDS, MOST_ROUNDING_SECONDS)
                + EXACT_SECONDS;
        // The usual rates come first: a short film fits many others by chance.
        return IntStream.concat(IntStream.of(8, 10, 12, 15, 24, 25, 30), IntStream.rangeClosed(1, FASTEST))
                .boxed()
                .flatMap(Cadence::withVideoTwin)
                .filter(rate -> fits(rate, delays, rounding))
                .findFirst()
                .orElseGet(() -> tickRate(delays));
    }

    /** The rate of the longest tick that all the delays are whole numbers of. */
    private static FrameRate tickRate(List<Delay> delays) {
        return IntStream.rangeClosed(FASTEST, FINEST)
                .boxed()
                .flatMap(Cadence::withVideoTwin)
                .filter(rate -> fits(rate, delays, EXACT_SECONDS))
                .findFirst()
                .orElse(FrameRate.of(100));
    }

    private static Stream<FrameRate> withVideoTwin(int whole) {
        return whole % 6 == 0
                ? Stream.of(FrameRate.of(whole), new FrameRate(whole * 1000, 1001))
                : Stream.of(FrameRate.of(whole));
    }

    private static boolean fits(FrameRate rate, List<Delay> delays, double toleranceSeconds) {
        double seconds = 0;
        double lastFrame = 0;
        for (Delay delay : delays) {
            seconds += delay.seconds();
            double frame = Math.rint(rate.frames(seconds));
            if (frame == lastFrame || Math.abs(rate.seconds(frame) - seconds) > toleranceSeconds) {
                return false;
            }
            lastFrame = frame;
        }
        return true;
    }
}
