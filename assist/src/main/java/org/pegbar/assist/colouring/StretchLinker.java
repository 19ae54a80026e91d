package org.pegbar.assist.colouring;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.colouring.match.Link;
import org.pegbar.assist.colouring.match.PartSummary;
import org.pegbar.assist.colouring.match.StudiedDrawing;
import org.pegbar.assist.colouring.vote.Belief;
import org.pegbar.assist.colouring.vote.Voter;

/**
 * Links each drawing of a stretch with the two before it, with some exemplars, and with the nearest finished drawing
 * facing the other way. Only a few drawings' pixels are held at a time.
 */
final class StretchLinker {
    private static final int BATCH = 4 * Runtime.getRuntime().availableProcessors();

    /** Besides the finished drawings on its two sides, a drawing is compared with the likest few of the other exemplars. */
    private static final int MOST_EXEMPLARS = 3;

    /** A drawing looks for the corrections of so many others, no more than so many drawings away. */
    private static final int MOST_RECALLED = 3;

    private static final int FARTHEST_RECALL = 96;

    /** Farther than this from a finished drawing, only every third is compared with its mirror image, and tells its neighbours. */
    private static final int ALWAYS_MIRRORED = 12;

    private final RunOfDrawings run;
    private final Set<Integer> corrected;
    private final Map<Integer, Arrival> recalled = new ConcurrentHashMap<>();
    private final NavigableMap<Integer, Exemplar> exemplars;
    private final double spanPx;
    private final NavigableMap<Integer, Voter> voters = new TreeMap<>();
    private final NavigableMap<Integer, StudiedDrawing> recent = new TreeMap<>();

    /** The finished drawings that have been needed facing the other way. They are numbered down from the highest number. */
    private final Map<Integer, Exemplar> mirrors = new HashMap<>();

    private record Arrival(int index, StudiedDrawing studied, Map<Integer, Belief> given) {}

    /** A drawing, and an earlier one or an exemplar. */
    private record Pair(int own, int other) {}

    /** The exemplars are numbered as the drawings are, and then the models. */
    StretchLinker(RunOfDrawings run, NavigableMap<Integer, Exemplar> exemplars, double spanPx) {
        this.run = run;
        corrected = run.corrected();
        this.exemplars = exemplars;
        this.spanPx = spanPx;
        exemplars.forEach((index, exemplar) -> voters.put(index, exemplar.voter()));
    }

    /** The voters by their numbers, which are also what their sources name. The listener hears of each drawing. */
    NavigableMap<Integer, Voter> link(int first, int last, Runnable listener) {
        for (int start = first; start <= last; start += BATCH) {
            List<Arrival> arrivals = IntStream.rangeClosed(start, Math.min(last, start + BATCH - 1))
                    .parallel()
                    .mapToObj(this::study)
                    .toList();
            Map<Pair, List<Voter.Kind>> pairs = new LinkedHashMap<>();
            for (Arrival arrival : arrivals) {
                listener.run();
                admit(arrival, pairs);
            }
            List<Pair> wanted = List.copyOf(pairs.keySet());
            Iterator<Link.Both> links = wanted.parallelStream()
                    .map(pair -> studied(pair.own()).link(studied(pair.other())))
                    .toList()
                    .iterator();
            pairs.forEach((pair, kinds) -> join(pair, kinds, links.next()));
            arrivals.parallelStream()
                    .filter(arrival -> !exemplars.containsKey(arrival.index()))
                    .forEach(this::recall);
            while (recent.size() > 2) {
                recent.pollFirstEntry();
            }
        }
        return voters;
    }

    private Arrival study(int index) {
        RunOfDrawings.Unfinished drawing = run.drawing(index);
        Exemplar key = exemplars.get(index);
        StudiedDrawing studied =
                key != null ? key.studied() : new StudiedDrawing(drawing.linework(), spanPx, run.isRemembered());
        Map<Integer, Belief> given = key != null ? key.beliefs() : new HashMap<>();
        for (int part = 0; part < studied.parts().size(); part++) {
            Integer paint = drawing.corrections().get(studied.parts().get(part).area());
            if (paint != null) {
                given.put(part, Belief.corrected(paint));
            }
        }
        return new Arrival(index, studied, given);
    }

