package org.pegbar.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One run of the pegbar command, in this process. */
record Run(int status, String out, String err) {
    /** Runs words, each given as text or as a path. */
    static Run pegbar(Object... words) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = new Shell(
                        new PrintStream(out, true, StandardCharsets.UTF_8),
                        new PrintStream(err, true, StandardCharsets.UTF_8),
                        false)
                .run(Stream.of(words).map(Object::toString).toList());
        return new Run(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    /** The command that runs these words in a process of their own. */
    static List<String> asProcess(Object... words) {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        Stream<Object> start = Stream.of(
                java,
                "--enable-native-access=ALL-UNNAMED",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName());
        return Stream.concat(start, Stream.of(words)).map(Object::toString).toList();
    }

    Run succeeds() {
        assertThat(status).as(err).isZero();
        return this;
    }

    JsonNode json() {
        return JsonMapper.shared().readTree(succeeds().out);
    }

    /** Asserts a failure with this status, a message holding these words, and no stack trace. */
    void fails(int expected, String... words) {
        assertThat(status).as(err).isEqualTo(expected);
        assertThat(err).contains(words).doesNotContain("Exception", "\tat ");
        assertThat(out).isEmpty();
    }
}
