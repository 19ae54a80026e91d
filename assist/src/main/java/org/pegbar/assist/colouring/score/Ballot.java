package org.pegbar.assist.colouring.score;

import java.util.Arrays;

/** The candidates for each part of one drawing, a row each, with the clues that speak for them. A part's rows are together. */
public final class Ballot {
    private static final int FIRST_ROOM = 256;
    private static final int MOST_CLUES = 96;

    private final int drawing;
    private int[] parts = new int[FIRST_ROOM];
    private int[] candidates = new int[FIRST_ROOM];
    private int size;

    /** Row after row. Each row makes room for all its clues, so adding one is a single store. */
    private float[] clues = new float[FIRST_ROOM * MOST_CLUES];

    private int filled;

    /** Takes a number by which training can tell the drawing. */
    public Ballot(int drawing) {
        this.drawing = drawing;
    }

    /** Starts a row. Every row must then be given the same clues in the same order. */
    public Ballot row(int part, int candidate) {
        if (size == parts.length) {
            parts = Arrays.copyOf(parts, 2 * size);
            candidates = Arrays.copyOf(candidates, 2 * size);
        }
        if (filled + MOST_CLUES > clues.length) {
            clues = Arrays.copyOf(clues, 2 * clues.length);
        }
        parts[size] = part;
        candidates[size++] = candidate;
        return this;
    }

    public Ballot clue(double strength) {
        clues[filled++] = (float) strength;
        return this;
    }

    public Ballot clue(boolean holds) {
        return clue(holds ? 1 : 0);
    }

    public Ballot clues(float[] strengths) {
        return append(strengths, 0, strengths.length);
    }

    /** Gives this row all the clues of a row of another ballot. */
    public Ballot cluesOf(Ballot other, int row) {
        return append(other.clues, row * other.width(), other.width());
    }

    private Ballot append(float[] strengths, int from, int count) {
        System.arraycopy(strengths, from, clues, filled, count);
        filled += count;
        return this;
    }

    private int width() {
        return size == 0 ? 0 : filled / size;
    }

    public int drawing() {
        return drawing;
    }

    public int size() {
        return size;
    }

    public int part(int row) {
        return parts[row];
    }

    public int candidate(int row) {
        return candidates[row];
    }

    /** One array a clue. */
    public float[][] columns() {
        float[][] columns = new float[width()][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < columns.length; column++) {
                columns[column][row] = clues[row * columns.length + column];
            }
        }
        return columns;
    }

    /** The chance of each row. What a part's rows leave short of 1 is the chance that none is right. */
    public float[] chances(float[] scores) {
        float[] chances = new float[size];
        for (int first = 0, end = 0; first < size; first = end) {
            float best = 0;
            for (; end < size && parts[end] == parts[first]; end++) {
                best = Math.max(best, scores[end]);
            }
            double total = Math.exp(-best);
            for (int row = first; row < end; row++) {
                chances[row] = (float) Math.exp(scores[row] - best);
                total += chances[row];
            }
            for (int row = first; row < end; row++) {
                chances[row] /= (float) total;
            }
        }
        return chances;
    }
}
