package org.pegbar.timing.graph;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** What a motion graph shows of a value. */
public enum Order {
    POSITION,
    /** The change in a frame. */
    SPEED,
    /** The change of speed in a frame. */
    ACCELERATION;

    /** This view of values that are known only on some frames: each result lies midway between those it comes from. */
    public NavigableMap<Double, Double> of(NavigableMap<Double, Double> positions) {
        NavigableMap<Double, Double> values = positions;
        for (int step = 0; step < ordinal(); step++) {
            NavigableMap<Double, Double> changes = new TreeMap<>();
            List<Map.Entry<Double, Double>> all = List.copyOf(values.entrySet());
            for (int i = 1; i < all.size(); i++) {
                double frames = all.get(i).getKey() - all.get(i - 1).getKey();
                changes.put(
                        all.get(i).getKey() - frames / 2,
                        (all.get(i).getValue() - all.get(i - 1).getValue()) / frames);
            }
            values = changes;
        }
        return values;
    }
}
