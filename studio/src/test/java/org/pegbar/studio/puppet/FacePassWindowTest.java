package org.pegbar.studio.puppet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import javax.swing.JComponent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.body.pose.TakePart;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.io.track.BodyTracker;
import org.pegbar.puppet.PuppetPart;
import org.pegbar.puppet.act.Role;
import org.pegbar.studio.Driver;

class FacePassWindowTest {
    @TempDir
    Path folder;

    private Driver open(String script) throws IOException {
        Driver driver = Driver.open(folder, script);
        driver.run("Act workspace");
        return driver;
    }

    private static Role role(Driver driver) {
        return Driver.ask(() -> ActFeature.puppetInHand(driver.desk()).role().orElseThrow());
    }

    @Test
    void aFacePassIsRecordedOverTheBodyAndKeepsNoPictures() throws IOException {
        Path clip = Path.of("../shared/data/faces/grid_lbax4n.mpg");
        assumeTrue(BodyTracker.isInstalled() && Files.exists(clip));
        Path twice = folder.resolve("long.mpg");
        Files.write(twice, Files.readAllBytes(clip));
        Files.write(twice, Files.readAllBytes(clip), StandardOpenOption.APPEND);
        try (Driver driver = open("new --size 320x240\npuppet fox\nperform fox --take '"
                + Path.of("examples/sword-swing.bvh").toAbsolutePath() + "'")) {
            Role before = role(driver);
            driver.click("Face");
            driver.act(() -> {
                ActFeature.playAsCamera(driver.desk(), twice);
                driver.desk().registry().run(driver.desk().registry().action(ActFeature.RECORD));
            });
            Driver.await(() -> ActFeature.puppetInHand(driver.desk())
                    .role()
                    .orElseThrow()
                    .overdub(TakePart.FACE)
                    .isPresent());
            assertThat(role(driver).acted()).isEqualTo(before.acted());
            assertThat(driver.project().library().drawings().numbers()).hasSize(1);

            driver.act(() -> driver.desk().registry().reveal("takes"));
            driver.click("Use the face of this take");
            assertThat(role(driver).overdubs()).isEmpty();
        }
    }

    @Test
    void aDrawingWhoseFaceIsNotFoundAsksToBePointedAtOnceThePlayersIsSeen() throws IOException {
        Path clip = Path.of("../shared/data/faces/grid_lbax4n.mpg");
        assumeTrue(BodyTracker.isInstalled() && Files.exists(clip));
        try (Driver driver = open("""
                new --size 400x500
                layer doodle
                ellipse doodle 120,20 280,170 --fill '#f0c090'
                line doodle 200,170 200,320 140,480 200,320 260,480 --width 12
                rig doodle --as hero
                """)) {
            driver.act(() -> ActFeature.playAsCamera(driver.desk(), clip));
            Driver.await(() -> !driver.desk().notices().notice().get().text().isEmpty());
            assertThat(Driver.ask(() -> driver.desk().notices().notice().get().text()))
                    .contains("Point at them");
        }
    }

    @Test
    void threeClicksGiveADrawingEyesAndAMouth() throws IOException {
        try (Driver driver = open("""
        new --size 400x500
        layer doodle
        ellipse doodle 120,20 280,170 --fill '#f0c090'
        line doodle 200,170 200,320 140,480 200,320 260,480 --width 12
        line doodle 165,76 180,76 --width 6
        line doodle 220,76 235,76 --width 6
        line doodle 170,130 230,130 --width 4
        rig doodle --as hero
        """)) {
            driver.run("Rig puppet");
            driver.click("Eyes and mouth");
            for (Point at : List.of(new Point(172, 76), new Point(228, 76), new Point(200, 130))) {
                driver.drag(at);
            }
            assertThat(role(driver).puppet().parts())
                    .extracting(PuppetPart::name)
                    .containsExactly("body", "eyes", "mouth");
        }
    }

    @Test
    void theStageWindowShowsOnlyThePuppetOnItsGround() throws IOException {
        try (Driver driver = open("new --size 320x240\nlayer wall\nbackground wall --color '#ff0000'\npuppet fox")) {
            driver.run("Stage window for streaming");
            driver.run("On blue");
            JComponent view = Driver.ask(() -> LiveFeature.stage(driver.desk()).view());
            Raster seen = new Raster(640, 480);
            Driver.await(() -> {
                view.paint(seen.pen());
                return seen.get(5, 5) == 0xff0000ff;
            });
            assertThat(seen.pixels()).contains(0xfff58634).doesNotContain(0xffff0000);
        }
    }
}
