package org.pegbar.assist.inbetween.web;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pegbar.cel.Point;

/**
 * A fine net gathered into patches, each a stretch of joined lines round one of its knots.
 *
 * @param coarse a net with one knot for each patch
 * @param centres the fine knot at the centre of each patch
 * @param owners the patch of each fine knot
 */
public record WebPatches(SpringNet coarse, int[] centres, int[] owners) {
    private static final int MOST = 260;

    /** How far apart the centres lie at least, in radii of a patch. */
    private static final double APART = 1.4;

    public static WebPatches of(SpringNet fine, double radiusPx) {
        int[] owners = new int[fine.size()];
        List<List<KnotSpring>> holds = fine.holds();
        int[] centres = gather(fine.rest(), holds, radiusPx, owners);
        for (double wider = radiusPx * 1.2; centres.length > MOST; wider *= 1.2) {
            centres = gather(fine.rest(), holds, wider, owners);
        }
        Bend rest = new Bend(centres.length);
        List<Point> grain = new ArrayList<>();
        for (int patch = 0; patch < centres.length; patch++) {
            rest.put(patch, fine.rest().at(centres[patch]), 0);
            grain.add(Point.ZERO);
        }
        double[] mass = new double[centres.length];
        for (int knot = 0; knot < owners.length; knot++) {
            mass[owners[knot]] += fine.mass()[knot];
            grain.set(
                    owners[knot],
                    grain.get(owners[knot]).plus(fine.grain().get(knot).times(fine.mass()[knot])));
        }
        for (int patch = 0; patch < centres.length; patch++) {
            grain.set(patch, grain.get(patch).times(1 / mass[patch]));
        }
        Map<Long, KnotSpring> springs = new LinkedHashMap<>();
        for (KnotSpring spring : fine.springs()) {
            int from = owners[spring.from()];
            int to = owners[spring.to()];
            if (from != to) {
                springs.merge(
                        LineWeb.pair(from, to),
                        new KnotSpring(from, to, Math.min(1, spring.stiffness()), spring.kind()),
                        (one, other) -> new KnotSpring(
                                from,
                                to,
                                Math.min(1.5, one.stiffness() + other.stiffness()),
                                Collections.min(List.of(one.kind(), other.kind()))));
            }
        }
        return new WebPatches(
                new SpringNet(rest, SpringNet.overMean(mass), grain, List.copyOf(springs.values())), centres, owners);
    }

    /** The fine net, with every patch moved as one piece. */
    public Bend spread(SpringNet fine, Bend moved) {
        Bend spread = new Bend(owners.length);
        for (int knot = 0; knot < owners.length; knot++) {
            spread.put(
                    knot, moved.carry(coarse.rest(), owners[knot], fine.rest().at(knot)), moved.turn()[owners[knot]]);
        }
        return spread;
    }

    /** Each knot that is still far from every centre becomes one, and takes the knots that are nearest to it. */
    private static int[] gather(Bend rest, List<List<KnotSpring>> holds, double radiusPx, int[] owners) {
        double[] away = new double[owners.length];
        Arrays.fill(away, APART * radiusPx);
        List<Integer> centres = new ArrayList<>();
        for (int centre = 0; centre < owners.length; centre++) {
            if (away[centre] >= APART * radiusPx) {
                flood(rest, holds, centre, away).stream().forEach(knot -> owners[knot] = centres.size());
                centres.add(centre);
            }
        }
        return centres.stream().mapToInt(centre -> centre).toArray();
    }

    /** The knots that are nearer to a centre than {@code away} says, which is lowered for them. Leaving a line is a detour. */
    private static BitSet flood(Bend rest, List<List<KnotSpring>> holds, int centre, double[] away) {
        BitSet reached = new BitSet();
        away[centre] = 0;
        for (Deque<Integer> open = new ArrayDeque<>(List.of(centre)); !open.isEmpty(); ) {
            int knot = open.remove();
            reached.set(knot);
            for (KnotSpring spring : holds.get(knot)) {
                double further = away[knot]
                        + rest.at(knot).distanceTo(rest.at(spring.to()))
                                * (spring.kind() == KnotSpring.Kind.LINE ? 1 : 2);
                if (further < away[spring.to()]) {
                    away[spring.to()] = further;
                    open.add(spring.to());
                }
            }
        }
        return reached;
    }
}
