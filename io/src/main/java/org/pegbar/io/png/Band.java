package org.pegbar.io.png;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;

/**
 * One row of blocks of a PNG, compressed apart from the others. A block that stays from one picture to the next, or comes round
 * again in a cycle or a pan, is neither drawn nor coded twice.
 */
final class Band {
    /** They are not thread-locals, which the common pool's threads drop whenever they go idle, as they do after each picture. */
    private static final Deque<Desk> IDLE_DESKS = new ConcurrentLinkedDeque<>();

    private final Layout layout;
    private final int top;
    private final int rows;
    private final long[] patchKeys;
    private final KeptBlocks kept = new KeptBlocks();
    private long[] lastKeys = {};
    private Block[] lastBlocks = {};
    private @Nullable Piece piece;
    private boolean slides;

    /** Compressed rows, with the length and the sums of what went in. */
    record Piece(byte[] deflated, int length, Checksum sum) {}

    /** What a thread needs for any band. */
    private static final class Desk {
        final Bits bits = new Bits();

        /** Takes what {@link CodedRows#prefetch} read, or the compiler would leave the reading out. */
        @SuppressWarnings("UnusedVariable")
        long fetched;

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
        patchKeys = new long[Math.ceilDiv(size.width(), Patch.SIDE)];
    }

    static int count(Size size) {
        return Math.ceilDiv(size.height(), Patch.SIDE);
    }

    /** This band of a picture. */
    Piece compress(Plan plan) {
        Patch[] patches = new Patch[patchKeys.length];
        int changed = 0;
        for (int column = 0; column < patchKeys.length; column++) {
            patches[column] = plan.patch(column * Patch.SIDE, top);
            long key = patches[column].key();
            changed += key == patchKeys[column] ? 0 : 1;
            patchKeys[column] = key;
        }
        if (piece == null || changed > 0) {
            Desk desk = Objects.requireNonNullElseGet(IDLE_DESKS.poll(), Desk::new);
            List<Cut> cuts = Cut.along(patches, layout.width());
            slides = cuts.size() > patches.length;
            Turn turn = new Turn(cuts, desk);
            piece = turn.compress();
            IDLE_DESKS.push(desk);
            // What moves all over seldom comes round again, and keeping all of it would only busy the collector.
            turn.keep(4 * changed <= 3 * patchKeys.length);
        }
        return piece;
    }

    /** Whether it was last cut along artwork that slides. */
    boolean slides() {
        return slides;
    }

    /** The work on one picture. */
    private final class Turn {
        private final Desk desk;
        private final Cut[] cuts;
        private final long[] keys;
        private final Block[] blocks;
        private final BlockRows[] parts;

        /** The searches of painted blocks, which wait on the desk until their code is known. */
        private final @Nullable Matches[] searched;

        private int waiting;

        Turn(List<Cut> cuts, Desk desk) {
            this.desk = desk;
            this.cuts = cuts.toArray(new Cut[0]);
            keys = new long[cuts.size()];
            Arrays.setAll(keys, column -> this.cuts[column].key());
            blocks = new Block[cuts.size()];
            parts = new BlockRows[cuts.size()];
            searched = new Matches[cuts.size()];
        }

        Piece compress() {
            Census census = new Census();
            boolean painted = false;
            for (int column = 0; column < cuts.length; column++) {
                blocks[column] = block(column);
                census.add(blocks[column].census);
                TokenRows tokens = blocks[column].tokens;
                if (tokens != null) {
                    parts[column] = tokens;
                } else {
                    painted = true;
                }
            }
            DeflateCode paintCode = painted ? codePaint(CodeBook.choose(census, layout)) : null;
            for (int column = cuts.length - 1; column > 0; column--) {
                boolean whole = cuts[column].across() == Patch.SIDE && cuts[column - 1].across() == Patch.SIDE;
                if (whole && echoes(parts[column], parts[column - 1])) {
                    parts[column] = new EchoRows(parts[column], Patch.SIDE * layout.pixelBytes());
                }
            }
            return join(paintCode != null ? paintCode : fitCode());
        }

        /** Leaves its blocks for the pictures to come. */
        void keep(boolean likelyAgain) {
            for (int column = 0; column < cuts.length; column++) {
                if (!stays(column)) {
                    kept.used(keys[column], blocks[column], likelyAgain);
                }
            }
            kept.endPicture();
            lastKeys = keys;
            lastBlocks = blocks;
        }

        private boolean stays(int column) {
            return column < lastKeys.length && lastKeys[column] == keys[column];
        }

        /** Whether two blocks are alike, and would take more than a match for each row. */
        private static boolean echoes(BlockRows rows, BlockRows left) {
            if (rows instanceof TokenRows tokens && left instanceof TokenRows other) {
                return tokens.isBusy() && tokens.isLike(other);
            }
            return rows instanceof CodedRows coded && left instanceof CodedRows other && coded.isLike(other);
        }

        private Block block(int column) {
            if (stays(column)) {
                return lastBlocks[column];
            }
            Block block = column > 0 && keys[column] == keys[column - 1] ? blocks[column - 1] : kept.get(keys[column]);
            if (block == null) {
                Matches matches = search(column);
                block = new Block(matches, layout);
                if (block.tokens == null) {
                    searched[column] = matches;
                    waiting++;
                }
            }
            return block;
        }

        private Matches search(int column) {
            Matches matches = desk.matches(waiting);
            matches.find(cuts[column].patch(), cuts[column].across(), rows, layout);
            return matches;
        }

        private DeflateCode codePaint(CodeBook.PaintCode code) {
            for (int column = 0; column < cuts.length; column++) {
                Block block = blocks[column];
                if (block.tokens == null) {
                    CodedRows coded = block.coded.get(code);
                    if (coded == null) {
                        Matches matches = searched[column];
                        coded = new CodedRows(matches != null ? matches : search(column), layout, code, desk.bits);
                        block.coded.put(code, coded);
                    } else if (!stays(column)) {
                        desk.fetched += coded.prefetch();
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
            bits.clear(cuts.length * CodedRows.MOST_BITS + code.framingLength());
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

        /** A block's first pixel is stored against its neighbour's last. */
        private int firstDifference(int column) {
            return Filters.minus(blocks[column].firstPixel, column == 0 ? 0 : blocks[column - 1].lastPixel)
                    & layout.storedBits();
        }

        private Checksum checksum() {
            long ups = rows - 1L;
            Checksum sum =
                    new Checksum(Filters.SUB + Filters.UP * ups, Filters.UP * (ups * rows / 2) * layout.stride());
            int offset = 1;
            for (int column = 0; column < blocks.length; column++) {
                sum = sum.plus(Checksum.ofPixel(firstDifference(column)), offset)
                        .plus(blocks[column].sum, offset);
                offset += cuts[column].across() * layout.pixelBytes();
            }
            return sum;
        }
    }
}
