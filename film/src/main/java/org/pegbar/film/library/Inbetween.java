package org.pegbar.film.library;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pegbar.assist.inbetween.paths.Momentum;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.cel.Point;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Stored;
import org.pegbar.timing.chart.Spacing;

/**
 * A live in-between, which is drawn afresh whenever either of its drawings changes.
 *
 * @param share how far along its leg it lies, from 0 to 1
 * @param partShares the same for each of the leg's parts that has a chart of its own
 */
public record Inbetween(Leg leg, double share, Chart chart, List<Double> partShares) implements Artwork {
    public Inbetween {
        partShares = List.copyOf(partShares);
    }

    /**
     * A move from one drawing to the next: from key to key, or to or from a breakdown. Places are the layer's.
     *
     * @param aside the hints that have no say for now, since the lines under them have gone
     * @param arc the path of whatever lies at its start; empty to let the drawings decide
     * @param parts those that have charts of their own
     * @param momentum where the neighbouring keys suggested that some places go, when the in-betweens were asked for
     * @param start and {@code end}, empty where the move may turn a corner
     * @param match what was last decided for it, which {@code StoredMatches} keeps up to date. It follows from the rest, so
     *     legs are equal whatever their matches, and whatever those of their neighbours.
     */
    public record Leg(
            int from,
            int to,
            List<Hint> hints,
            List<HintAside> aside,
            List<Point> arc,
            List<PartChart> parts,
            Optional<Momentum> momentum,
            Optional<Passage> start,
            Optional<Passage> end,
            Optional<Stored<LegMatch>> match) {
        public Leg {
            hints = List.copyOf(hints);
            aside = List.copyOf(aside);
            arc = List.copyOf(arc);
            parts = List.copyOf(parts);
        }

        /** A leg that has not been matched or steered. */
        public Leg(int from, int to) {
            this(
                    from,
                    to,
                    List.of(),
                    List.of(),
                    List.of(),
                    List.of(),
                    Optional.empty(),
                    Optional.of(Passage.OPEN),
                    Optional.of(Passage.OPEN),
                    Optional.empty());
        }

        public Leg between(int first, int last) {
            return new Leg(first, last, hints, aside, arc, parts, momentum, start, end, match);
        }

        public Leg withMatch(Stored<LegMatch> changed) {
            return new Leg(from, to, hints, aside, arc, parts, momentum, start, end, Optional.of(changed));
        }

        /** With its own match and its neighbours' changed, or dropped. */
        public Leg withMatches(Function<Stored<LegMatch>, Optional<Stored<LegMatch>>> change) {
            UnaryOperator<Passage> passing =
                    passage -> new Passage(passage.beyond().flatMap(change));
            return new Leg(
                    from,
                    to,
                    hints,
                    aside,
                    arc,
                    parts,
                    momentum,
                    start.map(passing),
                    end.map(passing),
                    match.flatMap(change));
        }

        /** The same move, played backwards. */
        public Leg reversed() {
            return new Leg(
                    to,
                    from,
                    hints.stream().map(Hint::reversed).toList(),
                    aside.stream().map(HintAside::reversed).toList(),
                    arc.reversed(),
                    parts.stream().map(PartChart::reversed).toList(),
                    momentum.map(Momentum::reversed),
                    /* start= */ end,
                    /* end= */ start,
                    match);
        }

        public List<Hint> hintsAside() {
            return aside.stream().map(HintAside::hint).toList();
        }

        public Leg withHints(List<Hint> inForce, List<HintAside> setAside) {
            return new Leg(from, to, inForce, setAside, arc, parts, momentum, start, end, match);
        }

        public Leg withArc(List<Point> changed) {
            return new Leg(from, to, hints, aside, changed, parts, momentum, start, end, match);
        }

        public Leg withParts(List<PartChart> changed) {
            return new Leg(from, to, hints, aside, arc, changed, momentum, start, end, match);
        }

        public Leg withMomentum(Optional<Momentum> changed) {
            return new Leg(from, to, hints, aside, arc, parts, changed, start, end, match);
        }

        public Leg withPassages(Optional<Passage> atStart, Optional<Passage> atEnd) {
            return new Leg(from, to, hints, aside, arc, parts, momentum, atStart, atEnd, match);
        }

        /** Its match if that still fits the drawings and hints, or else a {@link #freshMatch}. */
        public LegMatch fittingMatch(Library library) {
            return new KeyPair(this, library).match();
        }

        /** What today's matcher makes of it, which takes some tenths of a second. */
        public LegMatch freshMatch(Library library) {
            return new KeyPair(this, library).freshMatch();
        }

        /** What the first release made of it. */
        public LegMatch firstReleaseMatch(Library library) {
            return new KeyPair(this, library).firstReleaseMatch();
        }

        /** Where its drawings may be wrongly matched: places on the first, each with what it was taken for on the last. */
        public List<Hint> doubts(Library library) {
            return new KeyPair(this, library).doubts();
        }

        /** Where some places on its first drawing would be if they went on backwards, for so many times the leg's time. */
        public List<Hint> extendedBackwards(Library library, double times) {
            return new KeyPair(this, library).extendedBackwards(times);
        }

        /** Whether a part's outline goes round any of its drawings' lines. */
        public boolean hasLinesIn(PartChart part, Library library) {
            return new KeyPair(this, library).hasLinesIn(part.at(0));
        }

        /** Some places on the lines that a part's outline goes round. */
        public List<Point> linesIn(PartChart part, Library library) {
            List<KeyPicture> keys = KeyPicture.ofBoth(this, library);
            return (part.onLast() ? keys.getLast() : keys.getFirst()).linesIn(part.outline());
        }

        /** Whether its arc, which may have been drawn either way round, starts at the first drawing. */
        public boolean arcRunsForwards(Library library) {
            return new KeyPair(this, library).startsAtFirst(arc);
        }

        /** Says why, if the drawings cannot be in-betweened. It is slow if they have yet to be matched. */
        public Optional<String> obstacle(Library library) {
            return new KeyPair(this, library).obstacle();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Leg leg
                    && from == leg.from
                    && to == leg.to
                    && hints.equals(leg.hints)
                    && aside.equals(leg.aside)
                    && arc.equals(leg.arc)
                    && parts.equals(leg.parts)
                    && momentum.equals(leg.momentum)
                    && start.isPresent() == leg.start.isPresent()
                    && end.isPresent() == leg.end.isPresent();
        }

        @Override
        public int hashCode() {
            return Objects.hash(from, to, hints, arc);
        }
    }

