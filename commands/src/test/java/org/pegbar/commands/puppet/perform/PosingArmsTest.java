package org.pegbar.commands.puppet.perform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pegbar.commands.Scripted.run;

import org.junit.jupiter.api.Test;
import org.pegbar.cel.Point;
import org.pegbar.film.Project;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.puppet.Armature;

class PosingArmsTest {
    private static final Project CAST = run("""
            new --size 1280x720 --frames 1
            puppet fox --at 270,960 --height 860
            puppet knight --at 1000,980 --height 900
            """);

    private static Point joint(Project project, String layer, String joint) {
        return joint(project, layer, joint, 1);
    }

    private static Point joint(Project project, String layer, String joint, int frame) {
        PuppetLayer cast = PuppetLayer.named(project, layer);
        return new Armature(cast.role().puppet())
                .joints(cast.stanceOn(frame).orElseThrow())
                .get(joint);
    }

    @Test
    void anElbowHangsUnderARaisedHandThoughTheArmIsDrawnSlightlyCurved() {
        Project waving = run(CAST, "pose fox --frame 1 --pull left-hand=436,410 --pull right-hand=104,410");

        assertThat(joint(waving, "fox", "left-elbow").y()).isGreaterThan(464);
        assertThat(joint(waving, "fox", "right-elbow").y()).isGreaterThan(464);
    }

    @Test
    void aHandOnTheHipHasItsElbowOutInAViewToTheLeft() {
        Project proud = run(CAST, "pose knight --frame 1 --view three-quarter-left --pull left-hand=1082,590");

        assertThat(joint(proud, "knight", "left-elbow").x()).isGreaterThan(1100);
    }

    @Test
    void turningToTheLeftKeepsThePose() {
        Project posed = run(CAST, "pose knight --frame 1 --pull left-hand=1175,480");
        Project turned = run(posed, "pose knight --frame 1 --view three-quarter-left");

        assertThat(joint(turned, "knight", "left-hand").distanceTo(new Point(1175, 480)))
                .isLessThan(20);
    }

    @Test
    void aRaisedHandStaysUpBetweenKeysThatTurnToTheLeft() {
        Project turning = run(CAST, """
                settings --frames 9
                pose knight --frame 1 --pull left-hand=1175,480
                pose knight --frame 9 --view three-quarter-left
                """);

        for (int frame = 2; frame < 9; frame++) {
            assertThat(joint(turning, "knight", "left-hand", frame).y())
                    .as("frame %d", frame)
                    .isBetween(460.0, 500.0);
        }
    }
}
