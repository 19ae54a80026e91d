package org.pegbar.puppet.staging;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.pegbar.body.acting.Principle;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Limb;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.space.Ramp;
import org.pegbar.body.space.Spring;
import org.pegbar.body.space.Vec;
import org.pegbar.cel.Point;

/**
 * Places the legs. A puppet sinks by the same share of its height as its player, however short its legs; its knees go
 * ahead or apart, and not across each other; and feet that the player has side by side are not crossed.
 */
final class Crouch {
    /** A leg is never folded to less than this share of its length. */
    private static final double TIGHTEST = 0.52;

    private static final double TIGHTEST_STOUT = 0.78;

    private static final double DEEPEST_SLOUCH = 0.16;
    private static final double DEEPEST_SQUASH = 0.1;
    private static final double ANKLE_METRES = 0.07;
    private static final double CROWN_METRES = 0.11;

    /** How much lower the hips are to be, each foot further out, and the left foot further to the right than the other, in the puppet's heights. */
    record Wanted(double lower, double apart, double stride) {
        static final Wanted NOTHING = new Wanted(0, 0, 0);

        Wanted plus(Wanted other) {
            return new Wanted(lower + other.lower, apart + other.apart, stride + other.stride);
        }
    }

    private final OnePiece onePiece;
    private final Spring parting = Spring.smooth(0.06);

    Crouch(OnePiece onePiece) {
        this.onePiece = onePiece;
    }

    void apply(Blocking body, Cue cue, Wanted wanted, Carriage carriage) {
        double walking = carriage.walking();
        double astride = Math.min(1, carriage.astride());
        double height = body.armature().height();
        double squat = cue.standing()
                * squat(cue.player().pose())
                * cue.player().trustInKnees()
                * (1 + 0.1 * cue.strength(Principle.EXAGGERATION));
        double bent = Ramp.of(squat, 0.04, 0.16);
        double lower = Math.max(cue.standing() * wanted.lower() * height, bent * (squat * height - sunk(body)));
        double apart = cue.standing()
                * (wanted.apart() * height
                        + parting.follow(
                                crossing(body, cue, bent * Math.max(0.6, astride)) * (1 - walking), cue.seconds()));
        double planted = cue.planted() * (1 - walking);
        Map<Blocking.Chain, Point> spans = new LinkedHashMap<>();
        for (Blocking.Chain leg : body.legs()) {
            // Hips that are drawn side by side would make every other step a short one, so a walk goes along one line.
            double inLine = (body.hips().x() - body.from(leg.upper()).x())
                    * walking
                    * cue.clarity()
                    * (1 - cue.acted().frontality());
            double stride = leg.limb().side().sign() * wanted.stride() * height;
            double across = leg.outwards() * apart + stride + inLine;
            if (under(body.span(leg)) > 0) {
                spans.put(leg, stepped(body, leg, new Point(across, -lower), bent));
            }
        }
        level(
                body,
                spans,
                planted
                        * spans.keySet().stream()
                                .mapToDouble(leg -> under(body.span(leg)))
                                .min()
                                .orElse(0));
        spans.forEach((leg, span) -> Knee.bend(body, cue, leg, span, bent * under(body.span(leg)), astride));
        double left = bent * Math.max(0, squat - sunk(body) / height);
        double trunk = body.neck().distanceTo(body.hips()) / height;
        body.slouch(Ramp.limit(0.5 * left / Math.max(0.1, trunk), DEEPEST_SLOUCH));
        body.stretch(1 - Ramp.limit(0.7 * left, DEEPEST_SQUASH));
    }

