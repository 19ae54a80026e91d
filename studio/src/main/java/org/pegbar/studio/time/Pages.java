package org.pegbar.studio.time;

import java.util.function.Supplier;
import org.pegbar.io.FileNames;
import org.pegbar.io.diagram.Page;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.form.Choosers;

/** Asks where a chart or a verdict is to go, and writes it in the background. */
final class Pages {
    private Pages() {}

    static void save(Desk desk, String title, String suggestedName, Supplier<Page> page) {
        Choosers.of(desk)
                .save(title, suggestedName)
                .ifPresent(file -> desk.start(
                        title,
                        (_, _) -> {
                            page.get().write(file);
                            return file;
                        },
                        written -> desk.say("Wrote " + FileNames.name(written))));
    }
}
