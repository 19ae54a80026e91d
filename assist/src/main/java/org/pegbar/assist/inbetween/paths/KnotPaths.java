package org.pegbar.assist.inbetween.paths;

import java.util.Collections;
import java.util.Optional;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.assist.inbetween.web.Pace;
import org.pegbar.assist.rigid.Pulls;
import org.pegbar.assist.rigid.Springs;
import org.pegbar.assist.rigid.Vectors;
import org.pegbar.cel.Point;

/**
 * How the knots of one key travel to their places in another: on arcs, keeping the lengths between them.
 *
 * @param partners the knot of the other key whose line each one ends on, or -1
 * @param parts empty if the key travels as one sheet
 * @param drift empty for that of the first release
 */
public record KnotPaths(
        KnotMesh mesh,
        Bend end,
        Springs springs,
        int[] partners,
        Lifetimes lifetimes,
        Junctions junctions,
        Optional<PartStack> parts,
        Optional<Drift> drift) {

    private static final int SOLVER_STEPS = 200;
    private static final int STEPS_TO_MEET = 30;
    private static final double PULL_TO_STAY = 0.002;
    private static final double PULL_TO_MEET = 0.5;

    /** As a share of the drawing's extent. */
    private static final double WIDEST_MEETING = 0.04;

    /** The same ends, reached and drawn as the first release did. */
    public KnotPaths asFirstReleased() {
        return new KnotPaths(
                new KnotMesh(
                        mesh.rest(),
                        mesh.origins(),
                        mesh.lineEnds(),
                        mesh.strokeStarts(),
                        mesh.triangles(),
                        mesh.extentPx(),
                        Optional.empty()),
                end,
                springs,
                partners,
                lifetimes,
                junctions,
                parts.map(PartStack::unlinked),
                Optional.empty());
    }

    /** The knots, a share of the way there. */
    public Bend at(double share) {
        return straightened(unstraightened(share));
    }

    Bend unstraightened(double share) {
        return parts.flatMap(stack ->
                        stack.linkage().map(linkage -> linkage.at(share, mesh.rest(), end, stack.partOfKnot())))
                .orElseGet(() -> at(share, new Pulls(end.size())));
    }

    /** The same, but keeping to the lines of the other drawing, which lie as given on their way here. */
    public Bend beside(double share, KnotPaths other, Bend theirs) {
        Pulls pulls = new Pulls(end.size());
        for (int knot = 0; knot < end.size(); knot++) {
            if (partners[knot] >= 0) {
                pulls.add(knot, theirs.carry(other.mesh.rest(), partners[knot], end.at(knot)), 1);
            }
        }
        return straightened(at(share, pulls));
    }

    /**
     * Some knots moved a share of the way to the other drawing's lines, which lie as given. Each key finds its own way,
     * and the two seldom quite agree. Where they are far apart they mean different lines, and are left so.
     */
    public Bend meeting(Bend own, KnotPaths other, Bend theirs, double share) {
        return drawnTo(own, other, theirs, share, PULL_TO_MEET, WIDEST_MEETING * mesh.extentPx());
    }

    /** Some knots laid on the other drawing's lines, which lie as given. */
    public Bend joining(Bend own, KnotPaths other, Bend theirs) {
        return drawnTo(own, other, theirs, 1, 1, Double.POSITIVE_INFINITY);
    }

    private Bend drawnTo(Bend own, KnotPaths other, Bend theirs, double share, double strength, double reachPx) {
        Pulls pulls = new Pulls(end.size());
        for (int knot = 0; knot < end.size(); knot++) {
            pulls.add(knot, Point.ZERO, PULL_TO_STAY);
            if (partners[knot] >= 0) {
                Point gap = theirs.carry(other.mesh.rest(), partners[knot], end.at(knot))
                        .minus(own.at(knot));
                pulls.add(knot, gap, strength * Math.max(0, 1 - gap.length() / reachPx));
            }
        }
        Vectors shifts = new Vectors(end.size());
        springs.settle(shifts, new Vectors(springs.size()), pulls, STEPS_TO_MEET);
        Bend drawn = own.copy();
        for (int knot = 0; knot < end.size(); knot++) {
            drawn.x()[knot] += share * shifts.x()[knot];
            drawn.y()[knot] += share * shifts.y()[knot];
        }
        return straightened(drawn);
    }

    /** The knot of the other key at which one ends, or else the nearest. */
    public int answer(int knot, KnotPaths other) {
        return partners[knot] >= 0 ? partners[knot] : other.mesh.rest().nearest(end.at(knot));
    }

    private Bend straightened(Bend bend) {
        junctions.straighten(bend);
        return bend;
    }

    private Bend at(double share, Pulls pulls) {

        Bend bend = new Bend(end.size());
        Drift rule = drift.orElse(parts.isPresent() ? Drift.FIRST_OF_PARTS : Drift.FIRST_OF_SHEETS);
        Pace[] paces = parts.map(stack -> stack.paces(share))
                .orElseGet(
                        () -> Collections.nCopies(end.size(), Pace.even(share)).toArray(Pace[]::new));
        for (int knot = 0; knot < end.size(); knot++) {
            Point move = move(knot);
            Point onArc = onArc(move, rule.bow() * end.turn()[knot], share);
            bend.put(knot, mesh.rest().at(knot).plus(onArc), end.turn()[knot] * paces[knot].turned());
            pulls.add(knot, bend.at(knot), rule.pull() + rule.pullWhenStill() / (1 + Math.pow(move.length() / 2, 2)));
        }
        springs.settle(bend.places(), wanted(paces, bend, rule.straightening()), pulls, SOLVER_STEPS);
        return bend;
    }

    /** The chord of a share of the circle on which something would both make a move and turn so far. */
    static Point onArc(Point move, double turn, double share) {
        double chord =
                Math.abs(turn) < 1e-3 || Math.abs(turn) > 4 ? share : Math.sin(turn * share / 2) / Math.sin(turn / 2);
        return Bend.turned(move.times(chord), turn * (share - 1) / 2);
    }

    /** Part of the way, every spring has turned and stretched at the pace of its knots. */
    private Vectors wanted(Pace[] paces, Bend bend, double straightening) {
        Vectors wanted = new Vectors(springs.size());
        for (int i = 0; i < springs.size(); i++) {
            int from = springs.from()[i];
            int to = springs.to()[i];
            Point first = mesh.rest().at(to).minus(mesh.rest().at(from));
            Point last = end.at(to).minus(end.at(from));
            Point unturned = Bend.turned(last, -(end.turn()[from] + end.turn()[to]) / 2);
            double stretched = (paces[from].stretched() + paces[to].stretched()) / 2;
            Point turning = Bend.turned(first.towards(unturned, stretched), (bend.turn()[from] + bend.turn()[to]) / 2);
            double strain = unturned.distanceTo(first) / (first.length() + 1);
            wanted.put(i, turning.towards(first.towards(last, stretched), Math.min(1, straightening * strain)));
        }
        return wanted;
    }

    /** From where a knot starts to where it ends. */
    public Point move(int knot) {
        return end.at(knot).minus(mesh.rest().at(knot));
    }

    /** Shifts the knots that travel so far or further, and the others less, in proportion. */
    public void sway(Bend bend, Point by, double travelPx) {
        for (int knot = 0; knot < bend.size(); knot++) {
            double share = Math.min(1, (move(knot).length() + 0.1) / (0.9 * travelPx + 0.1));
            bend.put(knot, bend.at(knot).plus(by.times(share)), bend.turn()[knot]);
        }
    }
}
