package org.pegbar.io.psd;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.pegbar.cel.SrgbCurve;

/**
 * How a file stores its numbers and its channels.
 *
 * @param large whether it is a PSB, whose lengths are wider
 * @param depth bits in a sample: 1, 8, 16 or 32
 */
record PsdEncoding(boolean large, int depth) {
    static final int RAW = 0;
    static final int PACK_BITS = 1;
    private static final int ZIP_PREDICTED = 3;

    /** The blocks whose lengths a PSB widens. */
    private static final Set<String> WIDENED = Set.of(
            "LMsk", "Lr16", "Lr32", "Layr", "Mt16", "Mt32", "Mtrn", "Alph", "FMsk", "lnk2", "FEid", "FXid", "PxSD");

    /** The next bytes, which the buffer then moves past. */
    static ByteBuffer take(ByteBuffer bytes, long length) {
        ByteBuffer part = bytes.slice(bytes.position(), Math.toIntExact(length));
        bytes.position(bytes.position() + part.limit());
        return part;
    }

    static String letters(ByteBuffer bytes, int count) {
        return StandardCharsets.ISO_8859_1.decode(take(bytes, count)).toString();
    }

    long length(ByteBuffer bytes) {
        return large ? bytes.getLong() : bytes.getInt();
    }

    /** The tagged blocks that fill the rest of a buffer. Writers pad them in several ways, so each is found by its signature. */
    Map<String, ByteBuffer> blocks(ByteBuffer bytes) {
        Map<String, ByteBuffer> blocks = new HashMap<>();
        while (bytes.remaining() >= 12) {
            String signature = letters(bytes.duplicate(), 4);
            if (signature.equals("8BIM") || signature.equals("8B64")) {
                String key = letters(bytes, 8).substring(4);
                blocks.put(
                        key,
                        take(
                                bytes,
                                WIDENED.contains(key) || signature.equals("8B64") ? length(bytes) : bytes.getInt()));
            } else {
                bytes.get();
            }
        }
        return blocks;
    }

    /** Unpacks rows that begin with their method of compression, to one byte a sample. */
    byte[] samples(ByteBuffer data, int width, int rows, boolean linearLight) {
        int method = data.getShort();
        int rowBytes = Math.ceilDiv(Math.multiplyExact(width, depth), Byte.SIZE);
        byte[] plain = new byte[Math.multiplyExact(rowBytes, rows)];
        switch (method) {
            case RAW -> data.get(plain);
            case PACK_BITS -> unpackBits(data, plain, rowBytes, rows);
            default -> inflate(data, plain);
        }
        for (int row = 0; method == ZIP_PREDICTED && depth > 1 && row < rows; row++) {
            undoPrediction(ByteBuffer.wrap(plain, row * rowBytes, rowBytes).slice(), width);
        }
        if (depth == Byte.SIZE) {
            return plain;
        }
        if (depth == 1) {
            return levels(plain, width, rows);
        }
        ByteBuffer wide = ByteBuffer.wrap(plain);
        byte[] narrow = new byte[width * rows];
        for (int i = 0; i < narrow.length; i++) {
            narrow[i] = (byte)
                    (depth == Short.SIZE
                            ? (wide.getChar() + 128) / 257
                            : (int) Math.rint(255 * encoded(wide.getFloat(), linearLight)));
        }
        return narrow;
    }

    /** A bit that is set is black. */
    private static byte[] levels(byte[] bits, int width, int rows) {
        byte[] levels = new byte[Math.multiplyExact(width, rows)];
        for (int i = 0; i < levels.length; i++) {
            int x = i % width;
            int eight = bits[i / width * Math.ceilDiv(width, Byte.SIZE) + x / Byte.SIZE];
            levels[i] = (byte) ((eight >> (7 - x % Byte.SIZE) & 1) - 1);
        }
        return levels;
    }

    private static double encoded(double value, boolean linearLight) {
        return linearLight ? SrgbCurve.encoded(value) : Math.clamp(value, 0, 1);
    }

    private void unpackBits(ByteBuffer data, byte[] plain, int rowBytes, int rows) {
        ByteBuffer counts = take(data, (long) rows * (large ? Integer.BYTES : Short.BYTES));
        for (int row = 0; row < rows; row++) {
            ByteBuffer packed = take(data, large ? counts.getInt() : counts.getChar());
            for (int at = row * rowBytes, end = at + rowBytes; at < end && packed.hasRemaining(); ) {
                int header = packed.get();
                if (header >= 0) {
                    packed.get(plain, at, header + 1);
                    at += header + 1;
                } else if (header != Byte.MIN_VALUE) {
                    Arrays.fill(plain, at, at + 1 - header, packed.get());
                    at += 1 - header;
                }
            }
        }
    }

    private static void inflate(ByteBuffer data, byte[] plain) {
        try (Inflater inflater = new Inflater()) {
            inflater.setInput(data);
            if (inflater.inflate(plain) < plain.length) {
                throw new DataFormatException("a channel is cut off");
            }
        } catch (DataFormatException damage) {
            throw new IndexOutOfBoundsException(damage.getMessage());
        }
    }

    /** Each sample is stored as its difference from the one before. Floats are first split into planes of bytes. */
    private void undoPrediction(ByteBuffer row, int width) {
        if (depth == Short.SIZE) {
            for (int at = 2; at < row.limit(); at += 2) {
                row.putShort(at, (short) (row.getShort(at) + row.getShort(at - 2)));
            }
            return;
        }
        byte[] summed = new byte[row.limit()];
        for (int at = 0; at < summed.length; at++) {
            summed[at] = (byte) (row.get(at) + (at == 0 ? 0 : summed[at - 1]));
        }
        int planes = depth / Byte.SIZE;
        for (int at = 0; at < summed.length; at++) {
            row.put(at, summed[at % planes * width + at / planes]);
        }
    }
}
