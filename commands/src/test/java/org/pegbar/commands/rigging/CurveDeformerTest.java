package org.pegbar.commands.rigging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pegbar.commands.Scripted.run;

import java.util.List;
import java.util.Objects;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.pegbar.cel.Point;
import org.pegbar.commands.Scripted;
import org.pegbar.film.Project;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.puppet.Armature;

class CurveDeformerTest {
    private static final Project SNAKE = run("""
            new --size 400x400
            layer skin
            line skin 40,200 360,200 --width 10 --color '#00ff00'
            layer spot
            line spot 158,200 162,200 --width 6 --color '#ff0000'
            group skin spot --name art
            bones art 40,200 120,200 200,200 280,200 360,200 --curve --name back --as rig
            """);

    private static Armature.Placing placing(Project project) {
        PuppetLayer cast = PuppetLayer.named(project, "rig");
        return new Armature(cast.role().puppet()).place(cast.stanceOn(1).orElseThrow());
    }

    private static int pixel(Project project, Point at) {
        return Scripted.frame(project, 1).get((int) at.x(), (int) at.y());
    }

    @Property(seed = "1", tries = 20)
    void aPointMovesAloneAndTheCurveGoesThroughItWithoutACorner(
            @ForAll @IntRange(min = 170, max = 230) int x, @ForAll @IntRange(min = 120, max = 280) int y) {
        Project bent = run(SNAKE, "pose rig --frame 1 --pull back-2=" + x + "," + y);
        Armature.Placing placing = placing(bent);
        List<Point> wanted = List.of(new Point(120, 200), new Point(x, y), new Point(280, 200), new Point(360, 200));

        for (int span = 0; span < wanted.size(); span++) {
            assertThat(placing.end(span).distanceTo(wanted.get(span))).isLessThan(0.05);
        }
        assertThat(Math.abs(placing.rods(1).getLast().degrees()
                        - placing.rods(2).getFirst().degrees()))
                .isLessThan(30);
        assertThat(pixel(bent, new Point(x, y))).isEqualTo(0xff00ff00);
    }

    @Test
    void aPartWithNoBonesAndABoneThatHangsOnTheCurveStayOnIt() {
        Project bent = run(SNAKE, """
                bones rig 240,200 240,150 --name flag
                pose rig --frame 1 --pull back-1=120,280 --pull back-2=200,120 --pull back-3=280,120
                """);
        Armature.Placing placing = placing(bent);

        assertThat(pixel(bent, placing.toLayer().apply(placing.rods(1).get(5).from())))
                .isEqualTo(0xffff0000);
        assertThat(placing.start(4).y()).as("the curve bulges above its chord").isLessThan(115);
        assertThat(pixel(bent, placing.start(4))).isEqualTo(0xff00ff00);
    }

    @Test
    void aTangentIsPulledLikeAJointAndTurnsTheCurveAboutItsPoint() {
        Project bent =
                run(SNAKE, "pose rig --frame 1 --pull back-2-tangent=170,240 --pull back-1-start-tangent=40,150");
        Armature.Placing placing = placing(bent);

        assertThat(placing.toLayer()
                        .apply(Objects.requireNonNull(placing.tangents().get("back-2-tangent"))
                                .to())
                        .distanceTo(new Point(170, 240)))
                .isLessThan(0.05);
        assertThat(placing.end(1).distanceTo(new Point(200, 200))).isLessThan(0.05);
        assertThat(placing.rods(0).getFirst().degrees()).isLessThan(-70);
        assertThat(pixel(bent, new Point(175, 217))).as("before the point").isEqualTo(0xff00ff00);
        assertThat(pixel(bent, new Point(225, 183))).as("after it").isEqualTo(0xff00ff00);
    }

    @Test
    void withAChainACurveKeepsItsLength() {
        Armature.Placing placing =
                placing(run(SNAKE, "joint-rule rig back-4 --chain 4\npose rig --frame 1 --pull back-4=200,60"));

        assertThat(placing.end(3).distanceTo(new Point(200, 60))).isLessThan(0.5);
        assertThat(placing.bones()).allMatch(bone -> bone.stretch() == 1);
    }

    @Test
    void bonesBendAnOutlineThatIsNotFilled() {
        Project bent = run("""
                new --size 400x400
                layer art
                line art 40,185 360,185 --width 4
                line art 40,215 360,215 --width 4
                bones art 40,200 200,200 360,200 --as rig
                joint-rule rig bone-2 --chain 1
                pose rig --frame 1 --pull bone-2=200,40
                """);

        for (Point onALine : List.of(new Point(80, 185), new Point(80, 215), new Point(185, 70), new Point(215, 70))) {
            assertThat(pixel(bent, onALine)).as(onALine.toString()).isEqualTo(0xff000000);
        }
    }
}
