package org.pegbar.assist.inbetween.parts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.assist.inbetween.web.KnotSpring;
import org.pegbar.cel.Point;

/** Puts the parts of two matched drawings in one order from back to front, by what each drawing shows of it. */
final class DepthOrder {
    /** What it counts for that one dash of a part comes to lie inside another part, beside the cues at a contact. */
    private static final double WORTH_OF_HIDING = 0.15;

    /** Where the two drawings disagree, the one that is being shown has its way. */
    private static final double WORTH_OF_THE_NEARER = 20;

    private final double[][] leads;
    private final int[] groups;
    private final List<OutlinedPart> parts;

    private DepthOrder(MutualPoses poses) {
        PosedParts there = poses.there();
        PosedParts back = poses.back();
        int first = there.parted().size();
        groups = poses.groups(Double.POSITIVE_INFINITY);
        parts = Stream.of(there, back)
                .flatMap(arrangement -> arrangement.parted().parts().stream())
                .toList();
        leads = new double[groups.length][groups.length];
        weigh(there, back.parted(), 0, first, WORTH_OF_THE_NEARER);
        weigh(back, there.parted(), first, 0, 1);
    }

    /** The level of each part of the nearer drawing, and then of the farther, from 1 upwards. */
    static int[] of(MutualPoses poses) {
        return new DepthOrder(poses).ordered();
    }

    private void weigh(PosedParts arrangement, PartedDrawing goal, int own, int others, double worth) {
        PartedDrawing parted = arrangement.parted();
        parted.contacts()
                .forEach(
                        contact -> vote(own + contact.front(), own + contact.back(), worth * (1 + contact.sureness())));
        Bend bend = arrangement.bend();
        for (KnotSpring line : parted.web().lines()) {
            int part = parted.partOf(line.from());
            Point place = bend.at(line.from());
            Point aside =
                    AreaBorder.rightOf(bend.along(line)).times(parted.web().stepPx());
            int over = goal.partAt(place.x() + aside.x(), place.y() + aside.y());
            if (over >= 0 && over == goal.partAt(place.x() - aside.x(), place.y() - aside.y())) {
                vote(others + over, own + part, WORTH_OF_HIDING);
            }
        }
    }

    private void vote(int front, int back, double worth) {
        if (groups[front] != groups[back]) {
            leads[groups[front]][groups[back]] += worth;
        }
    }

    /**
     * The next from the back is always the one that hides least of those that are left, for how much it is hidden. Where
     * nothing tells, it is the smallest, so that a button stays on its coat when an arm goes by.
     */
    private int[] ordered() {
        List<Integer> left = Arrays.stream(groups)
                .distinct()
                .boxed()
                .sorted(Comparator.comparingDouble(group -> parts.get(group).halfLengthPx()))
                .collect(Collectors.toCollection(ArrayList::new));
        int[] levels = new int[groups.length];
        for (int level = 1; !left.isEmpty(); level++) {
            Integer lowest = Collections.min(
                    left,
                    Comparator.comparingDouble(group -> left.stream()
                                    .mapToDouble(other -> Math.max(0, leads[group][other] - leads[other][group]))
                                    .sum()
                            / (1
                                    + left.stream()
                                            .mapToDouble(other -> leads[other][group])
                                            .sum())));
            levels[lowest] = level;
            left.remove(/* element */ lowest);
        }
        return Arrays.stream(groups).map(group -> levels[group]).toArray();
    }
}
