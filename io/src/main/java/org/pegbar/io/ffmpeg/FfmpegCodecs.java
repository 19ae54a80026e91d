package org.pegbar.io.ffmpeg;

import static org.bytedeco.ffmpeg.global.avutil.*;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.SequencedMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.jspecify.annotations.Nullable;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.tile.Digest;
import org.pegbar.film.library.Codecs;
import org.pegbar.film.library.Coded;
import org.pegbar.film.library.Packed;
import org.pegbar.io.PieceCutter;
import org.pegbar.timing.Refusal;

/**
 * Decodes a project's video and sound with FFmpeg. The decoders of the last few stretches stay at hand. Their frames lie
 * outside the heap, where no collector would hurry to free them, so they have a budget of their own and go when idle.
 */
public final class FfmpegCodecs implements Codecs {
    private static final int MOST_DECODERS = 8;
    private static final long BUDGET_BYTES = StretchDecoder.MOST_BYTES * 4 / 3;
    private static final int IDLE_SECONDS = 30;

    /** By the digests of their stretches, which keep no handle on a file. The one used last is last. */
    private final SequencedMap<List<Digest>, StretchDecoder> decoders = new LinkedHashMap<>();

    private final Queue<Scaler> scalers = new ConcurrentLinkedQueue<>();
    private @Nullable Future<?> tidying;

    @Override
    public Size size(Coded video) {
        return StreamSettings.of(video).pictures().orElseThrow().upright();
    }

    @Override
    public Raster picture(Coded video, long stamp, Size size) {
        return decoding(video, decoder -> {
            Optional<AVFrame> frame = decoder.frameAt(video, stamp);
            return frame.isPresent()
                    ? convertAndFree(frame.get(), decoder.settings().pictures().orElseThrow(), size)
                    : new Raster(size);
        });
    }

    @Override
    public long approach(Coded video, long stamp, BooleanSupplier wanted) {
        return decoding(video, decoder -> decoder.approach(video, stamp, wanted));
    }

    private interface Decoding<T> {
        T with(StretchDecoder decoder) throws IOException;
    }

    private <T> T decoding(Coded video, Decoding<T> work) {
        List<Digest> name = Stream.concat(Stream.of(video.settings()), video.runs().stream())
                .map(Packed::digest)
                .toList();
        StretchDecoder decoder = decoderOf(name, video);
        try {
            return work.with(decoder);
        } catch (IOException failure) {
            throw new Refusal("an imported video: " + failure.getMessage(), failure);
        } finally {
            tidy(name, decoder);
        }
    }

    private synchronized StretchDecoder decoderOf(List<Digest> name, Coded video) {
        StretchDecoder decoder = decoders.computeIfAbsent(name, _ -> new StretchDecoder(StreamSettings.of(video)));
        decoders.putLast(name, decoder);
        return decoder;
    }

    private Raster convertAndFree(AVFrame frame, StreamSettings.Seen seen, Size size) throws IOException {
        Scaler scaler = Objects.requireNonNullElseGet(scalers.poll(), Scaler::new);
        try {
            seen.colours().profile().ifPresent(profile -> Scaler.giveProfile(frame, profile));
            return seen.orientation()
                    .turn(scaler.raster(frame, seen.orientation().turn(size)));
        } finally {
            av_frame_free(frame);
            scalers.add(scaler);
        }
    }

    /** Freeing waits for a decoder that is at work, so it is done outside the lock. */
    private void tidy(List<Digest> name, StretchDecoder used) {
        List<StretchDecoder> dropped = new ArrayList<>();
        List<StretchDecoder> kept;
        synchronized (this) {
            if (!used.equals(decoders.get(name))) {
                dropped.add(used);
            }
            while (decoders.size() > MOST_DECODERS) {
                dropped.add(decoders.pollFirstEntry().getValue());
            }
            kept = List.copyOf(decoders.reversed().values());
            if (tidying != null) {
                tidying.cancel(false);
            }
            tidying = ForkJoinPool.commonPool().schedule(this::releaseAll, IDLE_SECONDS, TimeUnit.SECONDS);
        }
        dropped.forEach(StretchDecoder::release);
        long room = BUDGET_BYTES;
        for (StretchDecoder decoder : kept) {
            if (decoder.heldBytes() > room) {
                decoder.shrinkTo(room);
            }
            room -= decoder.heldBytes();
        }
    }

    private synchronized void releaseAll() {
        decoders.values().forEach(StretchDecoder::release);
        decoders.clear();
        for (Scaler scaler = scalers.poll(); scaler != null; scaler = scalers.poll()) {
            scaler.close();
        }
    }

    @Override
    public List<short[]> pieces(Coded sound) {
        List<short[]> pieces = new ArrayList<>();
        try {
            PieceCutter cutter = new PieceCutter(pieces::add);
            CodedSound.pour(sound, cutter::add);
            cutter.finish();
            return pieces;
        } catch (IOException failure) {
            throw new Refusal("an imported sound: " + failure.getMessage(), failure);
        }
    }
}
