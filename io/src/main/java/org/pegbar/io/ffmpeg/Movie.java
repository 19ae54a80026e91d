package org.pegbar.io.ffmpeg;

import static org.bytedeco.ffmpeg.global.avformat.*;
import static org.bytedeco.ffmpeg.global.avutil.*;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.javacpp.BytePointer;
import org.jspecify.annotations.Nullable;
import org.pegbar.cel.Box;
import org.pegbar.cel.Progress;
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
    private final Encoding.Holds holds;
    private final Encoder video;
    private final @Nullable SoundEncoder sound;
    private List<Box> changed = List.of();
    private int written;
    private boolean lastWasSent;
    private PieceFile.@Nullable Writer piece;

    /** One plane of a frame: rows of equal length, with nothing between them. */
    public record Samples(byte[] bytes, int rowBytes) {}

    /** Starts a file whose frames are of this size, which may be the footage's with padding. */
    public static Movie create(Path file, Encoding encoding, Footage footage, Size size) throws IOException {
        Movie movie = new Movie(file, encoding, footage, size);
        try (BytePointer address = Ffmpeg.text(Ffmpeg.address(file))) {
            Ffmpeg.check(avio_open(movie.output, address, AVIO_FLAG_WRITE), UNWRITTEN);
            // With its index in front, a film plays while it is still being fetched.
            AVDictionary settings = Ffmpeg.dictionary(Map.of("movflags", "+faststart+write_colr"));
            int result = avformat_write_header(movie.container.pb(movie.output), settings);
            av_dict_free(settings);
            Ffmpeg.check(result, UNWRITTEN);
            return movie;
        } catch (IOException | RuntimeException failure) {
            movie.close();
            throw failure;
        }
    }

    /** Starts a piece of a film, which holds only its compressed pictures, for {@link #join}. */
    public static Movie piece(Path file, Encoding encoding, Footage silent, Size size) throws IOException {
        Movie movie = new Movie(file, encoding, silent, size);
        movie.divert(movie.video, file);
        return movie;
    }

    /** Writes the compressed sound of a whole film, for {@link #join}. It is one piece, since a seam in it would click. */
    public static void soundPiece(Path file, Encoding encoding, Footage footage, Size size) throws IOException {
        try (Movie movie = new Movie(file, encoding, footage, size)) {
            movie.divert(movie.encoders.getLast(), file);
            Objects.requireNonNull(movie.sound).writeUpTo(footage.samples());
            movie.finish();
        }
    }

    private void divert(Encoder encoder, Path file) throws IOException {
        try {
            piece = new PieceFile.Writer(file, encoder);
        } catch (IOException failure) {
            close();
            throw failure;
        }
        encoder.divert(piece::add);
    }

    private Movie(Path file, Encoding encoding, Footage footage, Size size) throws IOException {
        this.footage = footage;
        holds = encoding.holds();
        Ffmpeg.silence();
        try (BytePointer address = Ffmpeg.text(Ffmpeg.address(file));
                BytePointer format = Ffmpeg.text(encoding.container())) {
            Ffmpeg.check(avformat_alloc_output_context2(container, null, format, address), UNWRITTEN);
            video = addStream(encoding.videoCodec(), holds);
            openVideo(encoding, size);
            sound = footage.sound().isEmpty()
                    ? null
                    : new SoundEncoder(
                            addStream(encoding.soundCodec(), Encoding.Holds.ENCODED),
                            footage.sound().get(),
                            footage.samples());
        } catch (IOException | RuntimeException failure) {
            close();
            throw failure;
        }
    }

    private Encoder addStream(String codec, Encoding.Holds holds) {
        encoders.add(new Encoder(container, codec, holds));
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
        boolean needless = holds == Encoding.Holds.COPIED || (holds == Encoding.Holds.REPEATED && lastWasSent);
        lastWasSent = !changed.isEmpty() || !needless || written == footage.frames() - 1;
        if (lastWasSent) {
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
        if (piece != null) {
            piece.finish();
            return;
        }
        for (Encoder encoder : encoders) {
            encoder.finish();
        }
        writeTrailer();
    }

    /** Completes the file from pieces, in place of frames. The sound's piece is read only if the footage has sound. */
    public void join(List<Path> pictures, Path soundPiece, Progress progress) throws IOException {
        // Frames are stored up to this many ahead of when they show, as the encoder would have had it.
        int lead = video.context().has_b_frames();
        try (PieceFile.Reader heard = sound == null ? null : new PieceFile.Reader(soundPiece, encoders.getLast())) {
            for (Path file : pictures) {
                try (PieceFile.Reader seen = new PieceFile.Reader(file, video)) {
                    int start = written;
                    for (AVPacket packet = seen.next(); packet != null; packet = seen.next()) {
                        video.store(packet.pts(start + packet.pts()).dts(written++ - lead));
                        copySound(heard, footage.rate().ticks(written, MixedSound.SAMPLES_PER_SECOND));
                    }
                }
                progress.reached(written, footage.frames());
            }
            copySound(heard, Long.MAX_VALUE);
        }
        writeTrailer();
    }

    private void copySound(PieceFile.@Nullable Reader heard, long upToSample) throws IOException {
        while (heard != null && heard.reached() < upToSample) {
            AVPacket packet = heard.next();
            if (packet == null) {
                return;
            }
            encoders.getLast().store(packet.dts(packet.pts()));
        }
    }

    private void writeTrailer() throws IOException {
        Ffmpeg.check(av_write_trailer(container), UNWRITTEN);
        Ffmpeg.check(avio_closep(output), UNWRITTEN);
    }

    @Override
    public void close() throws IOException {
        encoders.forEach(Encoder::close);
        avio_closep(output);
        avformat_free_context(container);
        if (piece != null) {
            piece.close();
        }
    }
}
