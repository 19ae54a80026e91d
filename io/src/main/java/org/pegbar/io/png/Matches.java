package org.pegbar.io.png;

import java.util.Arrays;
import org.pegbar.cel.compose.Thresholds;
import org.pegbar.cel.picture.Patch;

/**
 * Finds the repeats in one block's differences that are worth storing as matches. Drawn art is runs and recurring edges, and is
 * searched pixel by pixel; painted texture is passed over eight pixels at a time. A match never reaches into another block, but
 * the runs at each row's ends are kept apart, to be joined to those of the neighbours.
 */
final class Matches {
    private static final int SLOT_BITS = 10;
    private static final int GROUP = 8;

    /** Small differences cost a few bits each as they are, so a match must cover more of them to pay. */
    private static final int SHORTEST_SMALL_RUN = 4;

    private static final int SHORTEST_SMALL_REPEAT = 7;

    /** After so many pixels in a row that match nothing, as in grain or a photograph, fewer are tried. */
    private static final int PATIENCE = 24;

    /** After so many rows of texture with no match, only some rows are searched. */
    private static final int BARREN_ROWS = 3;

    private static final int SEARCHED_ROWS_APART = 5;

    private static final int SAMPLED_ROWS_APART = 3;

    final Differences block = new Differences();

    /** For each row, where its leading run ends and its trailing run starts. */
    final int[] starts = new int[Patch.SIDE];

    final int[] ends = new int[Patch.SIDE];

    private final int[] firsts = new int[Patch.SIDE + 1];

    /** Where the difference with each hash was last seen. The block's first pixel is never matched, so 0 is nowhere. */
    private final int[] seen = new int[1 << SLOT_BITS];

    private int[] found = new int[3 << 6];
    private int count;
    private int literals;
    private int covered;
    private int misses;
    private Layout layout = new Layout(0, 3);

    int count() {
        return count;
    }

    /** How many pixels are in no run or match. */
    int literals() {
        return literals;
    }

    /** The first match that is not above a row. */
    int firstOf(int row) {
        return firsts[row];
    }

    /** Where a match starts in the block. */
    int start(int match) {
        return found[3 * match];
    }

    int pixels(int match) {
        return found[3 * match + 1];
    }

    /** How far back its source is, in bytes. */
    int distance(int match) {
        return found[3 * match + 2];
    }

    /** Where the pixels of a row start that its block can code. */
    static int first(int row) {
        return Math.max(1, row * Patch.SIDE);
    }

    void find(Patch patch, int across, int rows, Layout layout) {
        this.layout = layout;
        block.read(patch, across, rows, layout);
        Arrays.fill(seen, 0);
        count = 0;
        literals = 0;
        misses = 0;
        int barren = 0;
        for (int row = 0; row < rows; row++) {
            int before = count;
            starts[row] = first(row);
            ends[row] = row * Patch.SIDE + across;
            if (barren < BARREN_ROWS || barren % SEARCHED_ROWS_APART == 0) {
                findInRow(row);
            }
            firsts[row + 1] = count;
            literals += ends[row] - starts[row];
            barren = count == before && 2 * (ends[row] - starts[row]) > Patch.SIDE ? barren + 1 : 0;
        }
    }

    private void findInRow(int row) {
        int[] values = block.values;
        int first = starts[row];
        int last = ends[row];
        int start = first;
        int end = last;
        if (last - first >= SHORTEST_SMALL_RUN && startsRun(values, first)) {
            start += 1 + agreement(first + 1, first, last);
        }
        if (last - start >= SHORTEST_SMALL_RUN && startsRun(values, last - SHORTEST_SMALL_RUN)) {
            end = runStart(values, start, last);
        }
        starts[row] = start;
        ends[row] = end;
        covered = start;
        for (int at = passTexture(start, end); at < end; at = passTexture(at, end)) {
            at = search(at, first, end);
        }
    }

    private static boolean startsRun(int[] values, int at) {
        int value = values[at];
        return ((values[at + 1] ^ value) | (values[at + 2] ^ value) | (values[at + 3] ^ value)) == 0;
    }

    private static int runStart(int[] values, int from, int end) {
        int at = end - 1;
        while (at > from && values[at - 1] == values[end - 1]) {
            at--;
        }
        return at;
    }

    /** Passes over groups of small differences that are neither a run nor a repeat of the dither. */
    private int passTexture(int from, int end) {
        int[] kinds = block.kinds;
        int at = from;
        for (; at + GROUP <= end; at += GROUP) {
            int kind = kinds[at];
            int varies = (kinds[at + 1] ^ kind)
                    | (kinds[at + 2] ^ kind)
                    | (kinds[at + 3] ^ kind)
                    | (kinds[at + 4] ^ kind)
                    | (kinds[at + 5] ^ kind)
                    | (kinds[at + 6] ^ kind)
                    | (kinds[at + 7] ^ kind);
            if ((varies | kind) >= Differences.LARGE || varies == 0 || repeatsDither(kinds, at)) {
                break;
            }
        }
        return at;
    }

