package org.pegbar.io.project;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Reads the rows of an SQLite file straight from its pages, as laid out in sections 1.6 and 2.1 of "Database File
 * Format". It follows no table's tree, so it finds rows that SQLite itself can no longer reach.
 */
final class LeafPages implements Closeable {
    private static final int TABLE_LEAF = 13;
    private static final int CELL_COUNT_AT = 3;
    private static final int CELL_POINTERS_AT = 8;
    private static final int FIRST_BLOB_TYPE = 12;

    /** Pegbar leaves SQLite's default as it is. */
    private static final int PAGE = 4096;

    private static final int MOST_IN_LEAF = PAGE - 35;
    private static final int LEAST_IN_LEAF = (PAGE - 12) * 32 / 255 - 23;
    private static final int IN_OVERFLOW_PAGE = PAGE - Integer.BYTES;

    private final FileChannel file;

    /** Where a row lies: its page, counted from 1, and its offset there. */
    record Cell(long page, int offset) {}

    LeafPages(Path path) throws IOException {
        file = FileChannel.open(path);
    }

    /** The cells of every page that looks like a table's leaf, but for the first page, which holds the schema. */
    List<Cell> cells() throws IOException {
        List<Cell> cells = new ArrayList<>();
        for (long number = 2, last = file.size() / PAGE; number <= last; number++) {
            ByteBuffer page = page(number);
            int count = page.get(0) == TABLE_LEAF ? page.getChar(CELL_COUNT_AT) : 0;
            for (int i = 0; i < count && CELL_POINTERS_AT + Character.BYTES * i < PAGE; i++) {
                cells.add(new Cell(number, page.getChar(CELL_POINTERS_AT + Character.BYTES * i)));
            }
        }
        return cells;
    }

    /** The bytes of a row's texts and blobs. Empty if it has a number too, or if its pages do not fit together. */
    Optional<List<byte[]>> row(Cell cell) throws IOException {
        try {
            return columns(payload(cell));
        } catch (EOFException | BufferUnderflowException | IllegalArgumentException | IndexOutOfBoundsException _) {
            return Optional.empty();
        }
    }

    private ByteBuffer payload(Cell cell) throws IOException {
        ByteBuffer page = page(cell.page()).position(cell.offset());
        long length = varint(page);
        var _ = varint(page); // The row's id.
        if (length < 0 || length > Math.min(file.size(), Compression.LARGEST_PART)) {
            throw new EOFException();
        }
        ByteBuffer payload = ByteBuffer.allocate((int) length);
        int inLeaf = inLeaf((int) length);
        payload.put(page.slice(page.position(), inLeaf));
        for (int linkAt = page.position() + inLeaf; payload.hasRemaining(); linkAt = 0) {
            page = page(Integer.toUnsignedLong(page.getInt(linkAt)));
            payload.put(page.slice(Integer.BYTES, Math.min(payload.remaining(), IN_OVERFLOW_PAGE)));
        }
        return payload.flip();
    }

    /** How much of a row stays in its leaf, with the rest in a chain of overflow pages. */
    private static int inLeaf(int length) {
        if (length <= MOST_IN_LEAF) {
            return length;
        }
        int fillingThePages = LEAST_IN_LEAF + (length - LEAST_IN_LEAF) % IN_OVERFLOW_PAGE;
        return fillingThePages <= MOST_IN_LEAF ? fillingThePages : LEAST_IN_LEAF;
    }

    private static Optional<List<byte[]>> columns(ByteBuffer header) {
        int headerLength = (int) varint(header);
        ByteBuffer values = header.duplicate().position(headerLength);
        List<byte[]> columns = new ArrayList<>();
        while (header.position() < headerLength) {
            long type = varint(header);
            if (type == 0) {
                // A null stands in the column that is the row's id.
                continue;
            }
            long length = (type - FIRST_BLOB_TYPE) / 2;
            if (type < FIRST_BLOB_TYPE || length > values.remaining()) {
                return Optional.empty();
            }
            columns.add(new byte[(int) length]);
            values.get(columns.getLast());
        }
        return Optional.of(columns);
    }

    /** Seven bits a byte, the highest first. No number here is large enough to need the ninth byte's eight. */
    private static long varint(ByteBuffer from) {
        long value = 0;
        byte next;
        do {
            next = from.get();
            value = value << 7 | (next & 0x7f);
        } while (next < 0);
        return value;
    }

    private ByteBuffer page(long number) throws IOException {
        ByteBuffer page = ByteBuffer.allocate(PAGE);
        while (page.hasRemaining()) {
            if (number < 1 || file.read(page, (number - 1) * PAGE + page.position()) < 0) {
                throw new EOFException();
            }
        }
        return page.flip();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
