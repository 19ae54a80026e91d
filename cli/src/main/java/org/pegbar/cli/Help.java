package org.pegbar.cli;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pegbar.commands.declare.Declaration;
import org.pegbar.commands.declare.Misuse;
import org.pegbar.commands.declare.Syntax;
import org.pegbar.commands.effect.EffectWords;
import org.pegbar.commands.script.Catalogue;
import org.pegbar.film.effect.EffectKind;
import org.pegbar.timing.Spelling;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Help and shell completion, made from the declarations. */
final class Help {
    /** The words that the overview explains, as they are no tasks. */
    private static final List<String> OWN_WORDS = List.of("help", "completion", "--help", "--version");

    private Help() {}

    /** The words that can follow {@code pegbar}. */
    static List<String> words() {
        return Stream.concat(Tasks.all().stream().map(Declaration::name), OWN_WORDS.stream())
                .toList();
    }

    static String overview() {
        return """
                Pegbar, a studio for drawn animation.

                Usage: pegbar [FILE]           opens the studio
                       pegbar COMMAND ...

                Commands:
                %s
                More:
                  pegbar COMMAND --help      a command's options, with examples
                  pegbar help script         the lines that a .peg script can have
                  source <(pegbar completion)   completion for bash and zsh

                Example:
                  pegbar render examples/pilot.peg -o pilot.mp4
                """.formatted(listing(Tasks.all()));
    }

    /** Help on a subcommand, on scripts, or on one of a script's commands; a name that is both gets both. */
    static String on(String topic) {
        if (topic.equalsIgnoreCase("script")) {
            return scripts();
        }
        if (topic.equalsIgnoreCase("effects")) {
            return EffectKind.all().stream().map(Help::effect).collect(Collectors.joining("\n"));
        }
        if (OWN_WORDS.contains(topic)) {
            return overview();
        }
        if (topic.equalsIgnoreCase("reference")) {
            return CommandReference.markdown();
        }
        Optional<String> task = Tasks.named(topic).map(found -> usage("pegbar ", Tasks.syntax(found), found));
        Optional<String> line = Catalogue.all().stream()
                .filter(command -> command.name().equalsIgnoreCase(topic))
                .findAny()
                .map(found -> "In a script:\n" + usage("", new Syntax<>(found), found));
        Optional<String> effect = EffectKind.all().stream()
                .filter(kind -> kind.toString().equalsIgnoreCase(topic))
                .findAny()
                .map(Help::effect);
        if (task.isEmpty() && line.isEmpty() && effect.isEmpty()) {
            List<String> topics = Stream.concat(
                            words().stream(), Catalogue.all().stream().map(Declaration::name))
                    .toList();
            throw new Misuse("there is no help on '" + topic + "'" + Spelling.suggestion(topic, topics));
        }
        return Stream.of(task, line, effect).flatMap(Optional::stream).collect(Collectors.joining("\n"));
    }

    private static String effect(EffectKind kind) {
        return "effect LAYER " + kind + "\n" + kind.described().help() + "\n"
                + kind.controls().stream()
                        .map(control -> "  %-18s %s\n"
                                .formatted(
                                        EffectWords.flag(control) + " " + EffectWords.label(control),
                                        EffectWords.help(control)))
                        .collect(Collectors.joining());
    }

    static String completion() {
        CommandSpec pegbar = CommandSpec.create()
                .name("pegbar")
                .addOption(OptionSpec.builder("--help").build())
                .addOption(OptionSpec.builder("--version").build());
        Tasks.all()
                .forEach(task ->
                        pegbar.addSubcommand(task.name(), Tasks.syntax(task).described()));
        List.of("help", "completion").forEach(word -> pegbar.addSubcommand(word, CommandSpec.create()));
        return AutoComplete.bash("pegbar", new CommandLine(pegbar));
    }

    private static String scripts() {
        return "A .peg script has one command a line. 'pegbar help NAME' explains each.\n"
                + Catalogue.topics().stream()
                        .map(topic -> "\n" + topic.title() + ":\n"
                                + listing(topic.commands().stream()
                                        .map(Declaration::of)
                                        .toList()))
                        .collect(Collectors.joining());
    }

    private static String listing(List<? extends Declaration<?>> declarations) {
        return declarations.stream()
                .map(each -> "  %-15s %s\n".formatted(each.name(), each.summary()))
                .collect(Collectors.joining());
    }

    private static String usage(String program, Syntax<?> syntax, Declaration<?> declaration) {
        CommandLine parser = syntax.described().setSeparator(" ").setCommandName(program + declaration.name());
        return parser.getUsageMessage(CommandLine.Help.Ansi.OFF)
                + "\nExamples:\n"
                + declaration.examples().stream()
                        .map(example -> "  " + example + "\n")
                        .collect(Collectors.joining());
    }
}
