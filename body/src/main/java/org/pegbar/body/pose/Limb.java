package org.pegbar.body.pose;

import java.util.List;

/** An arm or a leg: two long bones and a short one. */
public enum Limb {
    LEFT_ARM(Joint.LEFT_SHOULDER),
    RIGHT_ARM(Joint.RIGHT_SHOULDER),
    LEFT_LEG(Joint.LEFT_HIP),
    RIGHT_LEG(Joint.RIGHT_HIP);

    public static final List<Limb> ALL = List.of(values());

    private final Joint root;

    Limb(Joint root) {
        this.root = root;
    }

    /** The shoulder or hip. */
    public Joint root() {
        return root;
    }

    /** The elbow or knee. */
    public Joint hinge() {
        return Joint.ALL.get(root.ordinal() + 1);
    }

    /** The wrist or ankle. */
    public Joint end() {
        return Joint.ALL.get(root.ordinal() + 2);
    }

    /** The hand or toe. */
    public Joint tip() {
        return Joint.ALL.get(root.ordinal() + 3);
    }

    public Side side() {
        return this == LEFT_ARM || this == LEFT_LEG ? Side.LEFT : Side.RIGHT;
    }

    public boolean isArm() {
        return this == LEFT_ARM || this == RIGHT_ARM;
    }
}
