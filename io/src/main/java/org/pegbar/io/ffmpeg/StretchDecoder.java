package org.pegbar.io.ffmpeg;

import static org.bytedeco.ffmpeg.global.avutil.*;

import java.io.IOException;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.jspecify.annotations.Nullable;
import org.pegbar.film.library.Coded;

/**
 * Gives the frames of one stretch of video in any order. A frame can only be decoded after those before it, so they are
 * held, unconverted, for whoever is going backwards. Safe on any thread.
 */
final class StretchDecoder {
    /** Two seconds of 1080p, which is as far apart as most cameras put their key frames. */
    static final long MOST_BYTES = 192L << 20;

    private final StreamSettings settings;
    private final NavigableMap<Long, AVFrame> held = new TreeMap<>();
    private final AtomicLong heldBytes = new AtomicLong();
    private @Nullable Running running;

    /** The frames before this time were let go, and come again only from the start. */
    private long heldFrom = Long.MAX_VALUE;

    private record Running(Packets packets, Decoder decoder) {}

    StretchDecoder(StreamSettings settings) {
        this.settings = settings;
    }

    StreamSettings settings() {
        return settings;
    }

    long heldBytes() {
        return heldBytes.get();
    }

    /** The frame that shows at a time, for the caller to free. Where it is damaged, as in a player, the one before. */
    synchronized Optional<AVFrame> frameAt(Coded stretch, long stamp) throws IOException {
        return Optional.ofNullable(held.get(approach(stretch, stamp, () -> true)))
                .map(frame -> av_frame_clone(frame));
    }

    /** Decodes one frame at least, and goes on towards a time while that is wanted. Gives the time of the nearest frame held. */
    synchronized long approach(Coded stretch, long stamp, BooleanSupplier wanted) throws IOException {
        if (stamp < heldFrom) {
            start(stretch);
        }
        while (running != null && (held.isEmpty() || (held.lastKey() < stamp && wanted.getAsBoolean()))) {
            if (running.decoder().next()) {
                hold(running.decoder().frame());
            } else {
                stop();
            }
        }
        return held.isEmpty() ? stamp : Objects.requireNonNullElse(held.floorKey(stamp), held.firstKey());
    }

    private void start(Coded stretch) throws IOException {
        release();
        Packets packets = Packets.of(stretch);
        try {
            running = new Running(packets, settings.decoder(packets, true));
        } catch (IOException failure) {
            packets.close();
            throw failure;
        }
        running.decoder().stepOverDamage();
        heldFrom = Long.MIN_VALUE;
    }

    private void hold(AVFrame frame) {
        if (!held.containsKey(frame.pts())) {
            held.put(frame.pts(), av_frame_clone(frame));
            heldBytes.addAndGet(bytes(frame));
            shrinkTo(MOST_BYTES);
        }
    }

    /** Lets the earliest frames go, but never the last two: the one wanted is among them. */
    synchronized void shrinkTo(long bytes) {
        while (heldBytes() > bytes && held.size() > 2) {
            AVFrame first = held.pollFirstEntry().getValue();
            heldBytes.addAndGet(-bytes(first));
            heldFrom = held.firstKey();
            av_frame_free(first);
        }
    }

    static int bytes(AVFrame frame) {
        return av_image_get_buffer_size(frame.format(), frame.width(), frame.height(), 1);
    }

    private void stop() {
        if (running != null) {
            running.decoder().close();
            running.packets().close();
            running = null;
        }
    }

    /** Frees all that it holds. It starts again if it is asked for a frame. */
    synchronized void release() {
        stop();
        held.values().forEach(frame -> av_frame_free(frame));
        held.clear();
        heldBytes.set(0);
        heldFrom = Long.MAX_VALUE;
    }
}
