package org.pegbar.body.pose;

import java.util.ArrayList;
import java.util.List;
import org.pegbar.body.space.Vec;

/**
 * How a hand is held.
 *
 * @param curls of the thumb and then each finger, from 0 for straight to 1 for closed on the palm
 */
public record Fingers(List<Double> curls) {
    public static final int COUNT = 5;

    private static final double STRAIGHT_DEGREES = 20;
    private static final double CLOSED_DEGREES = 160;

    /** How far the thumb's tip is from the ring finger's knuckle, in lengths of the palm. */
    private static final double THUMB_OUT = 1.05;

    private static final double THUMB_IN = 0.55;

    public Fingers {
        if (curls.size() != COUNT) {
            throw new IllegalArgumentException("a hand has five curls, not " + curls.size());
        }
        curls = curls.stream()
                .map(curl -> Math.round(100 * Math.clamp(curl, 0, 1)) / 100.0)
                .toList();
    }

    /** The curls of MediaPipe's 21 points in space: the wrist, and then four from the root of each digit to its tip. */
    public static Fingers of(List<Vec> points) {
        Vec wrist = points.getFirst();
        double reach = points.get(4).distance(points.get(13)) / wrist.distance(points.get(9));
        List<Double> curls = new ArrayList<>(List.of((THUMB_OUT - reach) / (THUMB_OUT - THUMB_IN)));
        for (int knuckle = 5; knuckle < points.size(); knuckle += 4) {
            double degrees = Math.toDegrees(points.get(knuckle)
                    .minus(wrist)
                    .angle(points.get(knuckle + 3).minus(points.get(knuckle + 1))));
            curls.add((degrees - STRAIGHT_DEGREES) / (CLOSED_DEGREES - STRAIGHT_DEGREES));
        }
        return new Fingers(curls);
    }

    /** The shape that it is most like. */
    public HandShape shape() {
        return HandShape.byLikenessTo(this).getFirst();
    }
}
