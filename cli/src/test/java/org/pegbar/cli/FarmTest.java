package org.pegbar.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.pegbar.cli.Run.pegbar;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.io.FileNames;
import org.pegbar.io.read.Pictures;
import org.pegbar.io.write.Wav;
import tools.jackson.databind.JsonNode;

class FarmTest {
    private static final String SCENE = """
            new --size 640x360 --frames 40 --paper none
            layer ball
            ellipse ball 20,100 160,240 --fill '#e4572ec0' --brush soft
            peg ball --pivot 90,170
            key ball --frame 1 --at 0,0 --rotation 0
            key ball --frame 30 --at 400,30 --rotation 170
            sound tone.wav --at 5
            """;

    @TempDir
    Path temporary;

    private Path folder;
    private Path project;

    @BeforeEach
    void makeAProjectInAnAwkwardFolder() throws IOException {
        folder = Files.createDirectory(temporary.resolve("it's \"my\" $(film) é"));
        Wav.write(
                (first, stereo) -> IntStream.range(0, stereo.length)
                        .forEach(i -> stereo[i] = (short) ((first + i / 2) % 100 * 80)),
                30_000,
                folder.resolve("tone.wav"));
        project = folder.resolve("film.pegbar");
        pegbar("run", Files.writeString(folder.resolve("film.peg"), SCENE), "-o", project)
                .succeeds();
    }

    private void assertLikeALocalRender(Path farmed) {
        Path local = folder.resolve("local." + FileNames.extension(farmed));
        pegbar("render", project, "-o", local).succeeds();
        assertThat(farmed).hasSameBinaryContentAs(local);
    }

    /** Plays the part of a farm manager, on the template's run. */
    private JsonNode farmByHand(Path film) {
        JsonNode plan = pegbar("farm", project, "-o", film, "--chunk", 8, "--template", "--json")
                .json();
        Path run = Path.of(plan.get("template").asString()).getParent();
        pegbar("farm-work", run, "--chunk", 2).succeeds();
        pegbar("farm-work", run).succeeds();
        return plan;
    }

    @Test
    void aSecondRunRendersOnlyWhatChanged() throws IOException {
        Path film = folder.resolve("film.mov");
        JsonNode first = farmByHand(film);
        assertThat(first.get("rendered").asInt())
                .as("the closing hold is rendered once")
                .isEqualTo(30);
        assertThat(Path.of(first.get("template").asString())).content().contains("range: \"1-4\"");
        assertLikeALocalRender(film);
        assertThat(farmByHand(film).get("rendered").asInt()).isZero();

        pegbar(
                        "run",
                        Files.writeString(
                                folder.resolve("more.peg"),
                                "key ball --frame 30 --opacity 1\nkey ball --frame 33 --opacity 0.5"),
                        "--into",
                        project)
                .succeeds();
        assertThat(farmByHand(film).get("rendered").asInt()).isEqualTo(3);
        assertLikeALocalRender(film);
    }

    @Test
    void aManagerMayMapTheFolderElsewhereAndTryATaskAgain() throws IOException {
        Path template = Path.of(pegbar(
                        "farm",
                        project,
                        "-o",
                        folder.resolve("out/film.mov"),
                        "--template",
                        "--pegbar",
                        "/opt/a \"b\"",
                        "--json")
                .json()
                .get("template")
                .asString());
        assertThat(template).content().contains("default: \"/opt/a \\\"b\\\"\"");
        Path mapped = Files.move(folder.resolve("out"), folder.resolve("mapped"));
        Path run = mapped.resolve(folder.resolve("out").relativize(template.getParent()));
        pegbar("farm-work", run).succeeds();
        pegbar("farm-work", run, "--chunk", 1).succeeds();
        pegbar("farm-work", run).succeeds();
        assertLikeALocalRender(mapped.resolve("film.mov"));
    }

    @Test
    void anyRangeRendersTheSamePixelsOnAnyNumberOfThreads() throws IOException, InterruptedException {
        pegbar("render", project, "-o", folder.resolve("all/f_####.png")).succeeds();
        for (int cores : new int[] {1, 7}) {
            ProcessBuilder part = new ProcessBuilder(
                    Run.asProcess("render", project, "--frames", "17-19", "-o", folder.resolve(cores + "/f_####.png")));
            part.environment().put("JAVA_TOOL_OPTIONS", "-XX:ActiveProcessorCount=" + cores);
            assertThat(part.start().waitFor()).isZero();
            assertThat(Pictures.read(folder.resolve(cores + "/f_0018.png")).pixels())
                    .isEqualTo(Pictures.read(folder.resolve("all/f_0018.png")).pixels());
        }
    }

    @Test
    void theFilmComesOutWholeFromRealSlurmThoughATaskIsKilled() throws IOException, InterruptedException {
        assumeTrue(
                Files.isExecutable(Path.of("/usr/sbin/slurmctld"))
                        && System.getProperty("user.name").equals("root"),
                "needs Debian's Slurm, and root for a network namespace");
        Path film = folder.resolve("the \"farmed\" film's.mov");
        String killer = """
                "$@" & farm=$!
                until squeue --noheader --states=running --format=%i | grep -q '_1$'; do kill -0 $farm || exit 1; sleep 0.1; done
                scancel --signal=KILL --full "$(squeue --noheader --format=%i | grep '_1$')" && echo killed a task
                wait $farm
                """;
        List<String> command = new ArrayList<>(List.of("scripts/with-slurm", "sh", "-c", killer, "-"));
        command.addAll(Run.asProcess("farm", project, "-o", film, "--chunk", 15));
        Path log = temporary.resolve("log");
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        boolean ended = process.waitFor(3, TimeUnit.MINUTES);
        process.destroy();
        assertThat(ended && process.exitValue() == 0).as(Files.readString(log)).isTrue();
        assertThat(log).content().contains("killed a task");
        assertLikeALocalRender(film);
    }
}
