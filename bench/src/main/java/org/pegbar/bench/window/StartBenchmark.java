package org.pegbar.bench.window;

import java.awt.AWTException;
import java.awt.Dimension;
import java.awt.Robot;
import java.awt.Toolkit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import org.pegbar.cel.Raster;

/**
 * Times programs from their start until a 1920×1080 picture that they were given is on the screen: {@code
 * StartBenchmark ./pegbar krita}. The first run of each is not counted.
 */
public final class StartBenchmark {
    private static final int RUNS = 3;
    private static final int MARK = 0xffe020c0;
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private StartBenchmark() {}

    public static void main(String[] programs) throws IOException, AWTException {
        Path folder = Files.createTempDirectory("pegbar-bench");
        Raster picture = new Raster(1920, 1080);
        Arrays.fill(picture.pixels(), MARK);
        Path png = folder.resolve("picture.png");
        ImageIO.write(picture.image(), "png", png.toFile());
        Robot screen = new Robot();
        for (String program : programs) {
            List<Double> seconds = new ArrayList<>();
            for (int run = 0; run <= RUNS; run++) {
                ProcessBuilder builder = new ProcessBuilder(program, png.toString())
                        .redirectErrorStream(true)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD);
                builder.environment()
                        .put("PEGBAR_USER_FOLDER", folder.resolve("user" + run).toString());
                seconds.add(time(builder, screen));
            }
            System.out.printf(
                    Locale.ROOT,
                    "%s: median %.2f s%n",
                    program,
                    seconds.stream().skip(1).sorted().toList().get(RUNS / 2));
        }
        Sitting.delete(folder);
    }

    private static double time(ProcessBuilder builder, Robot screen) throws IOException {
        long start = System.nanoTime();
        Process process = builder.start();
        try {
            Dimension size = Toolkit.getDefaultToolkit().getScreenSize();
            while (screen.getPixelColor(size.width * 2 / 5, size.height * 2 / 5).getRGB() != MARK) {
                if (System.nanoTime() - start > PATIENCE.toNanos() || !process.isAlive()) {
                    throw new IOException(builder.command().getFirst() + " did not show the picture");
                }
                Sitting.pause(Duration.ofMillis(20));
            }
            return (System.nanoTime() - start) / 1e9;
        } finally {
            process.destroyForcibly().onExit().join();
            Sitting.pause(Duration.ofMillis(500));
        }
    }
}
