package org.pegbar.assist.inbetween.match;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.pegbar.assist.inbetween.paths.Junctions;
import org.pegbar.assist.inbetween.paths.Junctions.Kink;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.assist.inbetween.web.KnotSpring;
import org.pegbar.assist.inbetween.web.LineWeb;
import org.pegbar.assist.inbetween.web.SpringNet;

/** Finds the places where one part's line ran behind another's, and the two slide apart. */
final class JunctionFinder {
    private static final double LEAST_SLIDE_PX = 1;
    /** How far the blot at a junction reaches, in steps of the web. */
    private static final double BLOT_STEPS = 1.5;

    private final BitSet near = new BitSet();
    private final List<Kink> kinks = new ArrayList<>();

    JunctionFinder(LineWeb web, List<List<KnotSpring>> holds, Bend end) {
        SpringNet net = web.fine();
        IntFunction<List<Integer>> along = knot -> KnotSpring.alongLines(holds.get(knot));
        net.springs().stream()
                .filter(spring -> spring.kind() == KnotSpring.Kind.JOINT
                        && net.mass()[spring.from()] > 0
                        && end.along(spring).length() > LEAST_SLIDE_PX)
                .flatMap(joint -> Stream.of(joint.from(), joint.to()))
                .distinct()
                .forEach(knot -> {
                    List<Integer> next = along.apply(knot);
                    near.set(knot);
                    next.forEach(near::set);
                    next.stream()
                            .filter(other ->
                                    net.rest().at(other).distanceTo(net.rest().at(knot)) < BLOT_STEPS * web.stepPx())
                            .flatMap(other -> along.apply(other).stream())
                            .forEach(near::set);
                    if (next.size() == 2) {
                        kinks.add(new Kink(knot, next.getFirst(), next.getLast()));
                    } else if (next.size() == 1) {
                        along.apply(next.getFirst()).stream()
                                .filter(other -> !other.equals(knot))
                                .limit(1)
                                .forEach(other -> kinks.add(new Kink(knot, other, next.getFirst())));
                    }
                });
    }

    Junctions found() {
        return new Junctions(near.stream().toArray(), List.copyOf(kinks));
    }
}
