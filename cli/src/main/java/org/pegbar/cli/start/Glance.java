package org.pegbar.cli.start;

import java.io.IOException;

/** Does the commands that are over in a moment, so that Java can cache just the classes that they need. */
public final class Glance {
    private Glance() {}

    /** Takes the sample project that the {@link Rehearsal} left, with a line drawing beside it. */
    public static void main(String[] arguments) throws IOException {
        Rehearsal.run("info", arguments[0]);
        Rehearsal.run("info", arguments[0], "--json");
        Rehearsal.run("spacing", "fall", "--height", "4ft", "--json");
        Rehearsal.run("render", "--help");
        Rehearsal.run("--help");
        Rehearsal.fill(arguments[0]);
    }
}
