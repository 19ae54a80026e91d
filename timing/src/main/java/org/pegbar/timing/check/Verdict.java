package org.pegbar.timing.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Median;
import org.pegbar.timing.units.Figures;
import org.pegbar.timing.units.Gravity;

/**
 * What the checker found.
 *
 * @param motion the main one among the phases
 * @param gravity the gravity that the drawings show, if they fly and the scale is known
 * @param notes remarks that are not faults
 */
public record Verdict(
        Trail trail,
        Motion motion,
        List<Phase> phases,
        Optional<Gravity> gravity,
        List<Fault> faults,
        List<String> notes,
        List<Placing> placings) {
    private static final int MOST_RUNS_NAMED = 5;
    private static final int NEAREST_DRAWINGS = 3;

    /** A run of frames with one kind of motion. */
    public record Phase(Motion motion, Frames frames) {}

    /** Something wrong, from a frame on, by so many pixels at the worst. */
    public record Fault(int frame, double offPx, String message) {
        @Override
        public String toString() {
            return "frame " + frame + ": " + message;
        }
    }

    /**
     * Where and when one drawing belongs. Either change alone puts its spacing right.
     *
     * @param wrong whether it is far enough from its place to be moved there
     * @param due the frame, which may be fractional, on which it belongs if it stays where it is
     */
    public record Placing(Sighting drawn, double rightX, double rightY, boolean wrong, double due) {
        public double offPx() {
            return Math.hypot(rightX - drawn.x(), rightY - drawn.y());
        }
    }

    /** Whether the timing is right: there is no fault, and nothing that was missed or has no rule. */
    public boolean ok() {
        return faults.isEmpty() && doubt().isEmpty();
    }

    /** Why the timing cannot be called right, even without a fault. On film, hands hide things and carry them. */
    public Optional<String> doubt() {
        if (trail.filmed()) {
            return Optional.empty();
        }
        if (!framesOf(Motion.UNSEEN).isEmpty()) {
            return Optional.of("the subject was not found on frames " + spoken(framesOf(Motion.UNSEEN)));
        }
        return Optional.of(framesOf(Motion.FREE))
                .filter(free -> !free.isEmpty())
                .map(free -> "no rule fits the motion on frames " + spoken(free));
    }

    private List<Frames> framesOf(Motion kind) {
        return phases.stream()
                .filter(phase -> phase.motion() == kind)
                .map(Phase::frames)
                .toList();
    }

    private static String spoken(List<Frames> runs) {
        return runs.stream().limit(MOST_RUNS_NAMED).map(Frames::toString).collect(Collectors.joining(", "))
                + (runs.size() > MOST_RUNS_NAMED ? " and others" : "");
    }

    /** About how many drawings the subject was not found on, going by how long the others are held. */
    public int missing() {
        double held =
                Median.of(trail.sightings().stream().mapToDouble(Sighting::held).toArray());
        return framesOf(Motion.UNSEEN).stream()
                .mapToInt(frames -> (int) Math.max(1, Math.round(frames.count() / held)))
                .sum();
    }

    /** Where the subject belongs as each run of frames without it begins, if the drawings around that run share one rule. */
    public List<Sighting> lacking() {
        List<Sighting> lacking = new ArrayList<>();
        for (Frames gap : trail.filmed() ? List.<Frames>of() : framesOf(Motion.UNSEEN)) {
            for (Phase phase : phases) {
                Frames frames = phase.frames();
                if (phase.motion() != Motion.FREE && frames.first() < gap.first() && gap.last() < frames.last()) {
                    guess(gap, frames).ifPresent(lacking::add);
                }
            }
        }
        return lacking;
    }

    /** On the parabola through the right places of the nearest drawings within some frames. */
    private Optional<Sighting> guess(Frames gap, Frames within) {
        List<Placing> nearest = placings.stream()
                .filter(placing -> within.contains(placing.drawn().frame()))
                .sorted(Comparator.comparingInt(
                        placing -> Math.abs(placing.drawn().frame() - gap.first())))
                .limit(NEAREST_DRAWINGS)
                .sorted(Comparator.comparingInt(placing -> placing.drawn().frame()))
                .toList();
        if (nearest.size() < NEAREST_DRAWINGS) {
            return Optional.empty();
        }
        Run run = new Run(nearest.stream()
                .map(placing -> new Spot(0, placing.drawn().frame(), placing.rightX(), placing.rightY(), 0, 1))
                .toList());
        CurveFamily parabolas = CurveFamily.polynomial(2, run);
        return Optional.of(Sighting.ofBall(
                0,
                gap.first(),
                gap.count(),
                new Regression(parabolas, run.spots(), Spot::x).at(gap.first()),
                new Regression(parabolas, run.spots(), Spot::y).at(gap.first()),
                nearest.getFirst().drawn().size()));
    }

    /** What was followed, and in how many drawings. */
    public String followed() {
        Sighting first = trail.sightings().getFirst();
        int seen = trail.sightings().size();
        return "followed " + (trail.round() ? "a ball " : "a shape ") + Math.round(trail.width()) + " px wide from "
                + Math.round(first.x()) + "," + Math.round(first.y()) + ", in " + seen + " of "
                + Figures.counted(seen + missing(), trail.filmed() ? "picture" : "drawing");
    }

    /** The single drawings that the faults put plainly out of place, unless a fault says so already. */
    public List<Fault> details() {
        FaultWords wording = new FaultWords(trail.round(), trail.filmed());
        return placings.stream()
                .filter(placing ->
                        placing.wrong() && placing.offPx() > placing.drawn().size() / 5)
                .filter(placing -> faults.stream()
                        .noneMatch(fault -> fault.frame() == placing.drawn().frame()
                                && fault.message().startsWith(wording.subject(placing.drawn()))))
                .map(placing -> {
                    Sighting drawn = placing.drawn();
                    return new Fault(
                            drawn.frame(),
                            placing.offPx(),
                            wording.misplaced(
                                    drawn,
                                    (drawn.x() - placing.rightX()) / drawn.size(),
                                    (drawn.y() - placing.rightY()) / drawn.size()));
                })
                .toList();
    }

    /** Whether the move as a whole takes the wrong time, which no moving of drawings can cure. */
    public boolean isMistimed() {
        return Math.abs(placings.getLast().due() - placings.getLast().drawn().frame()) >= 1;
    }

    /** Whether height says more about the motion and its faults than the place across does. */
    public boolean isUpright() {
        double offAcross =
                worstShift(placing -> placing.rightX() - placing.drawn().x());
        double offDown =
                worstShift(placing -> placing.rightY() - placing.drawn().y());
        if (offAcross + offDown > 0) {
            return offDown > offAcross;
        }
        Sighting first = trail.sightings().getFirst();
        Sighting last = trail.sightings().getLast();
        return motion.airborne() || Math.abs(last.y() - first.y()) > Math.abs(last.x() - first.x());
    }

    private double worstShift(ToDoubleFunction<Placing> shift) {
        return placings.stream()
                .filter(Placing::wrong)
                .mapToDouble(shift)
                .map(Math::abs)
                .max()
                .orElse(0);
    }

    /** The verdict in one line. */
    public String headline() {
        String under =
                gravity.map(pull -> ", under a gravity of " + pull.spoken()).orElse("");
        String found = faults.isEmpty()
                ? doubt().map(why -> "not judged, since " + why).orElse("the timing is right")
                : Figures.counted(faults.size(), "fault");
        return (motion == Motion.FREE ? "free motion" : motion) + under + ": " + found;
    }

    /**
     * New exposures for the same drawings: for each frame from 1, the old frame to show there. A drawing is left out
     * when another is due nearer to the same frame.
     */
    public int[] retimed(int frames) {
        NavigableMap<Integer, Placing> starts = new TreeMap<>();
        for (Placing placing : placings) {
            boolean isEnd = placing.equals(placings.getLast());
            starts.merge(
                    (int) Math.round(placing.due()),
                    placing,
                    (old, next) -> isEnd || miss(next) < miss(old) ? next : old);
        }
        int gained = starts.lastKey() - starts.lastEntry().getValue().drawn().frame();
        return IntStream.rangeClosed(1, frames + gained)
                .map(frame -> oldFrame(frame, starts))
                .toArray();
    }

    /** The old time, in frames, of what is due on a frame. */
    public double oldTime(double frame) {
        // No placing compares as equal, so the search ends just after the last one that is due by then.
        int dueByThen =
                -1 - Collections.binarySearch(placings, placings.getFirst(), (each, _) -> each.due() <= frame ? -1 : 1);
        if (dueByThen == 0) {
            return frame;
        }
        Placing before = placings.get(dueByThen - 1);
        if (dueByThen == placings.size()) {
            return before.drawn().frame() + frame - before.due();
        }
        Placing next = placings.get(dueByThen);
        double share = (frame - before.due()) / (next.due() - before.due());
        return before.drawn().frame()
                + share * (next.drawn().frame() - before.drawn().frame());
    }

    private static double miss(Placing placing) {
        return Math.abs(placing.due() - Math.rint(placing.due()));
    }

    /** Frames that keep their distance from the drawings on both sides play on as they were, seen or not. */
    private static int oldFrame(int frame, NavigableMap<Integer, Placing> starts) {
        Map.Entry<Integer, Placing> shown = starts.floorEntry(frame);
        Map.Entry<Integer, Placing> next = starts.higherEntry(frame);
        if (shown == null) {
            return frame;
        }
        Sighting drawn = shown.getValue().drawn();
        boolean untouched = next == null
                || next.getKey() - shown.getKey() == next.getValue().drawn().frame() - drawn.frame();
        int since = frame - shown.getKey();
        return drawn.frame() + (untouched ? since : Math.min(since, drawn.held() - 1));
    }
}
