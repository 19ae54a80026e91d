package org.pegbar.commands.manual;

import java.nio.file.Path;
import java.util.Optional;

/**
 * Where a link or a picture in the manual leads.
 *
 * @param anchor the heading there, as it is written after a {@code #}; empty for the top
 */
public record ManualLink(Path file, String anchor) {
    /** What a destination means in a page. An address, which names no file of the manual, gives nothing. */
    public static Optional<ManualLink> from(Path page, String destination) {
        if (destination.contains(":")) {
            return Optional.empty();
        }
        String[] parts = destination.split("#", 2);
        Path file = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]).normalize();
        return Optional.of(new ManualLink(file, parts.length > 1 ? parts[1] : ""));
    }
}
