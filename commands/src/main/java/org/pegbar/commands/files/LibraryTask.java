package org.pegbar.commands.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.declare.Report;
import org.pegbar.commands.declare.Task;
import org.pegbar.commands.declare.Values;
import org.pegbar.film.archive.Archive;
import org.pegbar.film.archive.Cycle;

@Declared(
        help = "Lists the layers, frames and scenes that are filed in a project, and its cycles.",
        examples = {"pegbar library film.pegbar", "pegbar library film.pegbar --search 'cloud sky'"})
public record LibraryTask(
        @Param(value = "a project or a script", positional = true)
        Path input,

        @Param(value = "list only what has all these words in its name, notes, caption or layers", label = "WORDS")
        Optional<String> search)
        implements Task {
    /** One thing in the list. */
    public record Entry(String kind, String name, int frames, String notes) {}

    @Override
    public Report run(Context context) throws IOException {
        try (Input opened = Input.open(input, Optional.empty(), context)) {
            Archive archive = opened.project().archive();
            List<Entry> found = archive.filed().stream()
                    .filter(filed -> filed.matches(search.orElse("")))
                    .map(filed -> new Entry(
                            Values.format(filed.kind()),
                            filed.name(),
                            filed.scene().length(filed.library()),
                            filed.notes()))
                    .toList();
            List<String> cycles = archive.cycles().stream()
                    .map(Cycle::name)
                    .filter(_ -> search.isEmpty())
                    .toList();
            String text = Stream.concat(
                            found.stream()
                                    .map(entry -> "%-6s %s  %s"
                                            .formatted(entry.kind(), entry.name(), entry.notes())
                                            .strip()),
                            cycles.stream().map(name -> "cycle  " + name))
                    .collect(Collectors.joining("\n"));
            return Report.of(text.isEmpty() ? "nothing found" : text)
                    .with("filed", found)
                    .with("cycles", cycles);
        }
    }
}
