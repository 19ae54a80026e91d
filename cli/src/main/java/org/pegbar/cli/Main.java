package org.pegbar.cli;

import java.io.Console;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.pegbar.commands.edit.BugLog;
import org.pegbar.io.project.HeadStart;
import org.pegbar.io.project.ProjectFile;

/** The program's entry. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(run(System.out, arguments));
    }

    /** Does all that the program does, short of ending it, and returns its exit status. */
    public static int run(PrintStream out, String... arguments) {
        if (Arrays.stream(arguments).anyMatch(word -> word.endsWith("." + ProjectFile.EXTENSION))) {
            HeadStart.begin();
        }
        if (arguments.length > 0 && Tasks.named(arguments[0]).isPresent()) {
            // Java's drawing would otherwise connect to DISPLAY, which over ssh or on a farm often names a screen long
            // gone.
            System.setProperty("java.awt.headless", "true");
        }
        // Java can tell only whether standard output is a terminal, so the launcher speaks for standard error.
        boolean terminal = Optional.ofNullable(System.getProperty("pegbar.terminal"))
                .map(Boolean::parseBoolean)
                .orElseGet(() -> Optional.ofNullable(System.console())
                        .filter(Console::isTerminal)
                        .isPresent());
        Thread.setDefaultUncaughtExceptionHandler(
                (_, failure) -> System.err.println("pegbar: " + BugLog.explainWithHint(failure)));
        return new Shell(out, System.err, terminal).run(List.of(arguments));
    }
}
