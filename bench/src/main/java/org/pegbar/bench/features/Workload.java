package org.pegbar.bench.features;

import java.io.IOException;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One feature's work, at any size.
 *
 * @param small how many units the small input has
 * @param inputs makes the files that it reads, which is not timed
 * @param script its lines for so many units, which are kept as {@code work.peg}; none if it has only subcommands
 * @param calls its command lines
 */
record Workload(String name, int small, String units, Step inputs, IntFunction<String> script, Step calls) {
    static final Step NO_INPUTS = (_, _) -> {};
    static final IntFunction<String> NO_SCRIPT = _ -> "";

    /** Work in a folder, for so many units. */
    interface Step {
        void take(WorkFolder folder, int count) throws IOException;
    }

    /** A feature that reads no files, and whose script is run and then rendered. */
    static Workload scripted(String name, int small, String units, IntFunction<String> script) {
        return new Workload(name, small, units, NO_INPUTS, script, runAnd("render work.pegbar -o frames/####.png"));
    }

    /** Runs the script into {@code work.pegbar}, and then some more command lines. */
    static Step runAnd(String... lines) {
        return (folder, _) -> {
            folder.pegbar("run work.peg -o work.pegbar");
            for (String line : lines) {
                folder.pegbar(line);
            }
        };
    }

    /** Some lines for each number from 1. */
    static String each(int count, IntFunction<String> lines) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(lines)
                .map(text -> text.stripTrailing() + "\n")
                .collect(Collectors.joining());
    }
}
