package org.pegbar.timing.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Spots that follow one another. */
record Run(List<Spot> spots) {
    int size() {
        return spots.size();
    }

    Spot get(int index) {
        return spots.get(index);
    }

    Spot first() {
        return spots.getFirst();
    }

    Spot last() {
        return spots.getLast();
    }

    /** The spots from one index to another, both included. */
    Run part(int from, int to) {
        return new Run(spots.subList(from, to + 1));
    }

    Run map(UnaryOperator<Spot> change) {
        return new Run(spots.stream().map(change).toList());
    }

    double frames() {
        return last().time() - first().time();
    }

    double[] each(ToDoubleFunction<Spot> measure) {
        return spots.stream().mapToDouble(measure).toArray();
    }

    double range(ToDoubleFunction<Spot> measure) {
        DoubleSummaryStatistics all = spots.stream().mapToDouble(measure).summaryStatistics();
        return all.getMax() - all.getMin();
    }

    double mean(ToDoubleFunction<Spot> measure) {
        return spots.stream().mapToDouble(measure).average().orElseThrow();
    }

    /** The mean speed sideways, in pixels a frame. */
    double speedAcross() {
        return Math.abs(last().x() - first().x()) / frames();
    }

    /** The diagonal of the box around the spots. */
    double extent() {
        return Math.hypot(range(Spot::x), range(Spot::y));
    }

    /** The distance from the spot before an index to the spot at it. */
    double step(int index) {
        return index < 1 || index >= size() ? 0 : get(index).distanceTo(get(index - 1));
    }

    /** The index of the highest spot. */
    int top() {
        return IntStream.range(0, size())
                .boxed()
                .min(Comparator.comparingDouble(index -> get(index).y()))
                .orElseThrow();
    }

    /** The parts between these indices, which each belong to the parts on both sides. */
    List<Run> cutAt(List<Integer> indices) {
        List<Run> parts = new ArrayList<>();
        int from = 0;
        for (int to : indices) {
            if (to > from && to < size() - 1) {
                parts.add(part(from, to));
                from = to;
            }
        }
        parts.add(part(from, size() - 1));
        return parts;
    }
}
