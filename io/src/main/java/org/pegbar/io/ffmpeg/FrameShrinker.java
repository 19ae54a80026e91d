package org.pegbar.io.ffmpeg;

import static org.bytedeco.ffmpeg.global.avutil.*;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;

/**
 * Makes much smaller copies of one video's 8-bit 4:2:0 frames, from every other row. It works out only what differs from
 * the frame before, which in a line test is little more than the subject.
 */
final class FrameShrinker {
    /** So many small pixels of a row are compared and worked out together. */
    private static final int RUN = 32;

    private final Size from;
    private final int range;
    private final int colourSpace;
    private final YuvMatrix matrix;
    private final Raster small;
    private final int lumaRows;
    private final int colourWidth;

    /** The first column of the frame under each small pixel, and after them the frame's width. */
    private final int[] columns;

    /** For each small row, the samples that it was made from: its rows of luma, and then one of each colour. */
    private final byte[][] seen;

    private final int[] luma = new int[RUN];
    private final int[] cb = new int[RUN];
    private final int[] cr = new int[RUN];
    private byte[] samples;
    private boolean first = true;

    /** Empty unless the frame is of that kind, and at least twice as large each way. */
    static Optional<FrameShrinker> of(AVFrame frame, Size to) {
        return YuvMatrix.of(frame, Byte.SIZE)
                .filter(_ -> isShallow(frame) && frame.width() >= 2 * to.width() && frame.height() >= 2 * to.height())
                .map(matrix -> new FrameShrinker(frame, matrix, to));
    }

    private static boolean isShallow(AVFrame frame) {
        return frame.format() == AV_PIX_FMT_YUV420P || frame.format() == AV_PIX_FMT_YUVJ420P;
    }

    private FrameShrinker(AVFrame frame, YuvMatrix matrix, Size to) {
        this.matrix = matrix;
        from = new Size(frame.width(), frame.height());
        range = frame.color_range();
        colourSpace = frame.colorspace();
        small = new Raster(to);
        lumaRows = Math.max(2, Math.ceilDiv(from.height(), 2 * to.height()));
        colourWidth = Math.ceilDiv(from.width(), 2);
        columns = new int[to.width() + 1];
        Arrays.setAll(columns, x -> (int) Math.round((double) x * from.width() / to.width()));
        samples = new byte[lumaRows * from.width() + 2 * colourWidth];
        seen = new byte[to.height()][samples.length];
    }

    /** A video may change its size or its colours part of the way through. */
    boolean suits(AVFrame frame, Size to) {
        return isShallow(frame)
                && frame.width() == from.width()
                && frame.height() == from.height()
                && frame.color_range() == range
                && frame.colorspace() == colourSpace
                && to.equals(small.size());
    }

    Raster shrink(AVFrame frame) {
        int[] strides = {frame.linesize(0), frame.linesize(1), frame.linesize(2)};
        ByteBuffer[] planes = new ByteBuffer[strides.length];
        Arrays.setAll(planes, plane -> CameraColours.samples(frame, plane));
        for (int y = 0; y < seen.length; y++) {
            read(planes, strides, y);
            if (first || !Arrays.equals(samples, seen[y])) {
                update(y);
            }
        }
        first = false;
        return small.copy();
    }

    private void read(ByteBuffer[] planes, int[] strides, int y) {
        double rows = (double) from.height() / seen.length;
        for (int row = 0; row < lumaRows; row++) {
            int source = (int) (rows * (y + (row + 0.25) / lumaRows));
            planes[0].get(source * strides[0], samples, row * from.width(), from.width());
        }
        int middle = (int) (rows * (y + 0.25) / 2);
        planes[1].get(middle * strides[1], samples, colourStart(0), colourWidth);
        planes[2].get(middle * strides[2], samples, colourStart(1), colourWidth);
    }

    private int colourStart(int which) {
        return lumaRows * from.width() + which * colourWidth;
    }

    private void update(int y) {
        byte[] before = seen[y];
        for (int left = 0; left < small.width(); left += RUN) {
            int count = Math.min(RUN, small.width() - left);
            if (first || differs(before, columns[left], columns[left + count])) {
                average(left, count);
                matrix.mix(luma, cb, cr);
                System.arraycopy(luma, 0, small.pixels(), y * small.width() + left, count);
            }
        }
        seen[y] = samples;
        samples = before;
    }

    private boolean differs(byte[] before, int left, int right) {
        for (int row = 0; row < lumaRows + 2; row++) {
            boolean isLuma = row < lumaRows;
            int start = isLuma ? row * from.width() + left : colourStart(row - lumaRows) + left / 2;
            int end = start + (isLuma ? right - left : (right + 1) / 2 - left / 2);
            if (!Arrays.equals(samples, start, end, before, start, end)) {
                return true;
            }
        }
        return false;
    }

    private void average(int left, int count) {
        byte[] all = samples;
        int width = from.width();
        int blues = colourStart(0);
        int reds = colourStart(1);
        for (int x = 0; x < count; x++) {
            int start = columns[left + x];
            int end = columns[left + x + 1];
            int sum = 0;
            for (int row = 0; row < blues; row += width) {
                for (int i = row + start; i < row + end; i++) {
                    sum += all[i] & 255;
                }
            }
            int area = lumaRows * (end - start);
            luma[x] = (sum + area / 2) / area;
            int near = start / 2;
            int far = (end - 1) / 2;
            cb[x] = ((all[blues + near] & 255) + (all[blues + far] & 255)) * (YuvMatrix.SIXTEENTHS / 2);
            cr[x] = ((all[reds + near] & 255) + (all[reds + far] & 255)) * (YuvMatrix.SIXTEENTHS / 2);
        }
    }
}
