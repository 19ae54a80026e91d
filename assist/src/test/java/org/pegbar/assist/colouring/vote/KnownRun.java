package org.pegbar.assist.colouring.vote;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.colouring.cast.Repertoire;
import org.pegbar.assist.colouring.cast.Shot;
import org.pegbar.assist.colouring.match.KnownDrawing;
import org.pegbar.assist.colouring.match.Link;
import org.pegbar.assist.colouring.match.MatchTraining;
import org.pegbar.assist.colouring.match.PartSummary;

/**
 * An invented run, linked, with the truth about it. After the run's drawings comes one from another shot of the same cast.
 *
 * @param links by the fresh drawing and the known one
 * @param mirror the first drawing facing the other way
 * @param mirrorLinks each of the run's drawings with that
 */
record KnownRun(List<Truth> drawings, List<Map<Integer, Link>> links, Truth mirror, List<Link> mirrorLinks) {
    record Truth(List<PartSummary> parts, int[] paints, boolean[] counts) {
        static Truth of(KnownDrawing drawing) {
            return new Truth(drawing.measured().parts(), drawing.paints(), drawing.counts());
        }

        Map<Integer, Belief> painted() {
            return IntStream.range(0, paints.length)
                    .boxed()
                    .collect(Collectors.toMap(part -> part, part -> Belief.painted(paints[part])));
        }
    }

    /** Links neighbours, and every drawing with the first, the last and the other shot. */
    static KnownRun of(Repertoire repertoire, int seed, int length, MatchTraining matcher) {
        Shot<?> shot = repertoire.shot(seed);
        List<KnownDrawing> measured = MatchTraining.measure(
                Stream.concat(
                        IntStream.range(0, length).mapToObj(shot::drawing),
                        Stream.of(shot.fromAnotherShot(), shot.drawing(0).mirrored())),
                matcher.looks());
        List<KnownDrawing> known = measured.subList(0, length + 1);
        List<Map<Integer, Link>> links = Stream.<Map<Integer, Link>>generate(TreeMap::new)
                .limit(known.size())
                .toList();
        for (int first = 0; first < length; first++) {
            for (int second = first + 1; second <= length; second++) {
                if (second == length ? seed % 3 == 0 : second - first <= 2 || first == 0 || second == length - 1) {
                    Link.Both both = matcher.link(known.get(first), known.get(second));
                    links.get(first).put(second, both.first());
                    links.get(second).put(first, both.second());
                }
            }
        }
        return new KnownRun(
                known.stream().map(Truth::of).toList(),
                links,
                Truth.of(measured.getLast()),
                known.stream()
                        .limit(length)
                        .map(each -> matcher.link(each, measured.getLast()).first())
                        .toList());
    }

    /** With some of its paints changed from one drawing on, as when a light comes on or the painter has second thoughts. */
    KnownRun relit(Random random) {
        int from = random.nextInt(1, length());
        int which = random.nextInt(3);
        List<Truth> changed = new ArrayList<>(drawings.subList(0, from));
        for (Truth truth : drawings.subList(from, drawings.size())) {
            changed.add(new Truth(
                    truth.parts(),
                    Arrays.stream(truth.paints())
                            .map(paint -> paint % 3 == which ? -paint : paint)
                            .toArray(),
                    truth.counts()));
        }
        return new KnownRun(changed, links, mirror, mirrorLinks);
    }

    /** The number of the run's drawings, which is also the index of the other shot's. */
    int length() {
        return drawings.size() - 1;
    }

    boolean hasModel() {
        return !links.getLast().isEmpty();
    }

    /** The run with some drawings painted. Its voters can be given corrections. */
    NavigableMap<Integer, Voter> painted(Set<Integer> keys) {
        NavigableMap<Integer, Voter> voters = new TreeMap<>();
        for (int index = 0; index < (keys.contains(length()) ? drawings.size() : length()); index++) {
            Truth truth = drawings.get(index);
            Map<Integer, Belief> given = new HashMap<>(keys.contains(index) ? truth.painted() : Map.of());
            List<Voter.Source> sources = new ArrayList<>();
            if (keys.contains(0) && index < length()) {
                voters.computeIfAbsent(Integer.MAX_VALUE, _ -> new Voter(mirror.parts(), mirror.painted()));
                sources.add(new Voter.Source(Integer.MAX_VALUE, Voter.Kind.MIRRORED, mirrorLinks.get(index)));
            }
            for (Map.Entry<Integer, Link> link : links.get(index).entrySet()) {
                int other = link.getKey();
                if (other < length() && Math.abs(other - index) <= 2) {
                    sources.add(new Voter.Source(
                            other,
                            Math.abs(other - index) == 1 ? Voter.Kind.NEXT_DOOR : Voter.Kind.NEXT_BUT_ONE,
                            link.getValue()));
                }
                if (keys.contains(other)) {
                    sources.add(new Voter.Source(other, Voter.Kind.PAINTED, link.getValue()));
                }
            }
            voters.put(index, new Voter(truth.parts(), given, sources, Map.of()));
        }
        return voters;
    }

    /** The parts of a drawing that matter and are believed to have the wrong paint. */
    int[] mistakes(Map<Integer, List<Belief>> beliefs, int index) {
        Truth truth = drawings.get(index);
        return IntStream.range(0, truth.paints().length)
                .filter(part ->
                        truth.counts()[part] && beliefs.get(index).get(part).paint() != truth.paints()[part])
                .toArray();
    }
}
