package org.pegbar.commands.timing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.assist.subject.Hull;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Progress;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Plane;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.script.Script;
import org.pegbar.film.Project;
import org.pegbar.film.render.Renderer;
import org.pegbar.film.render.Viewing;
import org.pegbar.film.scene.Channel;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Peg;
import org.pegbar.film.spacing.Carried;
import org.pegbar.film.spacing.Fix;
import org.pegbar.timing.Curve;
import org.pegbar.timing.Ease;
import org.pegbar.timing.check.Sighting;
import org.pegbar.timing.check.Verdict;
import org.pegbar.timing.units.Gravity;

class TimingScriptTest {
    private static final String BALL = """
            new --size 1000x700
            layer ball
            ellipse ball 80,40 120,80 --fill black --width 0
            """;

    static Project run(String script) throws IOException {
        return Script.parse(script, Path.of("test.peg")).run(Project.EMPTY, Context.QUIET);
    }

    /** A ball drawn afresh on twos at each height, over a floor line that is on every drawing if asked for. */
    static String drawn(boolean floor, double... heights) {
        StringBuilder script = new StringBuilder("new --size 300x700\nlayer ball\n");
        for (int i = 0; i < heights.length; i++) {
            int frame = 1 + 2 * i;
            script.append("new-drawing ball --frame " + frame + "\n");
            script.append("ellipse ball 80," + (heights[i] + 40) + " 120," + (heights[i] + 80) + " --width 3 --frame "
                    + frame + "\n");
            script.append(floor ? "line ball 0,660 300,660 --frame " + frame + "\n" : "");
        }
        return script.toString();
    }

    private static Verdict verdict(Project project) {
        CheckOptions open =
                new CheckOptions(Optional.empty(), Optional.empty(), Optional.empty(), Gravity.EARTH, Optional.empty());
        return Checked.in(project, Optional.of("ball"), open, Progress.UNWATCHED)
                .verdict();
    }

    private static List<Sighting> sightings(Project project) {
        return verdict(project).trail().sightings();
    }

