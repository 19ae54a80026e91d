package org.pegbar.assist.inbetween.match;

import java.util.List;
import org.pegbar.assist.inbetween.web.AllowedMatches;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.assist.inbetween.web.ElasticNet;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.assist.inbetween.web.SpringNet;
import org.pegbar.assist.rigid.Pulls;
import org.pegbar.cel.Point;

/**
 * Pours the ink of one coarse net into another: optimal transport by Sinkhorn's scaling, blurred at first and ever
 * sharper, while the net softens. All the ink must go somewhere, so a limb is drawn to its new place from far away.
 */
final class SinkhornTransport {
    private static final int ROUNDS = 28;
    private static final int ROUNDS_AFTER_A_HINT = 14;
    private static final int BALANCINGS = 6;

    /** Blurs are shares of the drawings' extent, and pulls are in springs. */
    private static final double FIRST_BLUR = 0.13;

    private static final double LAST_BLUR = 0.02;
    private static final double FIRST_PULL = 0.04;
    private static final double LAST_PULL = 0.24;

    /** How much the directions of lines come to matter. */
    private static final double LAST_FUSSINESS = 2;

    /** Ink with less affinity than this in all stays where it is, as ink that the other drawing hides should. */
    private static final double SLACK = 0.003;

    private static final double RULED_OUT = 0.01;

    private SinkhornTransport() {}

    /** {@code allowed} is of the nets' knots. */
    static Bend of(SpringNet net, SpringNet goal, double extentPx, List<Hint> hints, AllowedMatches allowed) {
        Bend bend = net.rest().copy();
        Point shift = goal.centre().minus(net.centre());
        for (int knot = 0; knot < net.size(); knot++) {
            bend.put(knot, bend.at(knot).plus(shift), 0);
        }
        return pour(net, bend, goal, extentPx, hints, allowed, 0);
    }

    /** The same from places that are nearly right, which the first, blurred rounds would forget. */
    static Bend from(Bend guess, SpringNet net, SpringNet goal, double extentPx, AllowedMatches allowed) {
        return pour(net, guess.copy(), goal, extentPx, List.of(), allowed, ROUNDS / 2);
    }

    private static Bend pour(
            SpringNet net,
            Bend bend,
            SpringNet goal,
            double extentPx,
            List<Hint> hints,
            AllowedMatches allowed,
            int firstRound) {
        ElasticNet elastic = new ElasticNet(net, extentPx / 30);
        float[][] affinity = new float[net.size()][goal.size()];
        int rounds = hints.isEmpty() ? ROUNDS : ROUNDS_AFTER_A_HINT;
        for (int round = firstRound; round < rounds; round++) {
            double done = round / (rounds - 1.0);
            weigh(
                    net,
                    bend,
                    goal,
                    extentPx * FIRST_BLUR * Math.pow(LAST_BLUR / FIRST_BLUR, done),
                    LAST_FUSSINESS * done,
                    allowed,
                    affinity);
            Pulls pulls = pulls(net, bend, goal, affinity, FIRST_PULL * Math.pow(LAST_PULL / FIRST_PULL, done));
            net.pin(pulls, bend, hints);
            for (int pass = 0; pass < 4; pass++) {
                elastic.relax(bend, pulls, 10);
            }
        }
        return bend;
    }

    private static void weigh(
            SpringNet net,
            Bend bend,
            SpringNet goal,
            double blurPx,
            double fussiness,
            AllowedMatches allowed,
            float[][] affinity) {
        double[] grainX = goal.grain().stream().mapToDouble(Point::x).toArray();
        double[] grainY = goal.grain().stream().mapToDouble(Point::y).toArray();
        for (int knot = 0; knot < net.size(); knot++) {
            Point grain = Bend.turned(net.grain().get(knot), 2 * bend.turn()[knot]);
            for (int other = 0; other < goal.size(); other++) {
                double x = (goal.rest().x()[other] - bend.x()[knot]) / blurPx;
                double y = (goal.rest().y()[other] - bend.y()[knot]) / blurPx;
                double askew = Math.pow(grainX[other] - grain.x(), 2) + Math.pow(grainY[other] - grain.y(), 2);
                // A bell with long tails, so that ink left far behind still feels where it is wanted.
                double bell = 1 / (1 + (x * x + y * y + fussiness * askew) / 8);
                affinity[knot][other] = (float)
                        (bell * bell * bell * bell * bell * bell * (allowed.joins(knot, other) ? 1 : RULED_OUT));
            }
        }
    }

    /** Each knot is pulled towards the places that its ink goes to, once what is sent and what is taken balance. */
    private static Pulls pulls(SpringNet net, Bend bend, SpringNet goal, float[][] affinity, double strength) {

        double[] sent = new double[net.size()];
        double[] taken = goal.mass().clone();
        for (int pass = 0; pass < BALANCINGS; pass++) {
            double[] offered = new double[goal.size()];
            for (int knot = 0; knot < net.size(); knot++) {
                double sum = SLACK;
                for (int other = 0; other < taken.length; other++) {
                    sum += affinity[knot][other] * taken[other];
                }
                sent[knot] = net.mass()[knot] / sum;
                for (int other = 0; other < taken.length; other++) {
                    offered[other] += affinity[knot][other] * sent[knot];
                }
            }
            for (int other = 0; other < taken.length; other++) {
                taken[other] = goal.mass()[other] * net.size() / goal.size() / (offered[other] + SLACK);
            }
        }
        Pulls pulls = new Pulls(net.size());
        for (int knot = 0; knot < net.size(); knot++) {
            pulls.add(knot, bend.at(knot), 1e-5);
            for (int other = 0; other < taken.length; other++) {
                pulls.add(
                        knot,
                        goal.rest().x()[other],
                        goal.rest().y()[other],
                        strength * sent[knot] * affinity[knot][other] * taken[other]);
            }
        }
        return pulls;
    }
}
