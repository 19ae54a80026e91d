package org.pegbar.io.png;

import java.util.Arrays;
import org.pegbar.cel.picture.Patch;

/** The rows of a block of drawn art, as runs and matches. They are so few that they can be coded again for each frame. */
final class TokenRows implements BlockRows {
    /** Where each row's tokens start, and the last one's end. */
    private final int[] starts;

    /** Two numbers each: a run's pixels and its difference, or a match's bytes, made negative, and its distance. */
    private int[] tokens;

    private int length;

    TokenRows(Matches matches, Layout layout) {
        int rows = matches.block.rows;
        starts = new int[rows + 1];
        tokens = new int[2 * (matches.literals() + matches.count() + 2 * rows)];
        for (int row = 0; row < rows; row++) {
            addRow(matches, row, layout);
            starts[row + 1] = length;
        }
        tokens = Arrays.copyOf(tokens, length);
    }

    private void addRow(Matches matches, int row, Layout layout) {
        int[] values = matches.block.values;
        int at = matches.starts[row];
        add(at - Matches.first(row), values[Matches.first(row)]);
        for (int match = matches.firstOf(row); match < matches.firstOf(row + 1); match++) {
            boolean followsLiteral = at < matches.start(match);
            addLiterals(values, at, matches.start(match));
            if (followsLiteral && matches.distance(match) == layout.pixelBytes()) {
                tokens[length - 2] += matches.pixels(match);
            } else {
                add(-matches.pixels(match) * layout.pixelBytes(), matches.distance(match));
            }
            at = matches.start(match) + matches.pixels(match);
        }
        addLiterals(values, at, matches.ends[row]);
        int last = row * Patch.SIDE + matches.block.across;
        add(last - matches.ends[row], values[last - 1]);
    }

    private void addLiterals(int[] values, int start, int end) {
        for (int at = start; at < end; at++) {
            add(1, values[at]);
        }
    }

    private void add(int count, int value) {
        if (count != 0) {
            tokens[length++] = count;
            tokens[length++] = value;
        }
    }

    @Override
    public void putRow(int row, RunWriter out) {
        int at = starts[row];
        while (at < starts[row + 1]) {
            int count = tokens[at++];
            if (count > 0) {
                out.repeat(tokens[at++], count);
            } else {
                out.after().match(-count, tokens[at++]);
            }
        }
    }

    /** Whether its rows have three tokens each or more, on average. */
    boolean isBusy() {
        return tokens.length >= 2 * 3 * starts.length;
    }

    boolean isLike(TokenRows other) {
        return Arrays.equals(starts, other.starts) && Arrays.equals(tokens, other.tokens);
    }

    /** Roughly how much of the heap it takes. */
    int bytes() {
        return Integer.BYTES * (starts.length + tokens.length);
    }
}
