package org.pegbar.io.track;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.pegbar.body.pose.TakePart;
import org.pegbar.cel.Raster;

/** Follows a player's body and, if asked, their face and hands. Use it from one thread at a time. */
public final class PersonTracker implements Closeable {
    private final BodyTracker body;
    private final Optional<FaceTracker> face;
    private final Optional<HandTracker> hands;

    /** Live, the hands are followed here while the body and face are on the caller's thread, so that they add no delay. */
    private final Optional<ExecutorService> beside;

    private CompletableFuture<Void> searching = CompletableFuture.completedFuture(null);

    public PersonTracker(TrackingEffort effort, Set<TakePart> parts) throws IOException {
        body = new BodyTracker(effort);
        face = parts.contains(TakePart.FACE) ? Optional.of(new FaceTracker()) : Optional.empty();
        hands = parts.contains(TakePart.HANDS) ? Optional.of(new HandTracker(effort)) : Optional.empty();
        beside = Optional.of(effort)
                .filter(TrackingEffort.LIVE::equals)
                .map(_ -> Executors.newSingleThreadExecutor(
                        Thread.ofPlatform().name("Hands").daemon().factory()));
    }

    /** What is in the next picture. Its body may not be {@linkplain #believes believed in} yet. */
    public PersonSighting next(Raster picture) {
        if (beside.isPresent() && hands.isPresent()) {
            return live(picture, hands.get(), beside.get());
        }
        Optional<BodySighting> seen = body.next(picture);
        return new PersonSighting(
                seen,
                face(picture, seen),
                hands.map(tracker -> tracker.next(picture, seen)).orElse(List.of()));
    }

    /** Nobody waits for the search for new hands, which is the slowest step. What it finds is followed from the next picture on. */
    private PersonSighting live(Raster picture, HandTracker tracker, Executor thread) {
        CompletableFuture<Void> following = searching.thenRunAsync(() -> tracker.follow(picture), thread);
        Optional<BodySighting> seen = body.next(picture);
        Optional<FaceSighting> found = face(picture, seen);
        following.join();
        PersonSighting sighting = new PersonSighting(seen, found, tracker.sightings(seen));
        searching = CompletableFuture.runAsync(() -> tracker.search(picture, seen), thread);
        return sighting;
    }

    private Optional<FaceSighting> face(Raster picture, Optional<BodySighting> guide) {
        return face.flatMap(tracker -> tracker.next(picture, guide));
    }

    /** Whether the latest body, and those that led up to it, are of a person. */
    public boolean believes() {
        return body.believes();
    }

    @Override
    public void close() {
        beside.ifPresent(ExecutorService::close);
        body.close();
        face.ifPresent(FaceTracker::close);
        hands.ifPresent(HandTracker::close);
    }
}
