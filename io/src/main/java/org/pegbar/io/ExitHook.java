package org.pegbar.io;

/** Something to do if the program ends, as by Ctrl-C, before this is closed. */
public final class ExitHook implements AutoCloseable {
    private final Thread thread;

    public ExitHook(Runnable atExit) {
        thread = new Thread(atExit);
        Runtime.getRuntime().addShutdownHook(thread);
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(thread);
        } catch (IllegalStateException _) {
            // The program is already ending, so the hook runs after all.
        }
    }
}
