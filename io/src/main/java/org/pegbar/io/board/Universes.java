package org.pegbar.io.board;

/**
 * How a frame is spread over DMX universes.
 *
 * @param payload the bytes in each: as many whole lamps as fit
 * @param sync whether a sync packet follows each frame
 */
record Universes(int first, int payload, boolean sync) {
    private static final int CHANNELS = 512;

    static Universes from(int first, int channelsALamp, boolean sync) {
        return new Universes(first, CHANNELS / channelsALamp * channelsALamp, sync);
    }

    int last(int channels) {
        return first + Math.ceilDiv(channels, payload) - 1;
    }
}
