package org.pegbar.assist.inbetween.web;

import java.util.List;

/** What keeps two knots at their distance and bearing. */
public record KnotSpring(int from, int to, double stiffness, Kind kind) {
    /** What lies between the knots, from the firmest bond to the slackest. */
    public enum Kind {
        LINE,
        /** The end of a line that runs into the side of another. It may well go on behind that one, and slide along it. */
        STEM,
        PAPER,
        /** Nothing: they are one place on two parts, which may be hinged there or only overlap. */
        JOINT
    }

    /** The knots that lines lead to from one, given the springs that {@link SpringNet#holds hold} it. */
    public static List<Integer> alongLines(List<KnotSpring> holds) {
        return holds.stream().filter(KnotSpring::drawn).map(KnotSpring::to).toList();
    }

    /** Whether there is ink between the knots. */
    public boolean drawn() {
        return kind == Kind.LINE || kind == Kind.STEM;
    }
}
