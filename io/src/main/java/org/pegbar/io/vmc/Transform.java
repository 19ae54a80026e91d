package org.pegbar.io.vmc;

import com.illposed.osc.OSCMessage;
import java.util.List;
import java.util.Optional;
import org.pegbar.body.space.Rotation;
import org.pegbar.body.space.Vec;

/** A named bone's place and turn beside its parent. Unity's space is left-handed, so x is mirrored on the way in and out. */
record Transform(String name, Vec place, Rotation turn) {
    static final String BONE = "/VMC/Ext/Bone/Pos";
    static final String ROOT = "/VMC/Ext/Root/Pos";

    private static final int NUMBERS = 7;
    private static final double LARGEST = 1e6;

    /** What a message says, unless it is too short or not numbers. Further arguments are ignored. */
    static Optional<Transform> of(OSCMessage message) {
        List<Object> arguments = message.getArguments();
        if (arguments.size() <= NUMBERS || !(arguments.getFirst() instanceof String name)) {
            return Optional.empty();
        }
        double[] numbers = arguments.subList(1, 1 + NUMBERS).stream()
                .mapToDouble(argument -> argument instanceof Number number ? number.doubleValue() : Double.NaN)
                .filter(number -> Math.abs(number) < LARGEST)
                .toArray();
        return numbers.length < NUMBERS
                ? Optional.empty()
                : Optional.of(new Transform(
                        name,
                        new Vec(numbers[0], numbers[1], numbers[2]).mirrored(),
                        new Rotation(numbers[3], -numbers[4], -numbers[5], numbers[6]).normalised()));
    }

    OSCMessage message(String address) {
        return new OSCMessage(
                address,
                List.of(
                        name,
                        (float) -place.x(),
                        (float) place.y(),
                        (float) place.z(),
                        (float) turn.x(),
                        (float) -turn.y(),
                        (float) -turn.z(),
                        (float) turn.w()));
    }
}
