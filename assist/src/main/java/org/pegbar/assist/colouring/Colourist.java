package org.pegbar.assist.colouring;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import org.pegbar.assist.colouring.match.LandmarkFlow;
import org.pegbar.assist.colouring.match.StudiedDrawing;
import org.pegbar.assist.colouring.score.Networks;
import org.pegbar.assist.colouring.shading.Shading;
import org.pegbar.assist.colouring.vote.Belief;
import org.pegbar.assist.colouring.vote.RunVote;
import org.pegbar.assist.colouring.vote.Voter;
import org.pegbar.assist.fill.Linework;
import org.pegbar.assist.lines.Separation;
import org.pegbar.assist.region.Ground;
import org.pegbar.cel.Caches;
import org.pegbar.cel.Point;
import org.pegbar.cel.Progress;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.timing.Refusal;

/**
 * Colours a run of drawings from all those that are painted, and from any model sheets. The run is decided together.
 * A very long one is decided a stretch at a time, going away from the painted drawings, so that memory stays level.
 */
public final class Colourist {
    private static final int STRETCH = 96;

    /** A correction is followed so many drawings at a time, until its part has been gone for as many. */
    private static final int MENDING_STRETCH = 24;

    /** With less chance than this, no area is the corrected part any more. */
    private static final float LOST = 0.3f;

    /** Shading drifts a little with every move, so it comes straight from a painted drawing when that is nearly as alike. */
    private static final double SHADING_FROM_KEY = 1.3;

    private final RunOfDrawings run;
    private final Progress progress;
    private final double spanPx;
    private final NavigableMap<Integer, Exemplar> exemplars = new TreeMap<>();
    private final NavigableSet<Integer> keys;

    /** What was decided for the drawings at the ends of the stretches so far. */
    private final Map<Integer, Outcome> ends = new HashMap<>();

    private int done;

    private record Outcome(List<Belief> beliefs, Shading shading) {}

    /** Takes whether the models' shading is to be carried. There must be a painted drawing or a model. */
    public Colourist(RunOfDrawings run, List<ModelSheet> models, boolean shaded, Progress progress) {
        this.run = run;
        this.progress = progress;
        keys = new TreeSet<>(run.keys());
        List<PaintedDrawing> painted =
                List.copyOf(keys).parallelStream().map(run::key).toList();
        List<Linework> samples = models.isEmpty()
                ? List.of()
                : IntStream.of(1, 3)
                        .map(quarter -> quarter * run.count() / 4)
                        .distinct()
                        .mapToObj(index -> run.drawing(index).linework())
                        .toList();
        spanPx = painted.isEmpty()
                ? samples.stream().mapToDouble(StudiedDrawing::spanPx).max().orElseThrow()
                : StudiedDrawing.spanPx(painted.getFirst().linework());
        Iterator<Exemplar> ready = painted.parallelStream()
                .map(key -> Exemplar.of(key, spanPx))
                .toList()
                .iterator();
        keys.forEach(key -> exemplars.put(key, ready.next()));
        List<StudiedDrawing> studied = samples.stream()
                .map(sample -> new StudiedDrawing(sample, spanPx, true))
                .toList();
        for (ModelSheet model : models) {
            progress.reached(0, 2L * run.count());
            List<Exemplar> figures = model.fittedTo(
                    studied, spanPx, painted.isEmpty() ? 0 : painted.getFirst().paper(), shaded);
            if (figures.stream()
                    .flatMapToInt(figure -> Arrays.stream(figure.paintOfArea()))
                    .allMatch(paint -> !Swatches.isSwatch(paint) && Ground.WHITE.contrast(paint) < Separation.GRAIN)) {
                throw new Refusal("the model sheet has no painted figure on it");
            }
            figures.forEach(figure -> exemplars.put(run.count() + exemplars.size(), figure));
        }
    }

    /** Hands over each drawing that is not a key, in no particular order, a few at a time. */
    public void colour(Consumer<List<Decision>> taker) {
        try (Caches.Streaming _ = Caches.streamingIf(!run.isRemembered())) {
            colourInStretches(taker);
        }
    }

    private void colourInStretches(Consumer<List<Decision>> taker) {
        int stretches = Math.ceilDiv(run.count(), STRETCH);
        int length = Math.ceilDiv(run.count(), stretches);
        IntStream.range(0, stretches)
                .map(stretch -> stretch * length)
                .filter(first -> first < run.count())
                .boxed()
                .sorted(Comparator.comparingInt(first -> stepsFromKey(first + length / 2)))
                .forEachOrdered(first -> colour(first, Math.min(run.count(), first + length) - 1, taker));
    }

