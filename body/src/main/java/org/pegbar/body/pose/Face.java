package org.pegbar.body.pose;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** What a face is doing. Amounts are rounded and those of 0 left out, so a face at rest equals itself a frame later. */
public record Face(Map<FaceMove, Double> amounts) {
    public static final Face NEUTRAL = new Face(Map.of());

    public Face {
        Map<FaceMove, Double> tidy = new EnumMap<>(FaceMove.class);
        amounts.forEach((move, amount) -> tidy.put(move, Math.round(1000 * move.limited(amount)) / 1000.0));
        tidy.values().removeIf(amount -> amount == 0);
        amounts = Collections.unmodifiableMap(tidy);
    }

    public static Face of(ToDoubleFunction<FaceMove> amount) {
        return new Face(FaceMove.ALL.stream().collect(Collectors.toMap(move -> move, amount::applyAsDouble)));
    }

    public double get(FaceMove move) {
        return amounts.getOrDefault(move, 0.0);
    }

    public Face with(FaceMove move, double amount) {
        return of(each -> each == move ? amount : get(each));
    }

    /** The mean of the two brows. */
    public double brows() {
        return (get(FaceMove.LEFT_BROW) + get(FaceMove.RIGHT_BROW)) / 2;
    }

    /** The mean of the two lids. */
    public double lids() {
        return (get(FaceMove.LEFT_LID) + get(FaceMove.RIGHT_LID)) / 2;
    }

    /** With the brow and the lid of one side on both. */
    public Face bothAs(Side side) {
        return with(FaceMove.brow(side.other()), get(FaceMove.brow(side)))
                .with(FaceMove.lid(side.other()), get(FaceMove.lid(side)));
    }

    /** As a mirror shows it. */
    public Face mirrored() {
        return of(move -> switch (move) {
            case TURN, TILT, GAZE_ACROSS -> -get(move);
            case LEFT_BROW -> get(FaceMove.RIGHT_BROW);
            case RIGHT_BROW -> get(FaceMove.LEFT_BROW);
            case LEFT_LID -> get(FaceMove.RIGHT_LID);
            case RIGHT_LID -> get(FaceMove.LEFT_LID);
            case NOD, MOUTH_OPEN, SMILE, PUCKER, GAZE_UP -> get(move);
        });
    }
}
