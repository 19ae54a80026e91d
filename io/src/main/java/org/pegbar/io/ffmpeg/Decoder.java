package org.pegbar.io.ffmpeg;

import static org.bytedeco.ffmpeg.global.avcodec.*;
import static org.bytedeco.ffmpeg.global.avformat.*;
import static org.bytedeco.ffmpeg.global.avutil.*;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.OptionalDouble;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVIndexEntry;
import org.bytedeco.ffmpeg.avformat.AVInputFormat;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.PointerPointer;
import org.jspecify.annotations.Nullable;
import org.pegbar.cel.Size;

/** Decodes the main video or sound stream of a file or a device, frame after frame. */
final class Decoder implements AutoCloseable {
    /** Playlists and the like are left out: they name other files and addresses. */
    private static final Map<String, String> PLAIN_FILES = Map.of(
            "protocol_whitelist",
            "file",
            "format_whitelist",
            "mov,matroska,avi,mpegts,mpeg,flv,ogg,asf,mxf,dv,nut,ivf,yuv4mpegpipe,gif,webp_pipe,"
                    + "wav,w64,aiff,caf,mp3,flac,aac");

    private static final String CUT_OFF = "the file is cut off";
    private static final String DAMAGED = "the file is damaged or cut off";

    /** Containers round their length, and some count a last frame that their packets do not. */
    private static final double LENGTH_SLACK_SECONDS = 0.5;

    private final AVFormatContext container = new AVFormatContext(null);
    private final AVPacket packet = av_packet_alloc();
    private final AVFrame frame = av_frame_alloc();
    private final AVCodecContext codec;
    private final AVStream stream;
    private double readUpToSeconds;
    private double longestPacketSeconds;

    static Decoder open(Path file, int mediaType) throws IOException {
        long bytes = Files.size(file);
        Decoder decoder = new Decoder(Ffmpeg.address(file), null, PLAIN_FILES, mediaType);
        int entries = avformat_index_get_entries_count(decoder.stream);
        AVIndexEntry last = entries == 0 ? null : avformat_index_get_entry(decoder.stream, entries - 1);
        if (last != null && last.pos() > bytes) {
            decoder.close();
            throw new IOException(CUT_OFF);
        }
        return decoder;
    }

    Decoder(String address, @Nullable AVInputFormat format, Map<String, String> options, int mediaType)
            throws IOException {
        Ffmpeg.silence();
        String kind = mediaType == AVMEDIA_TYPE_VIDEO ? "video" : "sound";
        AVDictionary settings = Ffmpeg.dictionary(options);
        codec = avcodec_alloc_context3(null);
        try (BytePointer name = Ffmpeg.text(address)) {
            Ffmpeg.check(
                    avformat_open_input(container, name, format, settings),
                    format == null ? "not " + kind + " that Pegbar reads, or cut off" : "cannot be opened");
            Ffmpeg.check(avformat_find_stream_info(container, (PointerPointer<?>) null), DAMAGED);
            int index = mainStream(mediaType);
            if (index < 0) {
                throw new IOException("there is no " + kind + " in it");
            }
            stream = container.streams(index);
            Ffmpeg.check(avcodec_parameters_to_context(codec, stream.codecpar()), DAMAGED);
            // Frames decoded side by side come out late, which a live camera cannot afford.
            codec.thread_count(format == null ? 0 : 1).pkt_timebase(stream.time_base());
            codec.max_pixels(Size.MOST_PIXELS);
            Ffmpeg.check(
                    avcodec_open2(codec, codecFor(stream), (AVDictionary) null), "its " + kind + " cannot be decoded");
        } catch (IOException | RuntimeException failure) {
            close();
            throw failure;
        } finally {
            av_dict_free(settings);
        }
    }

    /** FFmpeg's own VP8 and VP9 decoders drop alpha, and its AV1 decoder needs hardware. */
    private static @Nullable AVCodec codecFor(AVStream stream) {
        int id = stream.codecpar().codec_id();
        boolean alpha = av_dict_get(stream.metadata(), "alpha_mode", null, 0) != null;
        if (alpha && (id == AV_CODEC_ID_VP8 || id == AV_CODEC_ID_VP9)) {
            return avcodec_find_decoder_by_name(id == AV_CODEC_ID_VP9 ? "libvpx-vp9" : "libvpx");
        }
        return id == AV_CODEC_ID_AV1 ? avcodec_find_decoder_by_name("libaom-av1") : avcodec_find_decoder(id);
    }

