package org.pegbar.commands.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.pegbar.commands.Scripted;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.script.Script;
import org.pegbar.film.Project;
import org.pegbar.film.render.Film;

class LongerPauseTest {
    private static final Path FILM = Path.of("examples/short-film.peg");
    private static final int SAMPLES_A_FRAME = 2000;

    private static Project scenesAndScore() throws IOException {
        String lines = Files.readAllLines(FILM).stream()
                .filter(line -> line.matches("(new|sound|trim-sound) .*"))
                .collect(Collectors.joining("\n"));
        return Script.parse(lines, FILM).run(Project.EMPTY, Context.QUIET);
    }

    private static short[] heard(Film film, int firstIndex, int frames) {
        short[] stereo = new short[2 * frames * SAMPLES_A_FRAME];
        film.footage().sound().orElseThrow().read((long) firstIndex * SAMPLES_A_FRAME, stereo);
        return stereo;
    }

    @Test
    void theShortFilmsScorePlaysOnThroughALongerPauseAndThenKeepsToThePicture() throws IOException {
        Project project = scenesAndScore();
        Film before = new Film(project);
        Film after = new Film(Scripted.run(project, "scene Watch\ninsert-time --frames 140-175"));
        int watch = before.start(3);
        int swing = before.start(4);
        int rest = before.frames() - swing;

        assertThat(after.frames()).isEqualTo(before.frames() + 36);
        assertThat(Arrays.mismatch(heard(after, watch, 220), heard(before, watch, 220)))
                .isNegative();
        assertThat(Arrays.mismatch(heard(after, swing + 36, rest), heard(before, swing, rest)))
                .isNegative();
        assertThat(Arrays.mismatch(heard(after, swing, rest), heard(before, swing, rest)))
                .isNotNegative();
    }
}
