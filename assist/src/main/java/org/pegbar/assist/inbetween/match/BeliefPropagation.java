package org.pegbar.assist.inbetween.match;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.pegbar.assist.inbetween.web.AllowedMatches;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.assist.inbetween.web.KnotSpring;
import org.pegbar.assist.inbetween.web.LineWeb;
import org.pegbar.assist.inbetween.web.SpringNet;
import org.pegbar.cel.Point;

/**
 * Chooses a landing for every patch so that neighbours agree, like the pieces of a jigsaw, by belief propagation.
 * Between rounds the patches offer each other their moves, and crowded places grow dear while empty ones grow cheap.
 */
final class BeliefPropagation {

    private static final int SWEEPS = 4;

    /** What agreeing with a neighbour is worth, beside fitting the lines. */
    private static final double AGREEMENT = 0.5;

    /** What a difference in turn counts for, beside a gap. It is low, since limbs have joints. */
    private static final double TWIST = 0.25;

    private static final double PRICE_STEP = 0.15;
    private static final double RULED_OUT = 0.6;

    /** Patches that a slacker spring joins are not asked to agree. */
    private static final double SLACKEST = 0.03;

    /** The cost of a patch under a hint that is the whole extent from where the hint wants it. */
    private static final double COST_OF_DISOBEYING = 60;

    /** The landings that a patch takes into the next round. */
    private static final int KEPT = 20;

    private final SpringNet net;
    private final SpringNet goal;
    private final PatchSearch patchSearch;
    private final double extentPx;
    private final List<Hint> hints;
    private final AllowedMatches allowed;
    private final List<KnotSpring> springs;
    private final double[] prices;
    private final List<List<PatchPlacement>> choices = new ArrayList<>();

    BeliefPropagation(LineWeb web, LineWeb other, PatchSearch patchSearch, List<Hint> hints, AllowedMatches allowed) {
        this.allowed = allowed;
        this.patchSearch = patchSearch;
        this.hints = hints;
        net = web.patches().coarse();
        goal = other.patches().coarse();
        extentPx = (web.extentPx() + other.extentPx()) / 2;
        springs = net.springs().stream()
                .filter(spring -> spring.stiffness() > SLACKEST)
                .toList();
        prices = new double[goal.size()];
    }

    /** The best arrangement that is found, starting from the searched landings and a guess. */
    Bend from(Bend guess, int rounds) {
        for (int patch = 0; patch < net.size(); patch++) {
            choices.add(new ArrayList<>(patchSearch.best(patch)));
            offer(patch, net.rest().at(patch), 0);
        }
        Bend bend = guess;
        for (int round = 0; round < rounds; round++) {
            share(bend);
            bend = choose();
            reprice(bend);
        }
        return bend;
    }

    private void share(Bend bend) {
        for (int patch = 0; patch < net.size(); patch++) {
            offer(patch, bend.at(patch), bend.turn()[patch]);
        }
        for (KnotSpring spring : springs) {
            offer(
                    spring.to(),
                    bend.carry(net.rest(), spring.from(), net.rest().at(spring.to())),
                    bend.turn()[spring.from()]);
            offer(
                    spring.from(),
                    bend.carry(net.rest(), spring.to(), net.rest().at(spring.from())),
                    bend.turn()[spring.to()]);
        }
    }

    private void offer(int patch, Point place, double turn) {
        patchSearch.addIfNew(
                choices.get(patch), patchSearch.landing(patch, place.x(), place.y(), Bend.wrapped(turn)), 0.008);
    }

    private Bend choose() {
        float[][] beliefs = new float[net.size()][];
        Arrays.setAll(beliefs, this::costs);
        float[][] clashes = springs.parallelStream().map(this::clashes).toArray(float[][]::new);
        float[][] forth = springs.stream()
                .map(spring -> new float[beliefs[spring.to()].length])
                .toArray(float[][]::new);
        float[][] back = springs.stream()
                .map(spring -> new float[beliefs[spring.from()].length])
                .toArray(float[][]::new);
        for (int sweep = 0; sweep < 2 * SWEEPS; sweep++) {
            for (int step = 0; step < clashes.length; step++) {
                int i = sweep % 2 == 0 ? step : clashes.length - 1 - step;
                converse(beliefs[springs.get(i).from()], beliefs[springs.get(i).to()], clashes[i], forth[i], back[i]);
            }
        }
        Bend bend = new Bend(net.size());
        for (int patch = 0; patch < net.size(); patch++) {
            float[] belief = beliefs[patch];
            List<PatchPlacement> all = choices.get(patch);
            List<PatchPlacement> ranked = IntStream.range(0, belief.length)
                    .boxed()
                    .sorted(Comparator.comparingDouble(choice -> belief[choice]))
                    .limit(KEPT)
                    .map(all::get)
                    .toList();
            choices.set(patch, new ArrayList<>(ranked));
            bend.put(
                    patch,
                    new Point(ranked.getFirst().x(), ranked.getFirst().y()),
                    ranked.getFirst().turn());
        }
        return bend;
    }

