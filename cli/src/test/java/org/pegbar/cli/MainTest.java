package org.pegbar.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
    @Test
    void aCommandWorksWhenTheDisplayThatItInheritedIsGone(@TempDir Path folder)
            throws IOException, InterruptedException {
        Path script = Files.writeString(
                folder.resolve("ball.peg"), "new --size 64x48\nlayer ball\nellipse ball 8,8 40,40 --fill black");
        Path picture = folder.resolve("ball.png");
        ProcessBuilder pegbar =
                new ProcessBuilder(Run.asProcess("render", script, "-o", picture)).redirectErrorStream(true);
        pegbar.environment().put("DISPLAY", "gone");

        Process process = pegbar.start();
        String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(process.waitFor()).as(said).isZero();
        assertThat(picture).isNotEmptyFile();
    }
}
