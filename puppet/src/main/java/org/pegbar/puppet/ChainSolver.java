package org.pegbar.puppet;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.puppet.mesh.Bone;

/** Inverse kinematics for a chain of any length, by damped least squares, which shares a bend among all its joints. */
final class ChainSolver {
    private static final int ROUNDS = 200;
    private static final double NEAR_ENOUGH_PX = 0.01;

    /** A straight chain cannot tell which way to fold, so it starts with this much of a bend. */
    private static final double NUDGE_DEGREES = 4;

    /** A chain that ends nearer than this share of its length to a line is on neither side of it. */
    private static final double ON_THE_AXIS = 0.02;

    private final List<Armature.Link> chain;
    private final List<JointRule> rules;
    private final Stance stance;
    private final Point base;

    /** Each bone's joint to the next, as they stood at first. */
    private final Point[] spans;

    /** How far each bone was folded against its parent at first. */
    private final double[] folds;

    /** The same in the drawing. */
    private final double[] drawnFolds;

    private final double[] turns;

    /** The way that the chain folds if nothing else decides: 1 for clockwise, or -1. */
    private final double outwards;

    ChainSolver(Armature armature, Rigging rigging, Stance stance, int last) {
        List<Integer> links = armature.chain(last);
        Armature.Placing placing = armature.place(stance);
        this.stance = stance;
        chain = links.stream().map(armature.links()::get).toList();
        rules = chain.stream().map(link -> rigging.rule(link.name())).toList();
        base = placing.bones().get(links.getFirst()).from();
        spans = new Point[links.size()];
        folds = new double[links.size()];
        drawnFolds = new double[links.size()];
        turns = new double[links.size()];
        for (int at = 0; at < spans.length; at++) {
            Point from = placing.bones().get(links.get(at)).from();
            Point to = at + 1 < spans.length
                    ? placing.bones().get(links.get(at + 1)).from()
                    : placing.ends().get(last);
            spans[at] = to.minus(from);
            folds[at] = at == 0 ? 0 : Math.IEEEremainder(spans[at].degrees() - spans[at - 1].degrees(), 360);
            drawnFolds[at] = at == 0 ? 0 : armature.drawnFold(chain.get(at));
        }
        outwards = outwards(armature.links(), chain);
    }

    /**
     * The side on which a chain is drawn, so that mirrored chains fold to mirrored sides. The mirror is the nearest bone that
     * carries several, or else an upright line through the rig.
     */
    private static double outwards(List<Armature.Link> links, List<Armature.Link> chain) {
        Point tip = chain.getLast().bone().to();
        double leastPx = ON_THE_AXIS
                * chain.stream().mapToDouble(link -> link.bone().length()).sum();
        for (int at = chain.getFirst().parent();
                at != Armature.NONE;
                at = links.get(at).parent()) {
            int carrier = at;
            Bone axis = links.get(carrier).bone();
            double offPx = Point.heading(axis.degrees()).cross(tip.minus(axis.from()));
            if (Math.abs(offPx) > leastPx
                    && links.stream().filter(link -> link.parent() == carrier).count() > 1) {
                return Math.signum(offPx);
            }
        }
        return tip.x() < links.getFirst().bone().from().x() - leastPx ? -1 : 1;
    }

    /** The way that a joint's rule, its present fold or its drawing has it bend: 1 for clockwise, -1, or 0 if none says. */
    private double ownSide(int at) {
        JointRule rule = rules.get(at);
        if (rule.side() == JointRule.BendSide.ANTICLOCKWISE || rule.most() == 0) {
            return -1;
        }
        if (rule.side() == JointRule.BendSide.CLOCKWISE) {
            return 1;
        }
        if (Math.abs(folds[at]) >= NUDGE_DEGREES) {
            return Math.signum(folds[at]);
        }
        return Math.signum(
                rule.least() != 0 && Math.abs(drawnFolds[at]) >= NUDGE_DEGREES
                        ? drawnFolds[at]
                        : rule.least() + rule.most());
    }

