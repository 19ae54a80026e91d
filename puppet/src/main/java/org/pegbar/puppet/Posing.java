package org.pegbar.puppet;

import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.pegbar.cel.Point;
import org.pegbar.puppet.figure.Appendage;
import org.pegbar.puppet.figure.Figure;
import org.pegbar.puppet.mesh.Bone;

/** Poses a puppet by hand. No bone but those of a curve changes its length, so a joint goes as near to where it is pulled as it can. */
public final class Posing {
    /** A span of a curve is never squeezed to less than this share of its length. */
    private static final double SHORTEST_SPAN = 0.05;

    /** The sine of the bend up to which a limb counts as straight. A hanging arm is often drawn with a slight curve. */
    private static final double STRAIGHT_ARM_SINE = 0.25;

    private static final double STRAIGHT_LEG_SINE = 0.15;

    private final Puppet puppet;
    private final Armature armature;
    private final Figure figure;

    public Posing(Puppet puppet) {
        this.puppet = puppet;
        armature = new Armature(puppet);
        figure = puppet.figure();
    }

    /**
     * The stance after a joint is pulled to a point of the layer. A hand or a foot bends its limb, the hips move the
     * body over its planted feet, and any other joint of a person swings the bone that ends at it. A drawn bone bends its
     * {@linkplain Armature#chain chain}, and a point of a curve moves alone, or has its tangent turned. Pinned joints stay where they are.
     */
    public Stance pull(Stance stance, String joint, Point to) {
        Stance pulled = puppet.byHand().limited(pullFreely(stance, joint, to));

        return new GroundCollision(puppet).under(pinned(pulled, Set.of(joint), armature.place(stance)::end));
    }

    /** The stance a share of the way between two keys. A pinned joint goes straight, so one that is keyed in one place stays there. */
    public Stance between(Stance from, Stance to, double share) {
        Armature.Placing first = armature.place(from);
        Armature.Placing last = armature.place(to);
        return pinned(from.towards(to, share), Set.of(), link -> first.end(link).towards(last.end(link), share));
    }

    /** A stance with its pinned joints as near as they go to where another has them. */
    public Stance pinnedAs(Stance stance, Stance before) {
        return pinned(stance, Set.of(), armature.place(before)::end);
    }

    /** A person's stance with its hips lower by some pixels, or as far as it takes to have its feet and pinned joints where another stance has them. */
    public Stance planted(Stance stance, Stance before, double lowerPx) {
        Armature.Placing kept = armature.place(before);
        Armature.Placing now = armature.place(stance);
        double lower = lowerPx;
        for (int shin : shins()) {
            Point hip = now.bones().get(shin - 1).from();
            Point span = kept.ends().get(shin).minus(hip);
            double leg = hip.distanceTo(now.ends().get(shin - 1))
                    + now.ends().get(shin - 1).distanceTo(now.ends().get(shin));
            lower = Math.max(lower, span.y() - Math.sqrt(Math.max(0, leg * leg - span.x() * span.x())));
        }
        return pinnedAs(keepingFeet(before, stance, new Point(0, lower)), before);
    }

    private Stance pinned(Stance stance, Set<String> released, IntFunction<Point> places) {
        Stance held = stance;
        for (int link = 0; link < armature.links().size(); link++) {
            String joint = armature.links().get(link).name();
            if (puppet.byHand().rule(joint).pinned() && !released.contains(joint)) {
                held = bendChain(held, link, places.apply(link));
            }
        }
        return held;
    }

    private Stance bendChain(Stance stance, int link, Point to) {
        boolean alone = !armature.curveOf(link).isEmpty()
                && puppet.byHand().rule(armature.links().get(link).name()).chain() == 0;
        return alone
                ? movePoint(stance, link, beforePlacing(stance, to))
                : new ChainSolver(armature, puppet.byHand(), stance, link).reach(beforePlacing(stance, to));
    }

