package org.pegbar.studio.draw;

import java.util.Optional;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.desk.Tool;

/** Takes up a colour from the picture, or the swatch that the current layer is painted with there. */
final class Eyedropper extends Tool {
    private final Desk desk;

    Eyedropper(Desk desk) {
        super(
                "Eyedropper",
                "eyedropper-variant",
                "I",
                "Click or drag to take up a colour. Paint from the palette gives its swatch.");
        this.desk = desk;
    }

    static void pick(Desk desk, Pointer pointer) {
        Colour seen = desk.easel().colourAt(pointer.onField());
        if (seen.equals(Colour.CLEAR)) {
            return;
        }
        Cel cel = desk.column()
                .map(_ ->
                        desk.project().cel(desk.layerName().get(), desk.frame().get()))
                .orElse(Cel.BLANK);
        Point at = cel.placement().inverse().apply(desk.onLayer(pointer));
        int paint = cel.paint().get((int) Math.floor(at.x()), (int) Math.floor(at.y()));
        boolean swatchShows =
                Swatches.isSwatch(paint) && desk.project().library().swatches().resolve(paint) == seen.pixel();
        desk.swatch().set(swatchShows ? Optional.of(Swatches.number(paint)) : Optional.empty());
        desk.colour().set(new Colour(seen.argb() | Colour.BLACK.argb()));
    }

    @Override
    public void press(Pointer pointer) {
        pick(desk, pointer);
    }

    @Override
    public void drag(Pointer pointer) {
        pick(desk, pointer);
    }

    @Override
    public boolean repaintsItself() {
        return true;
    }
}
