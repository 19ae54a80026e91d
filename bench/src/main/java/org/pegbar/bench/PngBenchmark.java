package org.pegbar.bench;

import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.pegbar.bench.measure.Timings;
import org.pegbar.cel.Raster;
import org.pegbar.io.read.Pictures;
import org.pegbar.io.write.Png;

/** Times reading a picture and compressing it as a PNG, once warm: {@code PngBenchmark PICTURE...}. */
public final class PngBenchmark {
    private static final int WARMING_ROUNDS = 8;
    private static final int ROUNDS = 7;

    private PngBenchmark() {}

    public static void main(String[] words) throws Exception {
        for (String word : words) {
            Path file = Path.of(word);
            Raster raster = Pictures.read(file);
            System.out.printf(
                    Locale.ROOT,
                    "%s, %s: read in %.1f ms, written in %.1f ms as %d bytes%n",
                    file,
                    raster.size(),
                    medianMilliseconds(() -> Pictures.read(file)),
                    medianMilliseconds(() -> Png.bytes(raster)),
                    Png.bytes(raster).length);
        }
    }

    private static double medianMilliseconds(Callable<?> work) throws Exception {
        double[] times = new double[WARMING_ROUNDS + ROUNDS];
        for (int round = 0; round < times.length; round++) {
            long start = System.nanoTime();
            work.call();
            times[round] = (System.nanoTime() - start) / 1e6;
        }
        return Timings.warmMedian(times, WARMING_ROUNDS);
    }
}
