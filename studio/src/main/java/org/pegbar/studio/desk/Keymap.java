package org.pegbar.studio.desk;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import javax.swing.KeyStroke;
import org.pegbar.studio.widget.SystemInput;

/** Which keys run which actions: the defaults, under the user's changes. */
public final class Keymap {
    private static final String PREFIX = "keys.";
    private static final Map<Integer, String> SIGNS = Map.of(
            KeyEvent.VK_COMMA,
            ",",
            KeyEvent.VK_PERIOD,
            ".",
            KeyEvent.VK_OPEN_BRACKET,
            "[",
            KeyEvent.VK_CLOSE_BRACKET,
            "]",
            KeyEvent.VK_EQUALS,
            "=",
            KeyEvent.VK_MINUS,
            "-",
            KeyEvent.VK_SLASH,
            "/");

    private final Preferences preferences;

    Keymap(Preferences preferences) {
        this.preferences = preferences;
    }

    public List<KeyStroke> keys(UserAction action) {
        return preferences
                .get(PREFIX + action.id())
                .map(chosen -> Arrays.stream(chosen.split(";")))
                .orElseGet(() -> action.keys().stream().map(SystemInput::key))
                .map(KeyStroke::getKeyStroke)
                .filter(Objects::nonNull)
                .toList();
    }

    /** Gives a key to one action alone, and returns those that lose it. */
    public List<UserAction> assign(KeyStroke key, UserAction action, List<UserAction> all) {
        List<UserAction> losers = all.stream()
                .filter(other -> !other.id().equals(action.id()) && keys(other).contains(key))
                .toList();
        losers.forEach(loser -> set(
                loser, keys(loser).stream().filter(other -> !other.equals(key)).toList()));
        set(action, List.of(key));
        return losers;
    }

    public void set(UserAction action, List<KeyStroke> keys) {
        preferences.put(
                PREFIX + action.id(), keys.stream().map(KeyStroke::toString).collect(Collectors.joining(";")));
    }

    public void restoreDefaults() {
        preferences.forget(PREFIX);
    }

    /** An action's keys as people write them, or nothing. */
    public String describe(UserAction action) {
        return keys(action).stream().map(Keymap::describe).collect(Collectors.joining("  or  "));
    }

    /** The key as a menu should show it, since Swing would spell = as "Equals". */
    static KeyStroke forMenu(KeyStroke key) {
        String sign = SIGNS.get(key.getKeyCode());
        return sign == null ? key : KeyStroke.getKeyStroke(Character.valueOf(sign.charAt(0)), key.getModifiers());
    }

    public static String describe(KeyStroke key) {
        String held = InputEvent.getModifiersExText(key.getModifiers());
        return (held.isEmpty() ? "" : held + "+")
                + SIGNS.getOrDefault(key.getKeyCode(), KeyEvent.getKeyText(key.getKeyCode()));
    }
}
