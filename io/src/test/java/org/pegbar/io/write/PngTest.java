package org.pegbar.io.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.InflaterInputStream;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Progress;
import org.pegbar.cel.Raster;
import org.pegbar.cel.picture.Footage;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Picture;
import org.pegbar.cel.picture.Plan;
import org.pegbar.io.Flipbook;
import org.pegbar.io.png.ApngReader;
import org.pegbar.io.png.PngWriter;
import org.pegbar.io.read.Pictures;
import org.pegbar.timing.FrameRate;

class PngTest {
    @TempDir
    Path folder;

    @Property(seed = "1", tries = 80)
    void anotherDecoderReadsTheSamePixels(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 300) int width,
            @ForAll @IntRange(min = 1, max = 150) int height,
            @ForAll @IntRange(min = 1, max = 400) int colours,
            @ForAll boolean opaque)
            throws IOException {
        Random random = new Random(seed);
        int[] pixels = random.ints(colours)
                .map(pixel -> opaque ? pixel | 0xff000000 : Pixels.premultiply(pixel))
                .toArray();
        Raster raster = Films.random(random, width, height, 6, pixels).getLast();
        assertDecodesTo(Png.bytes(raster), raster);
    }

    @Property(seed = "2", tries = 25)
    void aCycleOverPaintGivesEachFrameTheFileThatItHasAlone(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 400) int width,
            @ForAll @IntRange(min = 1, max = 140) int height,
            @ForAll boolean opaque)
            throws IOException {
        Random random = new Random(seed);
        Raster ground = painted(new Raster(width, height), Box.of(0, 0, width, height), opaque, random);
        List<Raster> drawings = Stream.generate(() -> painted(ground, somewhereIn(ground, random), opaque, random))
                .limit(4)
                .toList();
        PngWriter writer = new PngWriter(ground.size(), !opaque);

        for (int drawing : random.ints(10, 0, drawings.size()).toArray()) {
            Plan frame = Picture.of(drawings.get(drawing)).plan();
            byte[] png = bytes(writer.compress(frame));

            assertDecodesTo(png, drawings.get(drawing));
            assertThat(png).isEqualTo(bytes(new PngWriter(ground.size(), !opaque).compress(frame)));
        }
    }

    private static Box somewhereIn(Raster raster, Random random) {
        return Box.of(random.nextInt(raster.width()), random.nextInt(raster.height()), 150, 90)
                .intersection(raster.size().box());
    }

    /** Grain of some strength, which may repeat as a dither or a pattern does, and has a few specks. */
    private static Raster painted(Raster under, Box area, boolean opaque, Random random) {
        int strength = 1 << random.nextInt(8);
        int period = new int[] {1, 7, 16, 64, 1000}[random.nextInt(5)];
        int alpha = opaque ? 255 : random.nextInt(256);
        int[] grain = random.ints((long) period * under.height())
                .map(bits -> (bits & 0x3ff) == 0 ? bits >>> 8 : 0x404040 + (bits & (strength - 1) * 0x010101))
                .toArray();
        return Films.with(under, area, (x, y) -> Pixels.premultiply(alpha << 24 | grain[y * period + x % period]));
    }

    private static byte[] bytes(PngWriter.Compressed picture) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        picture.writeTo(out);
        return out.toByteArray();
    }

    private static void assertDecodesTo(byte[] png, Raster raster) throws IOException {
        int width = raster.width();
        int height = raster.height();
        int[] read = ImageIO.read(new ByteArrayInputStream(png)).getRGB(0, 0, width, height, null, 0, width);

        assertThat(read)
                .isEqualTo(
                        Arrays.stream(raster.pixels()).map(Pixels::straighten).toArray());
        assertThat(Pictures.readPng(new ByteArrayInputStream(png)).pixels()).isEqualTo(raster.pixels());
        int data = new String(png, StandardCharsets.ISO_8859_1).indexOf("IDAT") + 4;
        try (InputStream checked = new InflaterInputStream(new ByteArrayInputStream(png, data, png.length - data))) {
            assertThat(checked.readAllBytes().length).isIn(height * (1 + 3 * width), height * (1 + 4 * width));
        }
    }

    @Test
    void aFrameOfASequenceIsTheSameFileAsThatFrameAlone() throws IOException {
        List<Raster> frames =
                Films.random(new Random(1), 200, 150, 40, new int[] {Films.WHITE, 0xff102030, 0xffff0000});
        Export.write(
                Films.of(FrameRate.FILM, frames),
                folder.resolve("é #1_###.PNG"),
                ExportOptions.DEFAULT.numberedFrom(998),
                Progress.UNWATCHED);

        for (int index = 0; index < frames.size(); index++) {
            assertThat(folder.resolve("é #1_" + (998 + index) + ".PNG")).hasBinaryContent(Png.bytes(frames.get(index)));
        }
    }

    @Test
    void lineArtIsAboutAsSmallAsWithAFullSearch() throws IOException {
        Raster rings = Films.with(new Raster(900, 600), Box.of(0, 0, 900, 600), (x, y) -> {
            double fromLine = Math.abs(Math.hypot(x - 400, y - 250) % 90 - 45);
            return 0xff000000 | Math.clamp((long) (255 * (fromLine - 1)), 0, 255) * 0x010101;
        });
        ByteArrayOutputStream searched = new ByteArrayOutputStream();
        ImageIO.write(rings.image(), "png", searched);

        assertThat(Png.bytes(rings).length).isLessThan(searched.size() * 3 / 2);
    }

    @Test
    void aPatternAsWideAsABlockIsStoredOnce() {
        int[] pattern = new Random(1).ints(Patch.AREA).toArray();
        Raster wall = Films.with(
                new Raster(1280, 64), Box.of(0, 0, 1280, 64), (x, y) -> 0xff000000 | pattern[y * 64 + x % 64]);

        assertThat(Png.bytes(wall).length).isLessThan(2 * 3 * Patch.AREA * 2);
    }

    @Test
    void paintedTextureIsKeptExactly() throws IOException {
        Random random = new Random(1);
        Raster grain = Films.with(
                new Raster(700, 130),
                Box.of(0, 0, 700, 130),
                (x, y) -> 0xff404040
                        + x / 8
                        + (y << 8)
                        + (random.nextInt(500) == 0 ? 0x500000 : random.nextInt() & 0x030303));

        assertThat(ImageIO.read(new ByteArrayInputStream(Png.bytes(grain))).getRGB(0, 0, 700, 130, null, 0, 700))
                .isEqualTo(grain.pixels());
    }

    @Test
    void manyFramesNeedANumberInTheName() {
        Footage two = Films.of(FrameRate.FILM, Collections.nCopies(2, Films.plain(4, 4, 0)));
        assertThatThrownBy(() -> Films.export(two, folder.resolve("shot.png"))).hasMessageContaining("shot_####.png");
    }

    @ParameterizedTest
    @CsvSource({"24,0", "24000/1001,1", "120000/1001,1", "12.5,0"})
    void anApngKeepsEveryPixelAndItsLength(String rate, int clearPixels) throws IOException {
        int[] pixels = Arrays.copyOfRange(new int[] {0, 0x80402000, Films.WHITE, 0xff123456}, 2 - 2 * clearPixels, 4);
        List<Raster> frames = Films.random(new Random(2), 210, 140, 25, pixels);
        Path file = Films.export(Films.of(FrameRate.parse(rate), frames), folder.resolve("film.apng"));

        assertThat(Films.changes(Films.frames(file))).containsExactlyElementsOf(Films.changes(frames));
        try (Flipbook book = ApngReader.open(file).orElseThrow()) {
            assertThat(book.delays().stream()
                            .mapToDouble(Flipbook.Delay::seconds)
                            .sum())
                    .isCloseTo(FrameRate.parse(rate).seconds(25), within(1e-4));
            assertThat(book.delays()).hasSameSizeAs(Films.changes(frames));
        }
    }
}
