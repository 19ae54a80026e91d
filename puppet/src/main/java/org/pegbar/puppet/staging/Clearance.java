package org.pegbar.puppet.staging;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Limb;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.space.Ramp;
import org.pegbar.body.space.Spring;
import org.pegbar.body.space.Vec;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.puppet.Armature;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.figure.Figure;
import org.pegbar.puppet.mesh.Bone;

/**
 * Keeps arms and props off the face, and hands out of the trunk's silhouette. Each arm's bones are turned by the least
 * that does it, and keep to the same side for as long as that is not much worse. An arm that has to cross the face passes behind the head,
 * and stretches so that its hand goes round the outside.
 */
final class Clearance {
    private static final double FACE_COST = 5;
    private static final double TOUCH_COST = 8;
    private static final double TRUNK_COST = 2.4;
    private static final double CROSSING_COST = 8;

    /** The turn of a shoulder, an elbow and a wrist that costs 1. */
    private static final double[] EASY_DEGREES = {42, 55, 55};

    /** How slowly an arm gives way, and comes back. */
    private static final double LAG_SECONDS = 0.07;

    /** How much cheaper the other way round must be before an arm goes over to it. */
    private static final double LOYALTY = 0.15;

    private static final double WIDEST_STEP_DEGREES = 8;
    private static final double FINEST_STEP_DEGREES = 0.1;
    private static final int SAMPLES = 5;

    /** The share of the face's disc that is left without its margin. */
    private static final double FACE_CORE = 0.9;

    private static final double SWING_METRES_A_SECOND = 2.5;

    /** Half the thickness of an arm, in the puppet's heights. */
    private static final double GIRTH = 0.035;

    /** How far a bone of the arm may stretch or shrink to keep its hand in sight, as a share of its drawn length. */
    private static final double LONGEST = 1.5;

    private static final double SHORTEST = 0.55;

    /**
     * @param touch of a hand that misses a face which the player touches
     * @param crossing of a prop that is hidden by a turned back, and would come out on the wrong side of it
     */
    private record Costs(double face, double touch, double trunk, double crossing) {}

    /** What is remembered of one arm. Its turns are clockwise on the screen. */
    private static final class Arm {
        double[] wanted = new double[3];
        final Spring turns = Spring.smooth(LAG_SECONDS);
        final Spring hand = Spring.smooth(0.03);
        final Spring touch = Spring.smooth(0.12);
        boolean behind;

        /** 1 if its prop passes the face clockwise, and -1 if the other way. */
        double passing;
    }

    private final PropHold props;
    private final OnePiece onePiece;

    private final Box head;
    private final double trunkRadius;
    private final Map<Integer, Arm> arms = new HashMap<>();

    Clearance(Puppet puppet, PropHold props, OnePiece onePiece) {
        this.props = props;
        this.onePiece = onePiece;

        Figure figure = puppet.figure();
        double radius = figure.head().distanceTo(figure.neck());
        head = puppet.head()
                .orElseGet(() -> Box.around(
                        figure.head().x() - radius,
                        figure.head().y() - radius,
                        figure.head().x() + radius,
                        figure.head().y() + radius));
        trunkRadius = figure.limbs().stream()
                .filter(limb -> limb.kind().isArm())
                .mapToDouble(arm -> new Bone(figure.hips(), figure.neck(), true).distanceTo(arm.root()))
                .average()
                .orElse(0);
    }

    void apply(Blocking body, Cue cue, double walking) {
        for (Blocking.Chain chain : body.arms()) {
            Arm arm = arms.computeIfAbsent(chain.index(), _ -> new Arm());
            // One who waves beside their face would have the puppet put its sword through its head.
            boolean armed = props.length(body, chain) > 0.5;
            double touching = arm.touch.follow(
                    armed ? 0 : touching(chain.limb(), cue.player().pose()), cue.seconds());
            double speed = arm.hand
                    .velocityOf(cue.acted().pose().limb(chain.limb()).span(), cue.seconds())
                    .length();
            Search search = new Search(body, cue, chain, costs(body, cue, chain, speed, touching, walking));
            arm.wanted = mirrored(search.best(mirrored(arm.wanted, cue)), cue);
            Vec eased = arm.turns.follow(new Vec(arm.wanted[0], arm.wanted[1], arm.wanted[2]), cue.seconds());
            double[] turns = mirrored(new double[] {eased.x(), eased.y(), eased.z()}, cue);
            for (int bone = 0; bone <= chain.last() - chain.upper(); bone++) {
                body.turn(chain.upper() + bone, turns[bone]);
            }
            keepInSight(
                    body,
                    chain,
                    cue.clarity()
                            * Ramp.of(touching, 0.6, 0.1)
                            * (1 - cue.acted().away())
                            * (1 - onePiece.stoutness(chain)));
            boolean swinging = armed && speed > SWING_METRES_A_SECOND;
            if (armed && chain.last() > chain.lower()) {
                pointAway(body, chain, arm, cue, Ramp.of(speed, SWING_METRES_A_SECOND + 1, SWING_METRES_A_SECOND));
            }
            boolean crossing = new Search(body, cue, chain, search.costs).onFace(new double[turns.length]) > 0;
            // A sword that swung behind the head would seem to grow out of it, and is past the face in a frame or two.
            arm.behind = crossing && !swinging && cue.clarity() > 0.5 && touching < (arm.behind ? 0.6 : 0.3);
            if (armed && walking < 0.5 && cue.acted().away() < 0.5) {
                // In the far hand it would vanish behind the legs on its way past.
                for (int link = chain.upper(); link <= chain.last(); link++) {
                    body.setDepth(link, Math.max(-0.99, body.bend(link).depth()));
                }
            }
            if (arm.behind) {
                body.setDepth(Blocking.HEAD, 1);
                for (int link = chain.upper(); link <= chain.last(); link++) {
                    body.setDepth(link, Math.min(0.99, body.bend(link).depth()));
                }
            }
        }
    }

