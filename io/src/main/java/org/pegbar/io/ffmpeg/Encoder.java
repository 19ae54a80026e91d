package org.pegbar.io.ffmpeg;

import static org.bytedeco.ffmpeg.global.avcodec.*;
import static org.bytedeco.ffmpeg.global.avformat.*;
import static org.bytedeco.ffmpeg.global.avutil.*;

import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.jspecify.annotations.Nullable;
import org.pegbar.io.h264.RepeatedFrame;

/** One stream of a film being written: frames go in, and packets go out to the container. */
final class Encoder implements AutoCloseable {
    private static final int PRORES_TRANSFER_AT = 23;

    private final AVFormatContext container;
    private final AVCodec codec;
    private final AVCodecContext context;
    private final AVStream stream;
    private final Encoding.Holds holds;
    private final AVFrame frame = av_frame_alloc();
    private final AVPacket packet = av_packet_alloc();
    private final AVPacket previous = av_packet_alloc();
    private final AVPacket outgoing = av_packet_alloc();
    private @Nullable RepeatedFrame repeats;
    private Sink sink = this::store;

    /** Where packets go. Their times are in the encoder's own ticks. */
    @FunctionalInterface
    interface Sink {
        void accept(AVPacket packet) throws IOException;
    }

    /** Unless holds are encoded, frames that are never sent are written as the one before again. */
    Encoder(AVFormatContext container, String codecName, Encoding.Holds holds) {
        this.container = container;
        this.holds = holds;
        codec = Objects.requireNonNull(avcodec_find_encoder_by_name(codecName), codecName);
        context = avcodec_alloc_context3(codec);
        stream = avformat_new_stream(container, null);
    }

    /** The settings, to be made before {@link #open}. */
    AVCodecContext context() {
        return context;
    }

    /** The frame that {@link #send} encodes. */
    AVFrame frame() {
        return frame;
    }

    void open(Map<String, String> options) throws IOException {
        if ((container.oformat().flags() & AVFMT_GLOBALHEADER) != 0) {
            context.flags(context.flags() | AV_CODEC_FLAG_GLOBAL_HEADER);
        }
        AVDictionary settings = Ffmpeg.dictionary(options);
        int result = avcodec_open2(context, codec, settings);
        av_dict_free(settings);
        Ffmpeg.check(result, "this format cannot hold a film of this size and rate");
        Ffmpeg.check(avcodec_parameters_from_context(stream.codecpar(), context), Movie.UNWRITTEN);
        stream.time_base(context.time_base()).avg_frame_rate(context.framerate());
        repeats = holds == Encoding.Holds.REPEATED ? new RepeatedFrame(header()) : null;
    }

    void send() throws IOException {
        Ffmpeg.check(avcodec_send_frame(context, frame), Movie.UNWRITTEN);
        drain();
    }

    void finish() throws IOException {
        Ffmpeg.check(avcodec_send_frame(context, null), Movie.UNWRITTEN);
        drain();
    }

    private void drain() throws IOException {
        while (receive()) {
            if (context.codec_type() == AVMEDIA_TYPE_VIDEO) {
                packet.duration(1);
            }
            if (context.codec_id() == AV_CODEC_ID_PRORES) {
                // One of the two encoders leaves sRGB's transfer out of each frame's header, which readers trust first.
                Ffmpeg.check(av_packet_make_writable(packet), Movie.UNWRITTEN);
                packet.data().put(PRORES_TRANSFER_AT, (byte) context.color_trc());
            }
            while (holds != Encoding.Holds.ENCODED && previous.size() > 0 && previous.pts() + 1 < packet.pts()) {
                if (repeats != null) {
                    replacePrevious(repeats.after(Ffmpeg.bytes(previous.data(), previous.size())));
                }
                sink.accept(previous.pts(previous.pts() + 1).dts(previous.dts() + 1));
            }
            sink.accept(packet);
            av_packet_unref(previous);
            av_packet_move_ref(previous, packet);
        }
    }

    private void replacePrevious(byte[] frame) throws IOException {
        long time = previous.pts();
        av_packet_unref(previous);
        Ffmpeg.check(av_new_packet(previous, frame.length), Movie.UNWRITTEN);
        previous.pts(time).dts(time).duration(1).data().put(frame);
    }

    private boolean receive() throws IOException {
        int result = avcodec_receive_packet(context, packet);
        return result != AVERROR_EAGAIN() && result != AVERROR_EOF && Ffmpeg.check(result, Movie.UNWRITTEN) == 0;
    }

    /** From now on, packets go there and not to the container. */
    void divert(Sink elsewhere) {
        sink = elsewhere;
    }

    /** What a decoder must be told before the first packet. */
    byte[] header() {
        return context.extradata_size() == 0
                ? new byte[0]
                : Ffmpeg.bytes(context.extradata(), context.extradata_size());
    }

    /** Puts a packet in the container. */
    void store(AVPacket encoded) throws IOException {
        Ffmpeg.check(av_packet_ref(outgoing, encoded), Movie.UNWRITTEN);
        av_packet_rescale_ts(outgoing, context.time_base(), stream.time_base());
        Ffmpeg.check(av_interleaved_write_frame(container, outgoing.stream_index(stream.index())), Movie.UNWRITTEN);
    }

    @Override
    public void close() {
        av_packet_free(outgoing);
        av_packet_free(previous);
        av_packet_free(packet);
        av_frame_free(frame);
        avcodec_free_context(context);
    }
}
