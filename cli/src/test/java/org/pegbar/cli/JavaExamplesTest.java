package org.pegbar.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiles and runs every whole program in the manual, and compares what it prints with what the manual says. */
class JavaExamplesTest {
    private static final Pattern PROGRAM = Pattern.compile("```java\n(.*?)```\\s+```text\n(.*?)```", Pattern.DOTALL);

    static Stream<Object[]> programs() throws IOException {
        return PROGRAM.matcher(Files.readString(Path.of("docs/reference/library.md")))
                .results()
                .map(found -> new Object[] {found.group(1), found.group(2)});
    }

    @ParameterizedTest(name = "example {index}")
    @MethodSource("programs")
    void anExamplePrintsWhatTheManualSays(String program, String printed, @TempDir Path folder)
            throws IOException, InterruptedException {
        Path source = Files.writeString(folder.resolve("Example.java"), program);
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java,
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        source.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .isEqualToNormalizingNewlines(printed);
        assertThat(process.waitFor()).isZero();
    }
}
