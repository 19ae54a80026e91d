package org.pegbar.io.ffmpeg;

import static org.bytedeco.ffmpeg.global.avutil.*;
import static org.bytedeco.ffmpeg.global.swscale.*;

import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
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

    static final int EXACT = SWS_BICUBIC | SWS_ACCURATE_RND | SWS_FULL_CHR_H_INT;

    private final SwsContext context = sws_alloc_context();
    private final AVFrame scaled = av_frame_alloc();
    private Optional<FrameShrinker> shrinker = Optional.empty();

    Raster raster(AVFrame frame, Size size) throws IOException {
        return raster(frame, size, size.width() >= frame.width() ? EXACT : SWS_AREA);
    }

    /** Several times as quick at the frame's own size, where its colours are not interpolated. */
    Raster quickRaster(AVFrame frame, Size size) throws IOException {
        return raster(frame, size, SWS_AREA);
    }

    private Raster raster(AVFrame frame, Size size, int flags) throws IOException {
        boolean alpha = (av_pix_fmt_desc_get(frame.format()).flags() & AV_PIX_FMT_FLAG_ALPHA) != 0;
        boolean wide = isWide(frame);
        Raster raster = scale(frame, size, flags, wide ? AV_PIX_FMT_X2RGB10 : AV_PIX_FMT_BGRA);
        int[] pixels = raster.pixels();
        if (wide) {
            new WideColour(frame).convert(raster);
        }
        if (wide && alpha) {
            int[] cover = scale(frame, size, flags, AV_PIX_FMT_BGRA).pixels();
            Arrays.setAll(pixels, at -> pixels[at] & (cover[at] | 0xffffff));
        }
        AVFrameSideData profile = av_frame_get_side_data(frame, AV_FRAME_DATA_ICC_PROFILE);
        if (profile != null && !wide) {
            new ColourProfile(Ffmpeg.bytes(profile.data(), profile.size())).convertToSrgb(raster);
        }
        if (alpha) {
            Pixels.premultiply(pixels);
        }
        return raster;
    }

    /** A much smaller raster from every other row of a frame, in half the time or less. */
    Raster roughRaster(AVFrame frame, Size size) throws IOException {
        tag(frame);
        if (shrinker.filter(last -> last.suits(frame, size)).isEmpty()) {
            shrinker = FrameShrinker.of(frame, size);
        }
        boolean plain = !isWide(frame) && av_frame_get_side_data(frame, AV_FRAME_DATA_ICC_PROFILE) == null;
        return plain && shrinker.isPresent() ? shrinker.get().shrink(frame) : fromEveryOtherRow(frame, size);
    }

    private Raster fromEveryOtherRow(AVFrame frame, Size size) throws IOException {
        AVFrame halved = av_frame_clone(frame);
        try {
            halved.height(frame.height() / 4 * 2);
            for (int plane = 0; plane < av_pix_fmt_count_planes(frame.format()); plane++) {
                halved.linesize(plane, 2 * frame.linesize(plane));
            }
            return raster(halved, size);
        } finally {
            av_frame_free(halved);
        }
    }

    /** Gives a frame the profile that its container had, unless it has its own. */
    static void giveProfile(AVFrame frame, byte[] profile) {
        if (av_frame_get_side_data(frame, AV_FRAME_DATA_ICC_PROFILE) == null) {
            av_frame_new_side_data(frame, AV_FRAME_DATA_ICC_PROFILE, profile.length)
                    .data()
                    .put(profile);
        }
    }

    private static void tag(AVFrame frame) {
        if (frame.colorspace() == AVCOL_SPC_UNSPECIFIED) {
            frame.colorspace(frame.height() > STANDARD_DEFINITION_ROWS ? AVCOL_SPC_BT709 : AVCOL_SPC_SMPTE170M);
        }
    }

    /** Ordinary video is shown on an sRGB screen as it is. */
    private static boolean isWide(AVFrame frame) {
        return frame.color_trc() == AVCOL_TRC_SMPTE2084
                || frame.color_trc() == AVCOL_TRC_ARIB_STD_B67
                || frame.color_primaries() == AVCOL_PRI_BT2020
                || frame.color_primaries() == AVCOL_PRI_SMPTE432;
    }

    private Raster scale(AVFrame frame, Size size, int flags, int format) throws IOException {
        tag(frame);
        boolean ownSize = size.width() == frame.width() && size.height() == frame.height();
        Optional<Raster> direct = ownSize && flags == EXACT
                ? CameraColours.convert(frame, format == AV_PIX_FMT_BGRA ? 8 : 10)
                : Optional.empty();
        return direct.isPresent() ? direct.get() : scaleByLibrary(frame, size, flags, format);
    }

    Raster scaleByLibrary(AVFrame frame, Size size, int flags, int format) throws IOException {
        frame.flags(frame.flags() & ~AVFrame.AV_FRAME_FLAG_INTERLACED);
        if (scaled.width() != size.width() || scaled.height() != size.height() || scaled.format() != format) {
            av_frame_unref(scaled);
            scaled.width(size.width()).height(size.height()).format(format);
            Ffmpeg.check(av_frame_get_buffer(scaled, 0), "a frame is too large");
        }
        // With the same tags on both sides, the library leaves tones and gamut alone.
        AVFrame plain = av_frame_clone(frame).color_primaries(AVCOL_PRI_BT709).color_trc(AVCOL_TRC_BT709);
        av_frame_remove_side_data(plain, AV_FRAME_DATA_MASTERING_DISPLAY_METADATA);
        scaled.color_primaries(AVCOL_PRI_BT709).color_trc(AVCOL_TRC_BT709).color_range(AVCOL_RANGE_JPEG);
        int result = sws_scale_frame(context.flags(flags), scaled, plain);
        av_frame_free(plain);
        Ffmpeg.check(result, "its colours cannot be converted");
        Raster raster = new Raster(size);
        IntPointer rows = new IntPointer(scaled.data(0));
        long stride = scaled.linesize(0) / Integer.BYTES;
        for (int y = 0; y < size.height(); y++) {
            rows.position(y * stride).get(raster.pixels(), y * size.width(), size.width());
        }
        return raster;
    }

    @Override
    public void close() {
        av_frame_free(scaled);
        sws_free_context(context);
    }
}
