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
                        UserAction.of("manual", "Help", "Manual", manual::open)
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
                                                .ifPresent(manual::openOnTool))
                                .withIcon("help-circle-outline")
                                .withKeys("shift F1")
                                .enabledWhen(() -> desk.kit().tool().get().isPresent()));
    }
}
