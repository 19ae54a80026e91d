package org.pegbar.io.track;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.pegbar.body.pose.TakePart;
import org.pegbar.cel.Raster;

/** Follows a player's body and, if asked, their face and hands. Use it from one thread at a time. */
public final class PersonTracker implements Closeable {
    private final BodyTracker body;
    private final Optional<FaceTracker> face;
    private final Optional<HandTracker> hands;

    /** Live, the face and hands are followed here while the body is on the caller's thread, so that they add no delay. */
    private final Optional<ExecutorService> beside;

    private Optional<BodySighting> lastBody = Optional.empty();

    public PersonTracker(BodyTracker.Effort effort, Set<TakePart> parts) throws IOException {
        body = new BodyTracker(effort);
        face = parts.contains(TakePart.FACE) ? Optional.of(new FaceTracker()) : Optional.empty();
        hands = parts.contains(TakePart.HANDS) ? Optional.of(new HandTracker(effort)) : Optional.empty();
        beside = Optional.of(effort)
                .filter(BodyTracker.Effort.LIVE::equals)
                .map(_ -> Executors.newSingleThreadExecutor(
                        Thread.ofPlatform().name("Face and hands").daemon().factory()));
    }

    /** What is in the next picture. Its body may not be {@linkplain #believes believed in} yet. */
    public PersonSighting next(Raster picture) {
        Optional<BodySighting> before = lastBody;
        Optional<CompletableFuture<PersonSighting>> started =
                beside.map(thread -> CompletableFuture.supplyAsync(() -> details(picture, before), thread));
        lastBody = body.next(picture);
        PersonSighting details = started.map(CompletableFuture::join).orElseGet(() -> details(picture, lastBody));
        return new PersonSighting(lastBody, details.face(), details.hands());
    }

    private PersonSighting details(Raster picture, Optional<BodySighting> guide) {
        return new PersonSighting(
                guide,
                face.flatMap(tracker -> tracker.next(picture, guide)),
                hands.map(tracker -> tracker.next(picture, guide)).orElse(List.of()));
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
