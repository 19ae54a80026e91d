package org.pegbar.studio.manual;

import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.UserAction;

/** The Help menu's ways into the manual. */
public final class ManualFeature {
    private ManualFeature() {}

    public static void install(Desk desk, ManualWindow manual) {
        desk.registry()
                .add(
                        UserAction.of("manual", "Help", "Manual", () -> whenRead(desk, manual, manual::open))
                                .withIcon("book-open-variant")
                                .withKeys("F1"),
                        UserAction.of(
                                        "tool-help",
                                        "Help",
                                        "Help on this tool",
                                        () -> desk.kit()
                                                .tool()
                                                .get()
                                                .map(Tool::name)
                                                .ifPresent(
                                                        tool -> whenRead(desk, manual, () -> manual.openOnTool(tool))))
                                .withIcon("help-circle-outline")
                                .withKeys("shift F1")
                                .enabledWhen(() -> desk.kit().tool().get().isPresent()));
    }

    private static void whenRead(Desk desk, ManualWindow manual, Runnable show) {
        desk.document().start("Open the manual", (_, _) -> manual.read(), _ -> show.run());
    }
}