    AVFormatContext container() {
        return container;
    }

    AVStream stream() {
        return stream;
    }

    void skipDeblocking() {
        codec.skip_loop_filter(AVDISCARD_ALL);
    }

    /** The frame that {@link #next} last decoded. */
    AVFrame frame() {
        return frame;
    }

    /** The time of the frame on the file's own clock, if it has one. */
    OptionalDouble seconds() {
        long stamp = frame.best_effort_timestamp();
        return stamp == AV_NOPTS_VALUE ? OptionalDouble.empty() : OptionalDouble.of(stamp * av_q2d(stream.time_base()));
    }

    /** The length that the file states, or 0. */
    double lengthSeconds() {
        return Math.max(0, container.duration()) / (double) AV_TIME_BASE;
    }

    /** When the file's video starts, if it has any. */
    OptionalDouble videoStartSeconds() {
        int index = mainStream(AVMEDIA_TYPE_VIDEO);
        AVStream video = index < 0 ? null : container.streams(index);
        return video == null || video.start_time() == AV_NOPTS_VALUE
                ? OptionalDouble.empty()
                : OptionalDouble.of(video.start_time() * av_q2d(video.time_base()));
    }

    /** The index of the main stream of a type, or -1. The cover of an album is not video. */
    int mainStream(int mediaType) {
        int index = av_find_best_stream(container, mediaType, -1, -1, (AVCodec) null, 0);
        return index < 0 || (container.streams(index).disposition() & AV_DISPOSITION_ATTACHED_PIC) != 0 ? -1 : index;
    }

    /** Decodes one more frame, if there is one. */
    boolean next() throws IOException {
        int result = avcodec_receive_frame(codec, frame);
        while (result == AVERROR_EAGAIN()) {
            feed();
            result = avcodec_receive_frame(codec, frame);
        }
        return result != AVERROR_EOF && Ffmpeg.check(result, DAMAGED) == 0;
    }

    private void feed() throws IOException {
        int result = av_read_frame(container, packet);
        if (result == AVERROR_EAGAIN()) {
            av_usleep(1000);
        } else if (result == AVERROR_EOF) {
            requireStatedLength();
            Ffmpeg.check(avcodec_send_packet(codec, null), DAMAGED);
        } else {
            Ffmpeg.check(result, DAMAGED);
            noteTime();
            int sent = packet.stream_index() == stream.index() ? avcodec_send_packet(codec, packet) : 0;
            av_packet_unref(packet);
            // Tags and padding between the frames of a sound file are common, and every player steps over them.
            if (sent != AVERROR_INVALIDDATA || codec.codec_type() != AVMEDIA_TYPE_AUDIO) {
                Ffmpeg.check(sent, DAMAGED);
            }
        }
    }

    private void noteTime() {
        long stamp = packet.pts() == AV_NOPTS_VALUE ? packet.dts() : packet.pts();
        if (stamp != AV_NOPTS_VALUE) {
            double tick = av_q2d(container.streams(packet.stream_index()).time_base());
            readUpToSeconds = Math.max(readUpToSeconds, (stamp + packet.duration()) * tick);
            longestPacketSeconds = Math.max(longestPacketSeconds, packet.duration() * tick);
        }
    }

    private void requireStatedLength() throws IOException {
        // An MP3's header counts its packets, and encoders differ only in whether it counts itself.
        double slack =
                container.iformat().name().getString().equals("mp3") ? longestPacketSeconds : LENGTH_SLACK_SECONDS;
        if (container.duration_estimation_method() == AVFMT_DURATION_FROM_STREAM
                && readUpToSeconds + longestPacketSeconds + slack < lengthSeconds()) {
            throw new IOException(CUT_OFF);
        }
    }

    @Override
    public void close() {
        av_frame_free(frame);
        av_packet_free(packet);
        avcodec_free_context(codec);
        avformat_close_input(container);
    }
}