    /** The two spans of a curve that meet at a point turn and stretch, and its other points stay. */
    private Stance movePoint(Stance stance, int link, Point to) {
        List<Point> ends = armature.place(stance).ends();
        Stance moved = stretched(stance, link, to);
        for (int next = link + 1;
                next <= Math.min(link + 2, armature.curveOf(link).getLast());
                next++) {
            moved = stretched(moved, next, ends.get(next));
        }
        return moved;
    }

    private Stance stretched(Stance stance, int link, Point end) {
        Armature.Placing placing = armature.place(stance);
        return stretched(
                stance,
                armature.links().get(link).name(),
                new Bone(placing.bones().get(link).from(), placing.ends().get(link), false),
                end);
    }

    /** The stance with what lies along a bone turned and stretched to end elsewhere. */
    private static Stance stretched(Stance stance, String joint, Bone now, Point end) {
        Point wanted = end.minus(now.from());
        Stance.Bend turned =
                stance.turned(joint, wanted.degrees() - now.degrees()).bend(joint);
        double length = turned.length() * wanted.length() / Math.max(1e-9, now.length());
        return stance.with(joint, new Stance.Bend(turned.degrees(), Math.max(SHORTEST_SPAN, length), turned.depth()));
    }

    /** A person's limb bends as a drawn chain does once a rule has been set on it that only the general solver keeps. */
    private boolean isRuled(int link) {
        Rigging rigging = puppet.byHand();
        Armature.Link end = armature.links().get(link);
        return rigging.isDrawn(end.name())
                || rigging.rule(end.name()).chain() > 0
                || rigging.rule(end.name()).side() != JointRule.BendSide.EITHER;
    }

    private Stance pullFreely(Stance stance, String joint, Point to) {
        int link = armature.indexOf(joint);
        if (link != Armature.NONE && isRuled(link)) {
            return bendChain(stance, link, to);
        }
        Bone tangent = armature.place(stance).tangents().get(joint);
        if (tangent != null) {
            return stretched(stance, joint, tangent, beforePlacing(stance, to));
        }
        if (!puppet.byHand().person()) {
            Point step =
                    to.minus(Figure.required(armature.joints(stance), joint)).times(1 / armature.height());
            return stance.at(stance.travel() + step.x(), stance.lift() - step.y());
        }
        OptionalInt limb = figure.limbOf(joint);
        if (link == Armature.NONE
                && limb.isPresent()
                && !figure.limbs().get(limb.getAsInt()).kind().isLeg()) {
            return swing(stance, parentOf(limb.getAsInt()), joint, to);
        }
        if (link == Armature.NONE) {
            // The top of a leg is so near the hips that swinging it about them would spin the whole body.
            Figure posed = armature.figure(stance);
            return moveHips(stance, to.plus(posed.hips()).minus(posed.joint(joint)));
        }
        if (joint.equals(Armature.NECK)) {
            return lean(stance, to);
        }
        boolean isEnd = limb.isPresent() && armature.links().get(link).segment() == 1;
        return isEnd ? reach(stance, link, beforePlacing(stance, to)) : swing(stance, link, joint, to);
    }

    private int parentOf(int limb) {
        return armature.links().get(armature.indexOf(figure.name(limb, 1))).parent();
    }

    private Point beforePlacing(Stance stance, Point onLayer) {
        return armature.place(stance).toLayer().inverse().apply(onLayer);
    }

    private Stance swing(Stance stance, int link, String joint, Point to) {
        Point pivot = armature.place(stance).bones().get(link).from();
        Point held = beforePlacing(stance, armature.figure(stance).joint(joint));
        double degrees = beforePlacing(stance, to).minus(pivot).degrees()
                - held.minus(pivot).degrees();
        return stance.turned(armature.links().get(link).name(), degrees);
    }

    /** The spine curves, and the legs stay as they were. */
    private Stance lean(Stance stance, Point to) {
        double before = stance.bend(Armature.WAIST).degrees();
        double degrees = Math.IEEEremainder(
                swing(stance, 0, Armature.NECK, to).bend(Armature.WAIST).degrees() - before, 360);
        Stance leaning = stance.turned(Armature.WAIST, 0.7 * degrees).turned(Armature.NECK, 0.6 * degrees);
        return keepingFeet(stance, leaning, Point.ZERO);
    }

