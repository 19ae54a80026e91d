package org.pegbar.assist.inbetween.parts;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.cel.Point;

/**
 * Chooses a placing for every part, by ruin and repair: a few parts that are neighbours or rivals are lifted off and
 * put back one by one where they do most good, and the change is kept if the whole is better. One thread uses it.
 */
final class RuinAndRepair {
    private static final int MOST_LIFTED = 7;
    /** The cost of a part that is the whole extent from where a hint wants it. */
    private static final double COST_OF_DISOBEYING = 2000;

    /** How much chance may add to the cost of a placing: for a part that leaps, and for one that is put back. */
    private static final double NOISE_OF_A_LEAP = 10;

    private static final double NOISE = 1;
    /** How much worse a change may be, at first, and still be kept. */
    private static final double HEAT = 3;

    /** One change in so many lifts whole limbs. */
    private static final int EVERY_LIMB_SWAP = 3;

    private static final int LIKELY_OFFERS = 6;

    private record Hanging(PartPlacement from, int part) {}

    private final CandidatePlacements choices;
    private final PartedDrawing parted;
    private final HingeCost hinges;
    private final PairCost pairs;
    private final IntFunction<List<PartPlacement>> offers;
    private final List<List<Hint>> hints;
    private final List<List<PartContact>> contacts;
    private final Map<Hanging, List<PartPlacement>> hangings = new HashMap<>();

    private final Random random = new Random(1);

    /** {@code offers} gives the placings that a part may take, besides hanging from its neighbours. */
    RuinAndRepair(CandidatePlacements choices, IntFunction<List<PartPlacement>> offers, List<Hint> hints) {
        this.choices = choices;
        this.offers = offers;
        parted = choices.parted();

        this.hints = IntStream.range(0, parted.size())
                .mapToObj(part -> parted.hintsOn(part, hints))
                .toList();
        hinges = new HingeCost(parted, choices.goal(), choices.priors().contacts(), choices.extentPx());
        pairs = new PairCost(parted, choices.goal(), choices.priors(), choices.extentPx());

        contacts = IntStream.range(0, parted.size())
                .mapToObj(part -> parted.contacts().stream()
                        .filter(contact -> contact.front() == part || contact.back() == part)
                        .toList())
                .toList();
    }

    CandidatePlacements choices() {
        return choices;
    }

    /** The best arrangement that is found in so many tries, moving only some parts. */
    PartPlacement[] improve(PartPlacement[] start, List<Integer> free, int tries) {
        PartPlacement[] now = repair(start, free, true);
        double cost = cost(now);
        if (cost(start) < cost) {
            now = start;
            cost = cost(start);
        }
        PartPlacement[] best = now;
        double least = cost;
        for (int tried = 0; tried < tries && !free.isEmpty(); tried++) {
            PartPlacement[] next = choices.priors().readsJoints() && tried % EVERY_LIMB_SWAP == 0
                    ? exchange(now, free)
                    : repair(now, ruin(now, free), true);
            double nextCost = cost(next);
            if (nextCost < cost + HEAT * (1 - (double) tried / tries) * random.nextExponential()) {
                now = next;
                cost = nextCost;
            }
            if (cost < least) {
                best = now;
                least = cost;
            }
        }
        return best;
    }

    double cost(PartPlacement[] placings) {
        float[] explained = new float[choices.goal().dashes().size()];
        double sum = hinges.cost(placings) + pairs.of(placings);
        for (int part = 0; part < placings.length; part++) {
            sum += placings[part].costBeside(explained) + disobedience(part, placings[part]);
            placings[part].explain(explained);
        }
        return sum;
    }

    /** Parts that touch one another, or that have landed where one of them might go. */
    private List<Integer> ruin(PartPlacement[] placings, List<Integer> free) {
        List<Integer> lifted = new ArrayList<>(List.of(any(free)));
        int wanted = 1 + random.nextInt(MOST_LIFTED);
        for (int tried = 0; tried < 3 * MOST_LIFTED && lifted.size() < wanted; tried++) {
            int part = any(lifted);
            int next;
            if (contacts.get(part).isEmpty() || random.nextInt(3) == 0) {
                next = rival(part, placings, free);
            } else {
                next = any(contacts.get(part)).other(part);
            }
            if (free.contains(next) && !lifted.contains(next)) {
                lifted.add(next);
            }
        }
        return lifted;
    }

    /** Makes a part become another than it has, with its whole limb following it and any limb that it ousts. */
    private PartPlacement[] exchange(PartPlacement[] before, List<Integer> free) {
        int first = any(free);
        List<PartPlacement> elsewhere = offers.apply(first).stream()
                .filter(offer -> offer.met >= 0 && offer.met != before[first].met)
                .limit(LIKELY_OFFERS / 2)
                .toList();
        if (elsewhere.isEmpty()) {
            return before;
        }
        PartPlacement[] placings = before.clone();
        placings[first] = any(elsewhere);
        List<Integer> lifted = limbs(
                free.stream()
                        .filter(part -> placings[part].met == placings[first].met)
                        .toList(),
                free);
        PartPlacement[] repaired =
                repair(placings, lifted.stream().filter(part -> part != first).toList(), false);
        // The first parts of a limb are put back before they can know the rest, so each has a second turn.
        for (Integer part : lifted) {
            List<Integer> alone = List.of(part);
            repaired[part] = place(part, holding(part, alone), repaired, explainedWithout(repaired, alone), alone, 0);
        }
        return repaired;
    }

