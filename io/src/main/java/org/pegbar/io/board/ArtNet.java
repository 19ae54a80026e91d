package org.pegbar.io.board;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Art-Net 4: an ArtDmx packet for each universe, then an ArtSync. */
final class ArtNet implements Protocol {
    private static final byte[] ID = "Art-Net\0".getBytes(StandardCharsets.US_ASCII);
    private static final short DMX = 0x5000;
    private static final short SYNC = 0x5200;
    private static final short VERSION = 14;

    private final Universes universes;
    private int sequence = 1;

    ArtNet(Universes universes) {
        this.universes = universes;
    }

    @Override
    public int payload() {
        return universes.payload();
    }

    @Override
    public void data(ByteBuffer packet, int index, byte[] frame, int from, int length) {
        header(packet, DMX).put((byte) sequence).put((byte) 0).putShort(Short.reverseBytes((short)
                (universes.first() + index)));
        // The length must be even.
        packet.putShort((short) (length + length % 2)).put(frame, from, length).put(new byte[length % 2]);
    }

    @Override
    public void endFrame(ByteBuffer packet, Packets out) {
        sequence = sequence % 255 + 1;
        if (universes.sync()) {
            out.send(header(packet, SYNC).putShort((short) 0), universes.first());
        }
    }

    private static ByteBuffer header(ByteBuffer packet, short operation) {
        return packet.put(ID).putShort(Short.reverseBytes(operation)).putShort(VERSION);
    }
}
