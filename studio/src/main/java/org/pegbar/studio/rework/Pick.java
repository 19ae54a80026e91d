package org.pegbar.studio.rework;

/**
 * A layer, or a run of its sections, that has been pointed at.
 *
 * @param first from 1; 0 for the whole layer
 */
record Pick(String layer, int first, int last) {
    static Pick whole(String layer) {
        return new Pick(layer, 0, 0);
    }

    boolean isWhole() {
        return first == 0;
    }

    boolean holds(Pick other) {
        return layer.equals(other.layer) && first <= other.first && other.last <= last;
    }

    /** As a script names it. */
    String typed() {
        return isWhole() ? layer : layer + ":" + first + (first == last ? "" : "-" + last);
    }
}
