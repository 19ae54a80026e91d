package org.pegbar.assist.cleanup;

/** What to do with a large area that may have been drawn, and may be only a shadow, the sheet or the table. */
public enum Doubtful {
    KEEP,
    REMOVE
}
