package org.pegbar.assist.subject;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.region.Mask;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;

/**
 * Takes pictures one after another and finds what moves in them. It holds a bounded window of small pictures, and
 * works out the scenery afresh for each window, so the light may change and the film may be of any length.
 */
public final class SubjectFinder {
    private static final int USUAL_SIDE = 540;
    private static final long WINDOW_BYTES = 64L << 20;
    private static final int SHORTEST_WINDOW = 40;
    private static final int LONGEST_WINDOW = 160;
    private static final int SAMPLES = 15;
    private static final int CHANGE = 40;
    private static final int CHANGE_ROW_STRIDE = 4;
    private static final int FEWEST_CHANGED = 4;
    private static final int PICTURES_TO_A_PANORAMA = 16;
    private static final double SMALLEST_BALL_PX = 7;
    private static final double STILL_PX = 0.15;

    /** A track that promises less than this share of the best is flicker, a shadow or a hand. */
    private static final double RIVAL = 0.3;

    /** A picture, whether it plainly differs from the last one that did, and whether it is the finder's own copy. */
    private record Waiting(Raster picture, int held, boolean fresh, boolean copied) {}

    private final Size small;
    private final Affine toSource;
    private final int window;
    private final BlobLinker tracks;
    private final List<Waiting> waiting = new ArrayList<>();
    private final Deque<Raster> spare = new ArrayDeque<>();
    private Raster lastFresh;
    private final Size source;
    /** The frames that show anything besides scenery. */
    private final BitSet marked = new BitSet();

    private final NavigableMap<Integer, Affine> toPicture = new TreeMap<>();
    /** Takes the oldest waiting picture to the first of all. */
    private Affine toWorld = Affine.IDENTITY;

    private int frame = 1;
    private Raster scenery;
    private int filmedVotes;
    private boolean scanned = true;

    /** For pictures that stand for ones of this size, in whose pixels the subjects are given. */
    public SubjectFinder(Size source) {
        this.source = source;
        small = workingSize(source);
        scenery = new Raster(small);
        lastFresh = new Raster(small);
        toSource = Affine.scale((double) source.width() / small.width(), (double) source.height() / small.height());
        window = Math.clamp(
                WINDOW_BYTES / ((long) Integer.BYTES * small.width() * small.height()),
                SHORTEST_WINDOW,
                LONGEST_WINDOW);
        tracks = new BlobLinker(STILL_PX * toSource.magnification());
    }

    /** The size at which the finder looks at pictures of a size: a whole number of times smaller. */
    public static Size workingSize(Size source) {
        return source.times(1.0
                / Math.max(1, Math.round((double) Math.max(source.width(), source.height()) / USUAL_SIDE)));
    }

    /** Takes the next picture, shrunk as much as the {@link #workingSize} is, which is held for so many frames. It must not change afterwards. */
    public void see(Raster next, int held) {
        // Pictures of different sizes line up at their top-left corners, as they do when they are imported.
        Raster picture = next.size().equals(small) ? next : next.cut(small.box(), next.get(0, 0));
        if (!waiting.isEmpty()
                && Arrays.equals(picture.pixels(), waiting.getLast().picture().pixels())) {
            Waiting same = waiting.removeLast();
            waiting.add(new Waiting(same.picture(), same.held() + held, same.fresh(), same.copied()));
            return;
        }
        // After the first window its own rasters are used again, so that a long film leaves the collector nothing
        // long-lived.
        boolean copied = frame > 1;
        Raster kept = copied ? copy(picture, spare.isEmpty() ? new Raster(small) : spare.pop()) : picture;
        boolean fresh = differ(kept, lastFresh);
        if (fresh) {
            lastFresh = kept;
        }
        waiting.add(new Waiting(kept, held, fresh, copied));
        if (waiting.size() == window) {
            search(window * 3 / 4);
        }
    }

    private static Raster copy(Raster from, Raster to) {
        System.arraycopy(from.pixels(), 0, to.pixels(), 0, from.pixels().length);
        return to;
    }

    private static boolean differ(Raster one, Raster other) {
        int changed = 0;
        for (int y = CleanPlate.nextUnlike(one, other, 0);
                y < one.height() && changed < FEWEST_CHANGED;
                y = CleanPlate.nextUnlike(one, other, y + CHANGE_ROW_STRIDE)) {
            for (int x = 0; x < one.width(); x++) {
                changed += (CHANGE - Pixels.difference(one.get(x, y), other.get(x, y))) >>> 31;
            }
        }
        return changed >= FEWEST_CHANGED;
    }

    /** Looks for blobs in the oldest pictures, against the scenery of all that are waiting. */
    private void search(int count) {
        List<Raster> pictures = waiting.stream().map(Waiting::picture).toList();
        CameraTracking.through(pictures)
                .ifPresentOrElse(
                        toOldest -> searchMoving(
                                pictures,
                                toOldest.stream()
                                        .map(each -> each.then(toWorld))
                                        .toList(),
                                count),
                        () -> searchStill(pictures.subList(0, count)));
        waiting.subList(0, count).stream()
                .filter(done -> done.copied() && done.picture() != lastFresh)
                .forEach(done -> spare.push(done.picture()));
        waiting.subList(0, count).clear();
    }

