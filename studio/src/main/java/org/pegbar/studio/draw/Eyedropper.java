package org.pegbar.studio.draw;

import java.util.stream.Stream;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.DrawingKit;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.Viewer;

/** Takes up a colour from the picture, or the swatch that the current layer is painted with there. */
final class Eyedropper extends Tool {
    private final Document document;
    private final Focus focus;
    private final DrawingKit kit;
    private final Viewer viewer;

    Eyedropper(Document document, Focus focus, DrawingKit kit, Viewer viewer) {
        super(
                "eyedropper",
                "Eyedropper",
                "eyedropper-variant",
                "I",
                "Click or drag to take up a colour. Paint from the palette gives its swatch.");
        this.document = document;
        this.focus = focus;
        this.kit = kit;
        this.viewer = viewer;
    }

    static void pick(Document document, Focus focus, DrawingKit kit, Viewer viewer, Pointer pointer) {
        Colour seen = viewer.easel().colourAt(pointer.onField());
        if (seen.equals(Colour.CLEAR)) {
            return;
        }
        Cel cel = focus.column()
                .map(_ -> document.project()
                        .cel(focus.layerName().get(), focus.frame().get()))
                .orElse(Cel.BLANK);
        Point at = cel.onPlanes(viewer.onLayer(pointer));
        Swatches colours = document.project().library().swatches();
        kit.swatch()
                .set(Stream.of(cel.ink(), cel.paint())
                        .map(plane -> plane.get(at))
                        .filter(pixel -> Swatches.isSwatch(pixel)
                                && colours.resolve(Swatches.pixel(Swatches.number(pixel), 255)) == seen.pixel())
                        .map(Swatches::number)
                        .findFirst());
        kit.colour().set(new Colour(seen.argb() | Colour.BLACK.argb()));
    }

    @Override
    public void press(Pointer pointer) {
        pick(document, focus, kit, viewer, pointer);
    }

    @Override
    public void drag(Pointer pointer) {
        pick(document, focus, kit, viewer, pointer);
    }

    @Override
    public boolean repaintsItself() {
        return true;
    }
}
