package org.pegbar.commands.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pegbar.body.pose.Take;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declaration;
import org.pegbar.commands.declare.Misuse;
import org.pegbar.commands.declare.Report;
import org.pegbar.commands.declare.Syntax;
import org.pegbar.io.motion.Takes;

class AugmentTaskTest {
    private static final Path EXAMPLES = Path.of("examples/takes").toAbsolutePath();

    @TempDir
    Path folder;

    @BeforeEach
    void copyTheExamples() throws IOException {
        for (String name : List.of("swing.bvh", "chop.bvh")) {
            Files.copy(EXAMPLES.resolve(name), folder.resolve(name));
        }
    }

    private Report augment(String line) throws IOException {
        return new Syntax<>(Declaration.of(AugmentTask.class))
                .read(List.of(line.split(" ")), folder)
                .run(Context.QUIET);
    }

    private Take acted(String options) throws IOException {
        augment("swing.bvh -o out.bvh " + options);
        return Takes.read(folder.resolve("out.bvh"));
    }

    @Test
    void strengthZeroGivesTheTakeBackAndEachOptionChangesIt() throws IOException {
        Take player = Takes.read(folder.resolve("swing.bvh"));
        List<Take> takes = new ArrayList<>();
        for (String options : List.of(
                "--style heroic",
                "--style Heavy",
                "--only overlap,poses",
                "--set arcs=0",
                "--prop right-hand=2kg",
                "--look-ahead",
                "--on 2",
                "--strike chop.bvh",
                "--strike chop.bvh --marker strike:hand=0s strike:hips=0.1s")) {
            takes.add(acted(options));
        }

        assertThat(acted("--strength 0").places()).containsExactly(player.places(), within(1e-5f));
        assertThat(takes).doesNotHaveDuplicates().allMatch(take -> take.frames() == player.frames());
    }

    @Test
    void aGifIsTheSideBySideFilmAndTheReportNamesTheBonesFound() throws IOException {
        Report report = augment("swing.bvh -o film.gif --size 160x90 --seconds 0.5 --fps 10");

        assertThat(ImageIO.read(folder.resolve("film.gif").toFile()).getWidth()).isEqualTo(160);
        assertThat(report.facts()).containsEntry("frames", 5);
        assertThat(report.facts().get("joints").toString()).contains("left-wrist=LeftHand");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "-o out.bvh|name a take",
                "swing.bvh|name an output",
                "swing.bvh -o out.fbx|end it with .bvh",
                "swing.bvh -o out.bvh --only weight,wobble|no principle",
                "swing.bvh -o out.bvh --marker leap:hips=0s|--leap FILE",
                "swing.bvh -o out.bvh --blend chop.bvh|two files",
                "swing.bvh --send 0|name the machine",
                "--listen 0 -o out.bvh|--seconds"
            })
    void wrongUsageSaysWhatToDo(String line, String advice) {
        assertThatThrownBy(() -> augment(line)).isInstanceOf(Misuse.class).hasMessageContaining(advice);
    }

    @Test
    void aFailureNamesItsCauseAndLeavesNoOutput() throws IOException {
        Files.writeString(folder.resolve("empty.skeleton"), "2\n0\n0\n");

        assertThatThrownBy(() -> augment("swing.bvh -o swing.bvh")).hasMessageContaining("would change the input");
        assertThatThrownBy(() -> augment("empty.skeleton -o out.bvh"))
                .hasMessageEndingWith("empty.skeleton: nobody is in this take");
        assertThatThrownBy(() -> augment("swing.bvh -o out.bvh --blend chop.bvh swing.bvh"))
                .hasMessageContaining("poses for the 3 of chop.bvh");
        assertThatThrownBy(() -> augment("--listen 0 --seconds 0.1 -o out.bvh"))
                .hasMessageContaining("no VMC bones came");
        assertThat(folder.resolve("out.bvh")).doesNotExist();
    }
}
