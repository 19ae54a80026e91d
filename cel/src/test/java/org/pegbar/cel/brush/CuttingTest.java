package org.pegbar.cel.brush;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Swatches;

class CuttingTest {
    private static final List<Point> LEFT_HALF =
            List.of(new Point(0, 0), new Point(50, 0), new Point(50, 100), new Point(0, 100));

    private static Cel disc(int paint) {
        List<Touch> edge = Outlines.ellipse(new Point(20, 20), new Point(80, 80));
        return Stroke.draw(
                Outlines.fill(Cel.BLANK, edge, new Medium.Paint(paint, false), false),
                Brush.INK,
                new Medium.Ink(Colour.BLACK),
                edge);
    }

    @Property(seed = "1", tries = 20)
    void aPiecePutBackLeavesNoSeam(
            @ForAll @IntRange(max = 100) int x, @ForAll @IntRange(max = 100) int y, @ForAll boolean swatch) {
        Cel cel = disc(swatch ? Swatches.pixel(3, 255) : 0xffff0000);
        Cutting cutting = Cutting.of(cel, List.of(new Point(-5, -5), new Point(x, 10.3), new Point(40.7, y)));
        assertThat(cutting.joined(Affine.IDENTITY, Sampling.SMOOTH)).isEqualTo(cel);
    }

    @Test
    void aTurnedPieceKeepsItsSwatch() {
        int paint = Swatches.pixel(3, 255);
        Cel moved = Cutting.of(disc(paint), LEFT_HALF)
                .joined(Affine.turn(20).about(new Point(35, 50)).then(Affine.shift(200, 0)), Sampling.SMOOTH);
        assertThat(moved.paint().get(235, 50)).isEqualTo(paint);
        assertThat(moved.paint().get(35, 50)).isZero();
        assertThat(moved.paint().get(65, 50)).isEqualTo(paint);
    }

    @Test
    void aChangedBrushIsReadBackFromItsText() {
        for (Brush brush : List.of(
                Brush.INK,
                Brush.PIXEL.withSize(3),
                Brush.INK.withName("Mon crayon à moi"),
                Brush.parse("chalk:grain=0.25").withName("Crumbly"))) {
            assertThat(Brush.parse(brush.toString())).isEqualTo(brush);
        }
        assertThatThrownBy(() -> Brush.parse("ink:wet=1")).hasMessageContaining("hardness");
    }
}
