package org.pegbar.commands.edit;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.pegbar.io.FileFault;
import org.pegbar.io.Staging;
import org.pegbar.timing.Refusal;

/**
 * Tells the user's business from Pegbar's own faults. A refusal or a fault of a file is put in words; anything else is a
 * bug, and its trace is kept in the user's folder, newest first.
 */
public final class BugLog {
    /** The oldest traces are dropped to stay within this many characters. */
    static final int LONGEST = 200_000;

    private static final String HEADING = "=== ";

    private BugLog() {}

    public static Path file() {
        return UserFolder.path().resolve("bugs.log");
    }

    public static boolean isBug(Throwable failure) {
        return switch (FileFault.unwrapped(failure)) {
            case Refusal _, IOException _, InvalidPathException _ -> false;
            case CancellationException _, InterruptedException _, OutOfMemoryError _ -> false;
            default -> true;
        };
    }

    /** What the window says of a failure. A bug is logged first. */
    public static String explain(Throwable failure) {
        return isBug(failure) ? logged(failure, "Help › Bug log") : FileFault.explain(failure);
    }

    /** What the command line says of a failure. A bug is logged first, and takes one line. */
    public static String explainWithHint(Throwable failure) {
        return isBug(failure) ? logged(failure, file().toString()) : FileFault.explainWithHint(failure);
    }

    /** The whole log, which is empty until there has been a bug. */
    public static String read() throws IOException {
        return Files.exists(file()) ? new String(Files.readAllBytes(file()), StandardCharsets.UTF_8) : "";
    }

    private static String logged(Throwable bug, String place) {
        String summary = "this is a bug in Pegbar ("
                + FileFault.unwrapped(bug).toString().lines().findFirst().orElse("") + ")";
        try {
            add(bug);
            return summary + "; the details are in " + place;
        } catch (IOException unwritable) {
            return summary + "; it could not be logged: " + FileFault.explain(unwritable);
        }
    }

    private static synchronized void add(Throwable bug) throws IOException {
        StringWriter trace = new StringWriter();
        bug.printStackTrace(new PrintWriter(trace));
        String earlier = read();
        // A bug in painting comes back many times a second, and would push its own first cause out of the log.
        if (earlier.startsWith(trace.toString(), earlier.indexOf('\n') + 1)) {
            return;
        }
        String all = heading() + trace + "\n" + earlier;
        int lastThatFits = all.lastIndexOf("\n" + HEADING, LONGEST - 1);
        String kept = all.length() <= LONGEST ? all : all.substring(0, lastThatFits < 0 ? LONGEST : lastThatFits);
        Staging.write(file(), fresh -> Files.write(fresh, kept.getBytes(StandardCharsets.UTF_8)));
    }

    private static String heading() {
        return HEADING + Instant.now().truncatedTo(ChronoUnit.SECONDS)
                + ", Pegbar "
                + Objects.requireNonNullElse(BugLog.class.getPackage().getImplementationVersion(), "(unpackaged)")
                + ", Java " + Runtime.version() + ", " + System.getProperty("os.name") + " "
                + System.getProperty("os.arch") + "\n";
    }
}
