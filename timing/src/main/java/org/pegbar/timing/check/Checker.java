package org.pegbar.timing.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.timing.Median;
import org.pegbar.timing.units.Figures;

/** Judges the timing and spacing of what moves in a scene. */
public final class Checker {
    private static final double PLAIN_DEPTH = 1.5;

    private final Observation observation;
    private final Trail trail;
    private final Standard standard;
    private final Run spots;
    private final double size;

    private Checker(Observation observation, Standard standard) {
        this.observation = observation;
        this.standard = standard;
        trail = observation.trail();
        List<Sighting> sightings = trail.sightings();
        if (sightings.size() < StretchJudge.FEWEST_DRAWINGS) {
            throw new NoVerdict("the subject is seen on only " + Figures.counted(sightings.size(), "drawing")
                    + ", and spacing needs at least " + StretchJudge.FEWEST_DRAWINGS);
        }
        spots = new Run(IntStream.range(0, sightings.size())
                .mapToObj(i -> {
                    Sighting seen = sightings.get(i);
                    return new Spot(i, seen.frame(), seen.x(), seen.y(), seen.foot(), 1);
                })
                .toList());
        size = Median.of(sightings.stream().mapToDouble(Sighting::size).toArray());
    }

    /** The verdict, or a {@link NoVerdict} if the subject hardly moves or is hardly seen. */
    public static Verdict check(Trail trail, Standard standard) {
        return checkAll(List.of(Observation.of(trail)), standard).getFirst();
    }

    /**
     * The verdicts on the things that move in one scene, which must share a gravity. The first is the subject, which
     * is held to the standard's intent and must have a verdict; any other is left out if it has none.
     */
    public static List<Verdict> checkAll(List<Observation> observations, Standard standard) {
        List<Findings> all =
                new ArrayList<>(List.of(new Checker(observations.getFirst(), standard).best(Optional.empty())));
        Standard open = new Standard(Optional.empty(), standard.scale(), standard.gravity());
        for (Observation other : observations.subList(1, observations.size())) {
            try {
                all.add(new Checker(other, open).best(Optional.empty()));
            } catch (NoVerdict _) {
                // It trembles or flickers, and has no timing to judge.
            }
        }
        return all.stream()
                .map(alone -> Companions.pullFor(alone, all)
                        .filter(_ -> standard.scale().isEmpty() || faults(alone) == 0)
                        .map(pull -> new Checker(alone.observation(), alone.standard()).best(Optional.of(pull)))
                        .orElse(alone)
                        .verdict()
                        .orElseThrow())
                .toList();
    }

    private static int faults(Findings findings) {
        return findings.verdict().orElseThrow().faults().size();
    }

    /** The reading of the trail, flat or in perspective, that finds the least wrong with it. */
    private Findings best(Optional<Double> othersPull) {
        Optional<Findings> receding = Receding.of(spots, trail, standard, size)
                .map(this::receding)
                .filter(found -> found.verdict().isPresent());
        if (receding.isPresent()) {
            return receding.get();
        }
        if (spots.extent() < size / 4 && observation.legs().isEmpty()) {
            throw new NoVerdict("nothing moves from its place");
        }
        Optional<Findings> flat = Optional.of(
                StretchJudge.examine(spots, findings(spots, standard).beside(othersPull)));
        Optional<Findings> deep = Depth.flattened(spots, trail, size)
                .map(flattened -> inPerspective(flattened, findings(flattened, standard.unscaled())));
        // With as few faults either way, a plain change of size means perspective; a slight one may be only stretch.
        DoubleSummaryStatistics sizes =
                trail.sightings().stream().mapToDouble(Sighting::size).summaryStatistics();
        boolean plainlyDeep = !trail.filmed() && trail.round() && sizes.getMax() > PLAIN_DEPTH * sizes.getMin();
        return (plainlyDeep ? Stream.of(deep, flat) : Stream.of(flat, deep))
                .flatMap(Optional::stream)
                .filter(found -> found.verdict().isPresent())
                .min(Comparator.comparing((Findings found) ->
                                found.verdict().orElseThrow().motion() == Motion.FREE)
                        .thenComparingInt(Checker::faults))
                .orElseThrow(() -> new NoVerdict("nothing is clearly seen to move by any rule"));
    }

    private Findings findings(Run judged, Standard heldTo) {
        return new Findings(observation, heldTo, Eye.of(trail, judged, size));
    }

    private Findings receding(Receding view) {
        Run sideOn = view.sideOn();
        boolean even = view.isEvenOnPage(Eye.of(trail, sideOn, size));
        Optional<Motion> intent = standard.intent()
                .or(() ->
                        Optional.of(view.falls() ? Motion.FALL : Motion.UNIFORM).filter(_ -> even));
        Findings findings = findings(sideOn, new Standard(intent, Optional.empty(), standard.gravity()))
                .through(view);
        if (even) {
            findings.note(
                    view.isHeadOn()
                            ? "its size changes by equal steps, and should go inversely with its distance"
                            : "the spacings are equal on the page; in perspective they should shrink as the subject does");
        }
        return inPerspective(sideOn, findings);
    }

    /** A scale holds at one depth, which is not known, so in perspective gravity is not judged. */
    private static Findings inPerspective(Run judged, Findings findings) {
        findings.note("judged in perspective, by how the subject's size changes; gravity is not judged");
        return StretchJudge.examine(judged, findings);
    }
}
