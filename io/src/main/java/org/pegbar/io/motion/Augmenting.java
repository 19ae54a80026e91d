package org.pegbar.io.motion;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.augment.Acted;
import org.pegbar.body.augment.RecordedAugmenter;
import org.pegbar.body.face.FaceActor;
import org.pegbar.body.pose.Pose;
import org.pegbar.cel.Progress;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Footage;
import org.pegbar.io.FileFault;
import org.pegbar.io.Staging;
import org.pegbar.io.bvh.BvhReader;
import org.pegbar.io.bvh.BvhWriter;
import org.pegbar.io.pose.PoseStream;
import org.pegbar.io.vmc.VmcAddress;
import org.pegbar.io.vmc.VmcReceiver;
import org.pegbar.io.vmc.VmcSender;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Refusal;

/** Streams a take through the principles of animation to a BVH file, an avatar program or a film. */
public final class Augmenting {
    /** Files round their frame times, which would let in one frame too many. */
    private static final double ROUNDING_SECONDS = 1e-3;

    private final PoseStream take;
    private final Acting acting;
    private final double lengthSeconds;
    private final Progress progress;

    /** The take ended without anybody having been seen. */
    public static final class Nobody extends Refusal {
        private static final long serialVersionUID = 1;

        Nobody() {
            super("nobody is in the take");
        }
    }

    /** Takes a frame, with whatever was noted of the source when its pose was read. */
    @FunctionalInterface
    private interface Sink<T> {
        void accept(Acted frame, T noted) throws IOException;
    }

    /** @param lengthSeconds how much of the take to use; infinite for all of it */
    public Augmenting(PoseStream take, Acting acting, double lengthSeconds, Progress progress) {
        this.take = take;
        this.acting = acting;
        this.lengthSeconds = lengthSeconds;
        this.progress = progress;
    }

    /**
     * Writes BVH, in constant memory. A BVH take keeps its skeleton, rate and frames; any other is put on the standard
     * humanoid.
     *
     * @return the number of frames
     */
    public long toBvh(Path file) throws FileFault {
        AtomicLong frames = new AtomicLong();
        Staging.write(file, staged -> {
            try (BvhWriter writer = new BvhWriter(staged)) {
                if (take instanceof BvhReader source) {
                    onOwnSkeleton(source, writer);
                } else {
                    onHumanoid(writer);
                }
                frames.set(writer.frames());
            }
        });
        return frames.get();
    }

    private void onOwnSkeleton(BvhReader source, BvhWriter writer) throws IOException {
        AtomicReference<double[]> shown = new AtomicReference<>(new double[0]);
        run(source::row, (frame, row) -> {
            // A held pose is a held row, fingers and all.
            double[] places = row.reference() ? new double[0] : frame.result().places();
            if (Arrays.equals(shown.getAndSet(places), frame.result().places()) && acting.holdSeconds() > 0) {
                writer.repeat();
            } else {
                writer.add(source, row, frame);
            }
        });
        writer.finish(source);
    }

    /** A file's poses are written one for one, and a live sender's at a steady rate. */
    private void onHumanoid(BvhWriter writer) throws IOException {
        boolean live = take instanceof VmcReceiver;
        Resampling steady = new Resampling(take.rate());
        Acted last = run(() -> true, (frame, _) -> {
            for (int copies = live ? steady.framesUpTo(frame.result().seconds()) : 1; copies > 0; copies--) {
                writer.add(frame.result());
            }
        });
        writer.finish(
                last.player(),
                live || writer.frames() < 2 ? 1 / take.rate() : last.player().seconds() / (writer.frames() - 1));
    }

    /**
     * Sends VMC: a live take as it comes, and a recorded one at its own speed.
     *
     * @return the number of frames
     */
    public long toVmc(VmcAddress address) throws IOException {
        AtomicLong frames = new AtomicLong();
        try (VmcSender sender = new VmcSender(address)) {
            if (take instanceof VmcReceiver receiver) {
                sender.refuseToFeed(receiver);
                run(receiver::avatar, (frame, avatar) -> {
                    if (avatar.isPresent()) {
                        sender.send(avatar.get(), frame);
                        frames.incrementAndGet();
                    }
                });
            } else {
                AtomicLong start = new AtomicLong();
                FaceActor actor = new FaceActor();
                run(take::faceAndHands, (frame, seen) -> {
                    start.compareAndSet(0, System.nanoTime());
                    waitUntil(start.get() + Math.round(1e9 * frame.result().seconds()));
                    sender.send(frame.result(), actor.over(seen, frame.result().seconds(), acting));
                    frames.incrementAndGet();
                });
            }
        }
        return frames.get();
    }

    private static void waitUntil(long nanoseconds) {
        try {
            TimeUnit.NANOSECONDS.sleep(nanoseconds - System.nanoTime());
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    /** A film of the player and the result side by side. */
    public Footage toFilm(Size size, FrameRate rate, double viewDegrees) throws IOException {
        SideBySideFilm film = new SideBySideFilm(size, rate, viewDegrees, acting);
        run(() -> true, (frame, _) -> film.add(frame));
        return film.footage();
    }

    /** Acts every pose, and gives the last frame. */
    private <T> Acted run(Supplier<T> note, Sink<T> sink) throws IOException {
        RecordedAugmenter augmenter = new RecordedAugmenter(take.capture(), acting);
        Deque<T> notes = new ArrayDeque<>();
        Acted last = null;
        boolean anybody = false;
        long poses = 0;
        boolean more = true;
        while (more) {
            Optional<Pose> pose = take.next().filter(next -> next.seconds() + ROUNDING_SECONDS < lengthSeconds);
            more = pose.isPresent();
            if (more) {
                notes.addLast(note.get());
                anybody |= pose.get().present()
                        || (!(take instanceof VmcReceiver)
                                && take.faceAndHands().face().isPresent());
                progress.reached(++poses, 0);
            }
            for (Acted frame : more ? augmenter.add(pose.get()) : augmenter.finish()) {
                sink.accept(frame, notes.removeFirst());
                last = frame;
            }
        }
        if (last == null || !anybody) {
            throw new Nobody();
        }
        return last;
    }
}
