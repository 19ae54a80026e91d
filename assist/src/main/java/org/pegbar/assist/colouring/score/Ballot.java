package org.pegbar.assist.colouring.score;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The candidates for each part of one drawing, a row each, with the clues that speak for them. A part's rows are together. */
public final class Ballot {
    private static final int FIRST_ROOM = 256;

    private final int drawing;
    private final List<float[]> columns = new ArrayList<>();
    private int[] parts = new int[FIRST_ROOM];
    private int[] candidates = new int[FIRST_ROOM];
    private int size;
    private int column;

    /** Takes a number by which training can tell the drawing. */
    public Ballot(int drawing) {
        this.drawing = drawing;
    }

    /** Starts a row. Every row must then be given the same clues in the same order. */
    public Ballot row(int part, int candidate) {
        if (size == parts.length) {
            parts = Arrays.copyOf(parts, 2 * size);
            candidates = Arrays.copyOf(candidates, 2 * size);
            columns.replaceAll(clues -> Arrays.copyOf(clues, 2 * size));
        }
        parts[size] = part;
        candidates[size++] = candidate;
        column = 0;
        return this;
    }

    public Ballot clue(double strength) {
        if (column == columns.size()) {
            columns.add(new float[parts.length]);
        }
        columns.get(column++)[size - 1] = (float) strength;
        return this;
    }

    public Ballot clue(boolean holds) {
        return clue(holds ? 1 : 0);
    }

    public Ballot clues(float[] strengths) {
        for (float strength : strengths) {
            clue(strength);
        }
        return this;
    }

    /** Gives this row all the clues of a row of another ballot. */
    public Ballot cluesOf(Ballot other, int row) {
        for (float[] clues : other.columns) {
            clue(clues[row]);
        }
        return this;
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
        return columns.stream().map(clues -> Arrays.copyOf(clues, size)).toArray(float[][]::new);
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
