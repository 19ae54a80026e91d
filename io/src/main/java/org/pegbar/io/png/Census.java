package org.pegbar.io.png;

/** Roughly how many symbols of each sort some blocks need: literals by their magnitude, matches, and the longest runs. */
final class Census {
    static final int MATCHES = 9;
    static final int RUNS = 10;
    static final int SORTS = 11;

    private final int[] counts = new int[SORTS];

    /** The sort of a byte: how many bits its magnitude has, as a signed difference. */
    static int sortOf(int value) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(Math.abs((byte) value));
    }

    void add(int sort, int times) {
        counts[sort] += times;
    }

    void addPixel(int difference, int times, Layout layout) {
        for (int channel = 0; channel < layout.pixelBytes(); channel++) {
            add(sortOf(difference >> (Byte.SIZE * channel)), times);
        }
    }

    void add(Census other) {
        for (int sort = 0; sort < SORTS; sort++) {
            counts[sort] += other.counts[sort];
        }
    }

    /** What they cost at a price for each sort. */
    long cost(int[] prices) {
        long cost = 0;
        for (int sort = 0; sort < SORTS; sort++) {
            cost += (long) counts[sort] * prices[sort];
        }
        return cost;
    }
}
