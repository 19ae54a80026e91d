package org.pegbar.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.pegbar.cli.Run.pegbar;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pegbar.cel.Pixels;
import org.pegbar.io.read.Reel;
import org.pegbar.io.read.Still;
import org.pegbar.speech.mouth.MouthShape;
import org.pegbar.timing.FrameRate;

class LipSyncTaskTest {
    private static final Path SPEECH = Path.of("../shared/data/speech");

    @TempDir
    Path folder;

    @Test
    void shapesArePrintedWrittenAndConverted() throws IOException {
        String shapes = pegbar("lip-sync", "examples/problem.ogg", "--fps", 25, "--json")
                .json()
                .get("shapes")
                .asString();
        pegbar("lip-sync", "examples/problem.ogg", "--fps", 25, "-o", folder.resolve("a.json"))
                .succeeds();
        pegbar("lip-sync", folder.resolve("a.json"), "--fps", 25, "-o", folder.resolve("a.dat"))
                .succeeds();

        assertThat(shapes).hasSize(113).contains("A", "D", "G");
        assertThat(pegbar("lip-sync", folder.resolve("a.dat"), "--fps", 25, "--json")
                        .json()
                        .get("shapes")
                        .asString())
                .isEqualTo(shapes);
    }

    @Test
    void musicAloneLeavesTheMouthAtRestAndSaysSo() throws IOException {
        var result = pegbar("lip-sync", "examples/moonfall/score/lullaby.ogg", "--json");

        assertThat(result.json().get("shapes").asString()).matches("X+");
        assertThat(result.err()).contains("no speech was heard");
    }

    /** Each frame of the film is matched with the picture of each shape, which the first frames are made to show. */
    @ParameterizedTest
    @CsvSource({
        "knight, 'puppet knight --at 80,430 --height 500'",
        "mouth, 'layer face; ellipse face 10,0 150,140 --fill #ffd2ad; mouths face --at 80,80 --width 50'"
    })
    void theClosuresOfARealVoiceFallOnTheRightFramesOfTheExportedVideo(String layer, String character)
            throws IOException {
        assumeTrue(Files.isDirectory(SPEECH));
        int start = MouthShape.ALL.size() + 1;
        String chart = MouthShape.ALL.stream()
                .map(shape -> "set-mouth %s %s --frames %d%n".formatted(layer, shape, shape.ordinal() + 1))
                .collect(Collectors.joining());
        Path script = Files.writeString(folder.resolve("talk.peg"), """
                new --size 160x128 --frames 400
                %s
                lip-sync %s '%s'
                expression %2$s --nod 0 --brows 0 --blinks 0
                %s""".formatted(
                        character.replace("; ", "\n"),
                        layer,
                        SPEECH.resolve("rus_prose.flac").toAbsolutePath(),
                        chart));
        pegbar("render", script, "-o", folder.resolve("talk.mp4")).succeeds();

        List<int[]> frames = new ArrayList<>();
        try (Reel film = Reel.open(folder.resolve("talk.mp4"))) {
            for (Optional<Still> still = film.next(); still.isPresent(); still = film.next()) {
                frames.addAll(Collections.nCopies(
                        still.get().frames(), still.get().raster().pixels()));
            }
        }
        String seen = frames.stream()
                .map(frame -> Collections.min(
                                MouthShape.ALL,
                                Comparator.comparingLong(shape -> distance(frame, frames.get(shape.ordinal()))))
                        .name())
                .collect(Collectors.joining());
        List<Boolean> shut = Files.readAllLines(SPEECH.resolve("rus_prose.tsv")).stream()
                .map(line -> line.split("\t", -1))
                .filter(phone ->
                        phone[2].matches("[mpb]") && frameOf(phone[0]) > start && frameOf(phone[1]) < seen.length())
                .map(phone -> seen.substring(frameOf(phone[0]) - 1, frameOf(phone[1]) + 1)
                        .contains("A"))
                .toList();
        assertThat(shut)
                .as(seen)
                .hasSizeGreaterThan(10)
                .filteredOn(each -> !each)
                .hasSizeLessThan(2);
        assertThat(seen.replaceAll("[^A]", "").length()).isLessThan(seen.length() / 5);
    }

    private static int frameOf(String seconds) {
        return (int) FrameRate.FILM.frames(Double.parseDouble(seconds));
    }

    private static long distance(int[] one, int[] other) {
        return IntStream.range(0, one.length)
                .mapToLong(at -> Math.abs(Pixels.luma(one[at]) - Pixels.luma(other[at])))
                .map(apart -> apart * apart)
                .sum();
    }
}
