package org.pegbar.puppet.act;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.acting.Principle;
import org.pegbar.body.augment.Acted;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Pose;
import org.pegbar.puppet.Armature;
import org.pegbar.puppet.GroundCollision;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.figure.Appendage;
import org.pegbar.puppet.staging.Cue;
import org.pegbar.puppet.staging.ScreenPose;
import org.pegbar.puppet.staging.Stager;
import org.pegbar.puppet.staging.Turning;

/** Turns a player's poses, as they come, into a puppet's stances. It uses only the past, so it serves live acting too. */
public final class Retarget {
    private static final double EASE_SECONDS = 0.35;
    private static final double LEAST_SEEN = 0.25;
    private static final double LONGEST_STEP_SECONDS = 0.5;

    /** A limb that circles may wind this far before the flesh at its root unwinds the other way. */
    private static final double MOST_WINDING = 200;

    private static final double TIGHTEST_FOLD = 145;

    private final Armature armature;
    private final Framing framing;
    private final Turning turning;
    private final Stager stager;
    private final Footwork footwork;
    private SecondaryAction dangle;
    private final GroundCollision floor;

    /** Each bone's whole turn, when last worked out. */
    private final double[] turns;

    private final double[] bends;
    private Optional<Acted> seen = Optional.empty();
    private double lastSeconds = Double.NaN;

    private double presence;
    private double standing;

    public Retarget(Puppet puppet, Framing framing) {
        this(puppet, framing, Turning.live(puppet));
    }

    Retarget(Puppet puppet, Framing framing, Turning turning) {
        this.framing = framing;
        armature = new Armature(puppet);
        this.turning = turning;
        stager = new Stager(puppet);
        footwork = new Footwork(armature, framing.roaming());
        dangle = SecondaryAction.ofLooseLimbs(armature);
        floor = new GroundCollision(puppet);
        turns = new double[armature.links().size()];
        bends = new double[turns.length];
    }

    /**
     * The next stance. Until someone is seen the puppet stays as drawn, and when they leave it stays as it was.
     *
     * @param coming the player a moment later, for the puppet to wind up; the same pose where that is not known
     */
    public Stance next(Acted acted, Pose coming, Acting acting) {
        boolean first = Double.isNaN(lastSeconds);
        double seconds = first ? 0 : Math.clamp(acted.result().seconds() - lastSeconds, 0, LONGEST_STEP_SECONDS);
        double ease = first ? Double.POSITIVE_INFINITY : seconds;
        lastSeconds = acted.result().seconds();
        seen = acted.player().present() ? Optional.of(acted) : seen;
        if (seen.isEmpty()) {
            return Stance.REST;
        }
        Pose pose = seen.get().result();
        boolean turned = turning.follow(pose, ease);
        boolean snaps = first || presence == 0 || turned;
        presence = approach(presence, 1, ease / EASE_SECONDS);
        standing = approach(standing, hasLegs(seen.get().player()) ? 1 : 0, ease / EASE_SECONDS);
        // Hair that is mirrored has not been flung across.
        dangle = turned ? SecondaryAction.ofLooseLimbs(armature) : dangle;
        int side = turning.viewpoint().side();
        ScreenPose player = new ScreenPose(seen.get().player(), side);
        Cue cue = stager.open(new Cue(
                new ScreenPose(pose, side),
                player,
                coming.present() ? new ScreenPose(coming, side) : player,
                acting,
                seconds,
                presence,
                standing));
        double stretch = 1 + standing * (seen.get().stretch() - 1);
        Stance copied =
                new Stance(0, 0, 1, stretch, bend(cue.acted(), snaps ? Double.POSITIVE_INFINITY : seconds), Map.of());
        Stance staged = stager.stage(turning.show(copied), cue);
        Stance carried = stager.stepIn(footwork.carry(staged, cue, stager.walking()), cue);
        Stance swung = dangle.swing(carried, seconds, acting.strengthOf(Principle.SECONDARY));
        return floor.under(stager.clearTails(swung, cue));
    }

    private boolean hasLegs(Pose player) {
        return !framing.seated()
                && Math.max(player.confidence(Joint.LEFT_KNEE), player.confidence(Joint.RIGHT_KNEE)) > LEAST_SEEN;
    }

    private Map<String, Stance.Bend> bend(ScreenPose player, double seconds) {
        Map<String, Stance.Bend> stance = new HashMap<>();
        Armature view = armature.seenFrom(turning.viewpoint());
        BoneAiming aim = new BoneAiming(view);
        for (int index = 0; index < turns.length; index++) {
            Armature.Link link = view.links().get(index);
            Optional<Appendage.Kind> kind = armature.kindOf(link);
            if (armature.isLoose(link)) {
                continue;
            }
            double parent = link.parent() == Armature.NONE ? 0 : turns[link.parent()];
            BoneAiming.Target target = aim.of(link, player, parent);
            boolean belowTheWaist =
                    index == 0 || kind.filter(Appendage.Kind::isLeg).isPresent();
            double share = belowTheWaist ? standing : presence;
            double goal = share < 1 ? share * Math.IEEEremainder(target.degrees(), 360) : target.degrees();
            double lagSeconds = 0.06 * (1 / target.sureness() - 1);
            double follow = lagSeconds == 0 ? 1 : 1 - Math.exp(-seconds / lagSeconds);
            double turn = turns[index] + follow * Math.IEEEremainder(goal - turns[index], 360);
            bends[index] = limited(view, link, bends[index] + Math.IEEEremainder(turn - parent - bends[index], 360));
            turns[index] = parent + bends[index];
            stance.put(link.name(), new Stance.Bend(bends[index], 1 + share * (target.length() - 1), target.depth()));
        }
        return stance;
    }

    private static double limited(Armature armature, Armature.Link link, double bend) {
        if (link.limb() == Armature.NONE || link.segment() != 1) {
            return Math.abs(bend) > MOST_WINDING ? Math.IEEEremainder(bend, 360) : bend;
        }
        double drawnFold = armature.drawnFold(link);
        return Math.clamp(Math.IEEEremainder(bend + drawnFold, 360), -TIGHTEST_FOLD, TIGHTEST_FOLD) - drawnFold;
    }

    private static double approach(double from, double to, double step) {
        return Math.abs(to - from) <= step ? to : from + Math.copySign(step, to - from);
    }
}
