package org.pegbar.studio.canvas;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Memo;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;
import org.pegbar.film.Project;
import org.pegbar.film.library.Artwork;
import org.pegbar.film.library.Filmed;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;

/**
 * Makes frames quick while they go by. Most layers only slide from one frame to the next, so a drawing that comes up
 * again at the same size is kept as it looks on the screen and moved, not scaled afresh. That is a shade softer, and
 * exact for a layer that stands still.
 */
final class PlaybackCache {

    private static final long BYTES_A_SLIDE = 64 << 10;

    private static final Memo<Key, Slide> SEEN = new Memo<>(_ -> BYTES_A_SLIDE);

    private final Project project;

    /** Marks the slides of this version, without keeping it in the heap. */
    private final Object version = new Object();

    /** What each layer of video showed last. */
    private final Map<String, VideoFrame> lastFootage = new ConcurrentHashMap<>();

    private record VideoFrame(long stamp, Affine toScreen, Plan plan) {}

    private record Key(String layer, int drawing) {}

    private record Slide(Object version, Affine toScreen, Sheet sheet) {}

    /** For one version of a project, in which a drawing's number says all about its pixels. */
    PlaybackCache(Project project) {
        this.project = project;
    }

    /** Effects may change within a hold, and keep their own results when they do not. */
    private boolean takesEffects(Layer layer) {
        return project.scene().effectsReach(layer);
    }

    boolean areOf(Project other) {
        return project == other;
    }

    /** What stands in for the plan of a layer's drawing on a frame. {@code wanted} says whether the frame is still worth waiting for. */
    Plan show(Layer layer, int frame, Affine toScreen, Plan plan, BooleanSupplier wanted) {
        int drawing = layer.column().drawingOn(frame);
        if (drawing == Column.BLANK
                || project.artwork(layer).performsOn(frame)
                || takesEffects(layer)
                || layer.is(Look.Trait.WRAPPED)
                || layer.is(Look.Trait.BLURRED)) {
            return plan;
        }
        Artwork artwork = project.library().drawings().get(drawing).artwork();
        // A slide holds on to its plan, and so would keep every frame of a video in the heap.
        if (Filmed.isIn(artwork)) {
            return artwork instanceof Filmed video ? footage(layer.name(), video, toScreen, wanted) : plan;
        }
        Key key = new Key(layer.name(), drawing);
        Optional<Slide> earlier = SEEN.ifKept(key)
                .filter(slide ->
                        slide.version() == version && slide.toScreen().linear().equals(toScreen.linear()));
        if (earlier.isEmpty()) {
            // Its pixels are not kept yet: a drawing that shows once, or that zooms, would gain nothing by it.
            SEEN.put(key, new Slide(version, toScreen, new Sheet(plan, Sheet.EVERYWHERE, Patch.CLEAR)));
            return plan;
        }
        Affine then = earlier.get().toScreen();
        return earlier.get()
                .sheet()
                .show(Affine.shift(toScreen.dx() - then.dx(), toScreen.dy() - then.dy()), Sampling.SMOOTH);
    }

    /**
     * A frame of video is decoded after all those since its key frame, which can take a second. When the user scrubs on
     * meanwhile, the nearest frame at hand stands in for it.
     */
    private Plan footage(String layer, Filmed video, Affine toScreen, BooleanSupplier wanted) {
        Filmed reached = video.approached(wanted);
        VideoFrame last = lastFootage.get(layer);
        if (last != null
                && last.toScreen().equals(toScreen)
                && !wanted.getAsBoolean()
                && Math.abs(last.stamp() - video.stamp()) < Math.abs(reached.stamp() - video.stamp())) {
            return last.plan();
        }
        Plan plan = reached.sketch(toScreen)
                .or(() -> reached.show(project.library(), toScreen))
                .orElseThrow();
        lastFootage.put(layer, new VideoFrame(reached.stamp(), toScreen, plan));
        return plan;
    }
}
