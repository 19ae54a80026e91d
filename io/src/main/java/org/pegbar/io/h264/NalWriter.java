package org.pegbar.io.h264;

import java.io.ByteArrayOutputStream;

/** Writes the fields of one NAL unit of a byte stream (Annex B), highest bit first. */
final class NalWriter {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private int pending;
    private int held;
    private int zeroBytes;

    /** Starts a unit that no other frame refers to. */
    NalWriter(int type) {
        out.writeBytes(new byte[] {0, 0, 0, 1, (byte) type});
    }

    NalWriter flag(boolean set) {
        pending = pending << 1 | (set ? 1 : 0);
        if (++held == Byte.SIZE) {
            if (zeroBytes == 2 && pending <= 3) {
                // This keeps the zeros from looking like a start code.
                out.write(3);
                zeroBytes = 0;
            }
            out.write(pending);
            zeroBytes = pending == 0 ? zeroBytes + 1 : 0;
            pending = 0;
            held = 0;
        }
        return this;
    }

    NalWriter bits(int value, int count) {
        for (int bit = count - 1; bit >= 0; bit--) {
            flag((value >> bit & 1) != 0);
        }
        return this;
    }

    NalWriter zeros(int count) {
        for (int left = count; left > 0; left--) {
            flag(false);
        }
        return this;
    }

    /** An exponential Golomb code. */
    NalWriter unsigned(int value) {
        int length = Integer.SIZE - Integer.numberOfLeadingZeros(value + 1);
        return zeros(length - 1).bits(value + 1, length);
    }

    NalWriter signed(int value) {
        return unsigned(value > 0 ? 2 * value - 1 : -2 * value);
    }

    /** Fills up the last byte. */
    NalWriter align(boolean set) {
        return bits(set ? -1 : 0, -held & 7);
    }

    byte[] bytes() {
        return out.toByteArray();
    }
}
