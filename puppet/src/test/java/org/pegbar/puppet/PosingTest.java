package org.pegbar.puppet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.pegbar.cel.Point;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.puppet.act.Troupe;
import org.pegbar.puppet.figure.Figure;

class PosingTest {

    private static final Puppet DOLL = Troupe.doll();
    private static final Armature ARMATURE = new Armature(DOLL);
    private static final Posing POSING = new Posing(DOLL);

    @Property(seed = "1", tries = 60)
    void aHandReachesAnyPointWithinItsArmsLength(
            @ForAll @IntRange(max = 359) int degrees,
            @ForAll @IntRange(min = 20, max = 129) int reach,
            @ForAll boolean turned) {
        Stance start = turned ? Stance.REST.turnedRound() : Stance.REST;
        Point target = ARMATURE.figure(start)
                .joint("left-shoulder")
                .plus(Point.heading(degrees).times(reach));

        Figure posed = ARMATURE.figure(POSING.pull(start, "left-hand", target));

        assertThat(posed.joint("left-hand").distanceTo(target)).isLessThan(0.1);
        assertThat(posed.limbs().getFirst().length()).isCloseTo(130, within(0.1));
    }

    @Property(seed = "1", tries = 40)
    void anElbowHangsUnderAHandThatIsRaisedToTheSide(
            @ForAll @IntRange(min = -80, max = 40) int degrees, @ForAll boolean left) {
        String side = left ? "left" : "right";
        Point shoulder = DOLL.figure().joint(side + "-shoulder");
        Point target =
                shoulder.plus(Point.heading(left ? degrees : 180 - degrees).times(100));

        Figure posed = ARMATURE.figure(POSING.pull(Stance.REST, side + "-hand", target));

        assertThat(posed.joint(side + "-elbow").y())
                .isGreaterThan(shoulder.towards(target, 0.5).y());
    }

    @Test
    void theHipsCrouchOverPlantedFeetAndLeapBeyondTheirReach() {
        Figure crouched = ARMATURE.figure(POSING.pull(Stance.REST, "hips", new Point(215, 300)));
        Figure leaping = ARMATURE.figure(POSING.pull(Stance.REST, "hips", new Point(200, 180)));

        assertThat(crouched.hips().distanceTo(new Point(215, 300))).isLessThan(0.5);
        assertThat(crouched.joint("right-foot").distanceTo(DOLL.figure().joint("right-foot")))
                .isLessThan(0.5);
        assertThat(leaping.hips().y()).isCloseTo(180, within(0.5));
    }

    @Test
    void atRestAPuppetIsItsDrawing() {
        Cel drawing = DOLL.parts().getFirst().cel(Stance.REST);

        assertThat(PuppetPainter.of(DOLL, Swatches.NONE).paint(Stance.REST, 1).ink())
                .isEqualTo(drawing.ink());
    }

    @Test
    void scissorsCutTheDrawing() {
        Puppet cut = new Scissors(List.of(new Point(280, 130), new Point(280, 200)), 10).cut(DOLL);

        assertThat(PuppetPainter.of(cut, Swatches.NONE)
                        .paint(Stance.REST, 1)
                        .ink()
                        .get(280, 163))
                .isZero();
    }

    @Test
    void theTopOfALegMovesTheHipsAndDoesNotSpinTheBody() {
        Puppet doll = Troupe.doll();

        Stance crouch = new Posing(doll).pull(Stance.REST, "left-hip", new Point(220, 300));

        assertThat(new Armature(doll).figure(crouch).joint("head").distanceTo(new Point(200, 100)))
                .isLessThan(2);
    }
}
