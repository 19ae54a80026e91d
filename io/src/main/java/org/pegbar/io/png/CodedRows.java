package org.pegbar.io.png;

import java.util.Arrays;
import org.pegbar.cel.picture.Patch;

/** The rows of a painted block in one code. Each is a leading run, a string of bits and a trailing run; any may be empty. */
final class CodedRows implements BlockRows {
    /** The most that a block's rows can take. */
    static final int MOST_BITS = Patch.AREA * 4 * DeflateCode.LONGEST_CODE + Patch.SIDE * Long.SIZE;

    private static final int FIELDS = 4;
    private static final int CACHE_LINE_BYTES = 64;

    /** For each row: the first and the last difference; the runs' lengths; the bits' first word and their number. */
    private final int[] rows;

    private final long[] words;

    /** Writes by way of {@code spare}. */
    CodedRows(Matches matches, Layout layout, CodeBook.PaintCode code, Bits spare) {
        rows = new int[FIELDS * matches.block.rows];
        spare.clear(MOST_BITS);
        for (int row = 0; row < matches.block.rows; row++) {
            codeRow(matches, row, layout, code, spare);
        }
        words = spare.words();
    }

    private void codeRow(Matches matches, int row, Layout layout, CodeBook.PaintCode code, Bits out) {
        Differences block = matches.block;
        int begun = out.length();
        int at = matches.starts[row];
        for (int match = matches.firstOf(row); match < matches.firstOf(row + 1); match++) {
            putLiterals(block, at, matches.start(match), code, out);
            out.put(code.all().match(matches.pixels(match) * layout.pixelBytes(), matches.distance(match)));
            at = matches.start(match) + matches.pixels(match);
        }
        putLiterals(block, at, matches.ends[row], code, out);
        int first = Matches.first(row);
        int last = row * Patch.SIDE + block.across;
        rows[FIELDS * row] = block.values[first];
        rows[FIELDS * row + 1] = block.values[last - 1];
        rows[FIELDS * row + 2] = (matches.starts[row] - first) << Short.SIZE | (last - matches.ends[row]);
        rows[FIELDS * row + 3] = (begun / Long.SIZE) << Short.SIZE | (out.length() - begun);
        out.pad(Long.SIZE);
    }

    private static void putLiterals(Differences block, int start, int end, CodeBook.PaintCode code, Bits out) {
        int at = start;
        while (at < end) {
            at = code.small().put(block.kinds, at, end, out);
            for (int stop = Math.min(end, at + SmallPixels.GROUP); at < stop; at++) {
                out.put(code.all().pixel(block.values[at]));
            }
        }
    }

    @Override
    public void putRow(int row, RunWriter out) {
        int runs = rows[FIELDS * row + 2];
        int bits = rows[FIELDS * row + 3];
        out.repeat(rows[FIELDS * row], runs >>> Short.SIZE);
        if ((char) bits != 0) {
            out.after().coded(words, bits >>> Short.SIZE, (char) bits);
        }
        out.repeat(rows[FIELDS * row + 1], (char) runs);
    }

    /**
     * Reads a word of each cache line and returns their sum. A band takes a row from each block in turn, and would otherwise wait for
     * memory at every row of one that was coded some pictures ago.
     */
    long prefetch() {
        long sum = 0;
        for (int at = 0; at < words.length; at += CACHE_LINE_BYTES / Long.BYTES) {
            sum += words[at];
        }
        for (int at = 0; at < rows.length; at += CACHE_LINE_BYTES / Integer.BYTES) {
            sum += rows[at];
        }
        return sum;
    }

    boolean isLike(CodedRows other) {
        return Arrays.equals(rows, other.rows) && Arrays.equals(words, other.words);
    }

    /** Roughly how much of the heap it takes. */
    int bytes() {
        return Integer.BYTES * rows.length + Long.BYTES * words.length;
    }
}
