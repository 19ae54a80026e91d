package org.pegbar.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.DatagramChannel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.pegbar.bench.measure.Setups;
import org.pegbar.bench.measure.Timings;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Progress;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.tile.Cel;
import org.pegbar.commands.board.Metronome;
import org.pegbar.commands.board.Show;
import org.pegbar.film.Project;
import org.pegbar.film.board.Board;
import org.pegbar.film.render.Film;
import org.pegbar.io.board.BoardAddress;
import org.pegbar.io.board.BoardLink;
import org.pegbar.timing.FrameRate;

/** Plays a 512x256 board at 60 frames a second over DDP to a loopback port of its own, for so many seconds. */
public final class BoardPacing {
    private static final Size BOARD = new Size(512, 256);
    private static final FrameRate RATE = FrameRate.of(60);

    private BoardPacing() {}

    public static void main(String[] arguments) throws IOException {
        int frames = (int) RATE.frames(arguments.length == 0 ? 20 : Integer.parseInt(arguments[0]));
        Cel noise = Cel.of(new Raster(
                BOARD.width(),
                BOARD.height(),
                new Random(1)
                        .ints(BOARD.width() * (long) BOARD.height())
                        .map(Pixels::premultiply)
                        .toArray()));
        Project project = Setups.run("new --size %s --fps %s --frames %d\nlayer noise\npan noise --by 0.7,0.3 --wrap"
                        .formatted(BOARD, RATE, frames))
                .draw("noise", 1, _ -> noise);
        List<Long> sent = new ArrayList<>();
        try (DatagramChannel board =
                        DatagramChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
                BoardLink link = new BoardLink(
                        BoardAddress.parse("ddp://127.0.0.1:" + board.socket().getLocalPort()),
                        Board.PLAIN,
                        BOARD,
                        true)) {
            Consumer<byte[]> timed = frame -> {
                sent.add(System.nanoTime());
                link.send(frame);
            };
            new Show(Board.PLAIN, BOARD, timed, Metronome.SYSTEM)
                    .play(List.of(new Film(project).on(Board.PLAIN)), false, Progress.UNWATCHED);
        }
        double[] lateMillis = IntStream.range(0, sent.size())
                .mapToDouble(i -> (sent.get(i) - sent.getFirst()) / 1e6 - RATE.seconds(i * 1000.0))
                .toArray();
        double drift = Arrays.stream(lateMillis, lateMillis.length - 60, lateMillis.length)
                .sorted()
                .toArray()[30];
        double[] sorted = Arrays.stream(lateMillis).map(Math::abs).sorted().toArray();
        double cpuSeconds = Timings.processorTime().toMillis() / 1e3;
        System.out.printf(
                "%d of %d frames; off their time by %.2f ms at the 95th percentile; %.2f ms in the last second; %.2f of a core%n",
                sent.size(),
                frames,
                sorted[sorted.length * 95 / 100],
                drift,
                cpuSeconds * 1e3 / ManagementFactory.getRuntimeMXBean().getUptime());
    }
}