    /**
     * How the drawings between two keys were laid out, so that they can be laid out again.
     *
     * @param on the frames that each drawing is held for
     * @param frames the frames that the move took
     * @param ticks in place of the spacing, the shares of the way at equal times between the keys, as they were set by hand
     */
    public record Chart(int firstKey, int lastKey, Spacing spacing, int on, int frames, List<Double> ticks) {
        public Chart {
            ticks = List.copyOf(ticks);
        }

        /** The drawings that the move takes, the first key among them. */
        public int steps() {
            return Math.ceilDiv(frames, on);
        }

        /** The share of the way after so many drawings. Ticks keep their shape when there come to be more or fewer. */
        public double share(int step) {
            if (ticks.isEmpty() || step <= 0 || step >= steps()) {
                return spacing.share(step, steps());
            }
            double place = step * (ticks.size() + 1.0) / steps();
            int before = (int) place;
            double from = before == 0 ? 0 : ticks.get(before - 1);
            return from + ((before < ticks.size() ? ticks.get(before) : 1) - from) * (place - before);
        }
    }

    /** The drawings, with each copied in-between following the copies of its keys. {@code copies} gives a number's copy. */
    public static Shelf<Drawing> relinked(Shelf<Drawing> drawings, Map<Integer, Integer> copies) {
        IntUnaryOperator copy = number -> copies.getOrDefault(number, number);
        Shelf<Drawing> relinked = drawings;
        for (int number : copies.values()) {
            Drawing drawing = drawings.get(number);
            if (drawing.artwork() instanceof Inbetween inbetween) {
                relinked = relinked.with(number, drawing.withArtwork(inbetween.relinked(copy)));
            }
        }
        return relinked;
    }

    /** With other drawings in the places of its keys. {@code renumbering} gives the one for each. */
    public Inbetween relinked(IntUnaryOperator renumbering) {
        return new Inbetween(
                leg.between(renumbering.applyAsInt(leg.from()), renumbering.applyAsInt(leg.to())),
                share,
                new Chart(
                        renumbering.applyAsInt(chart.firstKey()),
                        renumbering.applyAsInt(chart.lastKey()),
                        chart.spacing(),
                        chart.on(),
                        chart.frames(),
                        chart.ticks()),
                partShares);
    }

    public Inbetween withLeg(Leg changed) {
        return new Inbetween(changed, share, chart, partShares);
    }

    @Override
    public Cel develop(Library library, double detail) {
        return inked(library).develop(library, detail);
    }

    @Override
    public List<Object> ingredients(Library library) {
        return Stream.concat(
                        Stream.of(library.swatches(), leg.match(), leg.start(), leg.end()),
                        needs().stream()
                                .map(number -> library.drawings().get(number).artwork())
                                .flatMap(key -> Stream.of(key, key.ingredients(library))))
                .toList();
    }

    @Override
    public List<Integer> needs() {
        return List.of(leg.from(), leg.to());
    }

    @Override
    public boolean scalable() {
        return true;
    }

    Inked inked(Library library) {
        return new KeyPair(leg, library)
                .at(
                        share,
                        IntStream.range(0, partShares.size())
                                .mapToObj(part -> leg.parts().get(part).at(partShares.get(part)))
                                .toList());
    }
}
