package org.pegbar.io.board;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.pegbar.timing.Frames;

/**
 * The start of an FSEQ file, version 2 or 1.
 *
 * @param stored the bytes that the file holds for each frame
 * @param blocks the lengths of the compressed blocks
 * @param ranges where the stored bytes belong among the channels, if not simply from the first on
 * @param fields the variable headers, by their two letters
 */
record FseqHeader(
        int dataOffset,
        int stored,
        int frames,
        int stepMillis,
        Compression compression,
        List<Block> blocks,
        List<Range> ranges,
        Map<String, byte[]> fields) {
    static final int FIXED_LENGTH = 32;

    /** Sixteen million: all that a sparse range can address. */
    private static final int MOST_CHANNELS = 1 << 24;

    enum Compression {
        NONE,
        ZSTD,
        ZLIB
    }

    record Block(int firstFrame, int bytes) {}

    record Range(int start, int count) {}

    /** Reads up to the first frame's data. */
    static FseqHeader read(InputStream in) throws IOException {
        byte[] start = in.readNBytes(8);
        String magic = new String(start, 0, Math.min(4, start.length), StandardCharsets.ISO_8859_1);
        if (start.length < 8 || !(magic.equals("PSEQ") || magic.equals("FSEQ"))) {
            throw new IOException("not an FSEQ file");
        }
        int major = start[7];
        if (major != 1 && major != 2) {
            throw new IOException("FSEQ version " + major + " is not known; Pegbar reads versions 1 and 2");
        }
        int dataOffset = ByteBuffer.wrap(start).order(ByteOrder.LITTLE_ENDIAN).getChar(4);
        byte[] rest = in.readNBytes(Math.max(0, dataOffset - start.length));
        if (start.length + rest.length < dataOffset) {
            throw new EOFException();
        }
        try {
            return parse(
                    ByteBuffer.allocate(dataOffset)
                            .order(ByteOrder.LITTLE_ENDIAN)
                            .put(start)
                            .put(rest),
                    major);
        } catch (RuntimeException damage) {
            throw new IOException("its header is damaged", damage);
        }
    }

    private static FseqHeader parse(ByteBuffer bytes, int major) throws IOException {
        List<Block> blocks = new ArrayList<>();
        List<Range> ranges = new ArrayList<>();
        Compression compression = major == 1 ? Compression.NONE : Compression.values()[bytes.get(20) & 15];
        if (major == 2) {
            bytes.position(FIXED_LENGTH);
            for (int count = (bytes.get(20) & 0xf0) << 4 | (bytes.get(21) & 255); count > 0; count--) {
                blocks.add(new Block(bytes.getInt(), bytes.getInt()));
            }
            for (int count = bytes.get(22) & 255; count > 0; count--) {
                ranges.add(new Range(
                        bytes.getChar() | (bytes.get() & 255) << 16, bytes.getChar() | (bytes.get() & 255) << 16));
            }
        }
        Map<String, byte[]> fields = new HashMap<>();
        for (int at = bytes.getChar(8); at + 4 <= bytes.limit() && bytes.getChar(at) >= 4; at += bytes.getChar(at)) {
            byte[] field = new byte[bytes.getChar(at) - 2];
            bytes.get(at + 2, field);
            fields.put(
                    new String(field, 0, 2, StandardCharsets.ISO_8859_1), Arrays.copyOfRange(field, 2, field.length));
        }
        FseqHeader header = new FseqHeader(
                bytes.limit(),
                bytes.getInt(10),
                bytes.getInt(14),
                bytes.get(18) & 255,
                compression,
                blocks,
                ranges,
                fields);
        header.check();
        return header;
    }

    private void check() throws IOException {
        if (stored < 1
                || frames < 1
                || stepMillis == 0
                || ranges.stream().mapToLong(Range::count).sum() > stored) {
            throw new IOException("its header is damaged, or it has no frames");
        }
        if (stored > MOST_CHANNELS || channels() > MOST_CHANNELS || frames > Frames.LIMIT) {
            throw new IOException("over the limit of " + MOST_CHANNELS + " channels and " + Frames.LIMIT + " frames");
        }
    }

    /** The channels that a frame spans. */
    int channels() {
        return ranges.stream()
                .mapToInt(range -> range.start() + range.count())
                .max()
                .orElse(stored);
    }

    /** A version 2.0 header with no sparse ranges. */
    static byte[] write(
            int channels, int frames, int stepMillis, List<Block> blocks, Map<String, byte[]> fields, long id) {
        int fieldsAt = FIXED_LENGTH + blocks.size() * 8;
        int dataOffset = Math.ceilDiv(
                        fieldsAt
                                + fields.values().stream()
                                        .mapToInt(field -> field.length + 4)
                                        .sum(),
                        4)
                * 4;
        ByteBuffer bytes = ByteBuffer.allocate(dataOffset).order(ByteOrder.LITTLE_ENDIAN);
        bytes.put("PSEQ".getBytes(StandardCharsets.US_ASCII))
                .putShort((short) dataOffset)
                .put((byte) 0)
                .put((byte) 2)
                .putShort((short) fieldsAt);
        bytes.putInt(channels).putInt(frames).put((byte) stepMillis).put((byte) 0);
        bytes.put((byte) Compression.ZSTD.ordinal())
                .put((byte) blocks.size())
                .putShort((short) 0)
                .putLong(id);
        blocks.forEach(block -> bytes.putInt(block.firstFrame()).putInt(block.bytes()));
        fields.forEach((code, field) -> bytes.putShort((short) (field.length + 4))
                .put(code.getBytes(StandardCharsets.US_ASCII))
                .put(field));
        return bytes.array();
    }
}
