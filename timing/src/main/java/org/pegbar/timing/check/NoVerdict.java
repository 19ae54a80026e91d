package org.pegbar.timing.check;

/** Says why there is nothing to judge. */
public final class NoVerdict extends RuntimeException {
    private static final long serialVersionUID = 1;

    public NoVerdict(String reason) {
        super(reason);
    }
}
