package org.pegbar.film.inbetween;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.pegbar.film.Project;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Inbetween;
import org.pegbar.film.library.Library;
import org.pegbar.film.library.Shelf;
import org.pegbar.film.scene.Column;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;
import org.pegbar.timing.chart.Spacing;

/**
 * The frames of a column from one key to the next.
 *
 * @param exposures those of the first key, of everything between, and of the last key
 */
public record Gap(List<Column.Exposure> exposures, Shelf<Drawing> drawings) {
    /** The most in-betweens in one gap. */
    public static final int MOST = 999;

    /** Every gap of a column, in order. */
    public static List<Gap> allOf(Column column, Library library) {
        List<Gap> gaps = new ArrayList<>();
        List<Column.Exposure> all = column.exposures();
        for (int index = 0, key = -1; index < all.size(); index++) {
            if (library.drawings()
                    .find(all.get(index).drawing())
                    .filter(Gap::isKey)
                    .isPresent()) {
                if (key >= 0) {
                    gaps.add(new Gap(all.subList(key, index + 1), library.drawings()));
                }
                key = index;
            }
        }
        return gaps;
    }

    /** The gap that a frame lies in. A key's own frame belongs to the gap after it, if there is one. */
    public static Optional<Gap> around(Column column, Library library, int frame) {
        return allOf(column, library).reversed().stream()
                .filter(gap ->
                        gap.first().frame() <= frame && frame <= gap.last().frame())
                .findFirst();
    }

    public Column.Exposure first() {
        return exposures.getFirst();
    }

    public Column.Exposure last() {
        return exposures.getLast();
    }

    /** Its live in-betweens, by their first frames. */
    public NavigableMap<Integer, Inbetween> live() {
        NavigableMap<Integer, Inbetween> live = new TreeMap<>();
        exposures.forEach(exposure -> live(exposure).ifPresent(inbetween -> live.put(exposure.frame(), inbetween)));
        return live;
    }

    /** The chart of its live in-betweens, if it has any. */
    public Optional<Inbetween.Chart> chart() {
        return live().values().stream().map(Inbetween::chart).findFirst();
    }

    /** The keys, with any breakdowns between them. */
    public List<Column.Exposure> stops() {
        return exposures.stream()
                .filter(exposure -> marked(exposure, Drawing.Mark.KEY) || marked(exposure, Drawing.Mark.BREAKDOWN))
                .toList();
    }

    /** The leg that a frame lies on, with the hints and the arc that it has been given. */
    public Inbetween.Leg legOn(int frame) {
        List<Column.Exposure> stops = stops();
        int index = stopBefore(frame);
        int from = stops.get(index).drawing();
        int to = stops.get(index + 1).drawing();
        return live().values().stream()
                .map(Inbetween::leg)
                .map(leg -> leg.from() == from ? leg : leg.reversed())
                .filter(leg -> leg.from() == from && leg.to() == to)
                .findFirst()
                .orElse(new Inbetween.Leg(from, to));
    }

    /** Its legs that have live in-betweens, in order. */
    public List<TimedLeg> liveLegs() {
        List<Column.Exposure> stops = stops();
        NavigableMap<Integer, Inbetween> live = live();
        return IntStream.range(1, stops.size())
                .filter(next -> !live.subMap(
                                stops.get(next - 1).frame(), stops.get(next).frame())
                        .isEmpty())
                .mapToObj(next -> new TimedLeg(
                        this,
                        legOn(stops.get(next - 1).frame()),
                        stops.get(next - 1).frame(),
                        stops.get(next).frame()))
                .toList();
    }

    /** The index of the stop at which a frame's leg begins. */
    public int stopBefore(int frame) {
        List<Column.Exposure> stops = stops();
        return Math.clamp(stops.stream().filter(stop -> stop.frame() <= frame).count() - 1, 0, stops.size() - 2);
    }

    /** The frames by which the first key is held longer than the drawings after it. */
    public int hold() {
        return live().isEmpty()
                ? 0
                : Math.max(
                        0,
                        exposures.get(1).frame()
                                - first().frame()
                                - live().firstEntry().getValue().chart().on());
    }

    /** How many drawings into a chart of this gap a frame lies; 0 or less on the first key. */
    public int stepOn(int frame, Inbetween.Chart chart) {
        return Math.floorDiv(frame - (last().frame() - chart.frames()), chart.on());
    }

