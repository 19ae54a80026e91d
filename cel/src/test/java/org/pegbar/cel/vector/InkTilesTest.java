package org.pegbar.cel.vector;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.brush.Brush;
import org.pegbar.cel.brush.Outlines;
import org.pegbar.cel.brush.Touch;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;

class InkTilesTest {
    private static final Swatches COLOURS = new Swatches(Map.of(1, new Colour(0xff20a040), 2, new Colour(0xffe08010)));
    private static final List<Brush> BRUSHES = Stream.concat(
                    Brush.PRESETS.stream(),
                    Stream.of("ink:opacity=0.5", "ink:scatter=2:taper-end=3").map(Brush::parse))
            .toList();

    private static List<InkLine> lines(long seed) {
        Random random = new Random(seed);
        List<InkLine> lines = new ArrayList<>();
        for (int i = 0; i < 2 * BRUSHES.size(); i++) {
            List<Touch> path = Stream.generate(() -> new Touch(
                            new Point(random.nextDouble(-30, 130), random.nextDouble(-30, 100)), random.nextDouble()))
                    .limit(random.nextInt(1, 5))
                    .toList();
            int[] paints = {Pixels.premultiply(random.nextInt() | 0x80000000), Swatches.pixel(1 + i % 2, 255), 0, 0, 0};
            lines.add(InkLine.of(BRUSHES.get(i % BRUSHES.size()), Colour.BLACK, Outlines.curve(path, false))
                    .painted(paints[random.nextInt(2)], paints[random.nextInt(paints.length)]));
        }
        return lines;
    }

    @ParameterizedTest
    @CsvSource({"1,1", "2,1", "3,2", "4,4"})
    void tilesHaveThePixelsOfStrokesDrawnOneAfterAnother(long seed, double detail) {
        List<InkLine> lines = lines(seed);
        Cel sheet = Cel.BLANK.moved(Affine.scale(1 / detail, 1 / detail));
        Cel plain = sheet;
        for (InkLine line : lines) {
            plain = line.on(plain);
        }
        InkTiles tiles = InkTiles.of(lines, sheet.placement());

        assertThat(InkTiles.suit(lines)).isTrue();
        assertThat(InkTiles.on(sheet, lines)).isEqualTo(plain);
        assertThat(Plane.of(tiles.plan(true, COLOURS), tiles.bounds()))
                .isEqualTo(Plane.of(plain.ink().plan(COLOURS), plain.bounds()));
        assertThat(Plane.of(tiles.plan(false, COLOURS), tiles.bounds()))
                .isEqualTo(Plane.of(plain.paint().plan(COLOURS), plain.bounds()));
    }

    @Test
    void aGrowingStrokeChangesOnlyTheKeysAtItsEnd() {
        List<Touch> path = Stream.of(10, 100, 200, 230)
                .map(x -> Touch.of(new Point(x, 30)))
                .toList();
        Plan before = plan(InkLine.of(Brush.INK, Colour.BLACK, path.subList(0, 3)), COLOURS);
        Plan after = plan(InkLine.of(Brush.INK, Colour.BLACK, path), COLOURS);

        assertThat(after.patch(64, 0).key()).isEqualTo(before.patch(64, 0).key());
        assertThat(after.patch(192, 0).key()).isNotEqualTo(before.patch(192, 0).key());
    }

    @Test
    void keysFollowThePalette() {
        InkLine line = InkLine.of(Brush.INK, Colour.BLACK, List.of(Touch.of(new Point(9, 9))))
                .painted(Swatches.pixel(1, 255), 0);

        assertThat(plan(line, COLOURS).patch(0, 0).key())
                .isNotEqualTo(plan(line, new Swatches(Map.of(1, Colour.WHITE)))
                        .patch(0, 0)
                        .key());
    }

    @Test
    void aBrushThatMixesCannotBeDrawnByTiles() {
        assertThat(InkTiles.suit(List.of(
                        InkLine.of(Brush.parse("ink:smudge=0.5"), Colour.BLACK, List.of(Touch.of(Point.ZERO))))))
                .isFalse();
    }

    private static Plan plan(InkLine line, Swatches colours) {
        return InkTiles.of(List.of(line), Affine.IDENTITY).plan(true, colours);
    }
}
