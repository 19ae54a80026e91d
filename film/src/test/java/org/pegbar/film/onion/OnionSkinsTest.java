package org.pegbar.film.onion;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Picture;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Library;
import org.pegbar.film.library.Shelf;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Field;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.LayerArtwork;
import org.pegbar.film.scene.Scene;
import org.pegbar.film.scene.Strip;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Frames;

class OnionSkinsTest {
    private static final Layer LAYER = Layer.of(
            "a",
            new Strip(List.of(
                            new Strip.Run(1, 2),
                            new Strip.Run(2, 6),
                            new Strip.Run(Column.BLANK, 1),
                            new Strip.Run(3, 2),
                            new Strip.Run(4, 2)))
                    .column(Column.After.HOLD),
            Point.ZERO);
    private static final Library LIBRARY = dots();
    private static final Scene SCENE =
            Scene.of("", Field.of(new Size(8, 1)), FrameRate.FILM).add(LAYER);

    /** Drawing N is a black dot at N,0, and the second is an in-between. */
    private static Library dots() {
        Shelf<Drawing> drawings = Shelf.empty();
        for (int x = 1; x <= 4; x++) {
            Plane dot = Plane.EMPTY.with(new Raster(1, 1, new int[] {Colour.BLACK.pixel()}), x, 0);
            drawings = drawings.add(Drawing.of("", Cel.BLANK.withInk(dot))
                    .withMark(x == 2 ? Drawing.Mark.IN_BETWEEN : Drawing.Mark.KEY));
        }
        return Library.EMPTY.withDrawings(drawings);
    }

    private static List<String> skins(OnionSkins onion, Column column, int frame, Optional<Frames> cycle) {
        return onion.skins(Layer.of("a", column, Point.ZERO), LIBRARY, frame, cycle).stream()
                .map(skin -> skin.drawing() + " at " + skin.steps())
                .toList();
    }

    private static Raster picture(OnionSkins onion) {
        return new Picture(
                        new Size(8, 8),
                        onion.under(new LayerArtwork(SCENE, LAYER, LIBRARY), 10, Optional.empty())
                                .dress(LAYER, Affine.IDENTITY, Patch.CLEAR))
                .draw();
    }

    @Test
    void skinsGoByDrawingAndNotByFrame() {
        assertThat(skins(OnionSkins.USUAL, LAYER.column(), 10, Optional.empty()))
                .containsExactly("2 at -1", "4 at 1", "1 at -2");
        assertThat(skins(OnionSkins.USUAL, LAYER.column(), 1, Optional.empty())).containsExactly("2 at 1");
        assertThat(skins(new OnionSkins(1, 0, 1, true, Map.of()), LAYER.column(), 10, Optional.empty()))
                .containsExactly("1 at -1");
    }

    @Test
    void skinsWrapRoundInACycle() {
        assertThat(skins(OnionSkins.USUAL, LAYER.column().withAfter(Column.After.LOOP), 1, Optional.empty()))
                .containsExactly("4 at -1", "2 at 1", "3 at -2");
        assertThat(skins(OnionSkins.USUAL, LAYER.column(), 11, Optional.of(new Frames(1, 11))))
                .containsExactly("2 at -1", "1 at 1");
    }

    @Test
    void earlierDrawingsAreRedAndLaterOnesGreenAndBothFadeWithDistance() {
        Raster picture = picture(new OnionSkins(2, 1, 1, false, Map.of()));
        assertThat(picture.get(2, 0)).isEqualTo(OnionSkins.EARLIER.pixel());
        assertThat(picture.get(4, 0)).isEqualTo(OnionSkins.LATER.pixel());
        assertThat(Pixels.alpha(picture.get(1, 0))).isBetween(100, 180);
    }

    @Test
    void aShiftedSkinMovesAlone() {
        Raster picture = picture(OnionSkins.USUAL.withShift(2, Affine.shift(0, 5)));
        assertThat(picture.get(2, 0)).isZero();
        assertThat(picture.get(2, 5)).isNotZero();
        assertThat(picture.get(4, 0)).isNotZero();
    }
}
