package org.pegbar.studio.shell;

import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Preferences;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.form.FormFeature;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Watched;

/** The command search, the keys, the theme and the bug log. */
public final class HabitsFeature {
    private static final String THEME = "theme";

    private HabitsFeature() {}

    public static Theme theme(Preferences preferences) {
        return preferences.get(THEME, Theme::valueOf).orElse(Theme.DARK);
    }

    public static void install(Desk desk) {
        Watched<Theme> theme = desk.state().setting(THEME, theme(desk.preferences()), Theme::valueOf);
        theme.watch(() -> theme.get().apply());
        desk.registry()
                .add(
                        UserAction.toggle(
                                        "light-theme",
                                        "Window",
                                        "Light theme",
                                        theme.part(Theme.LIGHT::equals, (_, light) -> light ? Theme.LIGHT : Theme.DARK))
                                .withIcon("theme-light-dark"),
                        UserAction.of(
                                        "search-commands",
                                        "Help",
                                        "Search commands…",
                                        () -> CommandSearch.open(
                                                desk.registry(),
                                                desk.notices(),
                                                FormFeature.dialogs(desk),
                                                FormFeature.forms(desk)))
                                .withIcon("magnify")
                                .withKeys("ctrl K", "ctrl shift P"),
                        UserAction.of(
                                        "keys",
                                        "Help",
                                        "Keys…",
                                        () -> KeysDialog.open(desk.registry(), FormFeature.dialogs(desk)))
                                .withIcon("keyboard-outline")
                                .withKeys("ctrl SLASH"),
                        UserAction.of(
                                "bug-log",
                                "Help",
                                "Bug log…",
                                () -> BugLogDialog.open(FormFeature.dialogs(desk), desk.notices())));
    }
}
