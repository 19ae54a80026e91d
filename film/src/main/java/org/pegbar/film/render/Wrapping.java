package org.pegbar.film.render;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.compose.Blend;
import org.pegbar.cel.compose.Level;
import org.pegbar.cel.compose.Pile;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Cel;
import org.pegbar.film.scene.Field;

/** Repeats a cel side by side and up and down, so that what leaves the field on one side comes back on the other. */
public final class Wrapping {
    /** Bounds the work for a layer shrunk to a speck. */
    private static final int MOST_COPIES_EACH_WAY = 32;

    private Wrapping() {}

    /** The copies that the field can see; {@code show} gives the cel's plan after a shift in the layer's pixels. */
    static Plan around(Cel cel, Field field, Affine toField, Function<Affine, Plan> show) {
        // Copies do not overlap, so adding them makes the half-covered pixels at each seam whole.
        Blend join = cel.endless() ? Blend.NORMAL : Blend.ADD;
        return new Pile(shifts(cel, field, toField).stream()
                .map(shift -> new Level(show.apply(shift), join, 1, false))
                .toList());
    }

    /** Where those copies lie on the layer. A cel repeats by the field's size or, where it reaches further, by its own. */
    public static List<Affine> shifts(Cel cel, Field field, Affine toField) {
        Box artwork = cel.placedBounds();
        if (artwork.isEmpty() || toField.determinant() == 0) {
            return List.of(Affine.IDENTITY);
        }
        int across = Math.max(field.size().width(), Math.max(artwork.width(), artwork.right()));
        int down = Math.max(field.size().height(), Math.max(artwork.height(), artwork.bottom()));
        Box seen = toField.inverse().apply(field.size().box()).grown(1);
        List<Affine> shifts = new ArrayList<>();
        for (int row : steps(seen.top() - artwork.bottom(), seen.bottom() - artwork.top(), down)) {
            for (int column : steps(seen.left() - artwork.right(), seen.right() - artwork.left(), across)) {
                shifts.add(Affine.shift((double) column * across, (double) row * down));
            }
        }
        return shifts;
    }

    /** The whole numbers of periods that lie strictly between two distances. */
    private static int[] steps(int above, int below, int period) {
        return IntStream.range(Math.floorDiv(above, period) + 1, Math.ceilDiv(below, period))
                .limit(MOST_COPIES_EACH_WAY)
                .toArray();
    }
}
