package org.pegbar.body.pose;

import java.util.List;

/**
 * The joints of the common body, parents first. Left and right are the performer's own.
 *
 * <p>{@code HIPS} is the middle of the pelvis, {@code SPINE} the waist, {@code NECK} the base of the neck and
 * {@code HEAD} the middle of the head. A shoulder is the top of the upper arm, and a hand is at the knuckles.
 */
public enum Joint {
    HIPS(0),
    SPINE(0),
    CHEST(1),
    NECK(2),
    HEAD(3),
    LEFT_SHOULDER(2),
    LEFT_ELBOW(5),
    LEFT_WRIST(6),
    LEFT_HAND(7),
    RIGHT_SHOULDER(2),
    RIGHT_ELBOW(9),
    RIGHT_WRIST(10),
    RIGHT_HAND(11),
    LEFT_HIP(0),
    LEFT_KNEE(13),
    LEFT_ANKLE(14),
    LEFT_TOE(15),
    RIGHT_HIP(0),
    RIGHT_KNEE(17),
    RIGHT_ANKLE(18),
    RIGHT_TOE(19);

    /** Every joint, parents first. */
    public static final List<Joint> ALL = List.of(values());

    public static final int COUNT = ALL.size();

    private static final int LIMB_JOINTS = 4;

    private final int parent;

    Joint(int parent) {
        this.parent = parent;
    }

    /** Reads a name such as {@code left-wrist}. */
    public static Joint parse(String text) {
        return Words.parse(text, values(), "joint");
    }

    /** The joint that this one hangs from. The hips give themselves. */
    public Joint parent() {
        return ALL.get(parent);
    }

    /** The same joint on the other side. */
    public Joint mirrored() {
        int limb = Math.floorDiv(ordinal() - LEFT_SHOULDER.ordinal(), LIMB_JOINTS);
        return limb < 0 ? this : ALL.get(ordinal() + (limb % 2 == 0 ? LIMB_JOINTS : -LIMB_JOINTS));
    }

    @Override
    public String toString() {
        return Words.of(this);
    }
}
