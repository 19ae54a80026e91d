package org.pegbar.assist.inbetween.parts;

import java.util.List;

/** What one drawing shows of which of its parts lie in front of which, directly or by way of others. */
final class PartOrder {
    /** A contact with weaker cues than this says nothing. */
    private static final double LEAST_SURENESS = 0.5;

    private final boolean[][] over;

    /** By Warshall's method. */
    PartOrder(int parts, List<PartContact> contacts) {
        over = new boolean[parts][parts];
        contacts.stream()
                .filter(contact -> contact.sureness() > LEAST_SURENESS)
                .forEach(contact -> over[contact.front()][contact.back()] = true);
        for (int between = 0; between < parts; between++) {
            for (boolean[] row : over) {
                for (int back = 0; row[between] && back < parts; back++) {
                    row[back] |= over[between][back];
                }
            }
        }
    }

    /** 1 if a part is in front of another, -1 if it is behind, and 0 if the drawing does not tell. */
    int of(int one, int other) {
        return Boolean.compare(over[one][other], over[other][one]);
    }
}
