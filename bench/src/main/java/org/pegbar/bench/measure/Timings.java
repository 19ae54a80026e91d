package org.pegbar.bench.measure;

import java.time.Duration;
import java.util.Arrays;

/** Reads the processor's clock, and sums up rounds of timings. */
public final class Timings {
    private Timings() {}

    /** All that this process has used, on every thread. */
    public static Duration processorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }

    /** The median of the rounds after the first so many, in which Java is still compiling. */
    public static double warmMedian(double[] rounds, int warming) {
        return Arrays.stream(rounds).skip(warming).sorted().toArray()[(rounds.length - warming) / 2];
    }
}