    private Stance moveHips(Stance stance, Point to) {
        Point step = beforePlacing(stance, to).minus(figure.hips());
        double across = (to.x() - armature.figure(stance).hips().x()) / armature.height();
        Stance crouched = keepingFeet(stance, stance, step).at(stance.travel() + across, 0);
        return crouched.at(
                crouched.travel(), Math.max(0, armature.figure(crouched).hips().y() - to.y()) / armature.height());
    }

    /** Bends the legs so that the feet stay where they were, and as level, before the hips took a step. */
    private Stance keepingFeet(Stance before, Stance after, Point step) {
        Armature.Placing planted = armature.place(before);
        Stance kept = after;
        for (int shin : shins()) {
            kept = reach(kept, shin, planted.ends().get(shin).minus(step));
            if (shin + 1 < armature.links().size()
                    && armature.links().get(shin + 1).segment() == 2) {
                double tilt = armature.place(kept).bones().get(shin + 1).degrees()
                        - planted.bones().get(shin + 1).degrees();
                kept = kept.turned(armature.links().get(shin + 1).name(), -tilt);
            }
        }
        return kept;
    }

    private int[] shins() {
        List<Armature.Link> links = armature.links();
        return IntStream.range(0, links.size())
                .filter(link -> links.get(link).segment() == 1
                        && armature.kindOf(links.get(link))
                                .filter(Appendage.Kind::isLeg)
                                .isPresent())
                .toArray();
    }

    /** Inverse kinematics for two bones, by the law of cosines. The hinge stays on its side, and a foot stays level. */
    private Stance reach(Stance stance, int lower, Point target) {
        Armature.Placing placing = armature.place(stance);
        Point root = placing.bones().get(lower - 1).from();
        Point first = placing.ends().get(lower - 1).minus(root);
        Point second = placing.ends().get(lower).minus(placing.ends().get(lower - 1));
        Point span = target.minus(root);
        double cosine = (first.dot(first) + span.dot(span) - second.dot(second))
                / Math.max(1e-9, 2 * first.length() * span.length());
        double opening = Math.toDegrees(Math.acos(Math.clamp(cosine, -1, 1)));
        double upper =
                span.degrees() - opening * hingeSide(stance, armature.links().get(lower), first, second, span);
        double upperTurn = upper - first.degrees();
        double lowerTurn =
                span.minus(Point.heading(upper).times(first.length())).degrees() - second.degrees();
        Armature.Link link = armature.links().get(lower);
        Stance reaching = stance.turned(armature.links().get(lower - 1).name(), upperTurn)
                .turned(link.name(), lowerTurn - upperTurn);
        Appendage limb = figure.limbs().get(link.limb());
        return limb.kind().isLeg() && limb.joints().size() > 3
                ? reaching.turned(figure.name(link.limb(), 3), -lowerTurn)
                : reaching;
    }

    /**
     * A straight limb has no side yet. A knee then goes the way that the foot points. An elbow hangs under the line to
     * the hand, or goes outwards where that line is steep.
     */
    private double hingeSide(Stance stance, Armature.Link lower, Point first, Point second, Point span) {
        double bent = first.cross(second) / Math.max(1e-9, first.length() * second.length());
        Appendage limb = figure.limbs().get(lower.limb());
        // A view to the left is mirrored as a whole, so its arms are drawn on the other sides.
        Figure seen = limb.kind().isLeg()
                ? figure
                : armature.seenFrom(stance.viewpoint()).figure();
        double outwards = Math.copySign(
                1, seen.limbs().get(lower.limb()).root().x() - seen.hips().x());
        if (Math.abs(bent) > (limb.kind().isLeg() ? STRAIGHT_LEG_SINE : STRAIGHT_ARM_SINE)) {
            return Math.signum(bent);
        }
        if (!limb.kind().isLeg()) {
            return Math.copySign(1, new Point(outwards, 1.5).cross(span));
        }
        return limb.joints().size() > 3
                ? Math.copySign(1, limb.joints().getLast().x() - limb.end().x())
                : outwards;
    }
}
