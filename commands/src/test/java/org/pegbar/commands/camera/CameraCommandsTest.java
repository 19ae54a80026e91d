package org.pegbar.commands.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.cel.Size;
import org.pegbar.commands.Scripted;
import org.pegbar.commands.rework.FieldCommand;
import org.pegbar.film.Project;
import org.pegbar.film.camera.CameraFrame;
import org.pegbar.film.scene.Anchor;
import org.pegbar.film.scene.Channel;
import org.pegbar.film.scene.Scene;
import org.pegbar.timing.Ease;

class CameraCommandsTest {
    private static final String SET = """
            new --size 160x90 --frames 12
            layer far
            rectangle far 20,10 140,50 --fill '#8fb3c9'
            layer hero
            ellipse hero 60,30 90,70 --fill '#e5484d'
            new-drawing hero --frame 3
            layer shade
            set-layer shade --clipped yes
            layer near
            rectangle near 10,60 40,90 --fill '#2f7d4f'
            """;

    private static Affine toField(Project project, String layer, int frame) {
        return project.scene().toField(project.scene().layer(layer), frame).orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "pan camera --by 3,-1",
                "key camera --frame 1 --scale 1.5 --rotation 20 --depth 0.2",
                "add-peg crane --carry camera\nkey crane --frame 1 --at 9,4 --rotation 30 --scale 1.2 --depth 0.1"
            })
    void theRectangleThatIsNamedFillsThePictureWhateverElseMovesTheCamera(String before) {
        Random random = new Random(1);
        for (int trial = 0; trial < 40; trial++) {
            CameraFrame wanted = new CameraFrame(
                    new Point(random.nextDouble(160), random.nextDouble(90)),
                    random.nextDouble(0.1, 4),
                    random.nextDouble(-200, 200));
            Project project =
                    CameraCommand.of(9, wanted, Ease.SMOOTH, trial % 2 == 0).apply(Scripted.run(SET + before));
            Affine round = wanted.toSet(project.scene().field()).then(toField(project, "hero", 9));
            for (Point corner : List.of(Point.ZERO, new Point(160, 0), new Point(160, 90))) {
                assertThat(round.apply(corner).distanceTo(corner))
                        .as("%s", wanted)
                        .isLessThan(0.001);
            }
        }
    }

    @Test
    void pushingInEnlargesNearLayersMostAndAZoomAllAlike() {
        String move = SET + "spread-layers\ncamera --frame 1\ncamera --frame 12 --size 0.5";
        Project pushed = Scripted.run(move);
        Project zoomed = Scripted.run(move + " --zoom");
        Map.of("far", 4 / 3.5, "hero", 2.0, "shade", 2.0, "near", 3.0).forEach((layer, grown) -> {
            assertThat(toField(pushed, layer, 12).magnification()).isCloseTo(grown, within(1e-6));
            assertThat(toField(zoomed, layer, 12).magnification()).isCloseTo(2, within(1e-6));
            assertThat(toField(pushed, layer, 1).magnification()).isCloseTo(1, within(1e-6));
        });
    }

    @Test
    void spreadingKeepsLinesWithTheirColourAndPartsTheRest() {
        Scene scene = Scripted.run("""
                        new --size 200x100
                        layer sky
                        gradient sky 0,0 0,100 --colors white black
                        layer paint
                        layer lines
                        ellipse lines 20,10 120,90 --width 4
                        fill paint 70,50 --lines lines --color white
                        layer bush
                        ellipse bush 20,10 120,90 --width 4
                        spread-layers --about bush""").scene();

        assertThat(Stream.of("sky", "paint", "lines", "bush")
                        .map(layer -> scene.peg(layer).value(Channel.DEPTH, 1)))
                .containsExactly(3.0, 1.0, 1.0, 0.0);
    }

    @Test
    void aFramingLeavesThoseOnOtherKeysAsTheyWere() {
        Project before = Scripted.run(
                SET + "key camera --frame 1 --x 0\nkey camera --frame 12 --x 30\nkey camera --frame 4 --rotation 5");
        Project after = Scripted.run(before, "camera --frame 8 --centre 20,20 --size 0.3 --rotation 40");
        for (int frame : List.of(1, 4, 12)) {
            assertThat(CameraFrame.of(after.scene(), frame)).isEqualTo(CameraFrame.of(before.scene(), frame));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "key far --frame 1 --at 7,3 --rotation 25 --scale 0.8",
                "group far\nkey 'Group 1' --frame 1 --rotation 10"
            })
    void aLayerThatIsSetBackKeepsItsLookOnTheFirstFrame(String placed) {
        Project before = Scripted.run(SET + "camera --frame 1 --centre 100,40 --size 0.6 --rotation 12\n"
                + placed.replace("group far", "group far --name 'Group 1'"));
        Project after = Scripted.run(before, "depth far 3 --keep-size");
        for (Point point : List.of(Point.ZERO, new Point(140, 50))) {
            assertThat(toField(after, "far", 1)
                            .apply(point)
                            .distanceTo(toField(before, "far", 1).apply(point)))
                    .isLessThan(0.01);
        }
        assertThatThrownBy(() -> Scripted.run(before, "depth far -0.8 --keep-size"))
                .hasMessageContaining("behind the camera");
    }

    @Test
    void underACameraAtRestKeepingTheSizeAddsNoKeys() {
        assertThat(Scripted.run(SET + "depth far 3 --keep-size")
                        .scene()
                        .peg("far")
                        .curves())
                .containsOnlyKeys(Channel.DEPTH);
    }

    @ParameterizedTest
    @EnumSource(Anchor.class)
    void aFieldOfAnotherSizeKeepsThePictureAtItsAnchor(Anchor anchor) {
        Project before = Scripted.run(SET);
        Size size = new Size(100, 120);
        Project after = FieldCommand.of(size, anchor).apply(before);
        Function<Project, Point> hero = project -> project.library()
                .cel(project.artwork(project.scene().layer("hero")).on(1).orElseThrow(), 1)
                .placedBounds()
                .centre();
        assertThat(hero.apply(after).minus(anchor.in(size)))
                .isEqualTo(hero.apply(before).minus(anchor.in(new Size(160, 90))));
    }
}
