package org.pegbar.io.write;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.cel.Box;
import org.pegbar.cel.Raster;
import org.pegbar.io.Flipbook;
import org.pegbar.io.gif.GifReader;
import org.pegbar.io.read.Reel;
import org.pegbar.timing.FrameRate;

class GifTest {
    @TempDir
    Path folder;

    @Property(seed = "1", tries = 40)
    void artOfUpTo256ColoursComesOutExactAndLeavesNoTrail(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 256) int colours, @ForAll boolean clearPaper)
            throws IOException {
        Random random = new Random(seed);
        int[] pixels = random.ints(colours).map(pixel -> pixel | 0xff000000).toArray();
        pixels[0] = clearPaper ? 0 : pixels[0];
        List<Raster> frames = Films.random(random, 1 + random.nextInt(250), 1 + random.nextInt(200), 10, pixels);
        Path file = Files.createTempFile("film", ".gif");
        try {
            Films.export(Films.of(FrameRate.FILM, frames), file);
            assertThat(Films.changes(Films.frames(file))).containsExactlyElementsOf(Films.changes(frames));
        } finally {
            Files.delete(file);
        }
    }

    @Test
    void anotherDecoderReadsAll256Colours() throws IOException {
        Random random = new Random(1);
        Raster noise = Films.with(
                new Raster(300, 200), Box.of(0, 0, 300, 200), (_, _) -> 0xff000000 | random.nextInt(256) * 0x010101);
        Raster next = Films.with(noise, Box.of(70, 70, 5, 5), (_, _) -> Films.WHITE);
        Path file = Films.export(Films.of(FrameRate.FILM, List.of(noise, next)), folder.resolve("greys.gif"));

        assertThat(ImageIO.read(file.toFile()).getRGB(0, 0, 300, 200, null, 0, 300))
                .isEqualTo(noise.pixels());
        assertThat(Films.frames(file).getLast().pixels()).isEqualTo(next.pixels());
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.001", "1", "12", "24000/1001", "24", "30", "50", "60", "120"})
    void delaysAddUpToTheFilmsLength(String typed) throws IOException {
        FrameRate rate = FrameRate.parse(typed);
        List<Raster> frames = IntStream.range(0, 61)
                .mapToObj(at -> Films.plain(2, 2, 0xff000000 | at))
                .toList();

        try (Flipbook book = GifReader.open(Films.export(Films.of(rate, frames), folder.resolve("film.gif")))) {
            assertThat(book.delays().stream().mapToLong(Flipbook.Delay::ticks).sum())
                    .isEqualTo(rate.ticks(61, 100));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 12, 15, 24, 25, 30})
    void aGifIsReadBackAtTheRateItWasMadeAt(int perSecond) throws IOException {
        List<Raster> frames = IntStream.range(0, 48)
                .mapToObj(at -> Films.plain(2, 2, 0xff000000 | at))
                .toList();
        Path file = Films.export(Films.of(FrameRate.of(perSecond), frames), folder.resolve("film.gif"));

        try (Reel reel = Reel.open(file)) {
            assertThat(reel.rate()).contains(FrameRate.of(perSecond));
        }
        assertThat(Films.frames(file)).hasSize(48);
    }

    @Test
    void inRichArtBlackWhiteFlatColoursAndABriefFlashAllSurvive() throws IOException {
        Raster sky = Films.with(
                new Raster(256, 200), Box.of(0, 0, 256, 200), (x, y) -> 0xff000080 | (x / 4) << 16 | (y / 2) << 8);
        sky = Films.with(sky, Box.of(100, 100, 40, 40), (_, _) -> 0xff35c2a7);
        sky.set(3, 3, Films.WHITE);
        sky.set(5, 3, 0xff000000);
        List<Raster> frames = new ArrayList<>(Collections.nCopies(40, sky));
        frames.set(2, Films.with(sky, Box.of(10, 150, 12, 12), (_, _) -> 0xffff2000));

        List<Raster> read = Films.frames(Films.export(Films.of(FrameRate.of(10), frames), folder.resolve("sky.gif")));

        Raster first = read.getFirst();
        assertThat(List.of(first.get(3, 3), first.get(5, 3), first.get(120, 120)))
                .containsExactly(Films.WHITE, 0xff000000, 0xff35c2a7);
        assertThat(read.get(2).get(15, 155)).isEqualTo(0xffff2000);
        for (int at = 0; at < first.pixels().length; at++) {
            assertThat(Films.apart(first.pixels()[at], sky.pixels()[at])).isLessThan(16);
        }
    }
}
