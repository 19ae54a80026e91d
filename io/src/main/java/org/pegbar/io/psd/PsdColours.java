package org.pegbar.io.psd;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.io.ColourProfile;
import org.pegbar.io.Lab;

/**
 * What a file's channels mean.
 *
 * @param palette all the reds, then the greens, then the blues, of an indexed file
 * @param clearIndex the entry of the palette that is transparent
 */
record PsdColours(Mode mode, ByteBuffer palette, Optional<Integer> clearIndex, Optional<ColourProfile> profile) {

    enum Mode {
        BITMAP(0, 1),
        GREY(1, 1),
        INDEXED(2, 1),
        RGB(3, 3),
        CMYK(4, 4),
        DUOTONE(8, 1),
        LAB(9, 3);

        private final int number;
        private final int channels;

        Mode(int number, int channels) {
            this.number = number;
            this.channels = channels;
        }

        static Optional<Mode> numbered(int number) {
            return Arrays.stream(values()).filter(mode -> mode.number == number).findAny();
        }
    }

    /** How many channels hold colour. */
    int channels() {
        return mode.channels;
    }

    /** What is lost on the way to sRGB. */
    Optional<String> loss() {
        return switch (mode) {
            case CMYK ->
                Optional.of(
                        profile.flatMap(inks -> inks.fromInks(new byte[4])).isPresent()
                                ? "its CMYK colours are converted to sRGB, where blends and soft edges mix differently"
                                : "its CMYK colours have no profile, so they are converted roughly");
            case LAB ->
                Optional.of("its Lab colours are converted to sRGB, where blends and soft edges mix differently");
            case DUOTONE -> Optional.of("its duotone inks become grey");
            case BITMAP, GREY, INDEXED, RGB -> Optional.empty();
        };
    }

    /** Fills a raster from its channels. One that is missing is at full level, which for CMYK means no ink. */
    Raster fill(Raster raster, Map<Integer, byte[]> planes) {
        int[] pixels = raster.pixels();
        byte[] full = new byte[pixels.length];
        Arrays.fill(full, (byte) 255);
        byte[] alpha = planes.getOrDefault(LayerRecord.ALPHA, full);
        IntUnaryOperator colour = colour(IntStream.range(0, channels())
                .mapToObj(number -> planes.getOrDefault(number, full))
                .toArray(byte[][]::new));
        Arrays.setAll(pixels, i -> isClear(planes, i) ? 0 : alpha[i] << 24 | colour.applyAsInt(i));
        if (mode == Mode.RGB || mode == Mode.INDEXED) {
            profile.ifPresent(found -> found.convertToSrgb(raster));
        }
        Pixels.premultiply(pixels);
        return raster;
    }

    private boolean isClear(Map<Integer, byte[]> planes, int pixel) {
        return mode == Mode.INDEXED
                && clearIndex.isPresent()
                && planes.containsKey(0)
                && (planes.get(0)[pixel] & 255) == clearIndex.get();
    }

    /** Gives each pixel's colour as {@code 0xRRGGBB}. */
    private IntUnaryOperator colour(byte[][] planes) {
        byte[] first = planes[0];
        return switch (mode) {
            case BITMAP, GREY, DUOTONE -> i -> (first[i] & 255) * 0x010101;
            case INDEXED ->
                i -> rgb(
                        palette.get(first[i] & 255),
                        palette.get(256 + (first[i] & 255)),
                        palette.get(512 + (first[i] & 255)));
            case RGB -> i -> rgb(first[i], planes[1][i], planes[2][i]);
            case LAB -> i -> Lab.rgb((first[i] & 255) / 2.55, (planes[1][i] & 255) - 128, (planes[2][i] & 255) - 128);
            case CMYK ->
                profile.flatMap(inks -> inks.fromInks(inks(planes)))
                        .<IntUnaryOperator>map(converted -> i -> converted[i])
                        .orElse(i -> Pixels.fade(rgb(first[i], planes[1][i], planes[2][i]), planes[3][i] & 255));
        };
    }

    /** The file stores the paper that each ink leaves. */
    private static byte[] inks(byte[][] planes) {
        byte[] inks = new byte[planes.length * planes[0].length];
        for (int at = 0; at < inks.length; at++) {
            inks[at] = (byte) ~planes[at % planes.length][at / planes.length];
        }
        return inks;
    }

    private static int rgb(byte red, byte green, byte blue) {
        return (red & 255) << 16 | (green & 255) << 8 | (blue & 255);
    }
}
