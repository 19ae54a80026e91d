package org.pegbar.commands.rework;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pegbar.commands.Scripted.frame;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pegbar.cel.Box;
import org.pegbar.cel.Raster;
import org.pegbar.cel.tile.Plane;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.script.Script;
import org.pegbar.film.Project;
import org.pegbar.io.FileFault;

/** The sequences of the ACIANS paper, as they ship. */
class ExamplesTest {
    private static Project example(String name) throws FileFault {
        return Script.read(Path.of("examples", name + ".peg")).run(Project.EMPTY, Context.QUIET);
    }

    private static int[] part(Raster picture, Box box) {
        return Plane.of(picture).read(box).pixels();
    }

    @Test
    void theGardensRightHalfRepeatsItsLeft() throws FileFault {
        Raster garden = frame(example("garden"), 72);
        assertThat(part(garden, Box.of(640, 0, 640, 400)))
                .isEqualTo(part(garden, Box.of(0, 0, 640, 400)))
                .contains(0xffe5484d);
        assertThat(part(garden, Box.of(320, 0, 320, 400))).isNotEqualTo(part(garden, Box.of(0, 0, 320, 400)));
    }

    @Test
    void theCrowdsBackRowIsReversedInEveryOtherSection() throws FileFault {
        Raster crowd = frame(example("crowd"), 1);
        assertThat(IntStream.range(0, 4).map(section -> crowd.get(320 * section + 200, 115)))
                .containsExactly(0xffe89a3c, 0xff1765c3, 0xffe89a3c, 0xff1765c3);
    }

    @Test
    void theGreetingScrollsRoundABoardThatIsNeverHalfLit() throws FileFault {
        Project greeting = example("greeting");
        assertThat(frame(greeting, 30).pixels()).containsOnly(0xff000000, 0xffffffff);
        assertThat(part(frame(greeting, 49), Box.of(48, 3, 48, 7)))
                .isEqualTo(part(frame(greeting, 1), Box.of(0, 3, 48, 7)))
                .contains(0xffffffff);
    }

    @Test
    void halfWayThroughTheWipeItIsNightOnTheLeftAndDayOnTheRight() throws FileFault {
        Raster wipe = frame(example("wipe"), 48);
        assertThat(List.of(wipe.get(20, 20), wipe.get(940, 20))).containsExactly(0xff161a3d, 0xff9bd7f2);
    }

    @Test
    void theStarsTakeEachOthersPlacesEveryThirdOfATurn() throws FileFault {
        Project stars = example("stars");
        assertThat(IntStream.of(1, 5, 9).mapToObj(frame -> frame(stars, frame).get(470, 141) == 0xffffc93c))
                .containsExactly(true, false, true);
    }

    @Test
    void theCycleMakesEightDifferentFrames() throws FileFault {
        Project cycle = example("cycle");
        assertThat(cycle.sceneLength()).isEqualTo(8);
        assertThat(IntStream.rangeClosed(1, 8)
                        .map(frame -> Arrays.hashCode(frame(cycle, frame).pixels())))
                .doesNotHaveDuplicates();
    }
}