    /** Drawn heads are too large for an arm to reach over, so a hand that is still on the face is drawn out to the nearest edge. */
    private void keepInSight(Blocking body, Blocking.Chain chain, double share) {
        Affine toFace = toFace(body);
        Point wrist = body.to(chain.lower());
        Point within = toFace.apply(wrist);
        if (share > 0 && within.length() < 1) {
            Point step = toFace.inverse()
                    .apply(Point.heading(within.degrees()))
                    .minus(wrist)
                    .times(share);
            reach(body, chain, chain.upper(), body.to(chain.upper()).plus(step.times(0.5)));
            reach(body, chain, chain.lower(), wrist.plus(step));
        }
    }

    /** A prop that still points at the face is turned at the wrist until it passes, on the side that it last did if that is not much further. */
    private void pointAway(Blocking body, Blocking.Chain chain, Arm arm, Cue cue, double share) {
        Affine toFace = toFace(body);
        Point hand = toFace.apply(body.from(chain.last()));
        Point along = toFace.apply(props.tip(body, chain).orElseThrow()).minus(hand);
        double off = Math.IEEEremainder(along.degrees() - hand.times(-1).degrees(), 360);
        double edge = Math.toDegrees(Math.asin(Math.min(1, 1 / hand.length()) * FACE_CORE));
        arm.passing = cue.side() * Math.copySign(1, off + cue.side() * arm.passing * 0.8 * edge);
        if (Math.abs(off) < edge) {
            double reaches = Ramp.of(along.length() - hand.length(), -FACE_CORE, 0);
            body.turn(
                    chain.last(),
                    share
                            * reaches
                            * cue.clarity()
                            * (1 - cue.acted().away())
                            * (cue.side() * arm.passing * edge - off));
        }
    }

    private static void reach(Blocking body, Blocking.Chain chain, int link, Point end) {
        double before = body.bend(link).length();
        body.aim(chain, link, end);
        double length = Math.max(1e-3, body.bend(link).length());
        body.resize(link, Math.clamp(length, Math.min(before, SHORTEST), Math.max(before, LONGEST)) / length);
    }

    /** Takes the face, with a margin for the thickness of an arm, to a disc of radius 1 at the origin. */
    private Affine toFace(Blocking body) {
        double girth = GIRTH * body.armature().height();
        return body.carry(Blocking.HEAD)
                .inverse()
                .then(Affine.shift(head.centre().times(-1)))
                .then(Affine.scale(1 / (head.width() / 2.0 + girth), 1 / (head.height() / 2.0 + girth)));
    }

    private static Costs costs(
            Blocking body, Cue cue, Blocking.Chain chain, double speed, double touching, double walking) {
        // A hand that hangs or swings beside a body seen from the side belongs over it.
        double beside = Math.max(walking, Ramp.of(body.hanging(chain.lower()), 0.6, 0.95))
                * (1 - cue.acted().frontality());
        // A blow is never held up: it is past the face before anyone could miss it.
        double care = cue.clarity() * (1 - touching) * (1 - 0.7 * Ramp.of(speed, 1.5, 3.5));
        double away = cue.acted().away();
        double unsure = Ramp.of(cue.player().pose().confidence(chain.limb().end()), 0.9, 0.7);
        double idle = Math.max(Ramp.of(speed, 2, 1), unsure);
        return new Costs(
                care * (1 - away) * FACE_COST,
                cue.clarity() * (1 - away) * touching * TOUCH_COST,
                care * (1 - away) * (1 - beside) * TRUNK_COST,
                cue.clarity() * away * idle * CROSSING_COST);
    }

    private static double[] mirrored(double[] turns, Cue cue) {
        return Arrays.stream(turns).map(turn -> turn * cue.side()).toArray();
    }

