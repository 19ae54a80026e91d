package org.pegbar.io.board;

import java.nio.ByteBuffer;

/** The Distributed Display Protocol: a ten-byte header, and a flag on the last packet that shows the frame. */
final class Ddp implements Protocol {
    private static final int VERSION_1 = 0x40;
    private static final int PUSH = 0x01;
    private static final int RGB = 0x0b;
    private static final int RGBW = 0x1b;
    private static final int DISPLAY = 1;

    private final int type;
    private int sequence;

    Ddp(int channelsALamp) {
        type = channelsALamp == 4 ? RGBW : RGB;
    }

    @Override
    public int payload() {
        return 1440;
    }

    @Override
    public void data(ByteBuffer packet, int index, byte[] frame, int from, int length) {
        sequence = sequence % 15 + 1;
        packet.put((byte) (from + length == frame.length ? VERSION_1 | PUSH : VERSION_1))
                .put((byte) sequence)
                .put((byte) type)
                .put((byte) DISPLAY);
        packet.putInt(from).putShort((short) length).put(frame, from, length);
    }

    @Override
    public void endFrame(ByteBuffer packet, Packets out) {
        // The last packet has pushed the frame already.
    }
}
