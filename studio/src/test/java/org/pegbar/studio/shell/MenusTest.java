package org.pegbar.studio.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.MenuElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.commands.manual.Manual;
import org.pegbar.studio.Driver;

class MenusTest {
    private static final Pattern NAMED_ITEM = Pattern.compile("\\*\\*([^*]+ › [^*]+)\\*\\*");

    /** What a screen of 768 pixels leaves under a title bar and the menu bar, and over a task bar. */
    private static final int ROOM_PX = 664;

    @TempDir
    Path folder;

    @Test
    void everyMenuFitsALaptopsScreenAndHasTheItemsThatTheManualNames() throws IOException {
        Map<String, Integer> heights = new LinkedHashMap<>();
        try (Driver user = Driver.open(folder, "new --size 320x180")) {
            user.act(() -> measure(user.studio().window().getJMenuBar(), "", heights));
        }
        heights.forEach((path, height) -> assertThat(height).as(path).isLessThanOrEqualTo(ROOM_PX));
        assertThat(namedInTheManual())
                .hasSizeGreaterThan(50)
                .filteredOn(path -> !heights.containsKey(path))
                .isEmpty();
    }

    /** Notes the height of each menu under this one, and zero for each item. */
    private static void measure(MenuElement parent, String path, Map<String, Integer> heights) {
        for (MenuElement element : parent.getSubElements()) {
            if (element instanceof JMenu menu) {
                Arrays.stream(menu.getMenuListeners()).forEach(listener -> listener.menuSelected(null));
                heights.put(path + menu.getText(), menu.getPopupMenu().getPreferredSize().height);
                measure(menu.getPopupMenu(), path + menu.getText() + " › ", heights);
            } else if (element instanceof JMenuItem item) {
                heights.put(path + item.getText(), 0);
            }
        }
    }

    private static List<String> namedInTheManual() throws IOException {
        List<String> named = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Manual.installed().folder())) {
            for (Path page :
                    files.filter(file -> file.toString().endsWith(".md")).toList()) {
                NAMED_ITEM
                        .matcher(Files.readString(page).replaceAll("\\s+", " "))
                        .results()
                        .forEach(match -> named.add(match.group(1)));
            }
        }
        return named;
    }
}
