package org.pegbar.studio.canvas;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.pegbar.cel.picture.Plan;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Scene;

/**
 * Chooses how each of the canvas's pictures is drawn, by what it has in common with the one before, and keeps what makes the
 * next one quick. It belongs to the UI thread, and the plans that it gives are worked out on another.
 */
final class CanvasPlanner {
    private static final int FRAMES_AHEAD = 12;
    private static final long PATIENCE_NANOS = 8_000_000;
    private static final double SCRUBBING_SECONDS = 1 / 50.0;

    private final PlaybackDetail detail = new PlaybackDetail();
    private StrokeBackdrop backdrop = new StrokeBackdrop();
    private PlaybackCache slides = new PlaybackCache(Project.EMPTY);
    private Optional<CanvasState> last = Optional.empty();
    private boolean sliding;
    private double zoomLookedAhead;
    private volatile int currentFrame;

    /** What was last planned. */
    Optional<CanvasState> last() {
        return last;
    }

    /** Whether that was one of some frames going by, and so not at its sharpest. */
    boolean isSliding() {
        return sliding;
    }

    /** Says where the user is, which may be ahead of the picture that is being drawn. */
    void turnTo(int frame) {
        currentFrame = frame;
    }

    /** {@code real} is the project without any preview, and {@code softens} whether detail may be dropped to keep up. */
    Supplier<Plan> plan(CanvasState sight, Project real, boolean softens) {
        Optional<CanvasState> before = last;
        last = Optional.of(sight);
        sliding = before.filter(sight::slidesOnFrom).isPresent();
        slides = slides.areOf(sight.project()) ? slides : new PlaybackCache(sight.project());
        if (before.filter(sight::hasLayersOf).isEmpty()) {
            backdrop = StrokeBackdrop.of(sight.project(), real);
        }
        if (sliding) {
            PlaybackCache cache = slides;
            boolean halved = softens && detail.isHalved();
            return () -> sight.plan(cache, patience(sight), halved);
        }
        if (!sight.playing()) {
            detail.restore();
        }
        Optional<StrokeBackdrop> still = before.filter(other -> sight.hasViewOf(other) && !sight.playing())
                .map(_ -> backdrop);
        return () -> sight.plan(still);
    }

    /** Hears how long the last picture took. */
    void drew(CanvasState sight, double seconds) {
        if (sliding) {
            double allowed = sight.playing() ? sight.project().scene().rate().seconds(1) : SCRUBBING_SECONDS;
            detail.drew(seconds / allowed, currentFrame != sight.frame());
        }
    }

    /** The picture as it would be under the pen. Drawing it gets the layers ready, so that a stroke costs the same however many there are. */
    Supplier<Plan> underPen(CanvasState sight) {
        Optional<StrokeBackdrop> still = Optional.of(backdrop);
        return () -> sight.amended(unchanged -> unchanged).plan(still);
    }

    /** Effects are slow on the first frames at any one zoom, so those are worth drawing before the user plays them. */
    List<Supplier<Plan>> ahead(CanvasState sight) {
        Scene scene = sight.project().scene();
        if (sight.toScreen().magnification() == zoomLookedAhead
                || scene.allLayers().stream().noneMatch(scene::effectsReach)) {
            return List.of();
        }
        zoomLookedAhead = sight.toScreen().magnification();
        PlaybackCache cache = slides;
        return IntStream.rangeClosed(1, Math.min(FRAMES_AHEAD, sight.project().sceneLength() - sight.frame()))
                .mapToObj(sight::playedOn)
                .<Supplier<Plan>>map(next -> () ->
                        next.slidesOnFrom(sight) ? next.plan(cache, () -> true, false) : next.plan(Optional.empty()))
                .toList();
    }

    /** A picture is waited for unless the user has scrubbed on from its frame, and then only for a moment. */
    private BooleanSupplier patience(CanvasState sight) {
        long until = System.nanoTime() + PATIENCE_NANOS;
        return () -> sight.playing() || currentFrame == sight.frame() || System.nanoTime() - until < 0;
    }
}