    private void admit(Arrival arrival, Map<Pair, List<Voter.Kind>> pairs) {
        int index = arrival.index();
        List<PartSummary> parts = arrival.studied().parts();
        voters.put(index, new Voter(parts, arrival.given()));
        BiConsumer<Pair, Voter.Kind> want = (pair, kind) ->
                pairs.computeIfAbsent(pair, _ -> new ArrayList<>()).add(kind);
        boolean finished = exemplars.containsKey(index);
        // An empty drawing in the middle of a run has nothing to pass on.
        if (arrival.studied().linework().areas().lines().mask().count() > 0) {
            Iterator<Integer> before = recent.descendingKeySet().iterator();
            for (Voter.Kind kind : List.of(Voter.Kind.NEXT_DOOR, Voter.Kind.NEXT_BUT_ONE)) {
                if (before.hasNext()) {
                    int other = before.next();
                    if (!finished || !exemplars.containsKey(other)) {
                        want.accept(finished ? new Pair(other, index) : new Pair(index, other), kind);
                    }
                }
            }
            recent.put(index, arrival.studied());
            if (!finished) {
                exemplarsFor(index, parts).forEach(other -> want.accept(new Pair(index, other), Voter.Kind.PAINTED));
                keysBeside(index).stream()
                        .min(Comparator.comparingInt(key -> Math.abs(key - index)))
                        .filter(key -> Math.abs(key - index) <= ALWAYS_MIRRORED || index % 3 == 0)
                        .ifPresent(key -> want.accept(new Pair(index, mirror(key)), Voter.Kind.MIRRORED));
            }
        }
    }

    /** Corrections on the two drawings at each side come by the ordinary links. */
    private void recall(Arrival arrival) {
        ToIntFunction<Integer> steps = other -> Math.abs(other - arrival.index());
        corrected.stream()
                .filter(other -> steps.applyAsInt(other) > 2 && steps.applyAsInt(other) <= FARTHEST_RECALL)
                .sorted(Comparator.comparingInt(steps).thenComparing(Comparator.naturalOrder()))
                .limit(MOST_RECALLED)
                .map(other -> recalled.computeIfAbsent(other, this::study))
                .forEach(other -> Objects.requireNonNull(voters.get(arrival.index()))
                        .recall(arrival.studied().link(other.studied()).first(), other.given()));
    }

    private List<Integer> keysBeside(int index) {
        return Stream.of(exemplars.lowerKey(index), exemplars.higherKey(index))
                .filter(other -> other != null && other < run.count())
                .toList();
    }

    /** The number of a finished drawing's mirror image, which joins the voters. */
    private int mirror(int key) {
        int number = Integer.MAX_VALUE - key;
        Exemplar mirror = mirrors.computeIfAbsent(
                number, _ -> Objects.requireNonNull(exemplars.get(key)).mirrored(spanPx));
        voters.computeIfAbsent(number, _ -> mirror.voter());
        return number;
    }

    private Stream<Integer> exemplarsFor(int index, List<PartSummary> parts) {
        List<Integer> beside = keysBeside(index);
        Stream<Integer> likest = exemplars.entrySet().stream()
                .filter(other -> !beside.contains(other.getKey()))
                .map(other -> Map.entry(other.getKey(), other.getValue().unlike(parts)))
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
        return Stream.concat(beside.stream(), likest).limit(MOST_EXEMPLARS + beside.size() / 2);
    }

    private StudiedDrawing studied(int index) {
        Exemplar exemplar = exemplars.getOrDefault(index, mirrors.get(index));
        return exemplar != null ? exemplar.studied() : Objects.requireNonNull(recent.get(index));
    }

    private void join(Pair pair, List<Voter.Kind> kinds, Link.Both both) {
        for (Voter.Kind kind : kinds) {
            Objects.requireNonNull(voters.get(pair.own()))
                    .sources()
                    .add(new Voter.Source(pair.other(), kind, both.first()));
            if (kind != Voter.Kind.MIRRORED && !exemplars.containsKey(pair.other())) {
                Objects.requireNonNull(voters.get(pair.other()))
                        .sources()
                        .add(new Voter.Source(pair.own(), kind, both.second()));
            }
        }
    }
}
