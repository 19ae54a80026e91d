package org.pegbar.speech.english;

/** The files keep a chance in a byte, as its cost in tenths of a nat. The greatest cost stands for no chance at all. */
final class Costs {
    private static final double UNITS_PER_NAT = 10;
    private static final int NEVER = 255;
    private static final float[] CHANCES = table();

    private Costs() {}

    private static float[] table() {
        float[] chances = new float[NEVER + 1];
        for (int units = 0; units < NEVER; units++) {
            chances[units] = (float) Math.exp(-units / UNITS_PER_NAT);
        }
        return chances;
    }

    static float chance(float nats) {
        return CHANCES[(int) Math.min(NEVER, nats * UNITS_PER_NAT + 0.5)];
    }

    static float chance(byte cost) {
        return CHANCES[cost & 0xff];
    }
}
