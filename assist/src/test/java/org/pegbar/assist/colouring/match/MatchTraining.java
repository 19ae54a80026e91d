package org.pegbar.assist.colouring.match;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.pegbar.assist.colouring.cast.LabelledDrawing;
import org.pegbar.assist.colouring.cast.Repertoire;
import org.pegbar.assist.colouring.cast.Shot;
import org.pegbar.assist.colouring.score.Perceptron;
import org.pegbar.assist.colouring.score.Scorer;
import org.pegbar.cel.Point;

/** Trains the three networks that link two drawings, each on what the one before it makes of invented drawings. */
public record MatchTraining(Perceptron looks, Scorer alone, Scorer inCompany) {
    /** How many drawings apart the two of a pair are. */
    private static final int[] STEPS = {1, 1, 1, 1, 2, 2, 3, 5, 9};

    private static final int FIRST_SEED_OF_PAIRS = 100_000;

    private record Pair(KnownDrawing first, KnownDrawing second, PartComparison forth, PartComparison back) {}

    public static Perceptron trainLooks(Repertoire repertoire, int shots, Path folder)
            throws IOException, InterruptedException {
        Lesson lesson = new Lesson();
        for (int seed = 0; seed < shots; seed++) {
            addLandmarks(lesson, repertoire.shot(seed), STEPS[seed % STEPS.length]);
        }
        return lesson.teach("looks", folder);
    }

    private static <D extends LabelledDrawing> void addLandmarks(Lesson lesson, Shot<D> shot, int step) {
        D one = shot.drawing(0);
        D other = shot.drawing(step);
        KnownDrawing first = KnownDrawing.of(one, OptionalDouble.empty(), traits -> traits);
        KnownDrawing second = KnownDrawing.of(other, OptionalDouble.of(first.measured().spanPx), traits -> traits);
        lesson.add(landmarks(first, shot, one, other));
        lesson.add(landmarks(second, shot, other, one));
    }

    /** Each landmark's place, normal, paint, piece, true place in the other drawing and length, and then its traits. */
    private static <D extends LabelledDrawing> float[][] landmarks(KnownDrawing known, Shot<D> shot, D own, D other) {
        MeasuredDrawing measured = known.measured();
        double span = measured.spanPx;
        Map<EdgeSample, Point> followed = new HashMap<>();
        measured.landmarks.forEach(mark ->
                followed.put(mark, shot.follow(own, mark.at(), mark.at().plus(mark.normal()), mark.beyond(), other)));
        Stream<ToDoubleFunction<EdgeSample>> truths = Stream.of(
                mark -> mark.at().x() / span,
                mark -> mark.at().y() / span,
                mark -> mark.normal().x(),
                mark -> mark.normal().y(),
                mark -> known.paints()[mark.part()],
                mark -> followed.getOrDefault(mark, mark.at()).x() / span,
                mark -> followed.getOrDefault(mark, mark.at()).y() / span,
                mark -> mark.lengthPx() / span);
        return Stream.concat(
                        truths.map(truth -> EdgeSample.column(measured.landmarks, truth)),
                        Arrays.stream(measured.looks))
                .toArray(float[][]::new);
    }

    /** Takes three pairs from each shot. */
    public static MatchTraining trainPairings(Repertoire repertoire, Perceptron looks, int shots, Path folder)
            throws IOException, InterruptedException {
        List<Pair> pairs = new ArrayList<>();
        for (int seed = 0; seed < shots; seed++) {
            Shot<?> shot = repertoire.shot(FIRST_SEED_OF_PAIRS + seed);
            List<KnownDrawing> three =
                    measure(Stream.of(0, 1, 1 + STEPS[seed % STEPS.length]).map(shot::drawing), looks);
            for (int i = 0; i < three.size(); i++) {
                KnownDrawing first = three.get(i);
                KnownDrawing second = three.get((i + 1) % three.size());
                pairs.add(new Pair(
                        first,
                        second,
                        new PartComparison(first.measured(), second.measured()),
                        new PartComparison(second.measured(), first.measured())));
            }
        }
        Lesson byThemselves = new Lesson();
        for (Pair pair : pairs) {
            byThemselves.add(pair.forth().ballot(pair.back()), marking(pair.first(), pair.second()));
            byThemselves.add(pair.back().ballot(pair.forth()), marking(pair.second(), pair.first()));
        }
        Scorer alone = byThemselves.teach("alone", folder);
        Lesson together = new Lesson();
        for (Pair pair : pairs) {
            Iterator<Lesson.Marking> markings = List.of(
                            marking(pair.first(), pair.second()), marking(pair.second(), pair.first()))
                    .iterator();
            PartMatcher.link(pair.forth(), pair.back(), alone, ballot -> {
                together.add(ballot, markings.next());
                return new float[ballot.size()];
            });
        }
        return new MatchTraining(looks, alone, together.teach("in-company", folder));
    }

    private static Lesson.Marking marking(KnownDrawing fresh, KnownDrawing known) {
        return (part, other) -> !fresh.counts()[part]
                ? -1
                : fresh.paints()[part] != known.paints()[other]
                        ? 0
                        : fresh.pieces()[part] == known.pieces()[other] ? 2 : 1;
    }

    /** All at the scale of the first. */
    public static List<KnownDrawing> measure(Stream<? extends LabelledDrawing> drawings, Perceptron looks) {
        List<KnownDrawing> known = new ArrayList<>();
        drawings.forEach(drawing -> known.add(KnownDrawing.of(
                drawing,
                known.stream().mapToDouble(first -> first.measured().spanPx).findFirst(),
                looks::apply)));
        return known;
    }

    public Link.Both link(KnownDrawing first, KnownDrawing second) {
        return PartMatcher.link(
                new PartComparison(first.measured(), second.measured()),
                new PartComparison(second.measured(), first.measured()),
                alone,
                inCompany);
    }
}
