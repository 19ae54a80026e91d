package org.pegbar.assist.subject;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.pegbar.cel.Point;
import org.pegbar.cel.Size;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Frames;
import org.pegbar.timing.check.NoVerdict;
import org.pegbar.timing.check.Observation;
import org.pegbar.timing.check.Sighting;
import org.pegbar.timing.check.Trail;

/**
 * Something that was followed through a run of pictures, on those where it is seen by itself.
 *
 * @param unseen the frames that should show it, and on which it was not found
 */
public record Subject(List<Glimpse> glimpses, boolean round, boolean filmed, List<Frames> unseen, CameraPath camera) {
    private static final int ECHO_FRAMES = 16;

    /** Drawings of a move are held for up to so many frames. */
    private static final int LONGEST_BEAT = 4;

    /** A figure is so many times as tall as it is wide, when its legs are together. */
    private static final double UPRIGHT = 1.25;

    /** It passes over a point that its middle comes within so many of its sizes of. */
    private static final double PASSES_OVER = 1.5;

    public Subject {
        glimpses = List.copyOf(glimpses);
        unseen = List.copyOf(unseen);
    }

    /** Something that is known to be whole on every drawing that has it, in a field of some size. */
    public static Subject whole(List<Glimpse> glimpses, Size field) {
        List<Frames> unseen = new Absences(field, CameraPath.STILL, new BitSet()).of(glimpses);
        return new Subject(glimpses, isRound(glimpses), false, unseen, CameraPath.STILL);
    }

    /**
     * As it really moves, if its pictures were taken by a camera that pans along a path. Where it keeps its place in them
     * for longer than a drawing is usually held, the camera is following it, so it is seen afresh at each of the camera's steps.
     */
    public Subject followedBy(CameraPath path) {
        List<Glimpse> followed = new ArrayList<>();
        for (Glimpse seen : glimpses) {
            int end = seen.frame() + seen.held();
            for (int frame = seen.frame(); frame < end; ) {
                Integer step = seen.held() > LONGEST_BEAT ? path.toPictureFrom().higherKey(frame) : null;
                int next = step == null ? end : Math.min(step, end);
                Point back = path.toPicture(frame).apply(Point.ZERO).times(-1);
                followed.add(new Glimpse(
                        seen.drawing(), frame, next - frame, seen.blob().moved(back)));
                frame = next;
            }
        }
        return new Subject(followed, round, filmed, unseen, path);
    }

    /** Where it is in the pictures of a camera that only pans. */
    public Subject inPictures() {
        List<Glimpse> shown = glimpses.stream()
                .map(seen -> seen.showing(
                        seen.blob().moved(camera.toPicture(seen.frame()).apply(Point.ZERO))))
                .toList();
        return new Subject(shown, round, filmed, unseen, CameraPath.STILL);
    }

    Subject missedOn(List<Frames> frames) {
        return new Subject(glimpses, round, filmed, frames, camera);
    }

    /** Its trail, with all else that the checker can use; {@code onFloor} adds a floor that its own pictures lack. */
    public Observation observation(FrameRate rate, boolean onFloor) {
        boolean upright =
                !round && ranked(glimpses, blob -> blob.height() / blob.width(), glimpses.size() * 3 / 4) > UPRIGHT;
        return new Observation(
                trail(rate),
                unseen,
                glimpses.stream()
                        .filter(seen -> seen.blob().grounded() || (onFloor && seen.equals(glimpses.getLast())))
                        .map(Glimpse::frame)
                        .collect(Collectors.toSet()),
                glimpses.stream()
                        .filter(_ -> upright)
                        .map(seen -> seen.blob()
                                .underside()
                                .legs(seen.blob().topLeft().y()))
                        .toList());
    }

