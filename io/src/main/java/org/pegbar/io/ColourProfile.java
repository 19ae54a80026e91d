package org.pegbar.io;

import java.awt.color.CMMException;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.ColorConvertOp;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.awt.image.WritableRaster;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.cel.SrgbCurve;

/**
 * An ICC profile that a picture carries. Most are sRGB under one name or another, and that is told from their figures,
 * without starting Java's colour engine.
 */
public record ColourProfile(byte[] bytes) {
    private static final int SPACE_AT = 16;
    private static final int TAGS_AT = 128;
    private static final List<String> CHANNELS = List.of("r", "g", "b");
    private static final double[][] SRGB_PRIMARIES = {
        {0.4361, 0.2225, 0.0139}, {0.3851, 0.7169, 0.0971}, {0.1431, 0.0606, 0.7141}
    };
    private static final double SRGB_LIGHT_AT_HALF = 0.2140;
    private static final double TOLERANCE = 0.002;

    /** Converts straight {@code 0xAARRGGBB} pixels in place. A grey or damaged profile leaves them as they are. */
    public void convertToSrgb(Raster straight) {
        try {
            if (differsFromSrgb()) {
                Engine.convert(bytes, straight);
            }
        } catch (IndexOutOfBoundsException | IllegalArgumentException | CMMException _) {
            // Viewers show a picture whose profile they cannot read as sRGB, so that is how its maker saw it.
        }
    }

    /** Pixels as {@code 0xRRGGBB} from cyan, magenta, yellow and black bytes in turn; empty unless this is a sound CMYK profile. */
    public Optional<int[]> fromInks(byte[] inks) {
        try {
            return name(SPACE_AT).equals("CMYK") ? Optional.of(Engine.fromInks(bytes, inks)) : Optional.empty();
        } catch (IndexOutOfBoundsException | IllegalArgumentException | CMMException _) {
            return Optional.empty();
        }
    }

    /** Whether {@link #convertToSrgb} has anything to do. */
    public boolean differsFromSrgb() {
        try {
            return name(SPACE_AT).equals("RGB ") && !isSrgb();
        } catch (IndexOutOfBoundsException _) {
            return false;
        }
    }

    /** Whether it has sRGB's primaries, with levels in proportion to light. */
    public boolean isLinearSrgb() {
        try {
            return hasSrgbPrimaries(this::isStraight);
        } catch (IndexOutOfBoundsException _) {
            return false;
        }
    }

    private boolean isStraight(int curve) {
        ByteBuffer data = ByteBuffer.wrap(bytes);
        if (name(curve).equals("para")) {
            return data.getShort(curve + 8) == 0 && fixed(curve + 12) == 1;
        }
        int points = data.getInt(curve + 8);
        return points == 0
                || (points == 1 ? data.getChar(curve + 12) == 256 : Math.abs(lightAtHalf(curve) - 0.5) < TOLERANCE);
    }

    private boolean isSrgb() {
        return hasSrgbPrimaries(curve -> Math.abs(lightAtHalf(curve) - SRGB_LIGHT_AT_HALF) <= TOLERANCE);
    }

    private boolean hasSrgbPrimaries(IntPredicate curveFits) {
        for (int channel = 0; channel < CHANNELS.size(); channel++) {
            int primary = tag(CHANNELS.get(channel) + "XYZ");
            int curve = tag(CHANNELS.get(channel) + "TRC");
            if (primary == 0 || curve == 0 || !curveFits.test(curve)) {
                return false;
            }
            for (int axis = 0; axis < 3; axis++) {
                if (Math.abs(fixed(primary + 8 + 4 * axis) - SRGB_PRIMARIES[channel][axis]) > TOLERANCE) {
                    return false;
                }
            }
        }
        return true;
    }

    /** A tone curve's value at one half, or 0 for the plain powers, which sRGB's is not. */
    private double lightAtHalf(int curve) {
        ByteBuffer data = ByteBuffer.wrap(bytes);
        if (name(curve).equals("para")) {
            return data.getShort(curve + 8) < 3
                    ? 0
                    : Math.pow(fixed(curve + 16) / 2 + fixed(curve + 20), fixed(curve + 12));
        }
        int points = data.getInt(curve + 8);
        return points < 2
                ? 0
                : (data.getChar(curve + 12 + (points - 1) / 2 * 2) + data.getChar(curve + 12 + points / 2 * 2))
                        / (2 * 65_535.0);
    }

    /** Where a tag's data starts, or 0. */
    private int tag(String wanted) {
        ByteBuffer data = ByteBuffer.wrap(bytes);
        for (int index = 0; index < data.getInt(TAGS_AT); index++) {
            int entry = TAGS_AT + 4 + 12 * index;
            if (name(entry).equals(wanted)) {
                return data.getInt(entry + 4);
            }
        }
        return 0;
    }

    private String name(int at) {
        return new String(bytes, at, 4, StandardCharsets.ISO_8859_1);
    }

    private double fixed(int at) {
        return ByteBuffer.wrap(bytes).getInt(at) / 65_536.0;
    }

    /** Apart, so that AWT is loaded only for a picture that needs it. */
    private static final class Engine {
        static void convert(byte[] profile, Raster straight) {
            int[] pixels = straight.pixels();
            int[] srgb = srgb(profile, packed(pixels.clone()));
            Arrays.setAll(pixels, at -> (pixels[at] & 0xff000000) | (srgb[at] & 0xffffff));
        }

        static int[] fromInks(byte[] profile, byte[] inks) {
            int[] pixels = srgb(profile, interleaved(inks));
            // Photoshop shows the darkest that the inks can print as black, and Java's engine as a grey.
            double darkest =
                    SrgbCurve.light(Pixels.luma(srgb(profile, interleaved(new byte[] {-1, -1, -1, -1}))[0]) / 255.0);
            int[] levels = IntStream.range(0, 256)
                    .map(level -> (int) Math.rint(
                            255 * SrgbCurve.encoded((SrgbCurve.light(level / 255.0) - darkest) / (1 - darkest))))
                    .toArray();
            Arrays.setAll(
                    pixels,
                    at -> levels[pixels[at] >> 16 & 255] << 16
                            | levels[pixels[at] >> 8 & 255] << 8
                            | levels[pixels[at] & 255]);
            return pixels;
        }

        private static WritableRaster interleaved(byte[] inks) {
            return WritableRaster.createInterleavedRaster(
                    new DataBufferByte(inks, inks.length),
                    inks.length / 4,
                    1,
                    inks.length,
                    4,
                    new int[] {0, 1, 2, 3},
                    null);
        }

        private static int[] srgb(byte[] profile, WritableRaster row) {
            int[] srgb = new int[row.getWidth()];
            ColorSpace source = new ICC_ColorSpace(ICC_Profile.getInstance(profile));
            new ColorConvertOp(source, ColorSpace.getInstance(ColorSpace.CS_sRGB), null).filter(row, packed(srgb));
            return srgb;
        }

        private static WritableRaster packed(int[] row) {
            return WritableRaster.createPackedRaster(
                    new DataBufferInt(row, row.length),
                    row.length,
                    1,
                    row.length,
                    new int[] {0xff0000, 0xff00, 0xff},
                    null);
        }
    }
}
