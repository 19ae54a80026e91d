package org.pegbar.studio.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import javax.swing.JComboBox;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.film.camera.CameraFrame;
import org.pegbar.film.camera.CameraMove;
import org.pegbar.film.scene.Channel;
import org.pegbar.film.scene.Scene;
import org.pegbar.studio.Driver;
import org.pegbar.studio.desk.Viewport;
import org.pegbar.timing.Ease;

class CameraToolTest {
    private static final String SET = """
            new --size 320x180 --frames 24
            layer far
            rectangle far 0,0 100,60 --fill '#0000ff' --width 0
            layer box
            rectangle box 200,120 240,140 --fill '#ff0000' --width 0
            """;

    @TempDir
    Path folder;

    @Test
    void draggingACornerInPushesInByTheEndWhileTheSetStandsStill() throws IOException {
        try (Driver user = Driver.open(folder, SET)) {
            Viewport view = Driver.ask(user.desk().viewer().viewport()::get);
            user.run("move-the-camera");
            user.drag(Point.ZERO, new Point(160, 90));

            Scene scene = user.project().scene();
            assertThat(CameraFrame.of(scene, 1)).isEqualTo(new CameraFrame(new Point(160, 90), 1, 0));
            assertThat(CameraFrame.of(scene, 24).centre().distanceTo(new Point(240, 135)))
                    .isLessThan(1);
            assertThat(scene.rig().camera().value(Channel.DEPTH, 24)).isCloseTo(0.5, within(0.01));
            assertThat(user.seenAt(new Point(205, 136))).isEqualTo(Colour.parse("#f00"));

            JComboBox<?> eases = user.find(JComboBox.class, "Camera's ease");
            user.act(() -> eases.setSelectedItem("Slow in"));
            assertThat(new CameraMove(user.project().scene()).ease(1)).contains(Ease.SLOW_IN);

            user.run("Brush");
            assertThat(Driver.ask(user.desk().viewer().viewport()::get)).isEqualTo(view);
            assertThat(user.seenAt(new Point(120, 80))).isEqualTo(Colour.parse("#f00"));
        }
    }

    @Test
    void backspaceRemovesTheFramingInHand() throws IOException {
        try (Driver user = Driver.open(folder, SET + "camera --frame 1 --size 0.9\ncamera --frame 24 --size 0.5")) {
            user.run("move-the-camera");
            user.key("BACK_SPACE");
            assertThat(new CameraMove(user.project().scene()).keyedFrames()).containsExactly(1);
        }
    }

    @Test
    void aLayerIsDraggedBackInTheSideViewAndLooksTheSame() throws IOException {
        try (Driver user = Driver.open(folder, SET + "camera --frame 1 --size 0.8")) {
            Scene before = user.project().scene();
            user.run("move-the-camera");
            user.drag(user.find(SideView.class, "Side view"), 0, new Point(140, 73), new Point(200, 73));

            Scene after = user.project().scene();
            assertThat(after.peg("far").value(Channel.DEPTH, 1)).isGreaterThan(1);
            assertThat(after.toField(after.layer("far"), 1).orElseThrow().magnification())
                    .isCloseTo(
                            before.toField(before.layer("far"), 1).orElseThrow().magnification(), within(1e-4));
        }
    }
}
