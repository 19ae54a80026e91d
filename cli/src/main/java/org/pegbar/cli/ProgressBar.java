package org.pegbar.cli;

import java.io.PrintStream;
import java.util.function.LongSupplier;
import org.pegbar.cel.Progress;

/** One line on a terminal that shows how far a job has come and how long is left. Quick jobs show nothing. */
final class ProgressBar implements Progress, AutoCloseable {
    private static final int WIDTH = 30;
    private static final long REDRAW_NANOS = 150_000_000;

    private final PrintStream terminal;
    private final String title;
    private final LongSupplier nanos;
    private long stageBegan;
    private long stageTotal = -1;
    private long stageFirst;
    private long drawn;
    private int shownLength;

    ProgressBar(PrintStream terminal, String title, LongSupplier nanos) {
        this.terminal = terminal;
        this.title = title;
        this.nanos = nanos;
        drawn = nanos.getAsLong();
    }

    @Override
    public synchronized void reached(long done, long total) {
        long now = nanos.getAsLong();
        if (total != stageTotal || done < stageFirst) {
            stageBegan = now;
            stageTotal = total;
            stageFirst = done;
        }
        if (now - drawn >= REDRAW_NANOS) {
            drawn = now;
            show(title + " " + (total <= 0 || done > total ? done : bar(done, total) + timeLeft(done, total, now)));
        }
    }

    /** Prints a remark on a line of its own. */
    synchronized void interrupt(String remark) {
        close();
        terminal.println("pegbar: " + remark);
    }

    private static String bar(long done, long total) {
        int filled = (int) (done * WIDTH / total);
        return "[" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + done + "/" + total;
    }

    private String timeLeft(long done, long total, long now) {
        if (done == stageFirst) {
            return "";
        }
        long seconds = (long) Math.ceil((now - stageBegan) / 1e9 * (total - done) / (done - stageFirst));
        return "  %d:%02d left".formatted(seconds / 60, seconds % 60);
    }

    private void show(String line) {
        terminal.print("\r" + line + " ".repeat(Math.max(0, shownLength - line.length())));
        terminal.flush();
        shownLength = line.length();
    }

    @Override
    public synchronized void close() {
        if (shownLength > 0) {
            show("");
            terminal.print('\r');
        }
    }
}
