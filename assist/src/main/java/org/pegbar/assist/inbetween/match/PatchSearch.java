package org.pegbar.assist.inbetween.match;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.assist.inbetween.web.LineWeb;
import org.pegbar.assist.inbetween.web.SpringNet;
import org.pegbar.assist.lines.ChamferTable;
import org.pegbar.cel.Point;

/** Tries each patch of one drawing, with its surroundings, at every place and turn in the other. */
final class PatchSearch {
    private static final int FEELERS = 18;
    private static final int PLACES = 450;
    private static final int KEPT = 24;

    /** Reaches are shares of the drawings' extent. */
    private static final double FEELER_REACH = 0.08;

    private static final double FIT_REACH = 0.025;
    private static final double COST_OF_TURNING = 0.08;

    /** The most cells that the table of fits has across the drawing. */
    private static final int MOST_CELLS = 400;

    /** A landing that costs this much more than the best so far is not worth sorting. */
    private static final double NEARLY_AS_GOOD = 0.35;

    /** Landings nearer than this share of the extent are one. */
    private static final double LIKENESS = 0.022;

    private final LineWeb web;

    private final ChamferTable chamfer;
    private final double extentPx;
    private final Point drift;
    /** For each patch, the offset and direction of each of its feelers, three numbers at a time. */
    private final float[][] feelers;

    private final List<List<PatchPlacement>> landings;

    PatchSearch(LineWeb web, LineWeb goal) {
        this.web = web;

        extentPx = (web.extentPx() + goal.extentPx()) / 2;
        chamfer = chamfer(goal, FIT_REACH * extentPx);
        drift = goal.fine().centre().minus(web.fine().centre());
        feelers = Arrays.stream(web.patches().centres()).mapToObj(this::feelers).toArray(float[][]::new);
        SpringNet places = goal.fine();
        double[] headings =
                IntStream.range(0, places.size()).mapToDouble(places::heading).toArray();
        landings = IntStream.range(0, feelers.length)
                .parallel()
                .mapToObj(patch -> search(patch, places.rest(), headings))
                .toList();
    }

    private static ChamferTable chamfer(LineWeb web, double reachPx) {
        Bend rest = web.fine().rest();
        return new ChamferTable(
                web.lines().stream()
                        .map(line -> List.of(rest.at(line.from()), rest.at(line.to())))
                        .toList(),
                rest.bounds(),
                Math.max(reachPx / ChamferTable.REACH_CELLS, web.extentPx() / MOST_CELLS));
    }

    /** The best few landings of a patch, no two alike. */
    List<PatchPlacement> best(int patch) {
        return landings.get(patch);
    }

    PatchPlacement landing(int patch, double x, double y, double turn) {
        double cos = Math.cos(turn);
        double sin = Math.sin(turn);
        float[] feeler = feelers[patch];
        float turned = ChamferTable.direction(turn);
        double sum = 0;
        for (int at = 0; at < feeler.length; at += 3) {
            sum += chamfer.misfit(
                    x + cos * feeler[at] - sin * feeler[at + 1],
                    y + sin * feeler[at] + cos * feeler[at + 1],
                    feeler[at + 2] + turned);
        }
        Point move = new Point(x, y).minus(web.patches().coarse().rest().at(patch));
        double travel = Math.min(move.length(), move.distanceTo(drift)) / extentPx;
        return new PatchPlacement(x, y, turn, cos, sin, sum * 3 / feeler.length + travel + COST_OF_TURNING * (1 - cos));
    }

    /** Adds a landing to a list, unless one much like it is there. */
    boolean addIfNew(List<PatchPlacement> landings, PatchPlacement landing, double likeness) {
        for (PatchPlacement other : landings) {
            double x = (other.x() - landing.x()) / extentPx;
            double y = (other.y() - landing.y()) / extentPx;
            if (x * x + y * y < likeness * likeness
                    && Math.abs(Bend.wrapped(other.turn() - landing.turn())) < 15 * likeness) {
                return false;
            }
        }
        return landings.add(landing);
    }

    private List<PatchPlacement> search(int patch, Bend places, double[] headings) {
        double heading = web.fine().heading(web.patches().centres()[patch]);
        List<PatchPlacement> all = new ArrayList<>();
        double bar = Double.POSITIVE_INFINITY;
        for (int place = 0; place < places.size(); place += Math.ceilDiv(places.size(), PLACES)) {
            double turn = Bend.wrapped(2 * (headings[place] - heading)) / 2;
            for (double tried : new double[] {turn, turn - Math.copySign(Math.PI, turn), 0}) {
                if (Math.abs(tried) < 0.75 * Math.PI) {
                    PatchPlacement landing = landing(patch, places.x()[place], places.y()[place], tried);
                    bar = Math.min(bar, landing.cost() + NEARLY_AS_GOOD);
                    if (landing.cost() < bar) {
                        all.add(landing);
                    }
                }
            }
        }
        all.sort(Comparator.comparingDouble(PatchPlacement::cost));
        List<PatchPlacement> best = new ArrayList<>();
        for (int i = 0; i < all.size() && best.size() < KEPT; i++) {
            addIfNew(best, all.get(i), LIKENESS);
        }
        return best;
    }

    private float[] feelers(int centre) {
        SpringNet net = web.fine();
        Point middle = net.rest().at(centre);
        int[] near = IntStream.range(0, net.size())
                .filter(knot -> knot == centre
                        || (net.grain().get(knot).length() > 0.5
                                && net.rest().at(knot).distanceTo(middle) < FEELER_REACH * extentPx))
                .toArray();
        int count = Math.min(FEELERS, near.length);
        float[] feeler = new float[3 * count];
        for (int i = 0; i < count; i++) {
            int knot = near[i * near.length / count];
            feeler[3 * i] = (float) (net.rest().x()[knot] - middle.x());
            feeler[3 * i + 1] = (float) (net.rest().y()[knot] - middle.y());
            feeler[3 * i + 2] = ChamferTable.direction(net.heading(knot));
        }
        return feeler;
    }
}
