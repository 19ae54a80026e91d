package org.pegbar.puppet.figure;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Ellipse2D;
import java.awt.geom.RoundRectangle2D;
import org.junit.jupiter.api.Test;
import org.pegbar.assist.region.Mask;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Sketch;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.puppet.Posing;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.PuppetPainter;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.assembly.Assembly;

class HandOnHipTest {
    private static final int INK = 0xff203040;
    private static final int WHITE = 0xffffffff;

    @Test
    void aPaintedArmWithItsHandOnTheHipGetsBonesAndComesAwayFromTheBody() {
        Puppet puppet = rigged(painted());
        Stance raised = new Posing(puppet).pull(Stance.REST, "left-hand", new Point(370, 110));
        Plane picture = PuppetPainter.of(puppet, Swatches.NONE).paint(raised, 1).ink();

        assertAkimbo(puppet.figure());
        assertThat(picture.get(275, 260)).as("where the forearm was").isZero();
        assertThat(picture.get(225, 285)).as("the hip").isNotZero();
    }

    @Test
    void aHandThatIsDrawnOverTheHipComesAwayWholeAndLeavesTheHipWhole() {
        int skin = 0xffffd0b0;
        int coat = 0xffd05050;
        Sketch sketch = new Sketch(400, 500, 0)
                .pen(22, INK)
                .disc(200, 75, 42, INK)
                .line(200, 100, 200, 140)
                .line(180, 300, 165, 480)
                .line(220, 300, 235, 480)
                .line(175, 150, 60, 240)
                .line(225, 150, 315, 215, 240, 275)
                .pen(3, INK)
                .shape(new RoundRectangle2D.Double(165, 135, 70, 185, 20, 20), coat)
                .disc(235, 280, 16, skin);
        Puppet puppet = rigged(sketch.raster());
        Stance raised = new Posing(puppet).pull(Stance.REST, "left-hand", new Point(370, 110));
        Raster picture =
                PuppetPainter.of(puppet, Swatches.NONE).paint(raised, 1).ink().read(new Box(0, 0, 500, 500));
        Mask hand = Mask.of(picture, pixel -> pixel == skin);

        assertThat(hand.bounds().bottom()).isLessThan(160);
        assertThat(hand.count())
                .isGreaterThan(Mask.of(sketch.raster(), pixel -> pixel == skin).count() * 8 / 10);
        assertThat(picture.get(227, 280)).isEqualTo(coat);
    }

    @Test
    void aStickFiguresArmOnPaperGetsBones() {
        assertAkimbo(rigged(stick()).figure());
    }

    @Test
    void anArmThatIsDrawnInOutlineGetsBones() {
        assertAkimbo(rigged(outlined()).figure());
    }

    @Test
    void theTwoHalvesOfARoundCoatAreNoArms() {
        Raster snowman = new Sketch(400, 500, WHITE)
                .pen(4, INK)
                .shape(new Ellipse2D.Double(110, 150, 180, 220), WHITE)
                .disc(200, 100, 55, WHITE)
                .line(200, 155, 200, 370)
                .line(170, 365, 160, 480)
                .line(230, 365, 240, 480)
                .raster();

        assertThat(rigged(snowman).figure().limbs())
                .noneMatch(limb -> limb.kind().isArm());
    }

    static Raster painted() {
        return new Sketch(400, 500, 0)
                .pen(22, INK)
                .disc(200, 75, 42, INK)
                .shape(new RoundRectangle2D.Double(172, 135, 56, 165, 20, 20), INK)
                .line(200, 100, 200, 140)
                .line(180, 300, 165, 480)
                .line(220, 300, 235, 480)
                .line(175, 150, 60, 240)
                .line(225, 150, 315, 215, 232, 290)
                .raster();
    }

    static Raster stick() {
        return new Sketch(400, 500, WHITE)
                .pen(6, INK)
                .disc(200, 70, 45, WHITE)
                .line(200, 115, 200, 330)
                .line(130, 480, 200, 330, 270, 480)
                .line(70, 230, 200, 150, 315, 215, 202, 285)
                .raster();
    }

    static Raster outlined() {
        Sketch sketch = new Sketch(400, 500, WHITE);
        for (int pass = 0; pass < 2; pass++) {
            sketch.pen(pass == 0 ? 30 : 22, pass == 0 ? INK : WHITE)
                    .line(180, 300, 165, 480 - 4 * pass)
                    .line(220, 300, 235, 480 - 4 * pass)
                    .line(175, 150, 60 + 3 * pass, 240 - 3 * pass)
                    .line(225, 150, 315, 215, 228, 290);
        }
        return sketch.pen(4, INK)
                .shape(new RoundRectangle2D.Double(162, 125, 76, 190, 20, 20), WHITE)
                .disc(200, 80, 48, WHITE)
                .raster();
    }

    private static Puppet rigged(Raster picture) {
        return Assembly.of(Cel.of(picture), Swatches.NONE);
    }

    private static void assertAkimbo(Figure figure) {
        assertThat(figure.limbs()).filteredOn(limb -> limb.kind().isArm()).hasSize(2);
        assertThat(figure.joint("left-shoulder").y()).isLessThan(185);
        assertThat(figure.joint("left-elbow").distanceTo(new Point(315, 215))).isLessThan(30);
        assertThat(figure.joint("left-hand").distanceTo(new Point(245, 272))).isLessThan(30);
    }
}
