package org.pegbar.puppet.act;

import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Limb;
import org.pegbar.body.space.Ramp;
import org.pegbar.body.space.Vec;
import org.pegbar.cel.Point;
import org.pegbar.puppet.Armature;
import org.pegbar.puppet.figure.Appendage;
import org.pegbar.puppet.figure.Figure;
import org.pegbar.puppet.mesh.Bone;
import org.pegbar.puppet.staging.ScreenPose;

/**
 * Works out which way each of a puppet's bones should point for a player's pose. Only angles are copied, so the
 * puppet keeps its proportions. Arms and legs point as the player's do; the trunk leans from how it is drawn.
 */
final class BoneAiming {
    private static final double SHORTEST = 0.62;
    private static final double HIGHEST_HEAD_ON = -0.2;
    private static final double DOWN = 90;

    /** Drawn heads are large, so a raised arm is held this many degrees wider than the player's. */
    private static final double RAISED_SPREAD = 22;

    /** How much of the player's swing the legs of a creature on all fours take. */
    private static final double ON_ALL_FOURS = 0.7;

    private static final double METRES_TO_PASS_THE_BODY = 0.15;

    /**
     * Where a bone should point.
     *
     * @param degrees its whole turn from how it is drawn
     * @param sureness from 1 down to 0 for a bone that points at the viewer, whose angle means nothing
     */
    record Target(double degrees, double length, double depth, double sureness) {}

    private final Armature armature;
    private final Figure figure;

    /** A short, wide trunk is often a face as well, and would crumple if it bent like a person's. */
    private final double suppleness;

    BoneAiming(Armature armature) {
        this.armature = armature;
        figure = armature.figure();
        Bone spine = new Bone(figure.hips(), figure.head(), true);
        double halfWidth = figure.limbs().stream()
                .filter(limb -> limb.kind().isArm())
                .mapToDouble(arm -> spine.distanceTo(arm.root()))
                .max()
                .orElse(0);
        suppleness = Math.clamp(spine.length() / Math.max(1, 4 * halfWidth), 0.25, 1);
    }

    Target of(Armature.Link link, ScreenPose player, double parentDegrees) {
        return armature.kindOf(link)
                .map(kind -> limb(link, kind, player, parentDegrees))
                .orElseGet(() -> trunk(link, player, parentDegrees));
    }

    private Target trunk(Armature.Link link, ScreenPose player, double parentDegrees) {
        double whole = player.lean(Joint.HIPS, Joint.NECK);
        double own = switch (link.name()) {
            case Armature.WAIST -> player.lean(Joint.HIPS, Joint.CHEST);
            case Armature.NECK -> player.lean(Joint.SPINE, Joint.NECK);
            default ->
                whole + 0.6 * Math.clamp(Math.IEEEremainder(player.lean(Joint.NECK, Joint.HEAD) - whole, 360), -40, 40);
        };
        double bent = whole + suppleness * Math.IEEEremainder(own - whole, 360);
        if (figure.onAllFours()) {
            double nod = link.name().equals(Armature.HEAD) ? 0.4 : 0.15;
            return new Target(nod * Math.IEEEremainder(own, 360), 1, 0, 1);
        }
        boolean head = link.name().equals(Armature.HEAD);
        double shown = player.flat(player.between(Joint.HIPS, Joint.NECK)).length();
        double length = head ? 1 : 1 - 0.4 * suppleness * Math.max(0, 0.95 - shown);
        return new Target(
                head ? parentDegrees + Math.IEEEremainder(bent - parentDegrees, 360) : bent,
                length,
                head ? 0.05 : 0,
                1);
    }

