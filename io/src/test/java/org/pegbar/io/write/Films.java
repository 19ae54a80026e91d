package org.pegbar.io.write;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Progress;
import org.pegbar.cel.Raster;
import org.pegbar.cel.picture.Footage;
import org.pegbar.cel.picture.Picture;
import org.pegbar.io.read.Reel;
import org.pegbar.io.read.Still;
import org.pegbar.timing.FrameRate;

/** Small films to export, and ways to read them back. */
final class Films {
    static final int WHITE = 0xffffffff;

    private Films() {}

    static Footage of(FrameRate rate, List<Raster> frames) {
        boolean opaque = frames.stream()
                .allMatch(frame -> Arrays.stream(frame.pixels()).allMatch(pixel -> Pixels.alpha(pixel) == 255));
        return new Footage(
                frames.getFirst().size(),
                rate,
                frames.size(),
                opaque,
                index -> Picture.of(frames.get(index)).plan(),
                Optional.empty());
    }

    static Raster plain(int width, int height, int pixel) {
        Raster raster = new Raster(width, height);
        Arrays.fill(raster.pixels(), pixel);
        return raster;
    }

    static Raster with(Raster ground, Box box, IntBinaryOperator pixels) {
        Raster raster = ground.copy();
        Box inside = box.intersection(raster.box());
        for (int y = inside.top(); y < inside.bottom(); y++) {
            for (int x = inside.left(); x < inside.right(); x++) {
                raster.set(x, y, pixels.applyAsInt(x, y));
            }
        }
        return raster;
    }

    /** Frames that each paint a flat or a noisy box of these pixels over the last, or hold it. */
    static List<Raster> random(Random random, int width, int height, int count, int[] pixels) {
        List<Raster> frames = new ArrayList<>();
        Raster frame = plain(width, height, pixels[0]);
        while (frames.size() < count) {
            Box box = Box.of(random.nextInt(width), random.nextInt(height), random.nextInt(150), random.nextInt(150));
            int flat = pixels[random.nextInt(pixels.length)];
            frame = switch (random.nextInt(4)) {
                case 0 -> frame;
                case 1 -> with(frame, box, (_, _) -> flat);
                default -> with(frame, box, (_, _) -> pixels[random.nextInt(pixels.length)]);
            };
            frames.add(frame);
        }
        return frames;
    }

    static Path export(Footage footage, Path file) throws IOException {
        Export.write(footage, file, ExportOptions.DEFAULT, Progress.UNWATCHED);
        return file;
    }

    /** Every frame of a file, with its holds repeated. */
    static List<Raster> frames(Path file) throws IOException {
        List<Raster> frames = new ArrayList<>();
        try (Reel reel = Reel.open(file)) {
            for (Optional<Still> still = reel.next(); still.isPresent(); still = reel.next()) {
                frames.addAll(
                        Collections.nCopies(still.get().frames(), still.get().raster()));
            }
        }
        return frames;
    }

    /** The pixels of each run of equal frames. */
    static List<int[]> changes(List<Raster> frames) {
        return IntStream.range(0, frames.size())
                .filter(at -> at == 0
                        || !Arrays.equals(
                                frames.get(at).pixels(), frames.get(at - 1).pixels()))
                .mapToObj(at -> frames.get(at).pixels())
                .toList();
    }

    /** The greatest difference in any channel. */
    static int apart(int first, int second) {
        return IntStream.of(0, 8, 16, 24)
                .map(shift -> Math.abs((first >>> shift & 255) - (second >>> shift & 255)))
                .max()
                .orElseThrow();
    }
}
