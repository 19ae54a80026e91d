package org.pegbar.puppet.figure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.puppet.mesh.Silhouette;
import org.pegbar.timing.Refusal;

/**
 * The paths that run down the middle of a silhouette, from its thickest place to the tip of everything that sticks
 * out. They are shortest paths where a step costs more near the edge, and tips are found farthest first, as in the
 * TEASAR method of Sato and others. Lengths are in the picture's pixels.
 */
final class MedialTree {
    private static final int CELLS = 200;

    /** Paths that run side by side, within this share of the radius there, are one. */
    private static final double ABREAST = 0.15;

    private record Visit(int cell, double cost) {}

    private final Silhouette shape;
    private final float[] thickness;
    private final int[] parents;
    private final double[] reach;
    private final int[] cells;
    private final Box bounds;

    MedialTree(Raster picture) {
        Silhouette drawn = Silhouette.of(picture, CELLS, 128);
        if (drawn.area() == 0) {
            throw new Refusal("the drawing is empty, so there is nothing to make a puppet of");
        }
        // Hands and feet that are drawn a little apart from the body still belong to it.
        shape = (drawn.largest().area() < 0.97 * drawn.area() ? drawn.grown(2) : drawn).largest();
        cells = IntStream.range(0, shape.cells()).filter(shape::has).toArray();
        thickness = shape.thickness();
        parents = new int[shape.cells()];
        reach = new double[shape.cells()];
        bounds = Arrays.stream(cells)
                .mapToObj(shape::centre)
                .map(at -> Box.around(at.x(), at.y(), at.x() + 1, at.y() + 1))
                .reduce(Box.EMPTY, Box::union);
        grow(best(this::radius));
    }

    Box bounds() {
        return bounds;
    }

    double size() {
        return Math.max(bounds.width(), bounds.height());
    }

    Point at(int cell) {
        return shape.centre(cell);
    }

    /** The radius of the largest disc that fits at a cell. */
    double radius(int cell) {
        return (double) thickness[cell] * shape.cellPx();
    }

    /** The cell with the highest score. */
    int best(ToDoubleFunction<Integer> score) {
        return Arrays.stream(cells)
                .boxed()
                .max(Comparator.comparingDouble(score))
                .orElseThrow();
    }

    /** The cells from one to another, both included. */
    List<Integer> path(int from, int to) {
        List<Integer> up = toRoot(from);
        List<Integer> down = toRoot(to);
        int fork = up.getLast();
        while (!up.isEmpty() && !down.isEmpty() && up.getLast().equals(down.getLast())) {
            fork = up.removeLast();
            down.removeLast();
        }
        up.add(fork);
        up.addAll(down.reversed());
        return up;
    }

    /** The ends of everything that sticks out by at least this much, the farthest first. Their paths join where they meet. */
    List<Integer> tips(double shortest) {
        List<Integer> tips = new ArrayList<>();
        BitSet covered = new BitSet();
        List<Integer> traced = new ArrayList<>();
        Comparator<Integer> farthestFirst = Comparator.comparingDouble(cell -> -reach[cell]);
        for (int tip : Arrays.stream(cells).boxed().sorted(farthestFirst).toList()) {
            if (!covered.get(tip)) {
                List<Integer> branch = toRoot(tip).stream()
                        .takeWhile(cell -> cell == tip || abreast(cell, traced).isEmpty())
                        .toList();
                int next = parents[branch.getLast()];
                int fork = abreast(next, traced).orElse(next);
                if (tips.isEmpty() || at(tip).distanceTo(at(fork)) - radius(fork) >= shortest) {
                    tips.add(tip);
                    parents[branch.getLast()] = fork;
                    traced.addAll(branch);
                }
                branch.forEach(cell -> cover(cell, covered));
            }
        }
        return tips;
    }

    /** The nearest of some cells, if it is all but the same place. Equal paths can run the length of a body without touching. */
    private Optional<Integer> abreast(int cell, List<Integer> others) {
        Point here = at(cell);
        return others.stream()
                .filter(other -> at(other).distanceTo(here) <= ABREAST * radius(cell))
                .min(Comparator.comparingDouble(other -> at(other).distanceTo(here)));
    }

    private void cover(int cell, BitSet covered) {
        int radius = (int) (thickness[cell] * 1.15 + 1.5);
        int column = cell % shape.width();
        for (int down = -radius; down <= radius; down++) {
            int across = (int) Math.sqrt(radius * radius - down * down);
            int row = cell - column + down * shape.width();
            if (row >= 0) {
                covered.set(row + Math.max(0, column - across), row + Math.min(shape.width(), column + across + 1));
            }
        }
    }

    private List<Integer> toRoot(int from) {
        List<Integer> path = new ArrayList<>(List.of(from));
        while (parents[path.getLast()] != path.getLast()) {
            path.add(parents[path.getLast()]);
        }
        return path;
    }

    private void grow(int root) {
        double[] costs = new double[shape.cells()];
        Arrays.fill(costs, Double.MAX_VALUE);
        Queue<Visit> queue = new PriorityQueue<>(Comparator.comparingDouble(Visit::cost));
        int[] ring = shape.ring();
        parents[root] = root;
        costs[root] = 0;
        queue.add(new Visit(root, 0));
        while (!queue.isEmpty()) {
            Visit visit = queue.remove();
            for (int way = 0; way < ring.length && visit.cost() == costs[visit.cell()]; way++) {
                int next = visit.cell() + ring[way];
                double step = way % 2 == 0 ? 1 : Math.sqrt(2);
                double cost = visit.cost() + step / (thickness[next] * thickness[next] * thickness[next]);
                if (shape.has(next) && cost < costs[next]) {
                    costs[next] = cost;
                    parents[next] = visit.cell();
                    reach[next] = reach[visit.cell()] + step;
                    queue.add(new Visit(next, cost));
                }
            }
        }
    }
}
