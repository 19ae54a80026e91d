package org.pegbar.commands.pan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pegbar.commands.Scripted.run;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Peg;
import org.pegbar.film.scene.Scene;

class PanTest {
    private static List<Point> offsets(String script, int... frames) {
        Peg peg = run("new --size 100x100 --frames 60\nlayer a\n" + script)
                .scene()
                .peg("a");
        return Arrays.stream(frames)
                .mapToObj(peg::offset)
                .map(at -> new Point(Math.rint(at.x() * 100) / 100 + 0.0, Math.rint(at.y() * 100) / 100 + 0.0))
                .toList();
    }

    private static List<Point> points(String typed) {
        return Pattern.compile(" ").splitAsStream(typed).map(Point::parse).toList();
    }

    @Test
    void aPanCanGoByTheSelectPoints() {
        assertThat(offsets("point 5,5 8,1\npan a", 1, 3)).isEqualTo(points("0,0 6,-8"));
    }

    @Test
    void eachFrameCanHaveItsOwnVector() {
        assertThat(offsets("pan-steps a --by 1,0 0,2", 1, 2, 3, 4)).isEqualTo(points("0,0 1,0 1,2 1,2"));
        assertThat(offsets("pan-steps a --by 1,0 0,2 --frames 2-", 2, 3, 4, 5, 6))
                .isEqualTo(points("0,0 1,0 1,2 2,2 2,4"));
    }

    @Test
    void aPathKeepsAnEvenSpeedHoweverItsPointsAreSpaced() {
        assertThat(offsets("point 10,10 20,10 20,40\npan-path a --straight --frames 1-5", 1, 2, 3, 5, 9))
                .isEqualTo(points("0,0 10,0 10,10 10,30 10,30"));
        assertThat(offsets("pan-path a --through 0,0 30,-20 60,0 --frames 1-11", 6, 11))
                .isEqualTo(points("30,-20 60,0"));
    }

    @Test
    void aCircleComesRoundAndMayBeSeenFromTheSide() {
        assertThat(offsets("pan-circle a --around 50,50 --from 60,50 --turn 8 --flatten 0.5", 3, 5, 9))
                .isEqualTo(points("-10,5 -20,0 0,0"));
        assertThat(offsets("point 0,0 10,0\npan-circle a --turn 8 --anticlockwise", 3))
                .isEqualTo(points("-10,-10"));
    }

    @Test
    void aReversedPanRetracesItsSteps() {
        assertThat(offsets("pan-steps a --by 1,0 0,2\nreverse-pan a", 3, 4, 5, 9))
                .isEqualTo(points("1,2 1,0 0,0 0,0"));
        assertThat(offsets("pan a --by 2,1\nreverse-pan a", 4)).isEqualTo(points("-6,-3"));
        assertThat(offsets("pan a --by 2,1\nreverse-pan a --at 3", 3, 4, 9)).isEqualTo(points("4,2 2,1 0,0"));
    }

    @Test
    void aDroppedPanLeavesNoTrace() {
        Project still = run("new --size 9x9\nlayer a");
        assertThat(run(still, "pan a --by 1,1 --wrap\ndrop-pan a")).isEqualTo(still);
    }

    @Test
    void farLayersMoveLessUnderAMovingCamera() {
        Scene scene = run("new --size 100x100\nlayer near\nlayer far\ndepth far 3\npan camera --by 8,0")
                .scene();
        assertThat(scene.toField(scene.layer("near"), 2)).contains(Affine.shift(-8, 0));
        assertThat(scene.toField(scene.layer("far"), 2).orElseThrow().dx()).isEqualTo(-2);
    }
}
