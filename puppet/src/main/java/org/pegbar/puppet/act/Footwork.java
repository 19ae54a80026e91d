package org.pegbar.puppet.act;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pegbar.body.acting.Principle;
import org.pegbar.body.figure.Subsidence;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Limb;
import org.pegbar.body.space.Ramp;
import org.pegbar.body.space.Spring;
import org.pegbar.puppet.Armature;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.figure.Appendage;
import org.pegbar.puppet.staging.Cue;
import org.pegbar.puppet.staging.ScreenPose;

/** Carries a puppet over the ground so that the foot that bears its weight stays put, whatever the length of its legs. */
final class Footwork {
    private static final double PLAYER_METRES = 1.7;
    private static final double PLAYER_LEG_METRES = 0.84;

    /** A foot this much higher than the other bears about a third as much. */
    private static final double BEARING_METRES = 0.025;

    /** Trackers wobble by this much while the player stands. */
    private static final double WOBBLE_METRES = 0.035;

    private static final double LONGEST_FLIGHT_SECONDS = 0.8;
    private static final double DRIFT_SECONDS = 3;

    /** A real hop clears the ground by a hand's breadth, which a drawing hardly shows. It gains up to this, in the puppet's heights. */
    private static final double HIGHEST_HOP = 0.07;

    private static final double HOP_HEIGHTS_A_METRE = 1.2;

    private final Armature armature;
    private final double roaming;
    private final double heightsPerMetre;
    private final Map<Limb, Integer> feet = new EnumMap<>(Limb.class);

    /** By foot, how far the body would have travelled had that foot borne it all along. */
    private final Map<Limb, Double> strides = new EnumMap<>(Limb.class);

    private final Subsidence subsidence = new Subsidence();

    private final Spring hips = Spring.smooth(0.03);
    private final Spring bounce = Spring.smooth(0.2);
    private double floor = Double.NaN;
    private double flightSeconds;
    private double origin = Double.NaN;
    private double drift;

    /** How much further than the player longer strides have carried it. Unlike the drift, that is never given back. */
    private double gained;

    private double lastAcross = Double.NaN;

    /** {@code roaming} is 1 to travel as far as the player does, and 0 to stay on the spot. */
    Footwork(Armature armature, double roaming) {
        this.armature = armature;
        this.roaming = roaming;
        double leg = 0;
        for (Appendage.Kind kind : List.of(Appendage.Kind.LEFT_LEG, Appendage.Kind.RIGHT_LEG)) {
            Optional<Appendage> drawn = armature.figure().leading(kind);
            if (drawn.isPresent()) {
                feet.put(ScreenPose.limbFor(kind), armature.indexOf(kind.jointName(2)));
                leg = Math.max(leg, drawn.get().length() / armature.height());
            }
        }
        heightsPerMetre = (feet.isEmpty() ? 0.3 : leg) / PLAYER_LEG_METRES;
    }

    /** A stance moved to where the player has gone, unless their legs are not seen. */
    Stance carry(Stance stance, Cue cue, double walking) {
        ScreenPose player = cue.acted();
        double seconds = cue.seconds();
        double share = cue.standing();
        double across = player.pose().place(Joint.HIPS).x();
        origin = Double.isNaN(origin) ? across : origin;
        double roamed = (across - origin) * heightsPerMetre;
        double springing =
                springing(player, seconds) * Math.min(1.4, cue.acting().strengthOf(Principle.EXAGGERATION));
        double lift = lift(player, seconds, WOBBLE_METRES * (1 - 0.5 * Math.min(1, springing)));
        double slip = slip(stance, player);
        boolean planted = lift == 0 && Math.abs(stance.width()) == 1;
        double speed = Double.isNaN(lastAcross) ? 0 : Math.abs(across - lastAcross) / seconds;
        double kept = roaming * walking * Ramp.of(speed, 0.1, 0.3);
        lastAcross = across;
        gained += planted ? kept * slip : 0;
        drift = (drift + (planted ? (1 - kept) * slip : 0)) * Math.exp(-seconds / DRIFT_SECONDS);
        // Short legs still leap well clear of the ground.
        double leap = lift * Math.max(heightsPerMetre, 0.8 / PLAYER_METRES)
                + springing * Ramp.limit(HOP_HEIGHTS_A_METRE * lift, HIGHEST_HOP);
        return stance.at(share * (roaming * roamed + gained + drift), share * leap);
    }

    /** From 0 to 1, whether the hips have lately gone up or down so fast that feet which rise have been thrown, and not lost. */
    private double springing(ScreenPose player, double seconds) {
        double speed = Math.abs(
                hips.velocityOf(player.pose().place(Joint.HIPS), seconds).y());
        return Ramp.of(bounce.follow(speed, seconds), 0.3, 0.6);
    }

    /** How far the body must move, beyond following the hips, for its weighted foot to move as the player's did. */
    private double slip(Stance stance, ScreenPose player) {
        Armature.Placing placing = armature.place(stance);
        double slip = 0;
        double weights = 1e-9;
        for (Map.Entry<Limb, Integer> foot : feet.entrySet()) {
            Limb leg = foot.getKey();
            double stride = player.between(Joint.HIPS, leg.end()).x() * heightsPerMetre
                    - placing.end(foot.getValue()).x() / armature.height();
            double weight = Math.exp((player.lowest() - player.pose().sole(leg)) / BEARING_METRES);
            slip += weight * (stride - strides.getOrDefault(leg, stride));
            weights += weight;
            strides.put(leg, stride);
        }
        return slip / weights;
    }

    /**
     * The floor follows the player's lowest point slowly, so that neither a leap nor a foot that a tracker misplaces moves
     * it far. It rises quickly under one who seems to hover.
     */
    private double lift(ScreenPose player, double seconds, double wobble) {
        double rise = flightSeconds > LONGEST_FLIGHT_SECONDS ? 0.6 : 0.1;
        floor = Double.isNaN(floor)
                ? player.lowest()
                : Math.clamp(
                        player.lowest(), subsidence.lower(floor, player.lowest(), seconds), floor + rise * seconds);
        double lift = Math.max(0, player.lowest() - floor - wobble);
        flightSeconds = lift > 0 ? flightSeconds + seconds : 0;
        return lift;
    }
}
