package org.pegbar.assist.colouring;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pegbar.assist.fill.Areas;
import org.pegbar.assist.fill.Linework;
import org.pegbar.assist.fill.PixelProbe;
import org.pegbar.assist.fill.Tally;
import org.pegbar.cel.tile.Plane;

/**
 * A finished drawing, from which others are coloured.
 *
 * @param paints the pixel value of each area, by its number; 0 is bare
 * @param picture its paint as pixels, if shades, gradients and textures are to be carried too
 */
public record PaintedDrawing(Linework linework, int[] paints, Optional<Plane> picture) {
    /** An area's paint is the commonest at so many places in it. */
    static final int SPOTS = 9;

    /** The commonest pixel of a paint plane in each area, by its number. */
    public static int[] paintsOf(Linework linework, Plane paint) {
        PixelProbe painted = new PixelProbe(paint, linework.window());
        return Arrays.stream(linework.areas().spots(SPOTS))
                .mapToInt(spots -> Tally.commonest(painted.at(spots)))
                .toArray();
    }

    /** The paint of the paper around the figure. */
    int paper() {
        Areas areas = linework.areas();
        return IntStream.range(1, paints.length)
                .filter(areas::isOutside)
                .boxed()
                .max(Comparator.comparingInt(areas::size))
                .map(area -> paints[area])
                .orElse(0);
    }
}
