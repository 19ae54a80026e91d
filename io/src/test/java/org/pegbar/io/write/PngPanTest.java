package org.pegbar.io.write;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Progress;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Blend;
import org.pegbar.cel.compose.Level;
import org.pegbar.cel.compose.Pile;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.compose.Softened;
import org.pegbar.cel.picture.Footage;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Picture;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.io.png.PngWriter;
import org.pegbar.io.read.Pictures;
import org.pegbar.timing.FrameRate;

/** The PNG writer cuts artwork that slides along its own columns, and must still give the picture that drawing it plainly does. */
class PngPanTest {
    private static final Box ARTWORK = Box.of(0, 0, 640, 150);

    @TempDir
    Path folder;

    @Property(seed = "1", tries = 60)
    void eachFrameOfAPanHasItsPixelsAndTheFileThatItHasAlone(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 450) int width,
            @ForAll @IntRange(min = 1, max = 140) int height,
            @ForAll boolean opaque)
            throws IOException {
        Size size = new Size(width, height);
        List<Plan> frames = IntStream.range(0, 9)
                .mapToObj(multiplane(new Random(seed), opaque))
                .toList();

        List<PngWriter.Compressed> together = new PngWriter(size, !opaque).compress(frames);

        for (int frame = 0; frame < frames.size(); frame++) {
            byte[] png = bytes(together.get(frame));
            assertThat(Pictures.readPng(new ByteArrayInputStream(png)).pixels())
                    .isEqualTo(new Picture(size, frames.get(frame)).draw().pixels());
            assertThat(png).isEqualTo(bytes(new PngWriter(size, !opaque).compress(frames.get(frame))));
        }
    }

    @Test
    void aLongPanGivesEveryFileItsOwnFrame() throws IOException {
        Plan wall = grain(new Random(2), ARTWORK, 255);
        Footage pan = new Footage(
                new Size(320, 70), FrameRate.FILM, 71, true, frame -> slid(wall, 2.25 * frame, 0), Optional.empty());

        Export.write(pan, folder.resolve("f_##.png"), ExportOptions.DEFAULT.numberedFrom(10), Progress.UNWATCHED);

        for (int frame = 0; frame < pan.frames(); frame++) {
            assertThat(folder.resolve("f_" + (10 + frame) + ".png"))
                    .hasBinaryContent(bytes(new PngWriter(pan.size(), false)
                            .compress(pan.pictures().apply(frame))));
        }
    }

    @Test
    void aSteadyPanDrawsLittleButItsEdges() {
        AtomicInteger drawn = new AtomicInteger();
        Plan wall = (left, top) -> new Counted(Patch.key(left, top), drawn);
        PngWriter writer = new PngWriter(new Size(20 * Patch.SIDE, Patch.SIDE), false);
        writer.compress(slid(wall, 3, 0));
        int whole = drawn.getAndSet(0);

        writer.compress(slid(wall, 6, 0));

        assertThat(drawn.get()).isLessThan(whole / 4);
    }

    private record Counted(long key, AtomicInteger drawn) implements Patch {
        @Override
        public boolean opaque() {
            return true;
        }

        @Override
        public void draw(int[] block) {
            drawn.incrementAndGet();
            new Solid((int) key | 0xff000000).draw(block);
        }
    }

    /** Layers of grain and flat colour, which stand still, slide together or slide apart, and meet in various ways. */
    private static IntFunction<Plan> multiplane(Random random, boolean opaque) {
        double[] speeds = {0, 0.5, -7, 21.25, random.nextDouble(-30, 30)};
        double shared = speeds[random.nextInt(speeds.length)];
        List<IntFunction<Level>> layers = new ArrayList<>();
        layers.add(_ -> Level.of(opaque ? new Patch.Solid(Films.WHITE) : Patch.CLEAR));
        for (int count = 1 + random.nextInt(3); count > 0; count--) {
            Box area = Box.of(random.nextInt(-200, 300), random.nextInt(-60, 100), 500, 140);
            Plan artwork = grain(random, area.intersection(ARTWORK), random.nextBoolean() ? 255 : random.nextInt(256));
            double across = random.nextBoolean() ? shared : speeds[random.nextInt(speeds.length)];
            double down = random.nextInt(4) == 0 ? random.nextDouble(-9, 9) : 0;
            boolean soft = random.nextInt(4) == 0;
            Blend blend = random.nextInt(4) == 0 ? Blend.MULTIPLY : Blend.NORMAL;
            double opacity = random.nextInt(4) == 0 ? 0.6 : 1;
            layers.add(frame -> {
                Plan moved = slid(artwork, across * frame, down * frame);
                return new Level(soft ? new Softened(moved) : moved, blend, opacity, false);
            });
        }
        return frame ->
                new Pile(layers.stream().map(layer -> layer.apply(frame)).toList());
    }

    /** It may be so weak as to be flat. */
    private static Plan grain(Random random, Box area, int alpha) {
        int strength = (1 << random.nextInt(0, 8)) - 1;
        int colour = random.nextInt() & 0x7f7f7f;
        Raster raster = Films.with(
                new Raster(ARTWORK.width(), ARTWORK.height()),
                area,
                (_, _) -> Pixels.premultiply(alpha << 24 | (colour + (random.nextInt() & strength * 0x010101))));
        return Plane.of(raster).plan(Swatches.NONE);
    }

    private static Plan slid(Plan plan, double leftPx, double upPx) {
        return Sheet.moved(plan, Affine.shift(-leftPx, -upPx), Sampling.SMOOTH);
    }

    private static byte[] bytes(PngWriter.Compressed picture) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        picture.writeTo(out);
        return out.toByteArray();
    }
}
