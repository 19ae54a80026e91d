package org.pegbar.commands.declare;

/** A command or task was asked for wrongly, as opposed to failing at its job. */
public final class Misuse extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public Misuse(String message) {
        super(message);
    }
}