    private static boolean repeatsDither(int[] kinds, int at) {
        int back = Math.max(0, at - Thresholds.PERIOD);
        return ((kinds[back] ^ kinds[at])
                                | (kinds[back + 1] ^ kinds[at + 1])
                                | (kinds[back + 3] ^ kinds[at + 3])
                                | (kinds[back + 4] ^ kinds[at + 4])
                                | (kinds[back + 6] ^ kinds[at + 6])
                                | (kinds[back + 7] ^ kinds[at + 7]))
                        == 0
                && at % Patch.SIDE >= Thresholds.PERIOD;
    }

    /** Looks at each pixel of about one group, and returns where it stopped. */
    private int search(int from, int first, int end) {
        int at = from;
        while (at < Math.min(end, from + GROUP)) {
            at = block.kinds[at] == Differences.LARGE ? probeLarge(at, first, end) : probeSmall(at, first, end);
        }
        return Math.min(at, end);
    }

    private int probeSmall(int at, int first, int end) {
        int run = at > first ? agreement(at, at - 1, end) : 0;
        int back = at - Thresholds.PERIOD;
        int repeat = back >= first && at + run < end ? agreement(at, back, end) : 0;
        if (repeat >= run + SHORTEST_SMALL_REPEAT) {
            return add(at, repeat, back, first);
        }
        return run >= SHORTEST_SMALL_RUN ? add(at, run, at - 1, first) : at + Math.max(1, run);
    }

    private int probeLarge(int at, int first, int end) {
        int[] values = block.values;
        int run = at > first ? agreement(at, at - 1, end) : 0;
        int slot = (values[at] * 0x9e3779b1) >>> (Integer.SIZE - SLOT_BITS);
        int source = seen[slot];
        seen[slot] = at;
        if (source != 0 && values[source] == values[at] && bytesBack(at, source) <= DeflateCode.FARTHEST_MATCH) {
            int repeat = agreement(at, source, Math.min(end, at + block.across - source % Patch.SIDE));
            if (repeat > run + Integer.signum(run)) {
                return add(at, repeat, source, first(source / Patch.SIDE));
            }
        }
        return run > 0 ? add(at, run, at - 1, first) : at + 1 + Math.min(GROUP, misses++ / PATIENCE);
    }

    private int bytesBack(int at, int source) {
        return (at / Patch.SIDE - source / Patch.SIDE) * layout.stride()
                + (at % Patch.SIDE - source % Patch.SIDE) * layout.pixelBytes();
    }

    /** How many pixels from a place on equal those from a source on. */
    private int agreement(int at, int source, int end) {
        int[] values = block.values;
        if (values[at] != values[source]) {
            return 0;
        }
        int differs = Arrays.mismatch(values, at, end, values, source, source + end - at);
        return differs < 0 ? end - at : differs;
    }

    /** Takes in the literals before a match that agree too, as far as its source's row goes, and returns where it ends. */
    private int add(int at, int pixels, int source, int sourceFirst) {
        int[] values = block.values;
        int earlier = 0;
        while (at - earlier > covered
                && source - earlier > sourceFirst
                && values[at - earlier - 1] == values[source - earlier - 1]) {
            earlier++;
        }
        if (3 * count == found.length) {
            found = Arrays.copyOf(found, 2 * found.length);
        }
        found[3 * count] = at - earlier;
        found[3 * count + 1] = pixels + earlier;
        found[3 * count++ + 2] = bytesBack(at, source);
        literals -= pixels + earlier;
        misses = 0;
        covered = at + pixels;
        return covered;
    }

    /** Judges the literals by one from each of some rows. */
    Census census() {
        Census census = new Census();
        census.add(Census.MATCHES, count);
        for (int row = 0; row < block.rows; row += SAMPLED_ROWS_APART) {
            countRow(row, census);
        }
        return census;
    }

    private void countRow(int row, Census census) {
        int weight = Math.min(SAMPLED_ROWS_APART, block.rows - row);
        int literals = ends[row] - starts[row];
        if (literals == 0) {
            census.add(Census.RUNS, weight);
            return;
        }
        for (int match = firstOf(row); match < firstOf(row + 1); match++) {
            literals -= pixels(match);
        }
        int at = starts[row] + literals * (5 * row % Patch.SIDE) / Patch.SIDE;
        for (int match = firstOf(row); match < firstOf(row + 1) && at >= start(match); match++) {
            at += pixels(match);
        }
        if (literals > 0) {
            census.addPixel(block.values[at], weight * literals, layout);
        }
    }
}
