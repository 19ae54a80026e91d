package org.pegbar.cel.tile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.picture.Patch;

class SwatchPairTest {
    @Property(tries = 200, seed = "1")
    void aMixtureOfTwoSwatchesTakesTheirNewColours(
            @ForAll @IntRange(min = 1, max = 1000) int under,
            @ForAll @IntRange(min = 1001, max = 2047) int top,
            @ForAll @IntRange(min = 2, max = 253) int coverage) {
        int mixed = new Swatches(Map.of(under, Colour.BLACK, top, Colour.WHITE))
                .blend(Swatches.pixel(top, coverage), Swatches.pixel(under, 255));
        int[] pixels = new int[Patch.AREA];
        pixels[0] = mixed;
        Colour red = Colour.parse("#f00");
        Colour blue = Colour.parse("#00f");

        int[] shown = new int[Patch.AREA];
        Tile.of(pixels).patch(new Swatches(Map.of(under, red, top, blue))).draw(shown);

        assertThat(Pixels.difference(shown[0], Pixels.over(Pixels.fade(blue.pixel(), coverage), red.pixel())))
                .isLessThanOrEqualTo(1);
    }

    @Property(seed = "1")
    void noColourIsTakenForASwatch(@ForAll int argb) {
        assertThat(Swatches.isSwatch(Pixels.premultiply(argb))).isFalse();
    }
}
