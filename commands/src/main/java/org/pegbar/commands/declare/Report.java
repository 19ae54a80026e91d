package org.pegbar.commands.declare;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What a task found or made.
 *
 * @param text for a person; may be empty
 * @param facts for {@code --json}: maps, lists, records, strings, numbers and optionals, where empty is null
 */
public record Report(String text, Map<String, Object> facts) {
    /** The report of a task whose result is a file, and which has nothing more to say. */
    public static Report wrote(Path output) {
        return of("").with("output", output.toString());
    }

    public static Report of(String text) {
        return new Report(text, Map.of());
    }

    /** With one more fact, after the others. */
    public Report with(String name, Object fact) {
        Map<String, Object> more = new LinkedHashMap<>(facts);
        more.put(name, fact);
        return new Report(text, more);
    }
}
