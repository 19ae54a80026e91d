package org.pegbar.commands.timing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pegbar.commands.Scripted.run;

import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pegbar.cel.Progress;
import org.pegbar.commands.timing.Checked.Result;
import org.pegbar.film.Project;
import org.pegbar.timing.check.Motion;
import org.pegbar.timing.units.Gravity;

/** Checking a subject that the camera seems to follow, because the background is panned. */
class PannedBackgroundTest {
    private static final CheckOptions OPEN =
            new CheckOptions(Optional.empty(), Optional.empty(), Optional.empty(), Gravity.EARTH, Optional.empty());
    private static final String FIELD = "new --size 480x360 --frames 25\n";
    private static final String CLOUDS = "layer clouds\nellipse clouds 10,10 90,40\nellipse clouds 380,20 470,50\n";
    private static final String ROAD =
            "layer road\nrectangle road 0,300 480,360 --fill '#999999'\nellipse road 90,320 120,340\n";

    private static Checked check(String script) {
        return check(run(FIELD + script));
    }

    private static Checked check(Project project) {
        return Checked.in(project, Optional.empty(), OPEN, Progress.UNWATCHED);
    }

    private static String keyed(String layer, String channel, IntToDoubleFunction place) {
        return IntStream.range(0, 25)
                .mapToObj(time ->
                        "key %s --frame %d --%s %s\n".formatted(layer, time + 1, channel, place.applyAsDouble(time)))
                .collect(Collectors.joining());
    }

    private static String ball(int top) {
        return "layer ball\nellipse ball 220,%d 250,%d --fill '#dd3322'\n".formatted(top, top + 30);
    }

    /** A step takes six frames, in each of which the planted foot goes back by 12 pixels. */
    private static String walker() {
        StringBuilder script = new StringBuilder("layer man\n");
        for (int frame = 1; frame <= 6; frame++) {
            int planted = 36 - 12 * (frame - 1);
            int hips = 200 + Math.abs(planted) / 5;
            int lifted = frame == 1 ? 0 : 14;
            script.append("""
                    new-drawing man --frame %1$d
                    line man %2$d,298 240,%3$d %4$d,%5$d --width 6 --frame %1$d
                    line man 240,%3$d 240,%6$d --width 10 --frame %1$d
                    ellipse man 226,%7$d 254,%6$d --fill black --frame %1$d
                    """.formatted(frame, 240 + planted, hips, 240 - planted, 298 - lifted, hips - 70, hips - 98));
        }
        return script + "ending man loop\n";
    }

    @ParameterizedTest
    @CsvSource({"-12, 0, RIGHT", "-5, 0, WRONG", "-22, 0, WRONG", "-7, 5, RIGHT", "-12, 6, WRONG"})
    void feetAreHeldToTheGroundThatIsPannedUnderThem(int ground, int travel, Result result) {
        Checked checked = check(CLOUDS + "pan clouds --by -2,0 --wrap\n" + ROAD + "pan road --wrap --by " + ground
                + ",0\n" + walker() + "pan man --by " + travel + ",0");

        assertThat(checked.result()).as("%s", checked.lines()).isEqualTo(result);
        assertThat(checked.verdict().motion()).isEqualTo(Motion.WALK);
        assertThat(checked.notes()).anyMatch(note -> note.contains("'road'"));
        assertThat(checked.faults()).allMatch(fault -> fault.message().contains("the feet slide"));
    }

    @Test
    void cloudsThatDriftOverAStillFloorAreNoCamera() {
        String scenery = CLOUDS + "pan clouds --by -5,0 --wrap\n" + ROAD;

        assertThat(check(scenery + walker() + "pan man --by 12,0").result()).isEqualTo(Result.RIGHT);
        assertThat(check(scenery + ball(30) + keyed("ball", "y", time -> 10 * time))
                        .faults())
                .anyMatch(fault -> fault.message().contains("evenly spaced"));
    }

    @Test
    void aBallThatKeepsItsPlaceFallsAsTheBackgroundRises() {
        IntToDoubleFunction rise = time -> -time * time;
        Checked right = check(CLOUDS + keyed("clouds", "y", rise) + ball(100));
        assertThat(right.mover().layer()).isEqualTo("ball");
        assertThat(right.verdict().motion()).isEqualTo(Motion.FALL);
        assertThat(right.result()).isEqualTo(Result.RIGHT);

        Project jolted = run(FIELD
                + CLOUDS
                + keyed("clouds", "y", time -> rise.applyAsDouble(time) - (time == 9 ? 14 : 0))
                + ball(100));
        assertThat(check(jolted).faults()).singleElement().matches(fault -> fault.frame() == 10);
        assertThat(check(run(jolted, "fix-timing")).result()).isEqualTo(Result.RIGHT);
    }

    @Test
    void aBounceInPlaceIsUnsteadyIfTheFloorIsPannedUnevenly() {
        String bounce = ball(70)
                + keyed("ball", "y", time -> 200 - 4 * (time < 14 ? time * (14 - time) : (time - 14) * (24 - time)));

        assertThat(check(ROAD + "pan road --by -9,0 --wrap\n" + bounce).result())
                .isEqualTo(Result.RIGHT);
        Project uneven = run(FIELD + ROAD + "pan road --by -20,0 --frames 5-11 --wrap\n" + bounce);
        assertThat(check(uneven).result()).isEqualTo(Result.WRONG);
        assertThat(Checked.around(uneven, "road", OPEN, Progress.UNWATCHED).faults())
                .as("with the background as the current layer")
                .isEqualTo(check(uneven).faults());
    }

    @Test
    void withNoFloorToGoByItSaysThatItIsUnsure() {
        Checked checked = check(CLOUDS + "pan clouds --by -4,0 --wrap\n" + walker());

        assertThat(checked.result()).isEqualTo(Result.UNJUDGED);
        assertThat(checked.headline()).contains("not clear what the ground is", "'clouds'", "the feet slide");
    }
}
