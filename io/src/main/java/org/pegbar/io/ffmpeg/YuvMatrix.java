package org.pegbar.io.ffmpeg;

import static org.bytedeco.ffmpeg.global.avutil.*;

import java.util.List;
import java.util.Optional;
import org.bytedeco.ffmpeg.avutil.AVFrame;

/** Mixes the luma and colour differences of a 4:2:0 frame into pixels, by its matrix and range. */
final class YuvMatrix {
    /** Colour differences are given in sixteenths. */
    static final int SIXTEENTHS = 16;

    private static final int FRACTION_BITS = 18;

    private final int bits;
    private final int black;
    private final int grey;
    private final int lumaGain;
    private final int redFromCr;
    private final int greenFromCb;
    private final int greenFromCr;
    private final int blueFromCb;

    /** The shares of red and blue in luma. */
    private record Weights(double red, double blue) {}

    /** For pixels of 8 or 10 {@code bits} a channel, if the frame is of a camera's kind. */
    static Optional<YuvMatrix> of(AVFrame frame, int bits) {
        boolean planar = List.of(AV_PIX_FMT_YUV420P, AV_PIX_FMT_YUVJ420P, AV_PIX_FMT_YUV420P10LE)
                .contains(frame.format());
        return weights(frame.colorspace())
                .filter(_ -> planar && frame.linesize(0) > 0)
                .map(weights -> new YuvMatrix(frame, weights, bits));
    }

    private static Optional<Weights> weights(int matrix) {
        return switch (matrix) {
            case AVCOL_SPC_BT709 -> Optional.of(new Weights(0.2126, 0.0722));
            case AVCOL_SPC_BT470BG, AVCOL_SPC_SMPTE170M -> Optional.of(new Weights(0.299, 0.114));
            case AVCOL_SPC_BT2020_NCL -> Optional.of(new Weights(0.2627, 0.0593));
            default -> Optional.empty();
        };
    }

    private YuvMatrix(AVFrame frame, Weights weights, int bits) {
        this.bits = bits;
        boolean full = frame.color_range() == AVCOL_RANGE_JPEG || frame.format() == AV_PIX_FMT_YUVJ420P;
        int step = frame.format() == AV_PIX_FMT_YUV420P10LE ? 4 : 1;
        double white = Math.scalb((1 << bits) - 1.0, FRACTION_BITS);
        double colourGain = 2 * white / SIXTEENTHS / (full ? 256 * step - 1 : 224 * step);
        double green = 1 - weights.red() - weights.blue();
        black = full ? 0 : 16 * step;
        grey = 128 * step * SIXTEENTHS;
        lumaGain = (int) Math.rint(white / (full ? 256 * step - 1 : 219 * step));
        redFromCr = (int) Math.rint(colourGain * (1 - weights.red()));
        blueFromCb = (int) Math.rint(colourGain * (1 - weights.blue()));
        greenFromCr = (int) Math.rint(redFromCr * weights.red() / green);
        greenFromCb = (int) Math.rint(blueFromCb * weights.blue() / green);
    }

    /** Leaves pixels in place of luma. The loops are short, or the compiler would not unroll them. */
    void mix(int[] luma, int[] cb, int[] cr) {
        int most = (1 << bits) - 1;
        int rounding = (1 << (FRACTION_BITS - 1)) - black * lumaGain;
        for (int x = 0; x < luma.length; x++) {
            luma[x] = luma[x] * lumaGain + rounding;
            cb[x] -= grey;
            cr[x] -= grey;
        }
        for (int x = 0; x < luma.length; x++) {
            int green = luma[x] - cb[x] * greenFromCb - cr[x] * greenFromCr;
            cb[x] = luma[x] + cb[x] * blueFromCb;
            cr[x] = luma[x] + cr[x] * redFromCr;
            luma[x] = green;
        }
        for (int x = 0; x < luma.length; x++) {
            luma[x] =
                    (level(cr[x], most) << bits | level(luma[x], most)) << bits | level(cb[x], most) | -1 << (3 * bits);
        }
    }

    private static int level(int fixed, int most) {
        return Math.min(most, Math.max(0, fixed >> FRACTION_BITS));
    }
}