    /** From 0 to 1, whether the player's hand is at their face. */
    static double touching(Limb arm, Pose player) {
        Vec hand = player.place(arm.tip()).minus(player.place(Joint.HEAD));
        return Ramp.of(hand.length(), 0.2, 0.14) * Ramp.of(hand.dot(ScreenPose.forward(player)), -0.02, 0.04);
    }

    /** The search for one arm's turns on one frame. */
    private final class Search {
        private final Point shoulder;
        private final List<Point> bones = new ArrayList<>();

        /** From the start of the last bone to the far end of the hand, or of what it holds. */
        private final Point held;

        private final Affine toFace;

        private final Bone spine;
        private final double girth;
        private final Costs costs;

        /** The way out from the body for a prop, and 0 for an empty hand. */
        private final double outwards;

        private final double stiffness;

        Search(Blocking body, Cue cue, Blocking.Chain chain, Costs costs) {
            this.costs = costs;
            Armature armature = body.armature();
            // An arm that is thrust straight out is the action itself, and gives way least.
            stiffness = 1 + 2.5 * Math.abs(cue.acted().thrust(chain.limb()));
            girth = GIRTH * armature.height();
            shoulder = body.from(chain.upper());
            for (int link = chain.upper(); link <= chain.last(); link++) {
                bones.add(body.along(link));
            }
            toFace = toFace(body);
            spine = new Bone(body.hips(), body.neck(), true);
            Optional<Point> tip = props.tip(body, chain);
            outwards = tip.isEmpty() ? 0 : chain.outwards();
            held = tip.orElse(body.to(chain.last())).minus(body.from(chain.last()));
        }

        double[] best(double[] before) {
            double[] afresh = descend(new double[before.length]);
            double[] same = descend(before);
            return cost(afresh) == 0 || cost(afresh) + LOYALTY < cost(same) ? afresh : same;
        }

        /** A pattern search: each joint is tried a step either way, and the step is halved when nothing gains. */
        private double[] descend(double[] start) {
            double[] turns = start;
            double least = cost(turns);
            for (double step = WIDEST_STEP_DEGREES; step > FINEST_STEP_DEGREES && least > 0; ) {
                double was = least;
                for (int trial = 0; trial < 2 * bones.size(); trial++) {
                    double[] tried = turns.clone();
                    tried[trial / 2] += trial % 2 == 0 ? step : -step;
                    double cost = cost(tried);
                    if (cost < least) {
                        least = cost;
                        turns = tried;
                    }
                }
                step = least < was ? step : step / 2;
            }
            return turns;
        }

        private double cost(double[] turns) {
            double cost = 0;
            for (int bone = 0; bone < bones.size(); bone++) {
                cost += stiffness * turns[bone] * turns[bone] / (EASY_DEGREES[bone] * EASY_DEGREES[bone]);
            }
            List<Point> joints = joints(turns);
            double buried = Math.max(0, 1 - spine.distanceTo(joints.get(2)) / (trunkRadius + 1.5 * girth));
            double crossed = Math.max(
                    0,
                    Math.abs(outwards) * 0.3
                            + outwards * (shoulder.x() - joints.getLast().x()) / Math.max(1, held.length()));
            double missed = Math.max(0, toFace.apply(joints.get(2)).length() - 0.6);
            return cost
                    + costs.touch() * missed * missed
                    + costs.face() * onFace(joints)
                    + costs.trunk() * Ramp.of(buried, 0, 1.6)
                    + costs.crossing() * crossed * crossed;
        }

        double onFace(double[] turns) {
            return onFace(joints(turns));
        }

        /** How deep the arm lies in the face, from 0. The top of the arm cannot get away, so it does not count. */
        private double onFace(List<Point> joints) {

            double depth = 0;
            for (int bone = 0; bone < joints.size() - 1; bone++) {
                for (int sample = bone == 0 ? SAMPLES / 2 + 1 : 1; sample <= SAMPLES; sample++) {
                    Point at = joints.get(bone).towards(joints.get(bone + 1), (double) sample / SAMPLES);
                    depth += Ramp.of(toFace.apply(at).length(), 1.03, 0) / SAMPLES;
                }
            }
            return depth;
        }

        /** The shoulder, the elbow, the wrist and the far end of what is held. */
        private List<Point> joints(double[] turns) {
            Point elbow = shoulder.plus(Affine.turn(turns[0]).applyToStep(bones.get(0)));
            Point wrist = elbow.plus(Affine.turn(turns[0] + turns[1]).applyToStep(bones.get(1)));
            Point tip = (bones.size() > 2 ? wrist : elbow)
                    .plus(Affine.turn(turns[0] + turns[1] + turns[2]).applyToStep(held));
            return List.of(shoulder, elbow, wrist, tip);
        }
    }
}