    /** Some parts, and those that are probably jointed to them, directly or by way of others. */
    private List<Integer> limbs(List<Integer> parts, List<Integer> free) {
        List<Integer> lifted = new ArrayList<>(parts);
        for (int i = 0; i < lifted.size(); i++) {
            for (PartContact contact : contacts.get(lifted.get(i))) {
                int next = contact.other(lifted.get(i));
                if (random.nextDouble() < 3 * contact.joint().likelihood()
                        && free.contains(next)
                        && !lifted.contains(next)) {
                    lifted.add(next);
                }
            }
        }
        return lifted;
    }

    /** The part that has landed nearest to one of the places where another might go. */
    private int rival(int part, PartPlacement[] placings, List<Integer> free) {
        List<PartPlacement> offered = offers.apply(part);
        Point place = any(offered.subList(0, Math.min(LIKELY_OFFERS, offered.size())))
                .pose
                .place();
        return Collections.min(
                free,
                Comparator.comparingDouble(other -> placings[other].pose.place().distanceTo(place)));
    }

    private PartPlacement[] repair(PartPlacement[] before, List<Integer> lifted, boolean mayLeap) {
        PartPlacement[] placings = before.clone();
        List<Integer> waiting = new ArrayList<>(lifted);
        Collections.shuffle(waiting, random);
        float[] explained = explainedWithout(placings, waiting);
        // Sometimes the first goes anywhere that it fits, and the rest of its limb must follow.
        boolean leap = mayLeap && random.nextBoolean();
        while (!waiting.isEmpty()) {
            Integer part = leap
                    ? waiting.getFirst()
                    : Collections.max(waiting, Comparator.comparingInt(one -> firmness(holding(one, waiting))));
            placings[part] = place(
                    part,
                    leap ? List.of() : holding(part, waiting),
                    placings,
                    explained,
                    waiting,
                    leap ? NOISE_OF_A_LEAP : NOISE);
            placings[part].explain(explained);
            waiting.remove(/* element */ part);
            leap = false;
        }
        return placings;
    }

    /** How surely the parts that are placed tell where one goes that they hold so. */
    private int firmness(List<PartContact> holding) {
        return holding.isEmpty() ? 0 : holding.stream().anyMatch(choices::isJoint) ? 2 : 1;
    }

    private float[] explainedWithout(PartPlacement[] placings, List<Integer> lifted) {
        float[] explained = new float[choices.goal().dashes().size()];
        for (int part = 0; part < placings.length; part++) {
            if (!lifted.contains(part)) {
                placings[part].explain(explained);
            }
        }
        return explained;
    }

    private List<PartContact> holding(int part, List<Integer> waiting) {
        return contacts.get(part).stream()
                .filter(contact -> !waiting.contains(contact.other(part)))
                .toList();
    }

    private PartPlacement place(
            int part,
            List<PartContact> holding,
            PartPlacement[] placings,
            float[] explained,
            List<Integer> waiting,
            double noise) {
        BitSet lifted = new BitSet();
        waiting.forEach(lifted::set);
        List<PartPlacement> options = new ArrayList<>(List.of(placings[part]));
        options.addAll(offers.apply(part));
        if (!holding.isEmpty()) {
            List<PartContact> jointed =
                    holding.stream().filter(choices::isJoint).toList();
            PartContact contact = any(jointed.isEmpty() ? holding : jointed);
            PartPlacement neighbour = placings[contact.other(part)];
            options.addAll(hangings.computeIfAbsent(
                    new Hanging(neighbour, part), _ -> choices.hanging(part, contact, neighbour.pose)));
        }
        PartPlacement best = placings[part];
        double least = Double.POSITIVE_INFINITY;
        for (PartPlacement option : options) {
            double cost = noise * random.nextDouble() + disobedience(part, option);
            if (cost + option.atBest < least) {
                cost += option.costBeside(explained);
                cost += cost < least ? strain(part, option, holding, placings) : 0;
                cost += cost < least ? pairs.of(part, option, placings, other -> !lifted.get(other)) : 0;
                if (cost < least) {
                    least = cost;
                    best = option;
                }
            }
        }
        return best;
    }

    private double strain(int part, PartPlacement option, List<PartContact> holding, PartPlacement[] placings) {
        double least = holding.isEmpty() ? 0 : Double.POSITIVE_INFINITY;
        double sum = 0;
        double estrangement = 0;
        for (PartContact contact : holding) {
            estrangement += hinges.estrangement(option, placings[contact.other(part)]);
            double strain = hinges.strain(contact, option.pose, placings[contact.other(part)].pose);
            least = Math.min(least, strain);
            sum += strain;
        }
        return estrangement + least + choices.priors().contacts().loose() * (sum - least);
    }

    private double disobedience(int part, PartPlacement placing) {
        double sum = 0;
        for (Hint hint : hints.get(part)) {
            sum += COST_OF_DISOBEYING * placing.pose.apply(hint.from()).distanceTo(hint.to()) / choices.extentPx();
        }
        return sum;
    }

    private <T> T any(List<T> list) {
        return list.get(random.nextInt(list.size()));
    }
}
