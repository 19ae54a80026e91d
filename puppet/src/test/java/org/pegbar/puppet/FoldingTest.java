package org.pegbar.puppet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.pegbar.assist.region.Mask;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Sketch;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.puppet.figure.Appendage;
import org.pegbar.puppet.figure.Figure;

class FoldingTest {
    private static final int INK = 0xff000000;
    private static final int SKIN = 0xffff8080;

    /** An outlined trunk with one arm, whose bones are little longer than it is thick. */
    private static final Puppet STOUT = Puppet.of(
            Cel.of(new Sketch(500, 500, 0)
                    .pen(122, INK)
                    .line(170, 104, 170, 406)
                    .pen(62, INK)
                    .line(190, 220, 421, 220)
                    .pen(110, SKIN)
                    .line(170, 110, 170, 400)
                    .pen(50, SKIN)
                    .line(190, 220, 415, 220)
                    .raster()),
            new Figure(
                    new Point(170, 400),
                    new Point(170, 180),
                    new Point(170, 110),
                    List.of(new Appendage(
                            Appendage.Kind.LEFT_ARM,
                            List.of(new Point(235, 220), new Point(320, 220), new Point(400, 220))))),
            Plane.EMPTY);

    private static Stance bent(double shoulder, double elbow) {
        return Stance.REST.turned("left-elbow", shoulder).turned("left-hand", elbow);
    }

    private static Raster picture(Puppet puppet, Stance stance) {
        return PuppetPainter.of(puppet, Swatches.NONE).paint(stance, 1).ink().read(new Box(0, 0, 500, 500));
    }

    /** How many pixels of skin lie against nothing, where the outline is broken. */
    private static int torn(Raster picture) {
        Mask skin = Mask.of(picture, pixel -> pixel == SKIN);
        return skin.count()
                - skin.minus(Mask.of(picture, pixel -> pixel == 0).grown()).count();
    }

    @Property(seed = "1", tries = 25)
    void anOutlineStaysWholeAndTheHandOnItsBoneHoweverAnArmIsFolded(
            @ForAll @IntRange(min = -150, max = 150) int shoulder, @ForAll @IntRange(min = -145, max = 145) int elbow) {
        Stance stance = bent(shoulder, elbow);
        Raster picture = picture(STOUT, stance);
        Point hand = new Armature(STOUT).figure(stance).joint("left-hand");

        assertThat(torn(picture)).isZero();
        assertThat(picture.get((int) hand.x(), (int) hand.y())).isEqualTo(SKIN);
    }

    @Test
    void aFoldedElbowIsAsRoundAsTheArmIsThick() {
        Raster picture = picture(STOUT, bent(0, -140));

        for (int degrees = -45; degrees <= 90; degrees += 15) {
            Point inside = new Point(320, 220).plus(Point.heading(degrees).times(19));
            Point outside = new Point(320, 220).plus(Point.heading(degrees).times(39));
            assertThat(picture.get((int) inside.x(), (int) inside.y())).isEqualTo(SKIN);
            assertThat(picture.get((int) outside.x(), (int) outside.y())).isZero();
        }
    }

    @Test
    void anElbowThatIsDrawnBentKeepsNoKnobWhenItIsStraightened() {
        Puppet bent = Puppet.of(
                Cel.of(new Sketch(500, 500, 0)
                        .pen(100, SKIN)
                        .line(170, 90, 170, 400)
                        .pen(44, SKIN)
                        .line(200, 220, 320, 220)
                        .line(320, 220, 320, 100)
                        .pen(1, SKIN)
                        .disc(320, 220, 21.5, SKIN)
                        .raster()),
                STOUT.figure().withJoint("left-hand", new Point(320, 105)),
                Plane.EMPTY);
        Raster picture = picture(bent, bent(0, 90));

        for (int x = 280; x <= 380; x += 4) {
            assertThat(picture.get(x, 220 + 17)).as("inside, at " + x).isEqualTo(SKIN);
            assertThat(picture.get(x, 220 + 26)).as("outside, at " + x).isZero();
        }
    }

    @Test
    void noSeamShowsAtRest() {
        int[] drawn = STOUT.parts()
                .getFirst()
                .cel(Stance.REST)
                .ink()
                .read(new Box(0, 0, 500, 500))
                .pixels();
        int[] shown = picture(STOUT, Stance.REST).pixels();

        assertThat(IntStream.range(0, drawn.length)
                        .map(at -> Pixels.difference(drawn[at], shown[at]))
                        .max()
                        .orElseThrow())
                .isLessThan(4);
    }
}
