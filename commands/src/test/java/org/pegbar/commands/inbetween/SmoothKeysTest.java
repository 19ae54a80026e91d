package org.pegbar.commands.inbetween;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.pegbar.commands.Scripted.frame;
import static org.pegbar.commands.Scripted.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.assist.region.Mask;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.film.Project;
import org.pegbar.io.project.ProjectFile;
import org.pegbar.io.project.SavedProject;

class SmoothKeysTest {
    private static final String RED = "#cc2222";

    /** A ball goes up to a key and down again, with a right angle there. */
    private static final String KEYS = """
            new --size 320x220
            layer ball
            ellipse ball 20,160 60,200 --fill '#cc2222'
            new-drawing ball --frame 9
            ellipse ball 140,40 180,80 --fill '#cc2222' --frame 9
            new-drawing ball --frame 17
            ellipse ball 260,160 300,200 --fill '#cc2222' --frame 17
            """;

    private static final Project SMOOTH = run(KEYS + "inbetween ball");

    @TempDir
    Path folder;

    /** By how many degrees the ball's way turns on a frame. */
    private static double cornerAt(Project project, int frame) {
        Point here = Legs.middleOf(project, frame, RED);
        Point in = here.minus(Legs.middleOf(project, frame - 1, RED));
        Point out = Legs.middleOf(project, frame + 1, RED).minus(here);
        return Math.abs(Math.toDegrees(Math.atan2(in.cross(out), in.dot(out))));
    }

    @Test
    void aMoveGoesThroughItsKeysWithNoCorner() {
        assertThat(IntStream.rangeClosed(2, 16)
                        .mapToDouble(frame -> cornerAt(SMOOTH, frame))
                        .max()
                        .orElseThrow())
                .isLessThan(26);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "corner ball --frame 9",
                "inbetween ball --corners",
                "corner ball --frame 9\ninbetween ball --spacing even",
                "clear-inbetweens ball --frames 9-17\ninbetween ball --frames 9-17 --corners"
            })
    void aKeyCanBeMadeACorner(String edit) {
        Project cornered = run(SMOOTH, edit);
        assertThat(cornerAt(cornered, 9)).isCloseTo(90, within(6.0));
        assertThat(frame(run(cornered, "corner ball --frame 9 --off"), 7).pixels())
                .isEqualTo(frame(SMOOTH, 7).pixels());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "inbetween ball --frames 9-17 --hold 2",
                "rechart ball --frames 9-17 --spacing rise",
                "clear-inbetweens ball --frames 9-17"
            })
    void aMoveDoesNotGoOnThroughAHoldOrABlow(String edit) {
        Project stopped = run(SMOOTH, edit);
        assertThat(Legs.middleOf(stopped, 5, RED).distanceTo(new Point(100, 120)))
                .isLessThan(2);
        assertThatThrownBy(() -> run(stopped, "corner ball --frame 9")).hasMessageContaining("no move goes on");
    }

    @Test
    void anExtremeIsLeftTheWayThatItWasReached() {
        Project swing = run(KEYS.replace("260,160 300,200", "20,150 60,190") + "inbetween ball");
        assertThat(Legs.middleOf(swing, 5, RED).distanceTo(new Point(100, 120))).isLessThan(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "reverse-frames ball",
                "reverse-frames ball\ninbetween ball",
                "rematch",
                "translate ball --frames 17 --by -10,5",
                "transform-area ball 0,0 320,220 --by 0,-9 --frame 9",
                "duplicate-layer ball --name twin\ndelete-layer ball",
                "vector ball"
            })
    void itStaysSmoothThroughOtherEdits(String edit) {
        assertThat(cornerAt(run(SMOOTH, edit), 9)).isLessThan(30);
    }

    @Test
    void itLooksTheSameWhenReopenedOrBroughtIntoAnotherFilm() throws IOException {
        Path file = folder.resolve("shot.pegbar");
        ProjectFile.writeCopy(run(SMOOTH, "settings --name shot"), file);
        try (SavedProject saved = SavedProject.open(file)) {
            assertThat(frame(saved.project(), 7).pixels())
                    .isEqualTo(frame(SMOOTH, 7).pixels());
        }
        Project other = run("new --size 320x220 --frames 1\nbring-in '" + file + "'\nretrieve shot");
        assertThat(frame(other, 8).pixels()).isEqualTo(frame(SMOOTH, 7).pixels());
    }

    @Test
    void theNeighbouringKeysTellThatLikeThingsCross() {
        StringBuilder script = new StringBuilder("new --size 440x200\nlayer balls\n");
        for (int key = 0; key < 4; key++) {
            String on = " --frame " + (1 + 4 * key) + "\n";
            script.append(key == 0 ? "" : "new-drawing balls" + on);
            script.append("ellipse balls %d,50 %d,80 --width 3".formatted(20 + 120 * key, 50 + 120 * key) + on);
            script.append("ellipse balls %d,95 %d,125 --width 3".formatted(380 - 120 * key, 410 - 120 * key) + on);
        }
        Project crossing = run(script + "inbetween balls");
        Project alone = run(script + "inbetween balls --frames 5-9");
        ToIntFunction<Project> width = project -> Mask.of(frame(project, 7), pixel -> Pixels.luma(pixel) < 128)
                .bounds()
                .width();

        assertThat(width.applyAsInt(alone))
                .as("with no neighbours, each keeps to its side")
                .isGreaterThan(120);
        assertThat(width.applyAsInt(crossing)).isLessThan(50);
        assertThat(width.applyAsInt(run(alone, "inbetween balls")))
                .as("until asked")
                .isGreaterThan(120);
        assertThat(width.applyAsInt(run(alone, "inbetween balls\nrematch"))).isLessThan(50);
    }
}
