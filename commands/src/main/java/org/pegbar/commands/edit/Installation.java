package org.pegbar.commands.edit;

import java.nio.file.Path;

/** What comes with the program. The launchers say where it lies. */
public final class Installation {
    private Installation() {}

    /** Such as {@code examples} or {@code docs}. */
    public static Path folder(String name) {
        return Path.of(System.getProperty("pegbar.home", ""), name);
    }
}
