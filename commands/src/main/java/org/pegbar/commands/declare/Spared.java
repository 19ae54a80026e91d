package org.pegbar.commands.declare;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Keeps a task's output off its input. */
public final class Spared {
    private Spared() {}

    /** Refuses an output that is the input, by whatever name. */
    public static void check(Path input, Path output) throws IOException {
        if (Files.exists(input) && Files.exists(output) && Files.isSameFile(input, output)) {
            throw new Misuse("writing there would change the input " + input + "; write somewhere else");
        }
    }
}
