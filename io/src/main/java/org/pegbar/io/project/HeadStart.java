package org.pegbar.io.project;

import org.sqlite.SQLiteConfig;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** The libraries that read a project take a tenth of a second to set themselves up, which another core can do meanwhile. */
public final class HeadStart {
    private HeadStart() {}

    /** For a program that has just started, and will open a project when it has read its command line. */
    public static void begin() {
        Thread.ofPlatform().name("head start").daemon().start(HeadStart::setUp);
    }

    private static void setUp() {
        var _ = new SQLiteConfig();
        new JsonFactory().createParser(ObjectReadContext.empty(), new byte[0]).close();
    }
}
