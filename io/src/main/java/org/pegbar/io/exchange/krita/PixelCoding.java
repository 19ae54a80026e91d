package org.pegbar.io.exchange.krita;

import java.io.IOException;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.cel.SrgbCurve;
import org.pegbar.io.ColourProfile;
import org.pegbar.io.exchange.Tag;

/**
 * How a layer's bytes stand for colours: blue, green, red and alpha, or grey and alpha, or a mask's alpha alone.
 *
 * @param depth the bytes of a channel, lowest first
 * @param levels the 8-bit level for each value of a colour's channel
 * @param profile what is left to convert after that
 */
record PixelCoding(int channels, int depth, byte[] levels, Optional<ColourProfile> profile) {
    static final PixelCoding MASK = new PixelCoding(1, 1, new byte[0], Optional.empty());

    private static final long[] LIGHT = IntStream.range(0, 256)
            .mapToLong(level -> Math.round(65_535 * SrgbCurve.light(level / 255.0)))
            .toArray();

    /** The profile that Krita gives a document of 16 bits unless told otherwise. */
    static final String LINEAR_PROFILE = "sRGB-elle-V2-g10.icc";

    /** Whether an image mixes its layers in linear light. Krita names its profiles of that kind by their gamma of 1.0. */
    static boolean isLinear(Tag image) {
        return image.text("profile").matches("(?i).*(-g10\\b|linear).*");
    }

    static PixelCoding of(String space, boolean linear, Optional<ColourProfile> profile) throws IOException {
        int channels = space.startsWith("RGBA") ? 4 : 2;
        int depth = switch (space) {
            case "RGBA", "GRAYA" -> 1;
            case "RGBA16", "GRAYA16", "GRAYAU16" -> 2;
            default ->
                throw new IOException(
                        "its colours are " + space + "; convert the image to RGB of 8 or 16 whole bits in Krita");
        };
        // Dark shades of linear light would band if they were cut to 8 bits first.
        byte[] levels = new byte[1 << (8 * depth)];
        for (int value = 0; value < levels.length; value++) {
            double share = value / (levels.length - 1.0);
            levels[value] = (byte) Math.round(255 * (linear ? SrgbCurve.encoded(share) : share));
        }
        return new PixelCoding(channels, depth, levels, profile.filter(found -> !linear && found.differsFromSrgb()));
    }

    /** A straight pixel as four channels of 16 bits, in linear light. */
    static long asLight(int pixel) {
        return (257L * Pixels.alpha(pixel)) << 48
                | LIGHT[pixel >> 16 & 255] << 32
                | LIGHT[pixel >> 8 & 255] << 16
                | LIGHT[pixel & 255];
    }

    int size() {
        return channels * depth;
    }

    /** Straight pixels from bytes that lie pixel by pixel or, if planar, with the same byte of every pixel together. */
    int[] straight(byte[] bytes, boolean planar) {
        int[] pixels = new int[bytes.length / size()];
        int area = pixels.length;
        if (planar && size() == 4 && depth == 1) {
            for (int i = 0; i < area; i++) {
                pixels[i] = bytes[3 * area + i] << 24
                        | level(bytes[2 * area + i] & 255) << 16
                        | level(bytes[area + i] & 255) << 8
                        | level(bytes[i] & 255);
            }
            return pixels;
        }
        int stride = planar ? area : 1;
        for (int i = 0; i < area; i++) {
            int at = planar ? i : i * size();
            int alpha = value(bytes, at, channels - 1, stride);
            int pixel = (depth == 1 ? alpha : (alpha + 128) / 257) << 24;
            for (int channel = 0; channel < channels - 1; channel++) {
                pixel |= level(value(bytes, at, channel, stride)) * (channels == 2 ? 0x010101 : 1 << (8 * channel));
            }
            pixels[i] = pixel;
        }
        return pixels;
    }

    private int level(int value) {
        return levels[value] & 255;
    }

    private int value(byte[] bytes, int pixel, int channel, int stride) {
        int at = pixel + channel * depth * stride;
        return (bytes[at] & 255) | (depth == 1 ? 0 : (bytes[at + stride] & 255) << 8);
    }

    /** Converts blocks of straight pixels to sRGB, all at once since the colour engine is slow to start. */
    void convert(List<int[]> blocks) {
        profile.ifPresent(found -> {
            IntBuffer all = IntBuffer.allocate(
                    blocks.stream().mapToInt(block -> block.length).sum());
            blocks.forEach(all::put);
            found.convertToSrgb(new Raster(all.capacity(), 1, all.array()));
            all.rewind();
            blocks.forEach(all::get);
        });
    }
}
