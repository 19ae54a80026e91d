package org.pegbar.body.pose;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.pegbar.body.space.Ramp;
import org.pegbar.timing.ChoiceNames;

/** The shapes of a hand that are told apart, each by which of its digits are closed, from the thumb on. */
public enum HandShape {
    OPEN(0, 0, 0, 0, 0),
    FIST(1, 1, 1, 1, 1),
    POINT(0.5, 0, 1, 1, 1),
    PEACE(0.5, 0, 0, 1, 1),
    THUMB(0, 1, 1, 1, 1),

    PINKY(0.5, 1, 1, 1, 0);

    @SuppressWarnings("ImmutableEnumChecker") // Its list cannot be changed.
    private final Fingers fingers;

    HandShape(double... closed) {
        fingers = new Fingers(Arrays.stream(closed).boxed().toList());
    }

    /** All of them, the one that is most like a hand first. */
    public static List<HandShape> byLikenessTo(Fingers hand) {
        return Arrays.stream(values())
                .sorted(Comparator.comparingDouble(shape -> shape.unlikeness(hand)))
                .toList();
    }

    /** A hand in this shape. */
    public Fingers fingers() {
        return fingers;
    }

    /** A finger that is half curled already reads as closed, and the thumb, which is hard to see, counts for half. */
    private double unlikeness(Fingers hand) {
        double sum = 0;
        for (int digit = 0; digit < Fingers.COUNT; digit++) {
            double off = fingers.curls().get(digit) - Ramp.of(hand.curls().get(digit), 0.2, 0.65);
            sum += off * off * (digit == 0 ? 0.5 : 1);
        }
        return sum;
    }

    @Override
    public String toString() {
        return ChoiceNames.of(this);
    }
}
