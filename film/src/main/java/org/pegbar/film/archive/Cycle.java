package org.pegbar.film.archive;

import java.util.List;

/** Lines of script under a name, to be repeated. */
public record Cycle(String name, List<String> lines) {
    public Cycle {
        lines = List.copyOf(lines);
    }
}
