package org.pegbar.io.board;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.UUID;

/** Streaming ACN (ANSI E1.31): a data packet for each universe, then a synchronisation packet on the first. */
final class Sacn implements Protocol {
    private static final byte[] ID = "ASC-E1.17\0\0\0".getBytes(StandardCharsets.US_ASCII);
    private static final byte[] SOURCE_NAME = Arrays.copyOf("Pegbar".getBytes(StandardCharsets.US_ASCII), 64);
    private static final int ROOT_DATA = 4;
    private static final int ROOT_EXTENDED = 8;
    private static final int FRAMING_DATA = 2;
    private static final int FRAMING_SYNC = 1;
    private static final int DATA_HEADER = 126;
    private static final int SYNC_LENGTH = 49;
    private static final int PRIORITY = 100;
    private static final int TERMINATED = 0x40;

    /** Set a property; one-byte addresses and data; from address 0, in steps of 1. */
    private static final byte[] SET_PROPERTY = {0x02, (byte) 0xa1, 0, 0, 0, 1};

    private final UUID source = UUID.randomUUID();
    private final Universes universes;
    private int sequence;
    private int options;

    Sacn(Universes universes) {
        this.universes = universes;
    }

    @Override
    public int payload() {
        return universes.payload();
    }

    @Override
    public void data(ByteBuffer packet, int index, byte[] frame, int from, int length) {
        int total = DATA_HEADER + length;
        layer(root(packet, total, ROOT_DATA), total)
                .putInt(FRAMING_DATA)
                .put(SOURCE_NAME)
                .put((byte) PRIORITY);
        packet.putShort((short) (universes.sync() ? universes.first() : 0))
                .put((byte) sequence)
                .put((byte) options)
                .putShort((short) (universes.first() + index));
        layer(packet, total)
                .put(SET_PROPERTY)
                .putShort((short) (length + 1))
                .put((byte) 0)
                .put(frame, from, length);
    }

    @Override
    public void endFrame(ByteBuffer packet, Packets out) {
        if (universes.sync() && options != TERMINATED) {
            layer(root(packet, SYNC_LENGTH, ROOT_EXTENDED), SYNC_LENGTH).putInt(FRAMING_SYNC);
            out.send(
                    packet.put((byte) sequence)
                            .putShort((short) universes.first())
                            .putShort((short) 0),
                    universes.first());
        }
        sequence++;
    }

    /** The standard asks for three packets that say so. */
    @Override
    public int endStream() {
        options = TERMINATED;
        return 3;
    }

    private ByteBuffer root(ByteBuffer packet, int total, int vector) {
        layer(packet.putShort((short) 0x10).putShort((short) 0).put(ID), total).putInt(vector);
        return packet.putLong(source.getMostSignificantBits()).putLong(source.getLeastSignificantBits());
    }

    /** Every layer begins with flags and the length from there to the end of the packet. */
    private static ByteBuffer layer(ByteBuffer packet, int total) {
        return packet.putShort((short) (0x7000 | (total - packet.position())));
    }
}
