package org.pegbar.io.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.io.write.Png;

class PicturesTest {
    @TempDir
    Path folder;

    @Property(seed = "1", tries = 120)
    void everyFilterAndKindOfPixelIsReadAsAnotherDecoderReadsIt(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 40) int width, @ForAll @IntRange(max = 9) int kind)
            throws IOException {
        int[] type = new int[][] {
                    {0, 1, 1},
                    {0, 4, 1},
                    {0, 8, 1},
                    {0, 16, 1},
                    {2, 8, 3},
                    {2, 16, 3},
                    {4, 8, 2},
                    {4, 16, 2},
                    {6, 8, 4},
                    {6, 16, 4}
                }
                [kind];
        Random random = new Random(seed);
        int stride = 1 + Math.ceilDiv(width * type[1] * type[2], 8);
        byte[] rows = new byte[12 * stride];
        for (int at = 0; at < rows.length; at++) {
            rows[at] = (byte) (at % stride == 0 ? random.nextInt(5) : random.nextInt(8) == 0 ? random.nextInt() : 0);
        }
        byte[] png = png(header(width, 12, type[1], type[0]), chunk("IDAT", deflated(rows)));

        assertThat(Pictures.readPng(new ByteArrayInputStream(png)).pixels())
                .isEqualTo(Bitmaps.raster(ImageIO.read(new ByteArrayInputStream(png)), false)
                        .pixels());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 9, 33})
    void anInterlacedPngIsReadWhole(int side) throws IOException {
        Raster noise = new Raster(
                side,
                side,
                new Random(1)
                        .ints((long) side * side)
                        .map(pixel -> pixel | 0xff000000)
                        .toArray());
        Path file = folder.resolve("interlaced.png");
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        ImageWriteParam interlaced = writer.getDefaultWriteParam();
        interlaced.setProgressiveMode(ImageWriteParam.MODE_DEFAULT);
        try (ImageOutputStream out = ImageIO.createImageOutputStream(file.toFile())) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(noise.image(), null, null), interlaced);
        }
        assertThat(Pictures.read(file).pixels()).isEqualTo(noise.pixels());
    }

    @Test
    void aProfileIsConvertedToSrgbUnlessItIsSrgb() throws IOException {
        assertThat(greyWithProfile(ColorSpace.CS_LINEAR_RGB) & 255).isCloseTo(188, within(1));
        assertThat(greyWithProfile(ColorSpace.CS_sRGB)).isEqualTo(0xff808080);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpg", "tif", "bmp", "tga"})
    void greyKeepsItsLevelAndACutOffFileIsNamed(String format) throws IOException {
        BufferedImage grey = new BufferedImage(64, 64, BufferedImage.TYPE_BYTE_GRAY);
        int[] levels = new Random(1).ints(64 * 64, 0, 256).toArray();
        Arrays.fill(levels, 0, 64 * 16, 100);
        grey.getRaster().setPixels(0, 0, 64, 64, levels);
        Path file = folder.resolve("grey." + format);
        ImageIO.write(grey, format, file.toFile());

        assertThat(Pictures.read(file).get(3, 3)).isEqualTo(0xff646464);

        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) * 2 / 3));
        assertThatThrownBy(() -> Pictures.read(file))
                .hasMessageStartingWith(file + ": ")
                .hasMessageContaining("cut off");
    }

    @ParameterizedTest
    @CsvSource({"1,32,2,2", "2,32,29,2", "3,32,29,13", "4,32,2,13", "5,16,2,2", "6,16,13,2", "7,16,13,29", "8,16,2,29"})
    void aJpegStandsUprightByItsExifTag(byte tag, int width, int markX, int markY) throws IOException {
        BufferedImage stored = new BufferedImage(32, 16, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 64).forEach(at -> stored.setRGB(at % 8, at / 8, 0xffffff));
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        ImageIO.write(stored, "jpg", plain);
        byte[] exif = HexFormat.of()
                .parseHex("ffd8ffe10022457869660000" + "4d4d002a000000080001011200030000000100" + "0" + tag
                        + "000000000000");
        Path file = Files.write(folder.resolve("photo.JPG"), exif);
        Files.write(file, Arrays.copyOfRange(plain.toByteArray(), 2, plain.size()), StandardOpenOption.APPEND);

        Raster upright = Pictures.read(file);

        assertThat(upright.width()).isEqualTo(width);
        assertThat(Pixels.luma(upright.get(markX, markY))).isGreaterThan(240);
    }

    @Test
    void anSvgIsDrawnWithoutTheFilesThatItNames() throws IOException {
        Path other = folder.resolve("other.png");
        Png.write(new Raster(1, 1, new int[] {0xff0000ff}), other);
        String image = "<image href='" + other.toUri() + "' x='20' width='20' height='30'/>";
        Path file = Files.writeString(
                folder.resolve("art.svg"),
                "\ufeff<svg xmlns='http://www.w3.org/2000/svg' width='40' height='30'>\r\n"
                        + "<rect width='20' height='30' fill='#cc8844'/>" + image + "</svg>");

        Raster raster = Pictures.read(file);

        assertThat(raster.size()).isEqualTo(new Size(40, 30));
        assertThat(raster.get(10, 15)).isEqualTo(0xffcc8844);
        assertThat(raster.pixels()).doesNotContain(0xff0000ff);
    }

    @Test
    void wrongAndOversizedFilesAreRefusedByName() throws IOException {
        Path text = Files.writeString(folder.resolve("notes.png"), "not a picture at all");
        Path huge = Files.write(folder.resolve("huge.png"), png(header(60_000, 60_000, 8, 6)));
        Path hollow = Files.write(
                folder.resolve("hollow.png"), png(header(9000, 9000, 8, 6), chunk("IDAT", deflated(new byte[9]))));

        assertThatThrownBy(() -> Pictures.read(text)).hasMessageStartingWith(text + ": not a picture");
        assertThatThrownBy(() -> Pictures.read(huge)).hasMessageStartingWith(huge + ": 60000x60000 is over the limit");
        assertThatThrownBy(() -> Pictures.read(hollow)).hasMessageStartingWith(hollow + ": the PNG is damaged");
    }

    private static int greyWithProfile(int space) throws IOException {
        byte[] profile = deflated(ICC_Profile.getInstance(space).getData());
        byte[] named = ByteBuffer.allocate(3 + profile.length)
                .put(new byte[] {'p', 0, 0})
                .put(profile)
                .array();
        byte[] png = png(
                header(1, 1, 8, 2), chunk("iCCP", named), chunk("IDAT", deflated(new byte[] {0, -128, -128, -128})));
        return Pictures.readPng(new ByteArrayInputStream(png)).get(0, 0);
    }

    private static byte[] png(byte[]... chunks) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(HexFormat.of().parseHex("89504e470d0a1a0a"));
        Arrays.stream(chunks).forEach(out::writeBytes);
        out.writeBytes(chunk("IEND", new byte[0]));
        return out.toByteArray();
    }

    private static byte[] header(int width, int height, int depth, int colourType) {
        return chunk(
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put((byte) depth)
                        .put((byte) colourType)
                        .array());
    }

    private static byte[] chunk(String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(12 + data.length)
                .putInt(data.length)
                .put(type.getBytes(StandardCharsets.US_ASCII))
                .put(data);
        CRC32 sum = new CRC32();
        sum.update(chunk.array(), 4, 4 + data.length);
        return chunk.putInt((int) sum.getValue()).array();
    }

    private static byte[] deflated(byte[] plain) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (OutputStream deflating = new DeflaterOutputStream(out)) {
            deflating.write(plain);
        }
        return out.toByteArray();
    }
}
