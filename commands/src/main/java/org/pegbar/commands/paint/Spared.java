package org.pegbar.commands.paint;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.pegbar.commands.declare.Misuse;

/** Keeps a task's output off its input. */
final class Spared {
    private Spared() {}

    static void check(Path input, Path output) throws IOException {
        if (Files.exists(input) && Files.exists(output) && Files.isSameFile(input, output)) {
            throw new Misuse("writing " + output + " would replace the input; give -o another name");
        }
    }
}
