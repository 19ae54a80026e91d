package org.pegbar.assist.colouring.match;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.colouring.score.Ballot;
import org.pegbar.assist.colouring.score.Perceptron;

/** Tables of numbers for {@code assist/training/train.py} to learn from. */
public final class Lesson {
    private final List<float[][]> tables = new ArrayList<>();

    /** How right a candidate is. */
    @FunctionalInterface
    public interface Marking {
        /** 0 for wrong, 1 for the right paint and 2 for the very piece, or less than 0 to leave the part out. */
        int mark(int part, int candidate);
    }

    synchronized void add(float[]... columns) {
        tables.add(columns);
    }

    /** Adds a ballot's clues, after a column of parts and one of marks. */
    public void add(Ballot ballot, Marking marking) {
        float[] parts = new float[ballot.size()];
        float[] marks = new float[ballot.size()];
        for (int row = 0; row < parts.length; row++) {
            parts[row] = ballot.part(row);
            marks[row] = marking.mark(ballot.part(row), ballot.candidate(row));
        }
        int[] kept =
                IntStream.range(0, marks.length).filter(row -> marks[row] >= 0).toArray();
        if (kept.length > 0) {
            add(Stream.concat(Stream.of(parts, marks), Arrays.stream(ballot.columns()))
                    .map(column -> only(column, kept))
                    .toArray(float[][]::new));
        }
    }

    private static float[] only(float[] column, int[] rows) {
        float[] kept = new float[rows.length];
        for (int i = 0; i < rows.length; i++) {
            kept[i] = column[rows[i]];
        }
        return kept;
    }

    /** Has the network of this name trained on it and written to a folder. The variable {@code PYTHON} names the interpreter. */
    public Perceptron teach(String name, Path folder) throws IOException, InterruptedException {
        Path file = folder.resolve(name + ".lesson");
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            for (float[][] table : tables) {
                out.writeFloat(table.length);
                out.writeFloat(table[0].length);
                for (float[] column : table) {
                    ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * column.length);
                    bytes.asFloatBuffer().put(column);
                    out.write(bytes.array());
                }
            }
        }
        Path weights = folder.resolve(name + ".weights");
        String python = System.getenv().getOrDefault("PYTHON", "python3");
        if (new ProcessBuilder(python, "assist/training/train.py", file.toString(), weights.toString())
                        .inheritIO()
                        .start()
                        .waitFor()
                != 0) {
            throw new IOException("training " + name + " failed");
        }
        return Perceptron.read(Files.readAllBytes(weights));
    }
}
