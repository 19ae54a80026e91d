package org.pegbar.timing.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * A course fitted to a run, leaving out the few drawings that do not belong on it. A drawing is a stray when the
 * course through all the others misses it by more than the tolerance, and by far more than it misses them.
 *
 * @param sound whether the course explains every drawing but the strays
 * @param cost lower for a closer fit with fewer strays and fewer terms, to choose among shapes
 */
record Fit(Trajectory course, List<Spot> strays, boolean sound, double cost) {
    /** Costs are in squared thirds of the tolerance, so a stray costs as much as a drawing that only just passes. */
    private static final double STRAY_COST = 9;

    static final double TERM_COST = 3;
    private static final double STANDS_OUT = 12;
    private static final double STRAY_OVER_USUAL = 3.2;
    private static final int DRAWINGS_PER_STRAY = 5;
    private static final int MOST_STRAYS = 24;
    private static final double LEAST_SHOWN = 0.05;

    private record Suspect(Spot spot, double miss, double missByOthers, double tolerance) {
        /** How much the sum of squared misses falls without it. */
        double gain() {
            return miss * missByOthers;
        }
    }

    static Fit of(List<Spot> spots, CurveFamily across, CurveFamily down, Eye eye) {
        List<Spot> kept = new ArrayList<>(spots);
        List<Spot> strays = new ArrayList<>();
        int terms = down.terms().size();
        int allowed = Math.clamp(spots.size() / DRAWINGS_PER_STRAY, 1, MOST_STRAYS);
        while (true) {
            Regression x = new Regression(across, kept, Spot::x);
            Regression y = new Regression(down, kept, Spot::y);
            Trajectory course = new Trajectory(x::at, y::at);
            List<Suspect> suspects = kept.stream()
                    .map(spot -> suspect(spot, x, y, eye.toleranceAt(eye.slack() > 0 ? course.speed(spot.time()) : 0)))
                    .toList();
            Suspect worst = Collections.max(suspects, Comparator.comparingDouble(Suspect::gain));
            int spare = kept.size() - 1 - terms;
            if (strays.size() < allowed && spare > 0 && standsOut(worst, suspects, spare)) {
                kept.remove(worst.spot());
                strays.add(worst.spot());
                continue;
            }
            double misses = suspects.stream()
                    .mapToDouble(suspect -> Math.pow(3 * suspect.miss() / suspect.tolerance(), 2))
                    .sum();
            double usualMiss = Math.sqrt(suspects.stream()
                    .mapToDouble(suspect -> suspect.miss() * suspect.miss())
                    .average()
                    .orElseThrow());
            boolean sound = !inARow(strays)
                    && strays.stream().allMatch(stray -> course.miss(stray) > STRAY_OVER_USUAL * usualMiss)
                    && suspects.stream().allMatch(suspect -> suspect.miss() <= suspect.tolerance());
            return new Fit(course, strays, sound, misses + STRAY_COST * strays.size() + TERM_COST * terms);
        }
    }

    /** Strays side by side are not slips but the wrong shape. */
    private static boolean inARow(List<Spot> strays) {
        return strays.stream().anyMatch(one -> strays.stream().anyMatch(other -> other.index() == one.index() + 1));
    }

    private static Suspect suspect(Spot spot, Regression x, Regression y, double tolerance) {
        double time = spot.time();
        double across = spot.x() - x.at(time);
        double down = spot.y() - y.at(time);
        double byOthers = Math.hypot(across / shareShown(x, time), down / shareShown(y, time));
        return new Suspect(spot, Math.hypot(across, down), byOthers, tolerance);
    }

    /** A drawing pulls the course towards itself, so only a share of its error shows as a miss. */
    private static double shareShown(Regression regression, double time) {
        return Math.max(LEAST_SHOWN, 1 - regression.leverage(time));
    }

    private static boolean standsOut(Suspect worst, List<Suspect> all, int spare) {
        double squares = all.stream()
                .mapToDouble(suspect -> suspect.miss() * suspect.miss())
                .sum();
        boolean clear = spare > 1
                && worst.gain() > STANDS_OUT * (squares - worst.gain()) / spare
                && worst.gain() > worst.tolerance() * worst.tolerance() / 2;
        return worst.missByOthers() > worst.tolerance() && (clear || worst.miss() > worst.tolerance());
    }

    /** Whether every drawing is on the course. */
    boolean clean() {
        return sound && strays.isEmpty();
    }

    Fit costing(double more) {
        return new Fit(course, strays, sound, cost + more);
    }

    /** Sound fits first, and the cheapest among them. */
    static Comparator<Fit> bestFirst() {
        return Comparator.comparing((Fit fit) -> !fit.sound()).thenComparingDouble(Fit::cost);
    }
}