    /** Two neighbours tell each other what each landing of the other's would cost them. */
    private static void converse(float[] mine, float[] theirs, float[] clashes, float[] forth, float[] back) {
        float[] toThem = new float[theirs.length];
        float[] toMe = new float[mine.length];
        Arrays.fill(toThem, Float.MAX_VALUE);
        for (int one = 0; one < mine.length; one++) {
            float own = mine[one] - back[one];
            float least = Float.MAX_VALUE;
            for (int other = 0, at = one * theirs.length; other < theirs.length; other++, at++) {
                toThem[other] = Math.min(toThem[other], own + clashes[at]);
                least = Math.min(least, theirs[other] - forth[other] + clashes[at]);
            }
            toMe[one] = least;
        }
        hear(theirs, forth, toThem);
        hear(mine, back, toMe);
    }

    private static void hear(float[] belief, float[] heard, float[] news) {
        float least = Float.MAX_VALUE;
        for (float cost : news) {
            least = Math.min(least, cost);
        }
        for (int choice = 0; choice < news.length; choice++) {
            // Taken at less than its word, or the loops of the net would count the same evidence again and again.
            float told = 0.9f * (news[choice] - least);
            belief[choice] += told - heard[choice];
            heard[choice] = told;
        }
    }

    private float[] costs(int patch) {
        List<PatchPlacement> landings = choices.get(patch);
        float[] costs = new float[landings.size()];
        for (int choice = 0; choice < costs.length; choice++) {
            PatchPlacement landing = landings.get(choice);
            Point place = new Point(landing.x(), landing.y());
            int under = goal.rest().nearest(place);
            double price = goal.rest().at(under).distanceTo(place) < 0.04 * extentPx
                    ? prices[under] + (allowed.joins(patch, under) ? 0 : RULED_OUT)
                    : 0;
            costs[choice] = (float) (net.mass()[patch] * (landing.cost() + price) + disobedience(patch, landing));
        }
        return costs;
    }

    private double disobedience(int patch, PatchPlacement landing) {
        double sum = 0;
        for (Hint hint : hints) {
            Point offset = hint.from().minus(net.rest().at(patch));
            Point reached = new Point(landing.x(), landing.y()).plus(Bend.turned(offset, landing.turn()));
            sum += COST_OF_DISOBEYING
                    * reached.distanceTo(hint.to())
                    / extentPx
                    / (1 + Math.pow(offset.length() / (0.03 * extentPx), 4));
        }
        return sum;
    }

    /** How badly each landing of one patch agrees with each of its neighbour's. */
    private float[] clashes(KnotSpring spring) {
        PatchPlacement[] mine = choices.get(spring.from()).toArray(PatchPlacement[]::new);
        PatchPlacement[] theirs = choices.get(spring.to()).toArray(PatchPlacement[]::new);
        Point half = net.rest().along(spring).times(0.5);
        double leeway = 2 * half.length() + 0.02 * extentPx;
        double weight = AGREEMENT * spring.stiffness();
        // The disagreement beyond which two patches have simply parted, and it costs no more.
        double tear = switch (spring.kind()) {
            case LINE -> 6;
            case STEM -> 1.5;
            case PAPER, JOINT -> 1;
        };

        float[] clashes = new float[mine.length * theirs.length];
        int at = 0;
        for (PatchPlacement one : mine) {
            double x = one.x() + one.cos() * half.x() - one.sin() * half.y();
            double y = one.y() + one.sin() * half.x() + one.cos() * half.y();
            for (PatchPlacement other : theirs) {
                double gapX = (other.x() - other.cos() * half.x() + other.sin() * half.y() - x) / leeway;
                double gapY = (other.y() - other.sin() * half.x() - other.cos() * half.y() - y) / leeway;
                double turned = 1 - one.cos() * other.cos() - one.sin() * other.sin();
                clashes[at++] =
                        (float) (weight * Math.min(tear, Math.sqrt(gapX * gapX + gapY * gapY + TWIST * turned + 0.01)));
            }
        }
        return clashes;
    }

    private void reprice(Bend bend) {

        for (int place = 0; place < goal.size(); place++) {
            double come = crowd(bend, net.mass(), goal.rest().at(place));
            double room = crowd(goal.rest(), goal.mass(), goal.rest().at(place));
            prices[place] += PRICE_STEP * Math.clamp(come / room - 1, -1, 1);
        }
    }

    private double crowd(Bend bend, double[] mass, Point place) {
        double sum = 0;
        for (int patch = 0; patch < mass.length; patch++) {
            double near = Math.max(0, 1 - bend.at(patch).distanceTo(place) / (0.06 * extentPx));
            sum += mass[patch] * near;
        }
        return sum / mass.length;
    }
}
