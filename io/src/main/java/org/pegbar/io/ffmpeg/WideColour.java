package org.pegbar.io.ffmpeg;

import static org.bytedeco.ffmpeg.global.avutil.*;

import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.pegbar.cel.Raster;
import org.pegbar.cel.SrgbCurve;

/**
 * Brings a high dynamic range (HLG or PQ, by BT.2100) or a wide gamut (BT.2020 or Display P3) to sRGB. Reference white,
 * which BT.2408 puts at 203 candelas a square metre, becomes white, and what is brighter is pressed in just below it.
 */
final class WideColour {
    private static final int LEVELS = 1 << 10;
    private static final int STEPS = 1 << 14;
    private static final double WHITE_NITS = 203;
    private static final double HLG_PEAK_NITS = 1000;
    private static final double PQ_PEAK_NITS = 10_000;

    /** Light above this share of white is compressed, and above so many whites is clipped. */
    private static final float KNEE = 0.9f;

    private static final float BRIGHTEST = 2;

    private static final float[] FROM_BT2020 = {
        1.6605f, -0.5876f, -0.0728f, -0.1246f, 1.1329f, -0.0083f, -0.0182f, -0.1006f, 1.1187f
    };
    private static final float[] FROM_P3 = {1.2249f, -0.2249f, 0, -0.0421f, 1.0421f, 0, -0.0196f, -0.0786f, 1.0982f};
    private static final float[] FROM_BT709 = {1, 0, 0, 0, 1, 0, 0, 0, 1};

    private static final float[] HLG_LIGHT = table(LEVELS, WideColour::hlgLight);
    private static final float[] PQ_LIGHT = table(LEVELS, WideColour::pqLight);
    private static final float[] SRGB_LIGHT = table(LEVELS, SrgbCurve::light);

    /** An HLG display raises the scene's luminance to the power of 1.2. */
    private static final float[] HLG_GAIN =
            table(STEPS, luminance -> HLG_PEAK_NITS / WHITE_NITS * Math.pow(luminance, 0.2));

    private static final float[] CLIPPED = table(STEPS, share -> 255 * SrgbCurve.encoded(share * BRIGHTEST));
    private static final float[] ROLLED_OFF =
            table(STEPS, share -> 255 * SrgbCurve.encoded(rolledOff(share * BRIGHTEST)));

    private final boolean hlg;
    private final float[] light;
    private final float[] matrix;
    private final float[] levels;

    WideColour(AVFrame frame) {
        hlg = frame.color_trc() == AVCOL_TRC_ARIB_STD_B67;
        boolean high = hlg || frame.color_trc() == AVCOL_TRC_SMPTE2084;
        light = hlg ? HLG_LIGHT : high ? PQ_LIGHT : SRGB_LIGHT;
        levels = high ? ROLLED_OFF : CLIPPED;
        matrix = switch (frame.color_primaries()) {
            case AVCOL_PRI_BT709 -> FROM_BT709;
            case AVCOL_PRI_SMPTE432 -> FROM_P3;
            default -> FROM_BT2020;
        };
    }

    /** Converts pixels of ten bits a channel to opaque sRGB, in place. */
    void convert(Raster raster) {
        int width = raster.width();
        IntStream.range(0, raster.height()).parallel().forEach(y -> convert(raster.pixels(), y * width, width));
    }

    private void convert(int[] pixels, int from, int count) {
        for (int at = from; at < from + count; at++) {
            float red = light[pixels[at] >> 20 & (LEVELS - 1)];
            float green = light[pixels[at] >> 10 & (LEVELS - 1)];
            float blue = light[pixels[at] & (LEVELS - 1)];
            float gain = hlg ? HLG_GAIN[step(0.2627f * red + 0.678f * green + 0.0593f * blue)] : 1;
            float share = gain / BRIGHTEST;
            pixels[at] = 0xff000000
                    | level(share * (matrix[0] * red + matrix[1] * green + matrix[2] * blue)) << 16
                    | level(share * (matrix[3] * red + matrix[4] * green + matrix[5] * blue)) << 8
                    | level(share * (matrix[6] * red + matrix[7] * green + matrix[8] * blue));
        }
    }

    private int level(float share) {
        return (int) (levels[step(share)] + 0.5f);
    }

    private static int step(float share) {
        return Math.min(STEPS - 1, Math.max(0, (int) (share * (STEPS - 1) + 0.5f)));
    }

    private static double rolledOff(double light) {
        return light < KNEE ? light : 1 - (1 - KNEE) * Math.exp((KNEE - light) / (1 - KNEE));
    }

    private static double hlgLight(double signal) {
        return signal <= 0.5 ? signal * signal / 3 : (Math.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12;
    }

    private static double pqLight(double signal) {
        double root = Math.pow(signal, 1 / 78.84375);
        double ratio = Math.max(0, root - 0.8359375) / (18.8515625 - 18.6875 * root);
        return PQ_PEAK_NITS / WHITE_NITS * Math.pow(ratio, 1 / 0.1593017578125);
    }

    private static float[] table(int size, DoubleUnaryOperator function) {
        float[] table = new float[size];
        for (int at = 0; at < size; at++) {
            table[at] = (float) function.applyAsDouble(at / (size - 1.0));
        }
        return table;
    }
}