    private Target limb(Armature.Link link, Appendage.Kind kind, ScreenPose player, double parentDegrees) {
        Limb limb = ScreenPose.limbFor(kind);
        Appendage chain = figure.limbs().get(link.limb());
        double depth = depth(limb, link.segment(), player);
        if (link.segment() == 2) {
            return limb.isArm() && !figure.onAllFours()
                    ? new Target(parentDegrees + wrist(limb, player), 1, depth, 1)
                    : new Target(Math.IEEEremainder(parentDegrees, 360) * airborne(limb, player), 1, depth, 1);
        }
        Vec way = player.pose().bone(ScreenPose.endOf(limb, link.segment())).unitOr(Vec.UP);
        if (!limb.isArm()) {
            double doubt = 1 - player.trustInKnees();
            way = new Vec(way.x() * (1 - 0.7 * doubt), way.y(), way.z() * (1 - doubt)).unitOr(way);
            way = lowered(way, player);
        }

        Point flat = player.flat(way);
        if (figure.onAllFours()) {
            double swing = Math.IEEEremainder(flat.plus(new Point(0, 0.3)).degrees() - DOWN, 360);
            return new Target(ON_ALL_FOURS * Math.clamp(swing, -100, 100), 1, depth, sureness(flat));
        }
        // What points at the viewer is shown pointing outwards instead, as a cartoon's knees do in a squat.
        double outwards = Math.copySign(
                limb.isArm() ? 0.3 : 0.6,
                chain.root().towards(chain.end(), 0.2).x() - figure.hips().x());
        Point shown = flat.plus(new Point(
                outwards * player.frontality() * way.dot(ScreenPose.forward(player.pose())), 0.15 * way.z() * way.z()));
        double length = SHORTEST + (1 - SHORTEST) * Math.min(1, shown.length() / 0.9);
        double raised = limb.isArm() ? Math.max(0, -shown.y()) / Math.max(1e-9, shown.length()) : 0;
        double clearOfTheFace =
                Math.copySign(RAISED_SPREAD, outwards) * raised * raised * (0.3 + 0.7 * player.frontality());
        double degrees = shown.degrees()
                + manner(chain, shown, player)
                + clearOfTheFace
                - link.bone().degrees();
        return new Target(degrees, length, depth, sureness(shown));
    }

    /** A leg that is raised towards the viewer would knot over the trunk, so it is shown high only as far as it goes to one side. */
    private static Vec lowered(Vec way, ScreenPose player) {
        double headOn = Ramp.of(Math.abs(way.z()) / Math.max(1e-9, Math.abs(way.x()) + Math.abs(way.z())), 0.42, 0.68);
        return way.plus(Vec.UP, -headOn * player.upright() * Math.max(0, way.y() - HIGHEST_HEAD_ON))
                .unitOr(way);
    }

    private static double sureness(Point shown) {
        return Math.clamp(shown.length() / 0.55, 0.15, 1);
    }

    /** A limb that hangs keeps some of its drawn spread, and an extra limb keeps its angle to the one that leads it. */
    private double manner(Appendage chain, Point shown, ScreenPose player) {
        double lead = drawnAngle(figure.leading(chain.kind()).orElse(chain));
        double hanging = Math.max(0, shown.y()) / Math.max(1e-9, shown.length());
        double spread = Math.clamp(0.4 * Math.IEEEremainder(lead - DOWN, 360), -24, 24);
        double fan = Math.clamp(0.6 * Math.IEEEremainder(drawnAngle(chain) - lead, 360), -30, 30);
        double kept = chain.kind().isArm() ? 0.6 : 0.3;
        return spread * hanging * hanging * (kept + (1 - kept) * player.frontality()) + fan * (1 - 0.6 * hanging);
    }

    private static double drawnAngle(Appendage chain) {
        return chain.end().minus(chain.root()).degrees();
    }

    private static double wrist(Limb arm, ScreenPose player) {
        Point forearm = player.flat(player.pose().bone(arm.end()));
        Point hand = player.flat(player.pose().bone(arm.tip()));
        return Math.clamp(Math.toDegrees(forearm.cross(hand)), -50, 50);
    }

    /** A foot lies flat while it bears weight, and follows the shin once it is lifted. */
    private static double airborne(Limb limb, ScreenPose player) {
        double height = player.pose().place(limb.end()).y() - player.lowest() - 0.09;
        return 0.85 * Math.clamp(height / 0.15, 0, 1);
    }

    /** Limbs favour the front, where they can be seen. A shin passes the body only when its knee is above the hip, and a thigh never does, since its root would show. */
    private double depth(Limb limb, int segment, ScreenPose player) {
        double nearness = player.nearness(ScreenPose.endOf(limb, Math.min(1, segment))) / METRES_TO_PASS_THE_BODY;
        if (limb.isArm() && !figure.onAllFours()) {
            // From behind, a forearm that is at all ahead of the body is hidden by it.
            return nearness + 0.35 + 0.05 * segment - (segment > 0 ? 1.2 * player.away() : 0);
        }
        double knee = player.between(limb.root(), limb.hinge()).y();
        if (knee > -0.12 && !figure.onAllFours()) {
            return segment > 0 && knee > 0.1 ? nearness + 0.6 : Math.min(0.99, nearness + 0.6);
        }
        return Math.clamp(0.2 * nearness - 0.5, -0.95, -0.05);
    }
}
