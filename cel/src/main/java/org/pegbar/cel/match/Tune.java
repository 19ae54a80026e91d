package org.pegbar.cel.match;

import java.util.Map;

public final class Tune {
    public static final Map<String, Double> V = new java.util.concurrent.ConcurrentHashMap<>();

    private Tune() {}

    public static double of(String name, double usual) {
        return V.getOrDefault(name, usual);
    }
}
