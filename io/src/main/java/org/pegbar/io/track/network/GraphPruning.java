package org.pegbar.io.track.network;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Takes an output out of a TensorFlow Lite model, with the operators that serve it alone, since the interpreter runs all that
 * it is given. The file is a FlatBuffer, whose vectors can be shortened where they lie.
 */
final class GraphPruning {
    /** The numbers of fields in the tables of TensorFlow Lite's {@code schema.fbs}. */
    private static final int MODEL_SUBGRAPHS = 2;

    private static final int SUBGRAPH_OUTPUTS = 2;
    private static final int SUBGRAPH_OPERATORS = 3;
    private static final int OPERATOR_INPUTS = 1;
    private static final int OPERATOR_OUTPUTS = 2;

    private final ByteBuffer file;

    private GraphPruning(byte[] model) {
        file = ByteBuffer.wrap(model).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Changes a model in place. The outputs after the one that is dropped move up by one. */
    static void drop(byte[] model, int output) {
        new GraphPruning(model).drop(output);
    }

    private void drop(int output) {
        int graph = tables(vector(target(0), MODEL_SUBGRAPHS)).getFirst();
        List<Integer> outputs = new ArrayList<>(numbers(vector(graph, SUBGRAPH_OUTPUTS)));
        outputs.remove(/* index */ output);
        write(vector(graph, SUBGRAPH_OUTPUTS), outputs);

        // Operators are in the order in which they run, so one pass backwards finds all that the outputs need.
        int operators = vector(graph, SUBGRAPH_OPERATORS);
        Set<Integer> needed = new HashSet<>(outputs);
        List<Integer> kept = new ArrayList<>();
        for (int operator : tables(operators).reversed()) {
            if (numbers(vector(operator, OPERATOR_OUTPUTS)).stream().anyMatch(needed::contains)) {
                needed.addAll(numbers(vector(operator, OPERATOR_INPUTS)));
                kept.addFirst(operator);
            }
        }
        write(
                operators,
                IntStream.range(0, kept.size())
                        .mapToObj(index -> kept.get(index) - slot(operators, index))
                        .toList());
    }

    /** Where the offset at some place leads. */
    private int target(int place) {
        return place + file.getInt(place);
    }

    /** A table starts with the way back to a list of where its fields are, which has two sizes before them. */
    private int vector(int table, int field) {
        int fields = table - file.getInt(table);
        return target(table + file.getChar(fields + Short.BYTES * (2 + field)));
    }

    /** A vector starts with its length. */
    private static int slot(int vector, int index) {
        return vector + Integer.BYTES * (1 + index);
    }

    private IntStream slots(int vector) {
        return IntStream.range(0, file.getInt(vector)).map(index -> slot(vector, index));
    }

    private List<Integer> numbers(int vector) {
        return slots(vector).mapToObj(file::getInt).toList();
    }

    private List<Integer> tables(int vector) {
        return slots(vector).mapToObj(this::target).toList();
    }

    private void write(int vector, List<Integer> numbers) {
        file.position(vector).putInt(numbers.size());
        numbers.forEach(file::putInt);
    }
}
