package org.pegbar.assist.select;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.pegbar.assist.rigid.PinnedSprings;
import org.pegbar.assist.rigid.Pulls;
import org.pegbar.assist.rigid.RigidSolver;
import org.pegbar.assist.rigid.Vectors;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.compose.Warp;
import org.pegbar.timing.Refusal;

/** A square mesh over a box, bent to its pins as rigidly as possible. */
public final class MeshWarp implements Warp {
    private static final int CELLS = 24;
    private static final int ROUNDS = 8;
    private static final double PIN_STIFFNESS = 30;

    private final Point corner;
    private final double cellPx;
    private final int columns;
    private final int rows;
    private final Vectors bent;

    /** The mesh covers the box and the pins. */
    public MeshWarp(Box box, List<Pin> pins) {
        if (pins.isEmpty()) {
            throw new Refusal("a warp needs at least one pin");
        }
        Box whole = box.union(Box.around(pins.stream().map(Pin::from).toList()).grown(1));
        corner = whole.corner();
        cellPx = (double) Math.max(whole.width(), whole.height()) / CELLS;
        columns = (int) Math.ceil(whole.width() / cellPx) + 1;
        rows = (int) Math.ceil(whole.height() / cellPx) + 1;
        List<Point> rest = IntStream.range(0, columns * rows)
                .mapToObj(knot -> corner.plus(new Point(knot % columns, Math.floorDiv(knot, columns)).times(cellPx)))
                .toList();
        int[] triangles = IntStream.range(0, columns * (rows - 1))
                .filter(knot -> knot % columns < columns - 1)
                .flatMap(knot ->
                        IntStream.of(knot, knot + 1, knot + columns, knot + 1, knot + columns + 1, knot + columns))
                .toArray();
        // A pin holds the whole cell that it is in, since one knot would be drawn out into a spike.
        Pulls pulls = new Pulls(rest.size());
        double turn = commonTurn(pins);
        for (Pin pin : pins) {
            int cell = cellAt(pin.from());
            for (int knot : new int[] {cell, cell + 1, cell + columns, cell + columns + 1}) {
                pulls.add(
                        knot,
                        pin.to().plus(Affine.turn(turn).apply(rest.get(knot).minus(pin.from()))),
                        PIN_STIFFNESS);
            }
        }
        Vectors targets = new Vectors(rest.size());
        Arrays.setAll(targets.x(), knot -> pulls.x()[knot] / Math.max(1, pulls.strength()[knot]));
        Arrays.setAll(targets.y(), knot -> pulls.y()[knot] / Math.max(1, pulls.strength()[knot]));
        RigidSolver solver = RigidSolver.ofTriangles(rest, triangles);
        Vectors turns = Vectors.of(Collections.nCopies(triangles.length / 3, Point.heading(turn)));
        bent = solver.bend(new PinnedSprings(solver.springs(), pulls.strength()), targets, turns, ROUNDS);
    }

    /** The turn, in degrees, that best fits all the pins. */
    private static double commonTurn(List<Pin> pins) {
        Point middle = Point.meanOf(pins.stream().map(Pin::from).toList());
        return pins.stream()
                .map(pin -> new Point(
                        pin.from().minus(middle).dot(pin.to()),
                        pin.from().minus(middle).cross(pin.to())))
                .reduce(new Point(1e-6, 0), Point::plus)
                .degrees();
    }

    private int cellAt(Point point) {
        Point at = point.minus(corner).times(1 / cellPx);
        return Math.clamp((long) at.y(), 0, rows - 2) * columns + Math.clamp((long) at.x(), 0, columns - 2);
    }

    /** A point beyond the mesh keeps its distance from the nearest point of the mesh's edge. */
    @Override
    public Point apply(Point point) {
        int cell = cellAt(point);
        Point within =
                point.minus(corner).times(1 / cellPx).minus(new Point(cell % columns, Math.floorDiv(cell, columns)));
        Point held = new Point(Math.clamp(within.x(), 0, 1), Math.clamp(within.y(), 0, 1));
        return bent.at(cell)
                .towards(bent.at(cell + 1), held.x())
                .towards(bent.at(cell + columns).towards(bent.at(cell + columns + 1), held.x()), held.y())
                .plus(within.minus(held).times(cellPx));
    }
}
