package org.pegbar.io.ffmpeg;

import static org.bytedeco.ffmpeg.global.avutil.*;
import static org.bytedeco.ffmpeg.global.swscale.*;

import java.io.IOException;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.avutil.AVFrameSideData;
import org.bytedeco.ffmpeg.swscale.SwsContext;
import org.bytedeco.javacpp.IntPointer;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.io.ColourProfile;

/** Converts decoded frames to plain pixels of any size, by the colour matrix and range that they are tagged with. */
final class Scaler implements AutoCloseable {
    /** Players take untagged video with more rows than PAL as BT.709, and the rest as BT.601. */
    private static final int STANDARD_DEFINITION_ROWS = 576;

    private static final int EXACT = SWS_BICUBIC | SWS_ACCURATE_RND | SWS_FULL_CHR_H_INT;

    private final SwsContext context = sws_alloc_context();
    private final AVFrame scaled = av_frame_alloc();

    Raster raster(AVFrame frame, Size size) throws IOException {
        return raster(frame, size, size.width() >= frame.width() ? EXACT : SWS_AREA);
    }

    /** Several times as quick at the frame's own size, where its colours are not interpolated. */
    Raster quickRaster(AVFrame frame, Size size) throws IOException {
        return raster(frame, size, SWS_AREA);
    }

    private Raster raster(AVFrame frame, Size size, int flags) throws IOException {
        scale(frame, size, flags);
        Raster raster = new Raster(size);
        int[] pixels = raster.pixels();
        IntPointer rows = new IntPointer(scaled.data(0));
        long stride = scaled.linesize(0) / Integer.BYTES;
        for (int y = 0; y < size.height(); y++) {
            rows.position(y * stride).get(pixels, y * size.width(), size.width());
        }
        AVFrameSideData profile = av_frame_get_side_data(frame, AV_FRAME_DATA_ICC_PROFILE);
        if (profile != null) {
            byte[] bytes = new byte[(int) profile.size()];
            profile.data().get(bytes);
            new ColourProfile(bytes).convertToSrgb(raster);
        }
        if ((av_pix_fmt_desc_get(frame.format()).flags() & AV_PIX_FMT_FLAG_ALPHA) != 0) {
            Pixels.premultiply(pixels);
        }
        return raster;
    }

    /** A much smaller raster from every other row of a frame, in half the time. */
    Raster roughRaster(AVFrame frame, Size size) throws IOException {
        AVFrame halved = av_frame_clone(frame);
        try {
            tag(halved);
            halved.height(frame.height() / 4 * 2);
            for (int plane = 0; plane < av_pix_fmt_count_planes(frame.format()); plane++) {
                halved.linesize(plane, 2 * frame.linesize(plane));
            }
            return raster(halved, size);
        } finally {
            av_frame_free(halved);
        }
    }

    private static void tag(AVFrame frame) {
        if (frame.colorspace() == AVCOL_SPC_UNSPECIFIED) {
            frame.colorspace(frame.height() > STANDARD_DEFINITION_ROWS ? AVCOL_SPC_BT709 : AVCOL_SPC_SMPTE170M);
        }
    }

    private void scale(AVFrame frame, Size size, int flags) throws IOException {
        tag(frame);
        frame.flags(frame.flags() & ~AVFrame.AV_FRAME_FLAG_INTERLACED);
        if (scaled.width() != size.width() || scaled.height() != size.height()) {
            av_frame_unref(scaled);
            scaled.width(size.width()).height(size.height()).format(AV_PIX_FMT_BGRA);
            Ffmpeg.check(av_frame_get_buffer(scaled, 0), "a frame is too large");
        }
        // Ordinary video is shown on an sRGB screen as it is; only high dynamic range needs its tones mapped.
        boolean highRange = frame.color_trc() == AVCOL_TRC_SMPTE2084 || frame.color_trc() == AVCOL_TRC_ARIB_STD_B67;
        if (!highRange) {
            frame.color_primaries(AVCOL_PRI_BT709).color_trc(AVCOL_TRC_BT709);
        }
        scaled.color_primaries(AVCOL_PRI_BT709).color_trc(AVCOL_TRC_BT709).color_range(AVCOL_RANGE_JPEG);
        context.flags(flags).intent(SWS_INTENT_PERCEPTUAL);
        Ffmpeg.check(sws_scale_frame(context, scaled, frame), "its colours cannot be converted");
    }

    @Override
    public void close() {
        av_frame_free(scaled);
        sws_free_context(context);
    }
}
