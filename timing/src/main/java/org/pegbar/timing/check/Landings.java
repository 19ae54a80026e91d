package org.pegbar.timing.check;

import java.util.ArrayList;
import java.util.List;

/** Judges what happens on the ground between and after flights: nothing there gives speed, and a rebound is at once. */
final class Landings {
    private static final double SIDEWAYS_GAIN = 1.5;

    /** A flight that rises less than this share of the fall before it reads as its rebound, and not as a new hop. */
    private static final double REBOUND = 0.9;

    private final Findings findings;
    private final Eye eye;
    private final List<Flight> flights = new ArrayList<>();

    Landings(Findings findings) {
        this.findings = findings;
        eye = findings.eye();
    }

    /** Takes the next flights that nothing pushed off. */
    void add(List<Flight> more) {
        flights.addAll(more);
    }

    /** Finds fault with a run that goes plainly faster sideways than the subject did before, in pixels a frame. */
    static void judgeSpeed(Run run, double before, Findings findings) {
        double gone = run.speedAcross() * run.frames();
        double steady = before * run.frames();
        if (!findings.trail().filmed()
                && gone > SIDEWAYS_GAIN * steady + findings.eye().size()) {
            findings.fault(
                    run.first(),
                    gone - steady,
                    new Complaint("gains speed", "it goes faster sideways after it lands, with nothing to push it"));
        }
    }

    /** Holds the later half of a ball's roll to the speed that it landed with. */
    void judgeRoll(Run roll) {
        flights.stream()
                .filter(flight -> findings.isDrawnBall() && flight.run().last().equals(roll.first()))
                .forEach(flight -> judgeSpeed(
                        roll.part(roll.size() / 2, roll.size() - 1),
                        flight.run().speedAcross(),
                        findings));
    }

    /** Judges each rebound of a ball, among all the spots of its trail. */
    void judge(Run all) {
        double floor = Double.NEGATIVE_INFINITY;
        for (int i = 1; i < flights.size() && findings.isDrawnBall(); i++) {
            Flight before = flights.get(i - 1);
            Flight after = flights.get(i);
            Spot contact = before.run().last();
            if (before.drop() < eye.leastMove()
                    || after.rise() < eye.leastMove()
                    || contact.distanceTo(after.run().first()) > eye.size()
                    || isLostAround(contact, after.run().first())) {
                continue;
            }
            if (findings.observation().hasGroundUnder(findings.sighting(contact))) {
                floor = contact.foot();
            } else if (floor - contact.foot() > eye.size() && contact.zoom() == 1) {
                findings.fault(
                        contact,
                        floor - contact.foot(),
                        new Complaint(
                                "bounces off nothing", "it should come down to the floor before it goes up again"));
            }
            judgeWait(before, after, all);
        }
    }

    /** Whether the true contact may be on a drawing where the subject was not found. */
    private boolean isLostAround(Spot lands, Spot leaves) {
        return findings.observation().unseen().stream()
                .anyMatch(lost -> lost.last() >= lands.time() - 1 && lost.first() <= leaves.time() + eye.beat());
    }

    private void judgeWait(Flight before, Flight after, Run all) {
        Spot lands = before.run().last();
        Spot leaves = after.run().first();
        double waited = leaves.time() - lands.time();
        if (waited >= eye.shortestRest() && after.rise() < REBOUND * before.drop()) {
            findings.fault(
                    lands,
                    0,
                    new Complaint(
                            "sticks to the floor",
                            "it stays down for " + FaultWords.frames(waited + eye.beat())
                                    + "; a bounce should leave again after a drawing or two"));
            List<Spot> down = new ArrayList<>(all.spots().subList(lands.index(), leaves.index() + 1));
            down.add(leaves);
            findings.retime(new Run(down), _ -> 0);
        }
    }
}
