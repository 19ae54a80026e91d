package org.pegbar.commands.declare;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pegbar.timing.Spelling;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** A declaration as picocli sees it, for reading its words and printing its help. One thread uses it at a time. */
public final class Syntax<T> {
    /** The words after this are values, whatever they look like. */
    static final String END_OF_OPTIONS = "--";

    private final Declaration<T> declaration;
    private final List<OptionSpec> extras;
    private final Map<String, ArgSpec> arguments = new HashMap<>();
    private final CommandLine parser;

    /** {@code extras} are options that belong to the caller, such as {@code --json}. */
    public Syntax(Declaration<T> declaration, OptionSpec... extras) {
        this.declaration = declaration;
        this.extras = List.of(extras);
        parser = commandLine(false, arguments);
    }

    /** The same with its help and its choices, which take longer to put into words than a line takes to parse. */
    public CommandLine described() {
        CommandLine described = commandLine(true, new HashMap<>());
        described
                .getCommandSpec()
                .usageMessage()
                .description(declaration.help().replace("%", "%%"))
                .sortOptions(false)
                .sortSynopsis(false)
                .width(100)
                .longOptionsMaxWidth(28);
        return described;
    }

    private CommandLine commandLine(boolean described, Map<String, ArgSpec> byName) {
        CommandSpec spec = CommandSpec.create().name(declaration.name());
        int place = 0;
        for (Parameter parameter : declaration.parameters()) {
            ArgSpec argument =
                    parameter.positional() ? positional(parameter, place++, described) : option(parameter, described);
            byName.put(parameter.name(), argument);
            spec.add(argument);
        }
        extras.forEach(extra -> spec.addOption(extra.toBuilder().build()));
        return new CommandLine(spec)
                .setSeparator("=")
                .setExpandAtFiles(false)
                .setInterpolateVariables(false)
                .setPosixClusteredShortOptionsAllowed(false)
                .setOptionsCaseInsensitive(true)
                .setUnmatchedOptionsArePositionalParams(true);
    }

    /** Reads the words after the name; paths are taken from {@code folder}. */
    public T read(List<String> words, Path folder) {
        parse(words);
        return make(folder);
    }

    /** Sorts the words after the name among the parameters. */
    public ParseResult parse(List<String> words) {
        int end = words.contains(END_OF_OPTIONS) ? words.indexOf(END_OF_OPTIONS) : words.size();
        if (declaration.parameters().stream()
                .noneMatch(parameter -> parameter.declared().takesOptions())) {
            refuseUnknownOptions(words.subList(0, end));
        }
        List<String> full = withYesUnderstood(words.subList(0, end));
        full.addAll(words.subList(end, words.size()));
        try {
            return parser.parseArgs(full.toArray(String[]::new));
        } catch (UnmatchedArgumentException extra) {
            throw new Misuse(
                    "did not expect '" + extra.getUnmatched().getFirst() + "'; a name with spaces needs quotes");
        } catch (ParameterException refusal) {
            throw new Misuse(String.valueOf(refusal.getMessage()));
        }
    }

    /** Makes what the words last parsed describe. */
    public T make(Path folder) {
        return declaration.make(this::given, folder);
    }

    private List<String> given(Parameter parameter) {
        ArgSpec argument = Objects.requireNonNull(arguments.get(parameter.name()));
        if (parameter.count() != Parameter.Count.NONE) {
            return argument.originalStringValues();
        }
        return Boolean.TRUE.equals(argument.getValue()) ? List.of("yes") : List.of();
    }

    /** An option that takes yes or no means yes on its own. */
    private List<String> withYesUnderstood(List<String> words) {
        List<String> full = new ArrayList<>();
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            full.add(word);
            boolean asks = word.startsWith("--")
                    && declaration.parameters().stream()
                            .anyMatch(each ->
                                    each.type() == Boolean.class && each.flag().equalsIgnoreCase(word));
            if (asks
                    && (i + 1 == words.size()
                            || !Values.choices(Boolean.class)
                                    .contains(words.get(i + 1).toLowerCase(Locale.ROOT)))) {
                full.add("yes");
            }
        }
        return full;
    }

    /** Picocli is told to let words such as {@code -5,3} through as values, so real slips are caught here. */
    private void refuseUnknownOptions(List<String> words) {
        Set<String> known = parser.getCommandSpec().optionsMap().keySet();
        for (String word : words) {
            String flag = word.contains("=") ? word.substring(0, word.indexOf('=')) : word;
            boolean option = flag.matches("--?\\p{L}[^ ]*");
            if (option && known.stream().noneMatch(flag::equalsIgnoreCase)) {
                String suggestion = Spelling.suggestion(flag, known);
                String choices = known.isEmpty() ? "" : "; its options are " + String.join(", ", known);
                throw new Misuse(
                        declaration.name() + " has no option " + flag + (suggestion.isEmpty() ? choices : suggestion));
            }
        }
    }

    private static ArgSpec positional(Parameter parameter, int place, boolean described) {
        boolean many = parameter.count() == Parameter.Count.MANY;
        return PositionalParamSpec.builder()
                .index(place + (many ? "..*" : ""))
                .arity((parameter.required() ? "1" : "0") + (many ? "..*" : "..1"))
                .type(many ? String[].class : String.class)
                .required(parameter.required())
                .paramLabel(parameter.label())
                .description(described ? parameter.help() : "")
                .completionCandidates(described ? candidates(parameter) : null)
                .build();
    }

    private static ArgSpec option(Parameter parameter, boolean described) {
        String[] names = parameter.flag().equals("-o") ? new String[] {"-o", "--out"} : new String[] {parameter.flag()};
        OptionSpec.Builder option = OptionSpec.builder(names)
                .required(parameter.required())
                .paramLabel(parameter.label())
                .description(described ? parameter.help() : "")
                .completionCandidates(described ? candidates(parameter) : null);
        return switch (parameter.count()) {
            case NONE ->
                option.arity("0").type(boolean.class).initialValue(false).build();
            case ONE, OPTIONAL ->
                option.arity("1")
                        .type(parameter.type() == Path.class ? Path.class : String.class)
                        .build();
            case MANY -> option.arity("1..*").type(String[].class).build();
        };
    }

    private static @Nullable List<String> candidates(Parameter parameter) {
        List<String> choices = Values.choices(parameter.type());
        return choices.isEmpty() ? null : choices;
    }
}
