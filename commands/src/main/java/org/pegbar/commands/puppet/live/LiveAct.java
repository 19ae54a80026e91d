package org.pegbar.commands.puppet.live;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.pegbar.body.augment.Acted;
import org.pegbar.body.augment.Augmenter;
import org.pegbar.body.face.FaceActor;
import org.pegbar.body.pose.Capture;
import org.pegbar.body.pose.FaceAndHands;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Take;
import org.pegbar.body.pose.TakePart;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.commands.edit.BugLog;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.film.track.OverdubTracks;
import org.pegbar.io.vmc.VmcSender;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.act.Framing;
import org.pegbar.puppet.act.Role;

/** Moves a puppet as a performer moves, on a thread of its own, and records the raw take when asked. */
public final class LiveAct implements AutoCloseable {
    /** The longest take that is recorded, so that a forgotten one cannot fill the heap. */
    public static final int LONGEST_TAKE_MINUTES = 60;

    /**
     * One frame of the act.
     *
     * @param stances what each part of the performer does to the puppet, of those that it can follow
     */
    public record Moment(Performer.Glimpse glimpse, Acted acted, Puppet puppet, Map<TakePart, Stance> stances) {
        /** The puppet on a frame of its layer, with some parts acted live and some drawings swapped by hand. */
        public Stance over(PuppetLayer cast, int frame, Set<TakePart> parts, Map<String, String> swaps) {
            Map<TakePart, Stance> live = new EnumMap<>(TakePart.class);
            parts.stream().filter(stances::containsKey).forEach(part -> live.put(part, stances.get(part)));
            return new OverdubTracks(cast.layer().peg().tracks())
                    .live(cast.role().with(puppet), cast.layer().column().original(frame), live, swaps);
        }
    }

    /** Hears the act, on its thread. */
    public interface Audience {
        void show(Moment moment);

        /** The performer has finished, or has been lost for this reason. What was recorded can still be had. */
        void ended(Optional<String> trouble);
    }

    /** A take, with how long after the moment that was asked for its first pose was captured. */
    public record Cut(Take take, double lateSeconds) {}

    private record Kept(Pose pose, FaceAndHands faceAndHands, long nanos) {}

    private record Direction(Role role, Framing framing) {}

    private final Thread thread;
    private final List<Kept> recorded = new ArrayList<>();
    private volatile Direction direction;
    private volatile Capture capture = Capture.TRACKED;
    private volatile Optional<VmcSender> relay = Optional.empty();
    private final AtomicBoolean resetting = new AtomicBoolean();
    private final Swatches colours;
    private volatile boolean closed;
    private OptionalLong recordingFrom = OptionalLong.empty();

    /** Starts at once; opening the performer is part of the thread's work. */
    public LiveAct(Performer.Opener opener, Role role, Framing framing, Swatches colours, Audience audience) {
        this.colours = colours;
        direction = new Direction(role, framing);
        thread = Thread.ofPlatform().name("Live act").daemon().unstarted(() -> run(opener, audience));
        thread.start();
    }

    /** Changes the puppet, its acting or its framing from the next pose on. */
    public void direct(Role role, Framing framing) {
        direction = new Direction(role, framing);
    }

    /** Takes the performer's face, as it is now, to be their neutral one. */
    public void resetFace() {
        resetting.set(true);
    }

    /** Has the acted body, face and hands sent to an avatar program as well, or no longer. The caller closes the sender. */
    public void relay(Optional<VmcSender> sender) {
        relay = sender;
    }

    /** Starts a take from the poses captured after this moment. */
    public synchronized void record() {
        recorded.clear();
        recordingFrom = OptionalLong.of(System.nanoTime());
    }

    /** Ends the take and gives it from a value of {@link System#nanoTime} on, unless none of some parts was seen. */
    public synchronized Optional<Cut> cut(long fromNanos, Set<TakePart> parts) {
        recordingFrom = OptionalLong.empty();
        List<Kept> kept =
                recorded.stream().filter(one -> one.nanos() - fromNanos >= 0).toList();
        recorded.clear();
        return kept.stream()
                .findFirst()
                .map(first -> new Cut(
                        Take.of(
                                capture,
                                kept.stream().map(Kept::pose).toList(),
                                kept.stream().map(Kept::faceAndHands).toList()),
                        (first.nanos() - fromNanos) / 1e9))
                .filter(cut -> parts.stream().anyMatch(cut.take()::has));
    }

    private synchronized void keep(Performer.Glimpse glimpse) {
        long since = recordingFrom.isPresent() ? glimpse.nanos() - recordingFrom.getAsLong() : -1;
        if (since >= 0 && since < TimeUnit.MINUTES.toNanos(LONGEST_TAKE_MINUTES)) {
            recorded.add(new Kept(glimpse.raw(), glimpse.faceAndHands(), glimpse.nanos()));
        }
    }

    private void run(Performer.Opener opener, Audience audience) {
        Optional<String> trouble = Optional.empty();
        try (Performer performer = opener.open()) {
            capture = performer.capture();
            follow(performer, audience);
        } catch (IOException | RuntimeException | LinkageError failure) {
            trouble = Optional.of(BugLog.explain(failure));
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
        if (!closed) {
            audience.ended(trouble);
        }
    }

    private void follow(Performer performer, Audience audience) throws IOException, InterruptedException {
        Direction followed = direction;
        Augmenter augmenter = new Augmenter(capture, followed.role().laden());
        LiveCast cast = new LiveCast(followed.role().puppet(), followed.framing(), colours);
        FaceActor relayed = new FaceActor();
        for (Optional<Performer.Glimpse> next = performer.next();
                next.isPresent() && !closed;
                next = performer.next()) {
            keep(next.get());
            Direction wanted = direction;
            boolean reframed = !wanted.framing().equals(followed.framing());
            if (reframed) {
                augmenter = new Augmenter(capture, wanted.role().laden());
            }
            if (reframed || !cast.isOf(wanted.role().puppet())) {
                cast = new LiveCast(wanted.role().puppet(), wanted.framing(), colours);
            }
            followed = wanted;
            augmenter.direct(wanted.role().laden());
            Acted acted = augmenter.next(wanted.framing().show(next.get().raw()));
            FaceAndHands seen = wanted.framing().show(next.get().faceAndHands());
            Map<TakePart, Stance> stances = cast.next(acted, seen, wanted.role().laden());
            audience.show(new Moment(next.get(), acted, cast.puppet(), stances));
            relay.ifPresent(performer::refuseEcho);
            send(
                    acted.result(),
                    relayed.over(seen, acted.player().seconds(), wanted.role().acting()));
            if (resetting.getAndSet(false)) {
                performer.resetFace();
            }
        }
    }

    /** An avatar program that cannot be reached, or a sender that has just been closed, must not end a take. */
    private void send(Pose pose, FaceAndHands details) {
        Optional<VmcSender> sender = relay;
        try {
            if (sender.isPresent()) {
                sender.get().send(pose, details);
            }
        } catch (IOException _) {
            // VMC is sent without asking whether it arrives, and the next frame is tried afresh.
        }
    }

    @Override
    public void close() {
        closed = true;
        thread.interrupt();
    }
}
