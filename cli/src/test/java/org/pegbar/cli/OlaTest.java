package org.pegbar.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.io.write.Png;

/** Checks Art-Net and sACN against a receiver that others wrote: the Open Lighting Architecture. */
class OlaTest {
    private static final Size BOARD = new Size(30, 21);
    private static final int UNIVERSE = 510;

    @ParameterizedTest
    @ValueSource(strings = {"artnet", "sacn"})
    void everyChannelArrivesInItsUniverseAndThenGoesDark(String protocol, @TempDir Path folder)
            throws IOException, InterruptedException {
        assumeTrue(
                Files.isExecutable(Path.of("/usr/bin/olad"))
                        && System.getProperty("user.name").equals("root"),
                "needs Debian's ola, and root for a network namespace");
        int[] pixels = new Random(1)
                .ints(BOARD.width() * (long) BOARD.height())
                .map(pixel -> pixel | 0xff000000)
                .toArray();
        Png.write(new Raster(BOARD.width(), BOARD.height(), pixels), folder.resolve("noise.png"));
        List<String> command = new ArrayList<>(List.of("scripts/record-with-ola", protocol, folder.toString()));
        command.addAll(Run.asProcess(
                "board", folder.resolve("noise.png"), "--fps", "4", "--once", "--to", protocol + "://127.0.0.1/1"));
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
        assertThat(process.waitFor())
                .as(Files.readString(folder.resolve("log")))
                .isZero();

        int[] channels = Arrays.stream(pixels)
                .flatMap(pixel -> IntStream.of(pixel >> 16 & 255, pixel >> 8 & 255, pixel & 255))
                .toArray();
        for (int universe = 1; universe <= 4; universe++) {
            String prefix = universe + " ";
            List<int[]> recorded = Files.readAllLines(folder.resolve("show")).stream()
                    .filter(line -> line.startsWith(prefix) && line.contains(","))
                    .map(line -> Stream.of(line.substring(prefix.length()).split(",", -1))
                            .mapToInt(Integer::parseInt)
                            .toArray())
                    .toList();
            assertThat(recorded.getFirst())
                    .isEqualTo(Arrays.copyOfRange(
                            channels, (universe - 1) * UNIVERSE, Math.min(channels.length, universe * UNIVERSE)));
            assertThat(recorded.get(1)).containsOnly(0);
        }
    }
}
