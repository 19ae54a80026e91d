package org.pegbar.io.board;

import java.nio.ByteBuffer;

/** Cuts frames into packets. No lamp is split between two packets. */
interface Protocol {
    /** Takes a packet, which it may not keep, and the universe that it belongs to. */
    @FunctionalInterface
    interface Packets {
        void send(ByteBuffer packet, int universe);
    }

    /** The most bytes of lamps in a packet. */
    int payload();

    /** Fills the buffer with the packet numbered {@code index} from 0, for a stretch of a frame. */
    void data(ByteBuffer packet, int index, byte[] frame, int from, int length);

    /** Sends what makes the board show the frame that it was just sent. */
    void endFrame(ByteBuffer packet, Packets out);

    /** Makes later packets say that the stream is over; returns how many more frames should say so. */
    default int endStream() {
        return 0;
    }
}
