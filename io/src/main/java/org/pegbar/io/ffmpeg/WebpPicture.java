package org.pegbar.io.ffmpeg;

import static org.bytedeco.ffmpeg.global.avcodec.*;
import static org.bytedeco.ffmpeg.global.avutil.*;

import java.io.IOException;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;

/** Decodes a still WebP that is in memory. */
public final class WebpPicture {
    private static final String DAMAGED = "the WebP is damaged or cut off";

    private WebpPicture() {}

    /** A failure does not name the file. */
    public static Raster decode(byte[] webp) throws IOException {
        Ffmpeg.silence();
        AVCodecContext codec = avcodec_alloc_context3(avcodec_find_decoder(AV_CODEC_ID_WEBP));
        AVPacket packet = av_packet_alloc();
        AVFrame frame = av_frame_alloc();
        try (Scaler scaler = new Scaler()) {
            codec.max_pixels(Size.MOST_PIXELS);
            Ffmpeg.check(avcodec_open2(codec, null, (AVDictionary) null), "WebP cannot be decoded");
            Ffmpeg.check(av_new_packet(packet, webp.length), "a picture is too large");
            packet.data().put(webp);
            Ffmpeg.check(avcodec_send_packet(codec, packet), DAMAGED);
            Ffmpeg.check(avcodec_receive_frame(codec, frame), DAMAGED);
            return scaler.raster(frame, new Size(frame.width(), frame.height()));
        } finally {
            av_frame_free(frame);
            av_packet_free(packet);
            avcodec_free_context(codec);
        }
    }
}
