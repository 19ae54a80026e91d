package org.pegbar.assist.inbetween.parts;

import java.util.List;
import org.pegbar.cel.Point;

/**
 * Two parts that touch.
 *
 * @param hinges the places along the contact at which they might be pinned together
 * @param allHinges those, and then any that lie further on behind the front part, as the shoulder of a far arm does
 * @param sureness of which is in front
 */
record PartContact(int front, int back, List<Point> hinges, List<Point> allHinges, double sureness, LikelyJoint joint) {
    int other(int part) {
        return part == front ? back : front;
    }

    Point middle() {
        return Point.meanOf(hinges);
    }
}
