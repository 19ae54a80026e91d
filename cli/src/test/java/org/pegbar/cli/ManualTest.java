package org.pegbar.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pegbar.cli.Run.pegbar;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.pegbar.commands.declare.Declaration;
import org.pegbar.commands.declare.Task;
import org.pegbar.commands.manual.Manual;
import org.pegbar.commands.manual.ManualLink;
import org.pegbar.commands.manual.ManualSection;
import org.pegbar.commands.script.ShellWords;
import org.pegbar.io.FileNames;
import org.pegbar.io.read.Pictures;

class ManualTest {
    private static final Pattern LINK = Pattern.compile("]\\(([^)#:]+)(#[^)]*)?\\)");

    static Stream<Path> pages() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("docs"))) {
            return Stream.concat(
                    Stream.of(Path.of("README.md")),
                    files.filter(file -> file.toString().endsWith(".md")))
                    .toList()
                    .stream();
        }
    }

    static Stream<Path> examples() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("examples"))) {
            return files.filter(file -> file.toString().endsWith(".peg")).sorted().toList().stream();
        }
    }

    static Stream<String> commandLinesInTheHelp() {
        return Tasks.all().stream().flatMap(task -> task.examples().stream());
    }

    @Test
    void theReferenceIsUpToDate() {
        assertThat(Path.of("docs/reference/commands.md"))
                .as("run: ./pegbar help reference > docs/reference/commands.md")
                .hasContent(pegbar("help", "reference").succeeds().out());
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsToAFile(Path page) throws IOException {
        assertThat(LINK.matcher(Files.readString(page)).results().map(link -> page.resolveSibling(link.group(1))))
                .allSatisfy(target -> assertThat(target).exists());
    }

    @Test
    void everyLinkToAHeadingFindsIt() throws IOException {
        Manual manual = Manual.installed();

        assertThat(links(manual.sections())
                        .filter(link -> !link.anchor().isEmpty() && link.file().startsWith(manual.folder())))
                .allSatisfy(link -> assertThat(manual.section(link)).isPresent());
    }

    @Test
    void theContentsListEveryPage() throws IOException {
        Manual manual = Manual.installed();

        assertThat(manual.sections().stream()
                        .filter(section -> !manual.contents().contains(section))
                        .map(section -> section.link().file()))
                .isSubsetOf(links(manual.contents()).map(ManualLink::file).toList());
    }

    private static Stream<ManualLink> links(List<ManualSection> sections) {
        return sections.stream().flatMap(section -> section.mentions().stream()).map(ManualSection.Mention::link);
    }

    @Test
    void theCommandLineFindsASectionAndPrintsIt() throws IOException {
        String address = pegbar("manual", "peg", "holes", "--json")
                .json()
                .at("/found/0/address")
                .asString();

        assertThat(pegbar("manual", "--show", address).succeeds().out()).startsWith("## Peg holes");
        assertThat(pegbar("manual").succeeds().out()).contains("guides/fill");
    }

    @ParameterizedTest
    @MethodSource("commandLinesInTheHelp")
    void everyExampleInTheHelpIsRightlyWorded(String example) {
        List<String> words = ShellWords.split(example);
        Declaration<? extends Task> task = Tasks.named(words.get(1)).orElseThrow();
        assertThat(Tasks.syntax(task).read(words.subList(2, words.size()), Path.of("")))
                .isInstanceOf(task.type());
    }

    @ParameterizedTest
    @MethodSource("examples")
    void everyExampleHasAPictureForTheStartScreen(Path example) {
        assertThat(Path.of("examples/pictures", FileNames.stem(example) + ".png"))
                .isNotEmptyFile();
    }

    @ParameterizedTest
    @MethodSource("examples")
    void everyExampleLooksTheSameFromItsScriptAndFromItsSavedProject(Path example, @TempDir Path folder)
            throws IOException {
        Path project = folder.resolve("saved.pegbar");
        pegbar("run", example, "-o", project).succeeds();
        int middle = (pegbar("info", project, "--json").json().get("frames").asInt() + 1) / 2;
        pegbar("render", example, "--frames", middle, "-o", folder.resolve("script.png"))
                .succeeds();
        pegbar("render", project, "--frames", middle, "-o", folder.resolve("project.png"))
                .succeeds();
        assertThat(folder.resolve("project.png")).hasSameBinaryContentAs(folder.resolve("script.png"));
        assertThat(Arrays.stream(Pictures.read(folder.resolve("script.png")).pixels())
                        .distinct()
                        .count())
                .isGreaterThan(1);
    }
}