    /** The share of their height by which a player has sunk on bent legs. A bow from the hips is no squat, nor is lying down. */
    private static double squat(Pose pose) {
        double leg = pose.limb(Limb.LEFT_LEG).length();
        double trunk = Stream.of(Joint.SPINE, Joint.CHEST, Joint.NECK, Joint.HEAD)
                .mapToDouble(joint -> pose.bone(joint).length())
                .sum();
        double hips = pose.middle(Joint.LEFT_HIP).y() - pose.feetHeight();
        double shorter = Math.min(
                pose.limb(Limb.LEFT_LEG).span().length(),
                pose.limb(Limb.RIGHT_LEG).span().length());
        double folded = Math.max(0, leg - Math.max(hips, shorter));
        double bowed = Math.max(
                0, trunk - (pose.place(Joint.HEAD).y() - pose.place(Joint.HIPS).y()));
        return (folded + Math.min(bowed, 0.7 * folded))
                / (leg + trunk + ANKLE_METRES + CROWN_METRES)
                * Ramp.of(hips, 0.05, 0.25);
    }

    /** How much lower the puppet's head is than it is drawn. */
    private static double sunk(Blocking body) {
        return body.placing().end(Blocking.HEAD).y()
                - body.armature().figure().head().y();
    }

    /** How far out each foot must go for two that stand side by side to be as far apart as their hips. */
    private static double crossing(Blocking body, Cue cue, double bent) {
        if (body.legs().size() != 2) {
            return 0;
        }
        Blocking.Chain first = body.legs().getFirst();
        Blocking.Chain second = body.legs().getLast();
        double hips = body.from(second.upper()).x() - body.from(first.upper()).x();
        double feet = (body.to(second.lower()).x() - body.to(first.lower()).x()) * Math.signum(hips);
        Pose pose = cue.player().pose();
        Vec apart = pose.place(Joint.LEFT_ANKLE).minus(pose.place(Joint.RIGHT_ANKLE));
        double sideBySide = Ramp.of(Math.abs(apart.y()), 0.2, 0.1)
                * Ramp.of(Math.abs(apart.dot(ScreenPose.forward(pose))), 0.45, 0.25);
        return Math.max(0, Math.abs(hips) * (1 + 1.5 * bent) - feet) / 2 * sideBySide * cue.clarity();
    }

    /** From 1 for a foot that is under its hip to 0 for one that is raised. */
    static double under(Point span) {
        return Ramp.of(span.y() / Math.max(1e-9, span.length()), 0.2, 0.7);
    }

    /** From a hip to where its foot gets with a step. Only a foot that is under the body moves. */
    private Point stepped(Blocking body, Blocking.Chain leg, Point step, double bent) {
        Point was = body.span(leg);
        double length = body.length(leg);
        double under = under(was);
        double across = Math.clamp(
                was.x() + under * step.x(), Math.min(was.x(), -0.8 * length), Math.max(was.x(), 0.8 * length));
        double tightest = length * (TIGHTEST + (TIGHTEST_STOUT - TIGHTEST) * onePiece.stoutness(leg));
        double shortest = tightest + (1 - under * bent) * Math.min(0, was.length() - tightest);
        return new Point(
                across,
                Math.clamp(
                        was.y() + under * step.y(),
                        Knee.thirdSide(shortest, across),
                        Knee.thirdSide(Math.max(shortest, length), across)));
    }

    /** A lean tilts the hips, and would lift a foot that the player has on the floor. So that leg stretches, and then the other gives. */
    private static void level(Blocking body, Map<Blocking.Chain, Point> spans, double share) {
        ToDoubleFunction<Blocking.Chain> drop = leg -> body.from(leg.upper()).y()
                - body.armature().bones().get(leg.lower()).to().y();
        double floor = spans.entrySet().stream()
                .mapToDouble(
                        leg -> drop.applyAsDouble(leg.getKey()) + leg.getValue().y())
                .max()
                .orElse(0);
        double reached = spans.entrySet().stream()
                .mapToDouble(leg -> drop.applyAsDouble(leg.getKey())
                        + Math.max(
                                leg.getValue().y(),
                                Knee.thirdSide(
                                        body.length(leg.getKey()),
                                        leg.getValue().x())))
                .reduce(floor, Math::min);
        spans.replaceAll((leg, span) -> span.towards(new Point(span.x(), reached - drop.applyAsDouble(leg)), share));
    }
}
