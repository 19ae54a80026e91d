package org.pegbar.io.png;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;

/**
 * One row of blocks of a PNG, compressed apart from the others. A block that stays from one picture to the next, or comes round
 * again in a cycle, is neither drawn nor coded twice.
 */
final class Band {
    /** How much is kept of blocks that may come round again. */
    private static final int KEPT_BYTES = 2 << 20;

    private static final ThreadLocal<Desk> DESK = ThreadLocal.withInitial(Desk::new);

    private final Layout layout;
    private final int top;
    private final int rows;
    private final long[] keys;
    private final Block[] blocks;
    private final Map<Long, Block> kept = new HashMap<>();
    private int keptBytes;
    private @Nullable Piece piece;

    /** Compressed rows, with the length and the sums of what went in. */
    record Piece(byte[] deflated, int length, Checksum sum) {}

    /** What a thread needs for any band. */
    private static final class Desk {
        final Bits bits = new Bits();
        private final List<Matches> columns = new ArrayList<>();

        Matches matches(int column) {
            while (columns.size() <= column) {
                columns.add(new Matches());
            }
            return columns.get(column);
        }
    }

    Band(Size size, int index, boolean alpha) {
        layout = new Layout(size.width(), alpha ? 4 : 3);
        top = index * Patch.SIDE;
        rows = Math.min(Patch.SIDE, size.height() - top);
        keys = new long[Math.ceilDiv(size.width(), Patch.SIDE)];
        blocks = new Block[keys.length];
    }

    static int count(Size size) {
        return Math.ceilDiv(size.height(), Patch.SIDE);
    }

    /** This band of a picture. */
    Piece compress(Plan plan) {
        Patch[] patches = new Patch[keys.length];
        BitSet changed = new BitSet();
        for (int column = 0; column < keys.length; column++) {
            patches[column] = plan.patch(column * Patch.SIDE, top);
            long key = Patch.key(patches[column].key(), across(column));
            changed.set(column, key != keys[column]);
            keys[column] = key;
        }
        if (piece == null || !changed.isEmpty()) {
            piece = new Turn(patches).compress(changed);
        }
        return piece;
    }

    private int across(int column) {
        return Math.min(Patch.SIDE, layout.width() - column * Patch.SIDE);
    }

    /** The work on one picture. */
    private final class Turn {
        private final Desk desk = DESK.get();
        private final Patch[] patches;
        private final BlockRows[] parts = new BlockRows[keys.length];

        /** The searches of painted blocks, which wait on the desk until their code is known. */
        private final @Nullable Matches[] searched = new Matches[keys.length];

        private int waiting;

        Turn(Patch[] patches) {
            this.patches = patches;
        }

        Piece compress(BitSet changed) {
            if (keptBytes > KEPT_BYTES) {
                kept.clear();
                keptBytes = 0;
            }
            // What moves all over seldom comes round again, and keeping it would only busy the collector.
            boolean keep = 4 * changed.cardinality() <= 3 * keys.length;
            Census census = new Census();
            boolean painted = false;
            for (int column = 0; column < keys.length; column++) {
                if (changed.get(column)) {
                    blocks[column] = block(column, keep);
                }
                census.add(blocks[column].census);
                TokenRows tokens = blocks[column].tokens;
                if (tokens != null) {
                    parts[column] = tokens;
                } else {
                    painted = true;
                }
            }
            DeflateCode paintCode = painted ? codePaint(CodeBook.choose(census, layout)) : null;
            for (int column = keys.length - 1; column > 0; column--) {
                if (across(column) == Patch.SIDE && echoes(parts[column], parts[column - 1])) {
                    parts[column] = new EchoRows(parts[column], Patch.SIDE * layout.pixelBytes());
                }
            }
            return join(paintCode != null ? paintCode : fitCode());
        }

        /** Whether two blocks are alike, and would take more than a match for each row. */
        private static boolean echoes(BlockRows rows, BlockRows left) {
            if (rows instanceof TokenRows tokens && left instanceof TokenRows other) {
                return tokens.isBusy() && tokens.isLike(other);
            }
            return rows instanceof CodedRows coded && left instanceof CodedRows other && coded.isLike(other);
        }

        private Block block(int column, boolean keep) {
            Block block = column > 0 && keys[column] == keys[column - 1] ? blocks[column - 1] : kept.get(keys[column]);
            if (block == null) {
                Matches matches = search(column);
                block = new Block(matches, layout);
                if (block.tokens == null) {
                    searched[column] = matches;
                    waiting++;
                } else {
                    keptBytes += block.tokens.bytes();
                }
                if (keep) {
                    kept.put(keys[column], block);
                }
            }
            return block;
        }

        private Matches search(int column) {
            Matches matches = desk.matches(waiting);
            matches.find(patches[column], across(column), rows, layout);
            return matches;
        }

        private DeflateCode codePaint(CodeBook.PaintCode code) {
            for (int column = 0; column < keys.length; column++) {
                Block block = blocks[column];
                if (block.tokens == null) {
                    CodedRows coded = block.coded.get(code);
                    if (coded == null) {
                        Matches matches = searched[column];
                        coded = new CodedRows(matches != null ? matches : search(column), layout, code, desk.bits);
                        block.coded.put(code, coded);
                        keptBytes += coded.bytes();
                    }
                    parts[column] = coded;
                }
            }
            return code.all();
        }

        private DeflateCode fitCode() {
            DeflateCode.Weights weights = new DeflateCode.Weights(layout.hasAlpha());
            putRows(weights);
            return weights.code();
        }

        private Piece join(DeflateCode code) {
            Bits bits = desk.bits;
            bits.clear(keys.length * CodedRows.MOST_BITS + code.framingLength());
            code.open(bits);
            putRows(new DeflateCode.Writer(code, bits));
            code.close(bits);
            return new Piece(bits.bytes(), rows * layout.stride(), checksum());
        }

        private void putRows(Symbols symbols) {
            RunWriter out = new RunWriter(symbols, layout);
            symbols.literal(Filters.SUB);
            for (int column = 0; column < parts.length; column++) {
                out.repeat(firstDifference(column), 1);
                parts[column].putRow(0, out);
            }
            for (int row = 1; row < rows; row++) {
                out.putRow(parts, row);
            }
            out.after();
        }
    }

    /** A block's first pixel is stored against its neighbour's last. */
    private int firstDifference(int column) {
        return Filters.minus(blocks[column].firstPixel, column == 0 ? 0 : blocks[column - 1].lastPixel)
                & layout.storedBits();
    }

    private Checksum checksum() {
        long ups = rows - 1L;
        Checksum sum = new Checksum(Filters.SUB + Filters.UP * ups, Filters.UP * (ups * rows / 2) * layout.stride());
        for (int column = 0; column < blocks.length; column++) {
            int offset = 1 + column * Patch.SIDE * layout.pixelBytes();
            sum = sum.plus(Checksum.ofPixel(firstDifference(column)), offset).plus(blocks[column].sum, offset);
        }
        return sum;
    }
}
