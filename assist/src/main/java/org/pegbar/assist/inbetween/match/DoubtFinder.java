package org.pegbar.assist.inbetween.match;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.assist.inbetween.web.SpringNet;
import org.pegbar.cel.Point;

/** Finds the places where a match is likely to be wrong, so that the animator need look only there. */
final class DoubtFinder {
    private static final int MOST = 5;

    /** Distances are shares of the drawing's extent. This is the radius of one doubtful place. */
    private static final double REACH = 0.05;

    /** Two accounts of a knot that are further apart than this mean different lines. */
    private static final double ELSEWHERE = 0.04;

    /** The length of wholly doubtful line that makes a place doubtful. */
    private static final double LEAST_LINE = 0.12;

    /** A doubtful knot: its way from the first drawing to the last, and its length of line times the doubt. */
    private record Suspect(Hint way, double weight) {}

    private DoubtFinder() {}

    /** The worst first. {@code rivals} are other accounts that were thought of, and a hint settles the doubts round it. */
    static List<Hint> of(TracedMatch match, List<TracedMatch> rivals, List<Hint> hints) {
        double extentPx = match.forth().web().extentPx();
        double reachPx = REACH * extentPx;
        List<Suspect> suspects = Stream.concat(
                        suspects(
                                match.forth(),
                                match.back(),
                                rivals.stream().map(TracedMatch::forth).toList()),
                        suspects(
                                        match.back(),
                                        match.forth(),
                                        rivals.stream().map(TracedMatch::back).toList())
                                .map(suspect -> new Suspect(suspect.way().reversed(), suspect.weight())))
                .filter(suspect -> hints.stream().noneMatch(hint -> near(hint, suspect.way(), 2 * reachPx)))
                .toList();
        Stream<Hint> places = suspects.stream()
                .map(centre -> new Suspect(centre.way(), weightRound(centre.way(), suspects, reachPx)))
                .filter(place -> place.weight() > LEAST_LINE * extentPx)
                .sorted(Comparator.comparingDouble(place -> -place.weight()))
                .map(Suspect::way);
        Stream<Hint> misfits = Stream.concat(
                        MisfitMarks.of(match.forth(), match.back()),
                        MisfitMarks.of(match.back(), match.forth()).map(Hint::reversed))
                .filter(way -> hints.stream().noneMatch(hint -> near(hint, way, 2 * reachPx)));
        List<Hint> doubts = new ArrayList<>();
        for (Hint way : Stream.concat(places, misfits).toList()) {
            if (doubts.size() < MOST && doubts.stream().noneMatch(doubt -> near(doubt, way, 2 * reachPx))) {
                doubts.add(way);
            }
        }
        return doubts;
    }

    private static double weightRound(Hint centre, List<Suspect> suspects, double reachPx) {
        double sum = 0;
        for (Suspect suspect : suspects) {
            sum += near(centre, suspect.way(), reachPx) ? suspect.weight() : 0;
        }
        return sum;
    }

    /** Whether two ways are near each other halfway. */
    private static boolean near(Hint one, Hint other, double reachPx) {
        return one.from().plus(one.to()).distanceTo(other.from().plus(other.to())) < 2 * reachPx;
    }

    private static Stream<Suspect> suspects(PathPlan plan, PathPlan other, List<PathPlan> rivals) {
        SpringNet net = plan.web().fine();
        return IntStream.range(0, net.size())
                .filter(knot -> net.mass()[knot] > 0)
                .mapToObj(knot -> new Suspect(
                        new Hint(net.rest().at(knot), plan.end().at(knot)),
                        plan.web().stepPx() * doubt(knot, plan, other, rivals)))
                .filter(suspect -> suspect.weight() > 0);
    }

    /** A line that only fades or bends where it is does little harm, however wrong. */
    private static double doubt(int knot, PathPlan plan, PathPlan other, List<PathPlan> rivals) {
        Point start = plan.web().fine().rest().at(knot);
        Point end = plan.end().at(knot);
        double elsewherePx = ELSEWHERE * plan.web().extentPx();
        int partner = plan.partner(knot);
        boolean strays = partner >= 0 && other.end().at(partner).distanceTo(start) > elsewherePx;
        boolean disputed = rivals.stream()
                .anyMatch(rival ->
                        rival.end().at(rival.web().fine().rest().nearest(start)).distanceTo(end) > 1.5 * elsewherePx);
        double broken = (strays || plan.isLost(knot) ? 1 : 0) + (plan.isCrumpled(knot) ? 0.5 : 0);
        return broken * Math.clamp(end.distanceTo(start) / elsewherePx, 0.3, 1) + (disputed ? 0.4 : 0);
    }
}
