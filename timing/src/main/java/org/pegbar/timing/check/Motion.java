package org.pegbar.timing.check;

import java.util.List;
import org.pegbar.timing.chart.Names;

/** The kinds of motion that the checker tells apart. */
public enum Motion {
    FALL,
    THROW,
    BOUNCE,
    SLIDE,
    UNIFORM,
    RISE,
    /** Speeding up steadily along a line. */
    RAMP,
    /** Slowing out of a rest or into one, by some other rule than the Odd Rule. */
    EASE,
    REST,
    /** Pushed, carried or flying under its own power, and so not judged. */
    FREE;

    private static final Motion[] INTENDED = {FALL, THROW, BOUNCE, SLIDE, UNIFORM, RISE, RAMP};

    /** The motions that a subject can be held to. */
    public static List<Motion> intended() {
        return List.of(INTENDED);
    }

    /** Reads one of the {@link #intended} motions. */
    public static Motion parse(String text) {
        return Names.find(INTENDED, text, "a motion that can be checked");
    }

    /** Whether gravity alone shapes it. */
    public boolean airborne() {
        return this == FALL || this == THROW || this == BOUNCE || this == RISE;
    }

    @Override
    public String toString() {
        return Names.of(this);
    }
}