    @Test
    void aDrawingThatIsRubbedOutWithholdsTheVerdictAndKeepsItsPlaceMarked() throws IOException {
        String drop = drawn(false, 0, 16, 64, 144, 256, 400, 576);
        Verdict verdict = verdict(run(drop.replaceFirst("ellipse.*--frame 7\n", "")));
        assertThat(verdict.headline()).endsWith("the subject was not found on frames 7-8");
        assertThat(verdict.lacking())
                .singleElement()
                .satisfies(place -> assertThat(place.y()).isCloseTo(204, within(2.0)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fall --height 4ft --on 2",
                "fall --to 400,640 --on 2 --frame 4",
                "fall --height 4ft --drag 2m/s",
                "fall --height 4ft --to 400,300 --eye 2ft",
                "chai --height 4ft --on 3",
                "rise --from 100,640 --to 100,60",
                "throw --from 100,640 --to 900,500 --elastic 1",
                "throw --from 100,640 --speed 10mph --angle 60 --on 2",
                "bounce --to 900,640 --elastic 1",
                "bounce --to 900,640 --elastic 0.5 --on 2 --keep 80%",
                "bounce --height 4ft --elastic 0.7",
                "bounce --peak 560 --to 700,300 --vanishing 1000,140 --elastic 0.5",
                "ramp --to 900,400 --on 2",
                "slide --to 900,60 --time 1s",
                "slide --to 100,640 --time 1s",
                "slide --to 800,500 --time 1s --end-size 2",
                "uniform --to 900,640 --speed 3mph",
                "uniform --to 100,640 --time 1s",
                "uniform --to 700,300 --time 2s --end-size 30% --on 2",
                "smooth --to 100,640 --time 2s",
                "slow-out --to 900,60 --time 2s --on 2",
                "halves-in --to 900,300 --time 12f --on 2",
                "early --to 900,60 --time 1s"
            })
    void whateverIsPutOnAPegPassesItsOwnCheck(String move) throws IOException {
        assertThat(verdict(run(BALL + "measure --scale 480px/m\nanimate ball " + move))
                        .faults())
                .isEmpty();
    }

    @Test
    void aFallIsTwoKeysThatCanBeEdited() throws IOException {
        Project project = run(BALL + "measure 4in --layer ball\nanimate ball fall --height 4ft --on 2");
        Peg peg = project.scene().peg("ball");
        assertThat(peg.curves()).containsOnlyKeys(Channel.Y);
        assertThat(peg.curve(Channel.Y).keys()).extracting(Curve.Key::frame).containsExactly(1, 13);
        assertThat(peg.curve(Channel.Y).keys().getFirst().ease()).isEqualTo(Ease.SLOW_OUT);
        assertThat(peg.step()).isEqualTo(2);
        assertThat(peg.value(Channel.Y, 13)).isCloseTo(12 * 40, within(8.0));
    }

    @Test
    void squashAndStretchKeepAreaAndTheSquashStandsOnTheFloor() throws IOException {
        Project project = run(BALL + "animate ball bounce --to 900,636 --height 4ft --elastic 1");
        Peg peg = project.scene().peg("ball");
        for (int frame = 1; frame <= project.sceneLength(); frame++) {
            assertThat(peg.pose(frame).transform().determinant()).isCloseTo(1, within(0.01));
        }
        assertThat(peg.value(Channel.SCALE_Y, 13)).isLessThan(0.6);
        assertThat(Carried.on(project, "ball", 13).onField().reach(0, 1)).isCloseTo(656, within(1.0));
        Hull falling = Carried.on(project, "ball", 11).onField();
        assertThat(falling.reach(0, 1) + falling.reach(0, -1)).isGreaterThan(55);
    }

    @Test
    void motionBlurSpreadsTheSameInkOverHalfAFramesTravel() throws IOException {
        Project project = run(BALL + "animate ball uniform --to 900,60 --time 10f\nmotion-blur ball");
        Plan plan = new Renderer(project.scene(), project.library(), Viewing.FIELD)
                .layer(project.scene().layer("ball"), 6);
        Plane blurred = Plane.of(plan, project.scene().field().size().box());
        assertThat(blurred.bounds().width()).isBetween(78, 84);
        assertThat(Arrays.stream(blurred.read(blurred.bounds()).pixels())
                                .map(Pixels::alpha)
                                .sum()
                        / 255.0)
                .isCloseTo(Math.PI * 400, within(40.0));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void fixMovesOnlyTheWrongDrawingAndLeavesItsSceneryAlone(boolean floor) throws IOException {
        String script = drawn(floor, 0, 16, 64, 164, 256, 400, 576);
        Project before = run(script);
        assertThat(verdict(before).faults())
                .extracting(Verdict.Fault::message)
                .containsExactly("drawing 4 is half a ball too low");
        Project after = run(script + "fix-timing");
        assertThat(sightings(after).get(3).y()).isCloseTo(60 + 144, within(1.0));
        assertThat(after.cel("ball", 5)).isEqualTo(before.cel("ball", 5));
        assertThat(after.cel("ball", 7).placedBounds().bottom() > 650).isEqualTo(floor);
        assertThat(verdict(after).ok()).isTrue();
    }

    @Test
    void fixByExposuresCuresAFloatyFallWithoutMovingADrawing() throws IOException {
        String script = drawn(
                        false,
                        IntStream.rangeClosed(0, 10)
                                .mapToDouble(i -> 5.76 * i * i)
                                .toArray()) + "measure --scale 144px/ft\n";
        assertThat(verdict(run(script)).faults().getFirst().message())
                .isEqualTo("floaty: this fall takes 20 frames and should take 12");
        Project after = run(script + "fix-timing ball --by exposures");
        assertThat(sightings(after).getLast().frame()).isEqualTo(13);
        assertThat(sightings(after).getLast().y()).isCloseTo(636, within(1.0));
        assertThat(verdict(after).faults()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Fix.class)
    void aPegThatFallsEvenlyIsPutRightEitherWay(Fix by) throws IOException {
        Project fixed = run(
                BALL + "key ball --frame 1 --y 0\nkey ball --frame 13 --y 576\nfix-timing ball --as fall --by " + by);
        assertThat(fixed.scene().peg("ball").value(Channel.Y, 7)).isCloseTo(144, within(3.0));
        assertThat(fixed.sceneLength()).isEqualTo(13);
    }

    @Test
    void aChartIsATracingLayerAndSetsTheScaleThatItImplies() throws IOException {
        Project project = run(BALL + "chart fall --like ball --to 100,636 --height 4ft --on 2");
        assertThat(project.scene().layer("fall chart").is(Look.Trait.TRACING)).isTrue();
        assertThat(project.cel("fall chart", 1).bounds().bottom()).isBetween(655, 660);
        assertThat(project.scene().field().scale().orElseThrow().pixels(0.3048)).isCloseTo(144, within(0.1));
    }

    @Test
    void thePencilTestExampleHasTheFaultThatTheTutorialShows() throws IOException {
        Project project = Script.read(Path.of("examples/pencil-test.peg")).run(Project.EMPTY, Context.QUIET);
        assertThat(verdict(project).faults())
                .extracting(Verdict.Fault::message)
                .containsExactly("drawing 4 is half a ball too low");
    }

    @Test
    void sluggingMarksTheSheet() throws IOException {
        assertThat(run(BALL + "slug 0s 0.52s 2s --on 2 --frame 5").scene().notes())
                .isEqualTo(Map.of(5, "beat 1", 17, "beat 2", 53, "beat 3"));
    }

    @Test
    void aMoveThatCannotBeLaidOutSaysWhy() {
        assertThatThrownBy(() -> run(BALL + "animate ball fall --height 4ft")).hasMessageContaining("no scale");
        assertThatThrownBy(() -> run(BALL + "animate ball fall --to 100,0 --time 1s"))
                .hasMessageContaining("must end below its start");
        assertThatThrownBy(() -> run(BALL + "fix-timing")).hasMessageContaining("nothing moves");
    }

    @ParameterizedTest
    @ValueSource(strings = {"softball", "bounce"})
    void theExamplesPassTheCheck(String name) throws IOException {
        assertThat(verdict(Script.read(Path.of("examples", name + ".peg")).run(Project.EMPTY, Context.QUIET))
                        .faults())
                .isEmpty();
    }
}
