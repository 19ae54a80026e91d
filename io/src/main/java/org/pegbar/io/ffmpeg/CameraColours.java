package org.pegbar.io.ffmpeg;

import static org.bytedeco.ffmpeg.global.avutil.*;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import java.util.stream.IntStream;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.pegbar.cel.Raster;

/**
 * Converts the 4:2:0 frames that cameras record to RGB at their own size, with colour interpolated between its samples.
 * FFmpeg's exact conversion is too slow to play, and its quick one leaves colours blocky and a few levels out.
 */
final class CameraColours {
    private static final int BAND_ROWS = 64;

    private final int width;
    private final int height;
    private final boolean deep;
    private final boolean centred;
    private final YuvMatrix matrix;
    private final ByteBuffer[] planes = new ByteBuffer[3];
    private final int[] strides = new int[3];

    /** Pixels of 8 or 10 {@code bits} a channel, if the frame is of a camera's kind. */
    static Optional<Raster> convert(AVFrame frame, int bits) {
        return YuvMatrix.of(frame, bits).map(matrix -> new CameraColours(frame, matrix).raster());
    }

    private CameraColours(AVFrame frame, YuvMatrix matrix) {
        this.matrix = matrix;
        width = frame.width();
        height = frame.height();
        deep = frame.format() == AV_PIX_FMT_YUV420P10LE;
        centred = frame.chroma_location() != AVCHROMA_LOC_LEFT && frame.chroma_location() != AVCHROMA_LOC_TOPLEFT;
        for (int plane = 0; plane < planes.length; plane++) {
            strides[plane] = frame.linesize(plane);
            planes[plane] = samples(frame, plane);
        }
    }

    /** One plane of a 4:2:0 frame, in the frame's own memory. */
    static ByteBuffer samples(AVFrame frame, int plane) {
        long rows = plane == 0 ? frame.height() : Math.ceilDiv(frame.height(), 2);
        return frame.data(plane).capacity(rows * frame.linesize(plane)).asByteBuffer();
    }

    private Raster raster() {
        Raster raster = new Raster(width, height);
        IntStream.range(0, Math.ceilDiv(height, BAND_ROWS))
                .parallel()
                .forEach(band -> new Band().fill(raster, band * BAND_ROWS));
        return raster;
    }

    /** The rows that one thread works in. Each loop uses one index for all its arrays, so that it is vectorised. */
    private final class Band {
        private final int half = Math.ceilDiv(width, 2);
        private final byte[] bytes = new byte[width];
        private final short[] shorts = new short[width];
        private final int[] near = new int[half];
        private final int[] far = new int[half];
        private final int[] luma = new int[width];
        private final int[] cb = new int[2 * half];
        private final int[] cr = new int[2 * half];

        void fill(Raster raster, int top) {
            for (int y = top; y < Math.min(height, top + BAND_ROWS); y++) {
                read(0, y, luma);
                interpolate(1, y, cb);
                interpolate(2, y, cr);
                matrix.mix(luma, cb, cr);
                System.arraycopy(luma, 0, raster.pixels(), y * width, width);
            }
        }

        private void read(int plane, int y, int[] row) {
            if (deep) {
                planes[plane]
                        .slice(y * strides[plane], 2 * row.length)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .asShortBuffer()
                        .get(shorts, 0, row.length);
                for (int x = 0; x < row.length; x++) {
                    row[x] = shorts[x];
                }
            } else {
                planes[plane].get(y * strides[plane], bytes, 0, row.length);
                for (int x = 0; x < row.length; x++) {
                    row[x] = bytes[x] & 255;
                }
            }
        }

        private void interpolate(int plane, int y, int[] row) {
            read(plane, y / 2, near);
            read(plane, Math.clamp(y / 2 + 2L * (y % 2) - 1, 0, (height - 1) / 2), far);
            for (int x = 0; x < half; x++) {
                near[x] = 3 * near[x] + far[x];
            }
            int before = near[0];
            for (int x = 0; x < half; x++) {
                int here = near[x];
                int after = near[Math.min(x + 1, half - 1)];
                row[2 * x] = centred ? 3 * here + before : 4 * here;
                row[2 * x + 1] = centred ? 3 * here + after : 2 * (here + after);
                before = here;
            }
        }
    }
}
