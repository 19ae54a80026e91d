package org.pegbar.puppet;

import java.util.List;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Level;
import org.pegbar.cel.compose.Pile;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.picture.Picture;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Swatches;

/** A cel's pixels at their own resolution, or less if they are many, with the way back to the layer. */
public record FlattenedCel(Raster raster, Affine toLayer) {
    private static final int LONGEST_SIDE = 2048;

    public static FlattenedCel of(Cel cel, Swatches colours) {
        return of(List.of(cel), colours);
    }

    /** Several cels, bottom first, as one picture. */
    public static FlattenedCel of(List<Cel> cels, Swatches colours) {
        return of(cels, colours, LONGEST_SIDE);
    }

    /** The same, no larger than this. */
    public static FlattenedCel of(List<Cel> cels, Swatches colours, double longestPx) {
        Box placed = cels.stream().map(Cel::placedBounds).reduce(Box.EMPTY, Box::union);
        if (placed.isEmpty()) {
            return new FlattenedCel(new Raster(1, 1), Affine.IDENTITY);
        }
        Affine first = cels.getFirst().placement();
        double scale = Math.min(1 / first.magnification(), longestPx / Math.max(placed.width(), placed.height()));
        // Counting from the cel's own origin keeps its pixels whole, and so sharp.
        Affine aligned = Affine.shift(-first.dx(), -first.dy()).then(Affine.scale(scale, scale));
        Box area = aligned.apply(placed);
        Affine toRaster = aligned.then(Affine.shift(-area.left(), -area.top()));
        Plan pile = new Pile(cels.stream()
                .map(cel -> Level.of(Sheet.show(cel, colours, toRaster, Sampling.SMOOTH)))
                .toList());
        return new FlattenedCel(new Picture(new Size(area.width(), area.height()), pile).draw(), toRaster.inverse());
    }

    /** Other pixels in the same place. */
    public Cel cel(Raster pixels) {
        return Cel.of(pixels).moved(toLayer);
    }
}