    /** A joint with no side of its own goes with the rest of its chain. */
    private double side(int at) {
        double ofAll =
                IntStream.range(1, folds.length).mapToDouble(this::ownSide).sum();
        return ownSide(at) != 0 ? ownSide(at) : ofAll != 0 ? Math.signum(ofAll) : outwards;
    }

    /** The stance with the chain's end as near as it can come to a point, given before the puppet is placed on its layer. */
    Stance reach(Point target) {
        if (joints()[spans.length].distanceTo(target) < NEAR_ENOUGH_PX) {
            return stance;
        }
        for (int at = 1; at < turns.length; at++) {
            double side = side(at);
            boolean wrongSide = rules.get(at).side() != JointRule.BendSide.EITHER && folds[at] * side < 0;
            turns[at] = allowed(
                    at,
                    Math.abs(folds[at]) < NUDGE_DEGREES
                            ? side * NUDGE_DEGREES - folds[at]
                            : wrongSide ? -2 * folds[at] : 0);
        }
        double length = Arrays.stream(spans).mapToDouble(Point::length).sum();
        Point span = target.minus(base);
        Point within = span.length() > length ? base.plus(span.times(length / span.length())) : target;
        // Aiming the whole chain first keeps it from curling up on its way to a point behind it.
        turns[0] = allowed(
                0,
                Math.IEEEremainder(
                        span.degrees() - joints()[spans.length].minus(base).degrees(), 360));
        for (int round = 0; round < ROUNDS && joints()[spans.length].distanceTo(within) > NEAR_ENOUGH_PX; round++) {
            step(within, length);
        }
        Stance reaching = stance;
        for (int at = 0; at < turns.length; at++) {
            reaching = reaching.turned(chain.get(at).name(), turns[at]);
        }
        return reaching;
    }

    /** A joint that is pressed against its limit is left out, so that the others make up for it. */
    private void step(Point target, double length) {
        Point[] joints = joints();
        Point miss = target.minus(joints[spans.length]);
        Point[] levers = new Point[spans.length];
        Arrays.setAll(levers, at -> {
            Point arm = joints[spans.length].minus(joints[at]);
            return new Point(-arm.y(), arm.x());
        });
        double damping = length * (miss.length() + 1e-4 * length) / 2;
        Point force = force(levers, miss, damping);
        for (int at = 0; at < levers.length; at++) {
            if (Math.abs(allowed(at, turns[at] + Math.signum(levers[at].dot(force))) - turns[at]) < 1e-9) {
                levers[at] = Point.ZERO;
            }
        }
        force = force(levers, miss, damping);
        for (int at = 0; at < levers.length; at++) {
            turns[at] = allowed(at, turns[at] + Math.toDegrees(levers[at].dot(force)));
        }
    }

    private static Point force(Point[] levers, Point miss, double damping) {
        double xx = damping;
        double xy = 0;
        double yy = damping;
        for (Point lever : levers) {
            xx += lever.x() * lever.x();
            xy += lever.x() * lever.y();
            yy += lever.y() * lever.y();
        }
        return new Point(yy * miss.x() - xy * miss.y(), xx * miss.y() - xy * miss.x()).times(1 / (xx * yy - xy * xy));
    }

    private double allowed(int at, double turn) {
        double sided =
                switch (at == 0 ? JointRule.BendSide.EITHER : rules.get(at).side()) {
                    case EITHER -> turn;
                    case CLOCKWISE -> Math.clamp(folds[at] + turn, 0, 180) - folds[at];
                    case ANTICLOCKWISE -> Math.clamp(folds[at] + turn, -180, 0) - folds[at];
                };
        double before = stance.bend(chain.get(at).name()).degrees();
        return rules.get(at).limited(before + sided) - before;
    }

    private Point[] joints() {
        Point[] joints = new Point[spans.length + 1];
        joints[0] = base;
        double turned = 0;
        for (int at = 0; at < spans.length; at++) {
            turned += turns[at];
            joints[at + 1] = joints[at].plus(Affine.turn(turned).apply(spans[at]));
        }
        return joints;
    }
}