    /** The project with this gap of a layer filled. What was drawn by hand stays on its frames. */
    public Project fill(
            Project project,
            String layer,
            Spacing spacing,
            List<Double> ticks,
            int on,
            int hold,
            UnaryOperator<Inbetween.Leg> steer) {
        int start = first().frame() + hold;
        Inbetween.Chart chart =
                new Inbetween.Chart(first().drawing(), last().drawing(), spacing, on, last().frame() - start, ticks);
        if (chart.frames() / on > MOST + 1) {
            throw new Refusal("at most " + MOST + " in-betweens go between two keys");
        }
        Column column = project.scene().layer(layer).column();
        Shelf<Drawing> shelf = project.library().drawings();
        List<Column.Exposure> stops = stops();
        List<Inbetween.Leg> legs =
                stops.stream().map(stop -> steer.apply(legOn(stop.frame()))).toList();
        Column laid = cleared(column);
        for (int frame = start + on, count = 1; frame < last().frame(); frame += on, count++) {
            int index = column.indexOn(frame);
            Column.Exposure there = column.exposures().get(index);
            if (marked(there, Drawing.Mark.IN_BETWEEN) || (there.frame() == frame && stops.contains(there))) {
                continue;
            }
            int stop = stopBefore(frame);
            double from = share(chart, stops.get(stop).frame() - start);
            double to = share(chart, stops.get(stop + 1).frame() - start);
            double share = to > from ? (share(chart, frame - start) - from) / (to - from) : 0.5;
            int begun = Math.max(0, Math.ceilDiv(stops.get(stop).frame() - start, on));
            int steps = Math.ceilDiv(stops.get(stop + 1).frame() - start, on) - begun;
            Inbetween inbetween = new Inbetween(
                    legs.get(stop),
                    Math.clamp(share, 0, 1),
                    chart,
                    partShares(legs.get(stop), chart, begun, count - begun, steps));
            int number = there.drawing();
            if (!live(there).equals(Optional.of(inbetween))) {
                number = shelf.nextNumber();
                shelf = shelf.add(new Drawing(
                        label(drawings.get(first().drawing()).label(), count), Drawing.Mark.IN_BETWEEN, inbetween));
            }
            laid = laid.expose(new Frames(frame, Math.min(frame + on, nextByHand(frame)) - 1), number);
        }
        Column filled = laid;
        return project.withLibrary(project.library().withDrawings(shelf))
                .changeLayer(layer, old -> old.withContent(filled));
    }

    /** The column with the drawing before held over each live in-between and each blank. */
    public Column cleared(Column column) {
        Column cleared = column;
        for (int index = 1; index < exposures.size() - 1; index++) {
            Column.Exposure exposure = exposures.get(index);
            if (!byHand(exposure)) {
                cleared = cleared.expose(
                        new Frames(exposure.frame(), exposures.get(index + 1).frame() - 1),
                        cleared.drawingOn(exposure.frame() - 1));
            }
        }
        return cleared;
    }

    private int nextByHand(int frame) {
        return exposures.stream()
                .filter(exposure -> exposure.frame() > frame && byHand(exposure))
                .findFirst()
                .orElse(last())
                .frame();
    }

    /** 3a, 3b and so on after key 3, as on a paper x-sheet. */
    public static String label(String key, int count) {
        return key + (char) ('a' + (count - 1) % 26) + (count > 26 ? Integer.toString((count + 25) / 26) : "");
    }

    /** For a drawing so many steps into a leg, which begins some steps into its chart. */
    private static List<Double> partShares(Inbetween.Leg leg, Inbetween.Chart chart, int begun, int step, int steps) {
        double from = chart.share(begun);
        double way = chart.share(begun + steps) - from;
        return leg.parts().stream()
                .map(part -> part.share(
                        step, steps, chart.on(), each -> way > 0 ? (chart.share(begun + each) - from) / way : 0.5))
                .toList();
    }

    private static double share(Inbetween.Chart chart, int frames) {
        return chart.share(Math.ceilDiv(frames, chart.on()));
    }

    private boolean byHand(Column.Exposure exposure) {
        return exposure.drawing() != Column.BLANK && live(exposure).isEmpty();
    }

    private boolean marked(Column.Exposure exposure, Drawing.Mark mark) {
        return byHand(exposure) && drawings.get(exposure.drawing()).mark() == mark;
    }

    /** An in-between that has been marked as a key or a breakdown is one, though it is still drawn for the animator. */
    private Optional<Inbetween> live(Column.Exposure exposure) {
        return drawings.find(exposure.drawing())
                .filter(drawing -> drawing.mark() == Drawing.Mark.IN_BETWEEN)
                .flatMap(drawing ->
                        drawing.artwork() instanceof Inbetween inbetween ? Optional.of(inbetween) : Optional.empty());
    }

    private static boolean isKey(Drawing drawing) {
        return drawing.mark() == Drawing.Mark.KEY;
    }
}
