package org.pegbar.timing.check;

import java.util.ArrayList;
import java.util.List;

/** Cuts a trail into stretches of unbroken movement: at rests, where the subject was lost, and where a loop restarts. */
final class Stretches {
    private static final int LONGEST_GAP_BEATS = 4;
    private static final double STILL_OF_TOLERANCE = 0.3;
    private static final double LEAP = 2.2;

    private final Findings findings;
    private final Eye eye;

    Stretches(Findings findings) {
        this.findings = findings;
        this.eye = findings.eye();
    }

    List<Run> of(Run all) {
        return unbroken(all).stream()
                .flatMap(run -> betweenRests(withHolds(run)).stream())
                .toList();
    }

    private List<Run> unbroken(Run all) {
        List<Run> runs = new ArrayList<>();
        int from = 0;
        for (int i = 1; i <= all.size(); i++) {
            if (i == all.size() || lostBefore(all, i) || leapsBackTo(all, i)) {
                runs.add(all.part(from, i - 1));
                from = i;
            }
        }
        return runs;
    }

    private boolean lostBefore(Run all, int index) {
        Sighting before = findings.sighting(all.get(index - 1));
        return all.get(index).time() - before.frame() - before.held() > LONGEST_GAP_BEATS * eye.beat();
    }

    private boolean leapsBackTo(Run all, int index) {
        if (index < 3 || index > all.size() - 2) {
            return false;
        }
        Spot landing = all.get(index);
        Spot before = all.get(index - 1);
        Spot after = all.get(index + 1);
        // A loop that restarts sets off again the other way. A rebound goes on as it leapt.
        double onwards = (landing.x() - before.x()) * (after.x() - landing.x())
                + (landing.y() - before.y()) * (after.y() - landing.y());
        return onwards <= eye.tolerance() * all.step(index)
                && all.step(index) > Math.max(2 * eye.size(), LEAP * Math.max(all.step(index - 1), all.step(index + 1)))
                && landing.distanceTo(all.get(index - 3)) < all.step(index);
    }

    /** A drawing that is held for long is both an arrival and, a beat before its end, a departure. */
    private Run withHolds(Run run) {
        List<Spot> spots = new ArrayList<>();
        for (Spot spot : run.spots()) {
            spots.add(spot);
            int waited = findings.sighting(spot).held() - eye.beat();
            boolean setsOff = spot.equals(run.first()) && eye.slack() == 0;
            if (waited >= (setsOff ? 1 : eye.shortestRest())) {
                spots.add(spot.at(spot.time() + waited));
            }
        }
        return new Run(spots);
    }

    private List<Run> betweenRests(Run run) {
        List<Run> moving = new ArrayList<>();
        int from = 0;
        for (int start = 0; start < run.size(); start++) {
            int end = start;
            while (end + 1 < run.size()
                    && run.get(end + 1).distanceTo(run.get(start)) <= STILL_OF_TOLERANCE * eye.tolerance()) {
                end++;
            }
            Run still = run.part(start, end);
            boolean heldAtFirst =
                    start == 0 && end > 0 && run.get(0).index() == run.get(1).index();
            if (still.frames() >= eye.shortestRest() && !hangs(run, start, end)) {
                moving.add(run.part(from, start));
                findings.phase(Motion.REST, still);
                from = end;
                start = end;
            } else if (heldAtFirst) {
                from = 1;
            }
        }
        moving.add(run.part(from, run.size() - 1));
        return moving;
    }

    /** Whether a standstill is only the top of a flight, the end of a swing, or the bottom of a figure's crouch. */
    private boolean hangs(Run run, int start, int end) {
        int reach = Math.max(2, end - start);
        double before = run.get(Math.max(0, start - reach)).y() - run.get(start).y();
        double after = run.get(Math.min(run.size() - 1, end + reach)).y()
                - run.get(start).y();
        double left = run.get(Math.max(0, start - reach)).x() - run.get(start).x();
        double right = run.get(Math.min(run.size() - 1, end + reach)).x()
                - run.get(start).x();
        boolean swings = left * right > 0
                && Math.min(Math.abs(left), Math.abs(right)) > eye.tolerance()
                && run.get(end).index() - run.get(start).index() == end - start;
        boolean crouches = !findings.observation().legs().isEmpty() && Math.max(before, after) < -eye.tolerance() / 2;
        return run.part(start, end).frames() < findings.trail().rate().frames(1)
                && (swings || crouches || Math.min(before, after) > eye.tolerance());
    }
}
