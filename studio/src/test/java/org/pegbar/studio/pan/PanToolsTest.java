package org.pegbar.studio.pan;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.InputEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Pan;
import org.pegbar.film.scene.Peg;
import org.pegbar.film.scene.Scene;
import org.pegbar.studio.Driver;
import org.pegbar.timing.Frames;

class PanToolsTest {
    private static final String SCENE = "new --size 400x200\nlayer ball\nellipse ball 30,80 70,120 --fill black";

    @TempDir
    Path folder;

    private static Point offset(Driver studio, int frame) {
        return studio.project().scene().peg("ball").offset(frame);
    }

    @Test
    void aPanRunsUntilItIsStoppedAndChangesNothingIfItIsDropped() throws IOException {
        try (Driver studio = Driver.open(folder, SCENE)) {
            studio.run("Pan");
            studio.drag(new Point(50, 100), new Point(170, 102));
            Driver.await(() -> studio.desk().focus().frame().get() > 3);
            studio.click("Stop");
            int stoppedOn = Driver.ask(() -> studio.desk().focus().frame().get());

            studio.click("Stop");
            assertThat(Driver.ask(() -> studio.desk().focus().playing().get()))
                    .as("the same button reviews it")
                    .isTrue();
            studio.key("ENTER");
            assertThat(studio.project().scene().peg("ball").pans())
                    .containsExactly(new Pan(new Frames(1, stoppedOn), new Point(5, 0)));

            Project kept = studio.project();
            studio.drag(new Point(50, 100), new Point(50, 10));
            studio.click("Drop");
            assertThat(Driver.ask(studio.desk().document()::shown)).isSameAs(kept);
        }
    }

    @Test
    void onlyEscapeAndUndoDropAPanThatIsOnTrial() throws IOException {
        try (Driver studio = Driver.open(folder, "new --size 400x200 --frames 48\nlayer sky\nlayer ball")) {
            Project before = studio.project();
            for (String dropping : List.of("ESCAPE", "ctrl Z")) {
                studio.run("Pan");
                studio.drag(new Point(50, 100), new Point(170, 100));
                studio.click("Stop");
                studio.key(dropping);
                assertThat(studio.project()).as(dropping).isSameAs(before);
            }

            List<Runnable> turningAway = List.of(
                    () -> studio.key("B"),
                    () -> studio.act(() -> studio.desk().focus().layerName().set("sky")),
                    () -> studio.run("New layer"));
            for (Runnable away : turningAway) {
                studio.act(() -> studio.desk().focus().layerName().set("ball"));
                studio.run("Pan");
                studio.drag(new Point(50, 100), new Point(170, 100));
                away.run();
                studio.key("ESCAPE");
            }
            assertThat(offset(studio, 48)).isEqualTo(new Point(3 * 5 * 47, 0));
        }
    }

    @Test
    void selectPointsAreAddedDraggedDeletedAndFollowed() throws IOException {
        try (Driver studio = Driver.open(folder, SCENE)) {
            studio.run("Select points");
            Stream.of(new Point(300, 20), new Point(100, 50), new Point(150, 50))
                    .forEach(studio::drag);
            studio.drag(new Point(150, 50), new Point(200, 50));
            studio.drag(InputEvent.ALT_DOWN_MASK, new Point(300, 20));
            assertThat(studio.project().scene().points()).containsExactly(new Point(100, 50), new Point(200, 50));

            studio.click("Translate by the points");
            assertThat(studio.seenAt(new Point(150, 110))).isEqualTo(Colour.BLACK);
            studio.run("Translate");
            studio.drag(new Point(150, 100), new Point(150, 160));
            assertThat(studio.project().cel("ball", 1).placedBounds().centre()).isEqualTo(new Point(150, 160));

            studio.run("Select points");
            studio.click("Path by the points");
            studio.click("Keep");
            assertThat(offset(studio, 36)).isEqualTo(new Point(100, 0));
        }
    }

    @Test
    void theTutorialsPlaneBobsThroughTheCloudsAndZoomsOff() throws IOException {
        try (Driver studio =
                Driver.open(folder, "new --size 320x180 --frames 96\nlayer clouds\nellipse clouds 20,20 90,50")) {
            studio.key("D");
            studio.drag(new Point(200, 90), new Point(104, 90));
            studio.key("ENTER");

            studio.run("New layer");
            studio.key("B");
            studio.drag(new Point(120, 90), new Point(180, 90));
            studio.key("D");
            studio.click("Circle");
            studio.drag(new Point(150, 90), new Point(156, 90));
            studio.key("ENTER");
            studio.key("END");
            studio.click("Path");
            studio.drag(new Point(150, 90), new Point(250, 70), new Point(400, 0));
            studio.key("ENTER");

            Scene scene = studio.project().scene();
            Peg plane = scene.layers().getLast().peg();
            assertThat(studio.project().sceneLength()).isEqualTo(131);
            assertThat(scene.peg("clouds").offset(131)).isEqualTo(new Point(-4 * 130, 0));
            assertThat(plane.offset(7).y()).isEqualTo(6);
            assertThat(plane.offset(131).x()).isGreaterThan(200);
        }
    }

    @Test
    void aCircleIsDraggedOutFromItsCentre() throws IOException {
        try (Driver studio = Driver.open(folder, SCENE + "\nsettings --frames 48")) {
            studio.run("Pan");
            studio.click("Circle");
            studio.drag(new Point(100, 100), new Point(50, 100));
            studio.click("Keep");
            assertThat(offset(studio, 37)).isEqualTo(new Point(100, 0));
        }
    }
}
