package org.pegbar.cel.figure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Sketch;
import org.pegbar.cel.deform.Dolls;

class JointGuessTest {
    @Test
    void findsTheHandsAndFeetOfAStickFigure() {
        Figure figure = JointGuess.of(Dolls.stickFigure());

        assertNear(figure, "head", 200, 70);
        assertNear(figure, "hips", 200, 300);
        assertNear(figure, "right-hand", 100, 222);
        assertNear(figure, "left-hand", 308, 115);
        assertNear(figure, "right-foot", 137, 452);
        assertNear(figure, "left-foot", 263, 452);
    }

    @Test
    void pigtailsAreHairAndTheCornersOfASkirtAreNothing() {
        Figure figure = JointGuess.of(Dolls.girl());

        assertThat(figure.limbs().stream().map(limb -> limb.kind().jointName(2)))
                .containsExactly("left-hand", "right-hand", "left-foot", "right-foot", "hair-tip", "hair-tip");
        assertNear(figure, "left-toe", 265, 470);
    }

    @Test
    void aDogStandsOnAllFoursWithItsArmsInFront() {
        Figure figure = JointGuess.of(Dolls.dog());

        assertThat(figure.onAllFours()).isTrue();
        assertNear(figure, "head", 75, 200);
        assertNear(figure, "tail-tip", 368, 222);
        assertThat(List.of("left-hand", "right-hand"))
                .allMatch(paw -> figure.joint(paw).x() < 200);
        assertThat(List.of("left-foot", "right-foot"))
                .allMatch(paw -> figure.joint(paw).x() > 200);
    }

    @Test
    void anEmptyDrawingIsRefused() {
        assertThatThrownBy(() -> JointGuess.of(new Raster(50, 50))).hasMessageContaining("empty");
    }

    @Property(seed = "1", tries = 25)
    void anyScribbleGetsASkeleton(@ForAll long seed) {
        Random random = new Random(seed);
        Sketch sketch = new Sketch(60, 60, 0).pen(2 + random.nextInt(12), 0xff000000);
        Figure figure = JointGuess.of(sketch.line(
                        random.doubles(2L * random.nextInt(2, 9), 0, 60).toArray())
                .raster());

        assertThat(figure.joints().values()).allMatch(joint -> joint.distanceTo(new Point(30, 30)) < 60);
    }

    private static void assertNear(Figure figure, String joint, double x, double y) {
        assertThat(figure.joint(joint).distanceTo(new Point(x, y))).as(joint).isLessThan(20);
    }
}
