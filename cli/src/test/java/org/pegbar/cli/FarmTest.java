package org.pegbar.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.pegbar.cli.Run.pegbar;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.cel.Pixels;
import org.pegbar.io.FileNames;
import org.pegbar.io.ffmpeg.SoundStream;
import org.pegbar.io.ffmpeg.Video;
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

    private void revise(String lines) throws IOException {
        pegbar("run", Files.writeString(folder.resolve("more.peg"), lines), "--into", project)
                .succeeds();
    }

    @Test
    void aSecondRunRendersOnlyWhatChanged() throws IOException {
        Path film = folder.resolve("film.mov");
        JsonNode first = farmByHand(film);
        assertThat(Path.of(first.get("template").asString())).content().contains("range: \"1-5\"");
        assertLikeALocalRender(film);
        assertThat(farmByHand(film).get("rendered").asInt()).isZero();

        revise("key ball --frame 34 --opacity 1\nkey ball --frame 37 --opacity 0.5");
        assertThat(farmByHand(film).get("rendered").asInt()).isEqualTo(8);
        assertLikeALocalRender(film);
    }

    @Test
    void piecesAreFoundAgainAfterTheyHaveMovedInTime() throws IOException {
        Path film = folder.resolve("film.mov");
        JsonNode late = pegbar("farm", project, "-o", film, "--frames", "4-27", "--chunk", 8, "--template", "--json")
                .json();
        pegbar("farm-work", Path.of(late.get("template").asString()).getParent())
                .succeeds();
        assertThat(farmByHand(film).get("rendered").asInt()).isEqualTo(40 - 24);
        assertLikeALocalRender(film);
    }

    @Test
    void aHoldInASequenceIsRenderedOnce() throws IOException {
        assertThat(farmByHand(folder.resolve("farmed/f_##.png")).get("rendered").asInt())
                .isEqualTo(30);
        pegbar("render", project, "-o", folder.resolve("local/f_##.png")).succeeds();
        for (String name : List.of("f_01.png", "f_17.png", "f_40.png")) {
            assertThat(Pictures.read(folder.resolve("farmed/" + name)).pixels())
                    .isEqualTo(Pictures.read(folder.resolve("local/" + name)).pixels());
        }
        farmByHand(folder.resolve("film.apng"));
        pegbar("render", folder.resolve("film.apng"), "--frames", 17, "-o", folder.resolve("17.png"))
                .succeeds();
        assertThat(Pictures.read(folder.resolve("17.png")).pixels())
                .isEqualTo(Pictures.read(folder.resolve("local/f_17.png")).pixels());
    }

    @Test
    void effectsComeOutOfTheFarmAsTheyDoLocallyAndAChangedOneIsRenderedAgain() throws IOException {
        revise("""
            layer lit
            ellipse lit 10,10 40,40 --fill '#ffcc66'
            pan lit --by 0.7,0
            effect lit boil
            effect lit shadow --radius 5
            layer snow
            ellipse snow 0,0 4,4 --fill white
            effect snow particles --kind snow
            effect camera glow --radius 9
            effect camera grain
            """);
        Path film = folder.resolve("film.mov");
        farmByHand(film);
        assertLikeALocalRender(film);

        revise("set-effect lit shadow --radius 2");
        farmByHand(film);

        assertLikeALocalRender(film);
    }

    @Test
    void aFilmOfOnePieceIsTheLocalFilm() {
        Path film = folder.resolve("film.mp4");
        JsonNode plan = pegbar("farm", project, "-o", film, "--chunk", 40, "--template", "--json")
                .json();
        pegbar("farm-work", Path.of(plan.get("template").asString()).getParent())
                .succeeds();
        assertLikeALocalRender(film);
    }

    @Test
    void compressedPiecesJoinWithEveryFrameInItsPlaceAndTheSameSound() throws IOException {
        for (String format : List.of("mp4", "webm")) {
            Path film = folder.resolve("film." + format);
            Path local = folder.resolve("local." + format);
            farmByHand(film);
            pegbar("render", project, "-o", local).succeeds();
            try (Video joined = Video.open(film);
                    Video whole = Video.open(local)) {
                while (whole.next()) {
                    assertThat(joined.next()).isTrue();
                    assertThat(joined.seconds()).isEqualTo(whole.seconds());
                    int[] one = joined.raster(joined.size()).pixels();
                    int[] other = whole.raster(whole.size()).pixels();
                    assertThat(IntStream.range(0, one.length)
                                    .filter(at -> Pixels.difference(one[at], other[at]) > 24)
                                    .count())
                            .isLessThan(100);
                }
                assertThat(joined.next()).isFalse();
            }
            assertThat(soundOf(film)).isNotEmpty().isEqualTo(soundOf(local));
        }
    }

    private static List<String> soundOf(Path film) throws IOException {
        List<String> heard = new ArrayList<>();
        SoundStream.read(film, samples -> heard.add(Arrays.toString(samples)));
        return heard;
    }

    @Test
    void aPieceThatIsCutOffIsNamed() throws IOException {
        Path film = folder.resolve("film.mp4");
        farmByHand(film);
        try (Stream<Path> pieces = Files.list(folder.resolve("film.mp4.farm/pieces"))) {
            Path piece = pieces.findFirst().orElseThrow();
            Files.write(piece, Arrays.copyOf(Files.readAllBytes(piece), 100));
        }
        JsonNode plan =
                pegbar("farm", project, "-o", film, "--template", "--json").json();
        assertThat(pegbar("farm-work", Path.of(plan.get("template").asString()).getParent())
                        .err())
                .contains(".part", "is cut off");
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
