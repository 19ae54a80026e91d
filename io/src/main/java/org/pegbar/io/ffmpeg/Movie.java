package org.pegbar.io.ffmpeg;

import static org.bytedeco.ffmpeg.global.avformat.*;
import static org.bytedeco.ffmpeg.global.avutil.*;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.javacpp.BytePointer;
import org.jspecify.annotations.Nullable;
import org.pegbar.cel.Box;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Footage;
import org.pegbar.cel.picture.MixedSound;
import org.pegbar.timing.FrameRate;

/** A video file being written at a constant rate, with the footage's sound. It is tagged as what it holds, limited-range BT.709 with sRGB's transfer: Apple's players lighten video that has BT.709's own. */
public final class Movie implements AutoCloseable {
    static final String UNWRITTEN = "cannot be written";

    private final AVFormatContext container = new AVFormatContext(null);
    private final AVIOContext output = new AVIOContext(null);
    private final List<Encoder> encoders = new ArrayList<>();
    private final Footage footage;
    private final boolean repeatable;
    private final Encoder video;
    private final @Nullable SoundEncoder sound;
    private List<Box> changed = List.of();
    private int written;

    /** One plane of a frame: rows of equal length, with nothing between them. */
    public record Samples(byte[] bytes, int rowBytes) {}

    /** Starts a file whose frames are of this size, which may be the footage's with padding. */
    public Movie(Path file, Encoding encoding, Footage footage, Size size) throws IOException {
        this.footage = footage;
        repeatable = encoding.repeatable();
        Ffmpeg.silence();
        try (BytePointer address = Ffmpeg.text(Ffmpeg.address(file));
                BytePointer format = Ffmpeg.text(encoding.container())) {
            Ffmpeg.check(avformat_alloc_output_context2(container, null, format, address), UNWRITTEN);
            video = addStream(encoding.videoCodec(), repeatable);
            openVideo(encoding, size);
            sound = footage.sound().isEmpty()
                    ? null
                    : new SoundEncoder(
                            addStream(encoding.soundCodec(), false),
                            footage.sound().get(),
                            footage.samples());
            Ffmpeg.check(avio_open(output, address, AVIO_FLAG_WRITE), UNWRITTEN);
            // With its index in front, a film plays while it is still being fetched.
            AVDictionary settings = Ffmpeg.dictionary(Map.of("movflags", "+faststart+write_colr"));
            int result = avformat_write_header(container.pb(output), settings);
            av_dict_free(settings);
            Ffmpeg.check(result, UNWRITTEN);
        } catch (IOException | RuntimeException failure) {
            close();
            throw failure;
        }
    }

    private Encoder addStream(String codec, boolean fillsGaps) {
        encoders.add(new Encoder(container, codec, fillsGaps));
        return encoders.getLast();
    }

    private void openVideo(Encoding encoding, Size size) throws IOException {
        FrameRate rate = footage.rate();
        int format = av_get_pix_fmt(encoding.pixelFormat());
        video.context()
                .width(size.width())
                .height(size.height())
                .pix_fmt(format)
                .sample_aspect_ratio(av_make_q(1, 1))
                .time_base(av_make_q(rate.denominator(), rate.numerator()))
                .framerate(av_make_q(rate.numerator(), rate.denominator()))
                .colorspace(AVCOL_SPC_BT709)
                .color_primaries(AVCOL_PRI_BT709)
                .color_trc(AVCOL_TRC_IEC61966_2_1)
                .color_range(AVCOL_RANGE_MPEG)
                .chroma_sample_location(AVCHROMA_LOC_CENTER)
                .field_order(org.bytedeco.ffmpeg.global.avcodec.AV_FIELD_PROGRESSIVE)
                .thread_count(0);
        video.open(encoding.videoOptions());
        AVFrame frame = video.frame()
                .width(size.width())
                .height(size.height())
                .format(format)
                .colorspace(AVCOL_SPC_BT709)
                .color_primaries(AVCOL_PRI_BT709)
                .color_trc(AVCOL_TRC_IEC61966_2_1)
                .color_range(AVCOL_RANGE_MPEG)
                .duration(1);
        Ffmpeg.check(av_frame_get_buffer(frame, 0), UNWRITTEN);
    }

    /** Copies in the picture for the frames that follow. It differs from the last frame shot only within the boxes. */
    public void show(List<Samples> planes, List<Box> boxes) throws IOException {
        AVFrame frame = video.frame();
        Ffmpeg.check(av_frame_make_writable(frame), UNWRITTEN);
        for (int index = 0; index < planes.size(); index++) {
            copy(planes.get(index), frame.data(index), frame.linesize(index));
        }
        changed = boxes;
    }

    /** Adds a frame of the picture on show, and the sound that goes with it. */
    public void shoot() throws IOException {
        if (!changed.isEmpty() || !repeatable || written == footage.frames() - 1) {
            ChangeHint.attach(video.frame().pts(written), changed);
            video.send();
        }
        changed = List.of();
        written++;
        if (sound != null) {
            sound.writeUpTo(footage.rate().ticks(written, MixedSound.SAMPLES_PER_SECOND));
        }
    }

    private static void copy(Samples plane, BytePointer rows, long stride) {
        if (stride == plane.rowBytes()) {
            rows.put(plane.bytes());
            return;
        }
        for (int row = 0; row < plane.bytes().length / plane.rowBytes(); row++) {
            rows.position(row * stride).put(plane.bytes(), row * plane.rowBytes(), plane.rowBytes());
        }
    }

    /** Completes the file. */
    public void finish() throws IOException {
        for (Encoder encoder : encoders) {
            encoder.finish();
        }
        Ffmpeg.check(av_write_trailer(container), UNWRITTEN);
        Ffmpeg.check(avio_closep(output), UNWRITTEN);
    }

    @Override
    public void close() {
        encoders.forEach(Encoder::close);
        avio_closep(output);
        avformat_free_context(container);
    }
}