    /** Whether it keeps under or with another thing, as its shadow, its tail or a part of it on another layer does. */
    public boolean follows(Subject other) {
        Map<Integer, Blob> theirs = other.glimpses.stream().collect(Collectors.toMap(Glimpse::frame, Glimpse::blob));
        long along = glimpses.stream()
                .filter(seen -> Optional.ofNullable(theirs.get(seen.frame()))
                        .filter(blob ->
                                seen.blob().box().grown((int) blob.size() / 4).touches(blob.box())
                                        || (seen.blob().width()
                                                        > 2 * seen.blob().height()
                                                && Math.abs(seen.blob().middle().x()
                                                                - blob.middle().x())
                                                        < 1.5 * blob.size()))
                        .isPresent())
                .count();
        return 4 * along >= 3L * glimpses.size();
    }

    /** Whether it is a faint copy of another thing a few drawings earlier or later, as an onion skin is. */
    boolean echoes(Subject other) {
        if (median(glimpses, Blob::contrast) > median(other.glimpses, Blob::contrast) / 2) {
            return false;
        }
        NavigableMap<Integer, Blob> theirs = new TreeMap<>();
        other.glimpses.forEach(seen -> theirs.put(seen.frame(), seen.blob()));
        long alike = glimpses.stream()
                .filter(seen -> theirs.subMap(seen.frame() - ECHO_FRAMES, seen.frame() + ECHO_FRAMES).values().stream()
                        .anyMatch(blob -> blob.middle().distanceTo(seen.blob().middle()) < blob.size() / 2))
                .count();
        return 4 * alike >= 3L * glimpses.size();
    }

    static boolean isRound(List<Glimpse> glimpses) {
        return 2 * glimpses.stream().filter(glimpse -> glimpse.blob().isRound()).count() > glimpses.size();
    }

    static double median(List<Glimpse> glimpses, ToDoubleFunction<Blob> measure) {
        return ranked(glimpses, measure, glimpses.size() / 2);
    }

    private static double ranked(List<Glimpse> glimpses, ToDoubleFunction<Blob> measure, int rank) {
        return glimpses.stream()
                .map(Glimpse::blob)
                .mapToDouble(measure)
                .sorted()
                .skip(rank)
                .findFirst()
                .orElse(0);
    }

    /** A ball is where its outline is; a figure, whose outline swings with its limbs, is where its mass is. */
    public Point place(Glimpse glimpse) {
        return round ? glimpse.blob().middle() : glimpse.blob().mass();
    }

    public Trail trail(FrameRate rate) {
        List<Sighting> sightings = glimpses.stream()
                .map(seen -> new Sighting(
                        seen.drawing(),
                        seen.frame(),
                        seen.held(),
                        place(seen).x(),
                        place(seen).y(),
                        seen.blob().size(),
                        seen.blob().bottomRight().y()))
                .toList();
        return new Trail(sightings, rate, width(), round, filmed);
    }

    /**
     * A ball's width goes by its area, which stretch keeps; a camera's blur adds to it only along the path. Anything
     * else is taken near its narrowest, since it only widens as it tumbles or spreads its arms.
     */
    private double width() {
        if (!round) {
            return ranked(glimpses, Blob::width, glimpses.size() / 4);
        }
        return median(glimpses, filmed ? blob -> Math.min(blob.width(), blob.height()) : Blob::size);
    }

    /** How near it comes to a point, in its own sizes. */
    double nearness(Point point) {
        return glimpses.stream()
                .mapToDouble(glimpse -> glimpse.blob().middle().distanceTo(point)
                        / glimpse.blob().size())
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** The first of some subjects, or the one that passes over a point. */
    public static Subject choose(List<Subject> subjects, Optional<Point> at) {
        if (subjects.isEmpty()) {
            throw new NoVerdict("nothing moves, or what moves cannot be told from its surroundings");
        }
        return at.map(point -> subjects.stream()
                        .filter(subject -> subject.nearness(point) < PASSES_OVER)
                        .min(Comparator.comparingDouble(subject -> subject.nearness(point)))
                        .orElseThrow(() -> new NoVerdict("nothing that moves passes over " + point)))
                .orElse(subjects.getFirst());
    }
}
