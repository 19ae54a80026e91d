package org.pegbar.cel.tile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Raster;
import org.pegbar.cel.compose.Sheet;

class PlaneTest {
    @Property(seed = "1", tries = 40)
    void aPlaneGivesBackWhatWasPutOnItAnywhere(
            @ForAll long seed,
            @ForAll @IntRange(min = -100_000, max = 100_000) int left,
            @ForAll @IntRange(min = -300, max = 300) int top) {
        Raster raster = Patchwork.of(seed, 200, 150);
        Plane plane = Plane.EMPTY.with(raster, left, top);
        assertThat(plane.read(raster.box().moved(left, top)).pixels()).isEqualTo(raster.pixels());
        assertThat(plane.with(new Raster(200, 150), left, top)).isEqualTo(Plane.EMPTY);
    }

    @Property(seed = "1", tries = 40)
    void boundsAreExactToThePixel(@ForAll long seed) {
        Raster raster = Patchwork.of(seed, 300, 300);
        Box drawn = IntStream.range(0, 300 * 300)
                .filter(i -> raster.pixels()[i] != 0)
                .mapToObj(i -> Box.of(i % 300, i / 300, 1, 1))
                .reduce(Box.EMPTY, Box::union);
        assertThat(Plane.of(raster).bounds()).isEqualTo(drawn);
    }

    @Test
    void flatColourTakesNoPixels() {
        Raster red = new Raster(640, 640);
        Arrays.fill(red.pixels(), 0xffff0000);
        assertThat(Cel.of(red).heapBytes()).isLessThan(10_000);
    }

    @Test
    void changingASwatchRecoloursPaintAndLeavesPlainColourAlone() {
        Cel cel = Cel.BLANK.withPaint(Plane.of(
                new Raster(3, 1, new int[] {Swatches.pixel(7, 255), Swatches.pixel(7, 128), 0xff00ff00})));
        Function<String, int[]> shown = colour -> Sheet.of(cel, new Swatches(Map.of(7, Colour.parse(colour))))
                .read(Box.of(0, 0, 3, 1))
                .pixels();
        assertThat(shown.apply("#ff0000")).containsExactly(0xffff0000, 0x80800000, 0xff00ff00);
        assertThat(shown.apply("#0000ff")).containsExactly(0xff0000ff, 0x80000080, 0xff00ff00);
    }
}
