package org.pegbar.timing.check;

import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pegbar.timing.Curve;
import org.pegbar.timing.Ease;

/** Says what is wrong with a broken flight, by the first check that it fails: sideways speed, then symmetry, then hang. */
final class FlightComplaint {
    /** By the Odd Rule, a fall is this far down at half time. */
    private static final double FOURTH = 0.25;

    private static final double NEAR_A_FOURTH = 0.06;

    private FlightComplaint() {}

    static Complaint about(Flight flight, Eye eye) {
        String noun = flight.noun(eye);
        Flight upright =
                new Flight(flight.run().map(spot -> spot.movedTo(0, spot.y())), flight.launched(), flight.lands());
        if (!new Air(flight, eye).isSteadySideways()
                && new Air(upright, eye)
                        .read(Optional.empty(), !flight.launched())
                        .clean()) {
            return new Complaint(
                    "unsteady",
                    "the sideways spacing of this " + noun + " should stay the same from drawing to drawing");
        }
        if (flight.isLopsided(eye)) {
            return new Complaint("lopsided", lopsided(flight));
        }
        Run leg = Collections.max(flight.legs(), Comparator.comparingDouble(Run::frames));
        double half = downAtHalfTime(leg);
        String rule = "this " + noun + " should go 1:3:5:7 from the top";
        String check =
                rule + "; at half time it is " + FaultWords.percent(half) + " of the way down, and should be a fourth";
        if (slowsIntoTheFloor(leg)) {
            return new Complaint("slows into the floor", rule + ", and be fastest as it lands");
        }
        if (flight.isEven(leg, eye.tolerance(), eye)) {
            return new Complaint("evenly spaced", check);
        }
        if (Math.abs(half - FOURTH) > NEAR_A_FOURTH) {
            return new Complaint(half > FOURTH ? "too little hang" : "too much hang", check);
        }
        return new Complaint("unevenly spaced", rule);
    }

    private static boolean slowsIntoTheFloor(Run leg) {
        double widest =
                IntStream.range(1, leg.size()).mapToDouble(leg::step).max().orElseThrow();
        return leg.size() > 4
                && leg.last().y() > leg.first().y()
                && leg.step(leg.size() - 1) < widest / 2
                && leg.step(leg.size() - 2) < widest;
    }

    private static String lopsided(Flight flight) {
        Run run = flight.run();
        double rise = flight.top().time() - run.first().time();
        double rightRise = flight.apexTime(flight.top().y()) - run.first().time();
        return "this arc goes up in " + FaultWords.frames(rise) + " and comes down in "
                + Math.round(run.frames() - rise) + "; it should take " + Math.round(rightRise) + " and "
                + Math.round(run.frames() - Math.rint(rightRise));
    }

    private static double downAtHalfTime(Run leg) {
        Curve height = new Curve(leg.spots().stream()
                .map(spot -> new Curve.Key((int) spot.time(), spot.y(), Ease.EVEN))
                .toList());
        double top = Math.min(leg.first().y(), leg.last().y());
        return (height.at(leg.first().time() + leg.frames() / 2, top) - top)
                / Math.abs(leg.last().y() - leg.first().y());
    }
}