    private void searchStill(List<Raster> oldest) {
        List<Raster> samples = samples();
        CleanPlate plate = new CleanPlate(samples);
        Mask boiling = BoilingScenery.in(samples, plate);
        vote(plate, oldest.size());
        List<List<Blob>> blobs = oldest.parallelStream()
                .map(each -> BlobFinder.in(each, plate, boiling, toWorld.then(toSource)))
                .toList();
        for (int i = 0; i < oldest.size(); i++) {
            link(blobs.get(i), i);
        }
    }

    private void searchMoving(List<Raster> pictures, List<Affine> places, int count) {
        Mask nothing = new Mask(small.width(), small.height());
        for (int from = 0; from < count; from += PICTURES_TO_A_PANORAMA) {
            int to = Math.min(count, from + PICTURES_TO_A_PANORAMA);
            Panorama panorama = new Panorama(pictures, places, from, to);
            vote(panorama.behind(from), to - from);
            List<List<Blob>> blobs = IntStream.range(from, to)
                    .parallel()
                    .mapToObj(i -> BlobFinder.in(
                            pictures.get(i),
                            panorama.behind(i),
                            nothing,
                            places.get(i).then(toSource)))
                    .toList();
            for (int i = from; i < to; i++) {
                toPicture.put(
                        frame, toSource.inverse().then(places.get(i).inverse()).then(toSource));
                link(blobs.get(i - from), i);
            }
        }
        toWorld = places.get(Math.min(count, places.size() - 1));
    }

    /** Takes a plate's word for what kind of pictures these are. The scenery is shown as the first picture sees it. */
    private void vote(CleanPlate plate, int pictures) {
        if (toPicture.isEmpty()) {
            scenery = plate.scenery();
        }
        scanned &= plate.isPaper();
        filmedVotes += plate.isFilmed() ? pictures : -pictures;
    }

    private void link(List<Blob> blobs, int index) {
        int held = waiting.get(index).held();
        tracks.add(blobs, held);
        marked.set(frame, frame + held, !blobs.isEmpty());
        frame += held;
    }

    /** Pictures spread over the movement rather than over the time, so that a long rest is not taken for scenery. */
    private List<Raster> samples() {
        List<Waiting> fresh = waiting.stream().filter(Waiting::fresh).toList();
        List<Waiting> pool = fresh.size() < 5 ? waiting : fresh;
        int count = Math.min(SAMPLES, pool.size());
        return IntStream.range(0, count)
                .mapToObj(i ->
                        pool.get(i * (pool.size() - 1) / Math.max(1, count - 1)).picture())
                .toList();
    }

    /** After the last picture: everything that moves, the likeliest subject first. */
    public Found finish() {
        if (!waiting.isEmpty()) {
            search(waiting.size());
        }
        List<BlobChain> found = tracks.travelling();
        // Flickering paper is a pencil test, unless a hand comes into it.
        boolean filmed = filmedVotes > 0 && (!scanned || found.stream().anyMatch(BlobChain::reachesIn));
        CameraPath camera = new CameraPath(toPicture);
        List<Subject> telling = new ArrayList<>();
        List<Subject> faint = new ArrayList<>();
        for (BlobChain track : found) {
            Subject subject = GlimpseSifting.of(track.glimpses(), filmed, camera);
            if (!subject.glimpses().isEmpty()) {
                boolean tells = telling.isEmpty()
                        || (isRival(subject, track.promise() / found.getFirst().promise())
                                && telling.stream()
                                        .noneMatch(other -> subject.follows(other) || subject.echoes(other)));
                (tells ? telling : faint).add(subject);
            }
        }
        telling.stream()
                .flatMap(subject -> subject.glimpses().stream())
                .forEach(seen -> marked.clear(seen.frame(), seen.frame() + seen.held()));
        Absences absences = new Absences(source, camera, marked);
        return new Found(
                Stream.concat(telling.stream(), faint.stream())
                        .map(subject -> subject.missedOn(absences.of(subject.glimpses())))
                        .toList(),
                Math.max(0, telling.size() - 1),
                scenery);
    }

    /** Whether a subject with a share of the best one's promise is a thing of its own. A drawn ball always is. */
    private boolean isRival(Subject subject, double share) {
        boolean ball = subject.round()
                && subject.glimpses().size() > 2
                && subject.glimpses().getFirst().blob().size() > SMALLEST_BALL_PX * toSource.magnification();
        return subject.filmed() ? ball && share > RIVAL : ball || share > RIVAL;
    }

    /**
     * What moves in some pictures.
     *
     * @param rivals how many of the subjects after the first are things of their own, and not flicker or shadows
     * @param scenery what is behind them, at the working size
     */
    public record Found(List<Subject> subjects, int rivals, Raster scenery) {}
}