    /** The same, but only as far on each side of a drawing as a part that was corrected to a paint can be followed. */
    public void colourAround(int index, int paint, Consumer<List<Decision>> taker) {
        int first = Math.max(0, index - MENDING_STRETCH);
        int last = Math.min(run.count() - 1, index + MENDING_STRETCH);
        NavigableSet<Integer> showing = new TreeSet<>(Set.of(index));
        Consumer<List<Decision>> watching = taker.andThen(few -> few.stream()
                .filter(decision -> !decision.following(paint, LOST).isEmpty())
                .forEach(decision -> showing.add(decision.index())));
        colour(first, last, watching);
        for (; first > 0 && showing.first() < first + MENDING_STRETCH; first -= MENDING_STRETCH) {
            colour(Math.max(0, first - MENDING_STRETCH), first - 1, watching);
        }
        for (; last < run.count() - 1 && showing.last() > last - MENDING_STRETCH; last += MENDING_STRETCH) {
            colour(last + 1, Math.min(run.count() - 1, last + MENDING_STRETCH), watching);
        }
    }

    private void colour(int first, int last, Consumer<List<Decision>> taker) {
        NavigableMap<Integer, Voter> voters = new StretchLinker(run, exemplars, spanPx)
                .link(
                        ends.containsKey(first - 1) ? first - 1 : first,
                        ends.containsKey(last + 1) ? last + 1 : last,
                        () -> advance(1));
        Map<Integer, Shading> shadings = new HashMap<>();
        exemplars.forEach((index, exemplar) -> shadings.put(index, exemplar.shading()));
        ends.forEach((index, end) -> {
            Voter voter = voters.get(index);
            if (voter != null) {
                shadings.put(index, end.shading());
                IntStream.range(0, end.beliefs().size())
                        .forEach(part -> voter.given().put(part, end.beliefs().get(part)));
            }
        });
        Map<Integer, List<Belief>> beliefs = RunVote.decide(voters, Networks.PAINT);
        List<Decision> decisions = new ArrayList<>();
        for (int index : IntStream.rangeClosed(first, last)
                .filter(each -> !keys.contains(each))
                .boxed()
                .sorted(Comparator.comparingInt(this::stepsFromKey))
                .toList()) {
            Voter voter = Objects.requireNonNull(voters.get(index));
            List<Belief> own = Objects.requireNonNull(beliefs.get(index));
            Shading shading = Shading.flat(
                            voter.parts(), own.stream().mapToInt(Belief::paint).toArray())
                    .takenFrom(donors(voter, shadings));
            shadings.put(index, shading);
            if (index == first || index == last) {
                ends.put(index, new Outcome(own, shading));
            }
            decisions.add(new Decision(index, own, shading, crumbs(voter)));
        }
        for (List<Decision> few : decisions.stream()
                .gather(Gatherers.windowFixed(2 * Runtime.getRuntime().availableProcessors()))
                .toList()) {
            advance(few.size());
            taker.accept(few);
        }
    }

    private void advance(int drawings) {
        done += drawings;
        progress.reached(Math.min(done, 2L * run.count()), 2L * run.count());
    }

    private int stepsFromKey(int index) {
        return NextToPaint.steps(index, keys);
    }

    /** The likest first. */
    private List<Shading.Donor> donors(Voter voter, Map<Integer, Shading> shadings) {
        return voter.sources().stream()
                .filter(source -> shadings.containsKey(source.voter()))
                .sorted(Comparator.comparingDouble(source ->
                        -source.link().agreement() * (source.kind() == Voter.Kind.PAINTED ? SHADING_FROM_KEY : 1)))
                .map(source -> new Shading.Donor(Objects.requireNonNull(shadings.get(source.voter())), source.link()))
                .toList();
    }

    /** Areas too many and too small to be matched take the paint of the place that they moved from. */
    private ToIntFunction<Point> crumbs(Voter voter) {
        return voter.sources().stream()
                .filter(source -> source.kind() == Voter.Kind.PAINTED)
                .max(Comparator.comparingDouble(source -> source.link().agreement()))
                .<ToIntFunction<Point>>map(source -> {
                    Exemplar exemplar = Objects.requireNonNull(exemplars.get(source.voter()));
                    LandmarkFlow back = source.link().flow().reversed();
                    return place -> exemplar.paintNear(back.carry(place));
                })
                .orElse(_ -> 0);
    }
}
