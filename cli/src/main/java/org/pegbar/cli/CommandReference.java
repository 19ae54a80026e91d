package org.pegbar.cli;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.pegbar.cel.Numbers;
import org.pegbar.cel.brush.Brush;
import org.pegbar.cel.brush.Response;
import org.pegbar.commands.declare.Declaration;
import org.pegbar.commands.declare.Parameter;
import org.pegbar.commands.effect.EffectWords;
import org.pegbar.commands.script.Catalogue;
import org.pegbar.film.effect.EffectKind;

/** The manual's command reference, made from the declarations. {@code pegbar help reference} prints it. */
final class CommandReference {
    private CommandReference() {}

    static String markdown() {
        StringBuilder page = new StringBuilder("""
                # Command reference

                This page is made from the commands' own declarations: `./pegbar help reference > docs/reference/commands.md`.
                [Scripts and the command line](scripts.md) explains the conventions. Every subcommand also takes `--json`.
                """);
        page.append(section("The command line", Tasks.all(), "pegbar "));
        for (Catalogue.Topic topic : Catalogue.topics()) {
            page.append(section(
                    "Script: " + topic.title().toLowerCase(Locale.ROOT),
                    topic.commands().stream().map(Declaration::of).toList(),
                    ""));
        }
        page.append("\n## The kinds of effect\n");
        EffectKind.all().forEach(kind -> page.append(entry(kind)));
        return page + brushes();
    }

    private static String entry(EffectKind kind) {
        String example = kind.described().example();
        return "\n### effect " + kind + "\n\n" + kind.described().help() + "\n\n| Takes | Meaning |\n|---|---|\n"
                + kind.controls().stream()
                        .map(control -> "| `" + EffectWords.flag(control) + " " + EffectWords.label(control) + "` | "
                                + cell(EffectWords.help(control)) + " |\n")
                        .collect(Collectors.joining())
                + (example.isEmpty() ? "" : "\n```\neffect " + example + "\n```\n");
    }

    private static String brushes() {
        StringBuilder tables = new StringBuilder("""

        ## Brush settings

        [Brushes](../guides/brushes.md) says how to give them. All can follow an input, except those marked as fixed.

        | Setting | Range | Usually | Meaning |
        |---|---|---|---|
        """);
        Arrays.stream(Brush.Setting.values())
                .sorted(Comparator.comparing(Brush.Setting::group))
                .forEach(setting -> tables.append("| `%s` | %s | %s | %s |\n"
                        .formatted(
                                setting,
                                range(setting.least(), setting.most()) + (setting.varies() ? "" : ", fixed"),
                                Numbers.format(setting.usual()),
                                setting.help())));
        tables.append("\n## Brush inputs\n\n| Input | Usual range | Meaning |\n|---|---|---|\n");
        for (Response.Input input : Response.Input.values()) {
            tables.append("| `%s` | %s | %s |\n".formatted(input, range(input.least(), input.most()), input.help()));
        }
        return tables.toString();
    }

    private static String range(double least, double most) {
        return Numbers.format(least) + " to " + Numbers.format(most);
    }

    private static String section(String title, List<? extends Declaration<?>> declarations, String program) {
        return "\n## " + title + "\n"
                + declarations.stream().map(each -> entry(each, program)).collect(Collectors.joining());
    }

    private static String entry(Declaration<?> declaration, String program) {
        StringBuilder entry =
                new StringBuilder("\n### " + program + declaration.name() + "\n\n" + declaration.help() + "\n\n");
        if (!declaration.parameters().isEmpty()) {
            entry.append("| Takes | Meaning |\n|---|---|\n");
            declaration
                    .parameters()
                    .forEach(parameter ->
                            entry.append("| `" + cell(usage(parameter)) + "` | " + cell(parameter.help()) + " |\n"));
            entry.append('\n');
        }
        return entry + "```\n" + String.join("\n", declaration.examples()) + "\n```\n";
    }

    private static String usage(Parameter parameter) {
        boolean bare = parameter.positional() || parameter.count() == Parameter.Count.NONE;
        String words = parameter.flag()
                + (bare ? "" : " " + parameter.label())
                + (parameter.count() == Parameter.Count.MANY ? "…" : "");
        return parameter.required() ? words : "[" + words + "]";
    }

    private static String cell(String text) {
        return text.replace("|", "\\|");
    }
}
