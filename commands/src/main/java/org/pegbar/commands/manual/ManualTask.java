package org.pegbar.commands.manual;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Misuse;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.declare.Report;
import org.pegbar.commands.declare.Task;
import org.pegbar.timing.Refusal;
import org.pegbar.timing.Spelling;

@Declared(
        help = "Searches the manual, or prints a part of it. With no words, it lists the pages.",
        examples = {"pegbar manual onion skin", "pegbar manual --show guides/fill#gaps"})
public record ManualTask(
        @Param(value = "what to search for", positional = true, optional = true, label = "WORD")
        List<String> words,

        @Param(value = "print this page or section, by the address that a search gives", label = "ADDRESS")
        Optional<String> show)
        implements Task {
    private static final int MOST_HITS = 8;

    /** A page or section in a list. */
    public record Entry(String address, String title, String excerpt) {}

    public ManualTask {
        if (show.isPresent() && !words.isEmpty()) {
            throw new Misuse("give either words to search for or --show, not both");
        }
    }

    @Override
    public Report run(Context context) throws IOException {
        Manual manual = Manual.installed();
        return show.map(address -> shown(manual, address))
                .orElseGet(() -> words.isEmpty() ? contents(manual) : found(manual));
    }

    private static Report shown(Manual manual, String typed) {
        String address = typed.toLowerCase(Locale.ROOT).replace(".md", "");
        ManualSection section = manual.sections().stream()
                .filter(each -> ("/" + manual.address(each).toLowerCase(Locale.ROOT)).endsWith("/" + address))
                .findFirst()
                .orElseThrow(() -> new Refusal("the manual has no page or section '" + typed + "'"
                        + Spelling.suggestion(
                                address,
                                manual.sections().stream().map(manual::address).toList())));
        String markdown = manual.withSubsections(section).stream()
                .map(ManualSection::markdown)
                .collect(Collectors.joining());
        return Report.of(markdown).with("address", manual.address(section)).with("markdown", markdown);
    }

    private static Report contents(Manual manual) {
        List<Entry> pages = manual.contents().stream()
                .flatMap(part -> part.mentions().stream())
                .flatMap(mention -> manual.section(mention.link()).stream())
                .distinct()
                .map(page -> new Entry(manual.address(page), page.title(), ""))
                .toList();
        String text = pages.stream()
                .map(page -> "%-28s %s\n".formatted(page.address(), page.title()))
                .collect(Collectors.joining());
        return Report.of(text).with("found", pages);
    }

    private Report found(Manual manual) {
        List<Entry> hits = new ManualSearch(manual)
                .find(String.join(" ", words), MOST_HITS).stream()
                        .map(hit -> new Entry(
                                manual.address(hit.section()), hit.section().title(), hit.excerpt()))
                        .toList();
        String text = hits.isEmpty()
                ? "nothing found"
                : hits.stream()
                                .map(hit -> "%s  (%s)\n    %s\n\n".formatted(hit.title(), hit.address(), hit.excerpt()))
                                .collect(Collectors.joining())
                        + "To read one: pegbar manual --show " + hits.getFirst().address();
        return Report.of(text).with("found", hits);
    }
}
