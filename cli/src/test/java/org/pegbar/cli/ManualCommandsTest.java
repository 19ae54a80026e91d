package org.pegbar.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declaration;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.declare.Report;
import org.pegbar.commands.declare.Task;
import org.pegbar.commands.scene.NewCommand;
import org.pegbar.commands.script.Script;
import org.pegbar.commands.script.ShellWords;
import org.pegbar.film.Project;
import org.pegbar.film.render.Film;

/**
 * Works through each page of the manual as a reader would. A script that begins with {@code # NAME.peg} is saved under
 * that name. A command that needs a file or a machine of the reader's own is only checked for its wording.
 */
class ManualCommandsTest {
    private static final Pattern BLOCK = Pattern.compile("^```(peg|sh)\n(.*?)^```", Pattern.DOTALL | Pattern.MULTILINE);
    private static final Pattern NAMED = Pattern.compile("# (\\S+\\.peg)");
    private static final Set<String> NEEDS_A_DEVICE =
            Set.of("farm", "--to", "--send", "--listen", "--camera", "--seconds");

    /** Rendering all of it takes a minute, and {@link ManualTest} runs its script already. */
    private static final String LONG_FILM = "examples/short-film.peg";

    @TempDir
    Path folder;

    static Stream<Path> pagesWithCommands() throws IOException {
        List<Path> pages = new ArrayList<>();
        for (Path page : ManualTest.pages().toList()) {
            if (BLOCK.matcher(Files.readString(page)).find()) {
                pages.add(page);
            }
        }
        return pages.stream();
    }

    @ParameterizedTest
    @MethodSource("pagesWithCommands")
    void everyCommandOnAPageWorks(Path page) throws IOException {
        try (Stream<Path> examples = Files.walk(Path.of("examples"))) {
            for (Path example : examples.toList()) {
                Files.copy(example, folder.resolve(example));
            }
        }
        for (Matcher block = BLOCK.matcher(Files.readString(page)); block.find(); ) {
            if (block.group(1).equals("peg")) {
                tryScript(block.group(2));
            } else {
                for (String line : block.group(2)
                        .replace("\\\n", " ")
                        .lines()
                        .filter(each -> each.matches("(\\./)?pegbar [a-z].*"))
                        .toList()) {
                    tryCommand(ShellWords.split(line));
                }
            }
        }
    }

    private void tryScript(String text) throws IOException {
        Matcher named = NAMED.matcher(text);
        Path file = folder.resolve(named.lookingAt() ? named.group(1) : "passage.peg");
        Script script = Script.read(Files.writeString(file, text));
        assertThat(script.lines()).isNotEmpty();
        boolean whole = script.lines().getFirst().command() instanceof NewCommand;
        if (whole && script.lines().stream().allMatch(line -> hasItsFiles(line.command()))) {
            assertThat(new Film(script.run(Project.EMPTY, Context.QUIET)).frames())
                    .isPositive();
        }
    }

    private void tryCommand(List<String> words) throws IOException {
        if (Help.words().contains(words.get(1)) && Tasks.named(words.get(1)).isEmpty()) {
            return;
        }
        Task task = Tasks.syntax(Tasks.named(words.get(1)).orElseThrow()).read(words.subList(2, words.size()), folder);
        if (hasItsFiles(task) && !words.contains(LONG_FILM) && words.stream().noneMatch(NEEDS_A_DEVICE::contains)) {
            Report report = task.run(Context.QUIET);
            assertThat(report.facts().isEmpty() && report.text().isEmpty())
                    .as("%s reports something", words)
                    .isFalse();
        }
    }

    private static boolean hasItsFiles(Object command) {
        return !command.getClass().isAnnotationPresent(Declared.class)
                || Declaration.of(command.getClass()).parameters().stream()
                        .filter(parameter -> parameter.type() == Path.class
                                && parameter.declared().role() != Param.Role.OUTPUT)
                        .flatMap(parameter -> parameter.values(command).stream())
                        .allMatch(path -> Files.exists((Path) path));
    }
}
