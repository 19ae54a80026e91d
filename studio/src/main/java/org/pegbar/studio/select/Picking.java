package org.pegbar.studio.select;

import java.util.List;
import java.util.Optional;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.cel.brush.Frisket;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.commands.area.AreaDrawings;
import org.pegbar.commands.area.RecolorAreaCommand;
import org.pegbar.commands.draw.Pen;
import org.pegbar.commands.select.SameColour;
import org.pegbar.commands.select.Selection;
import org.pegbar.commands.select.Term;
import org.pegbar.commands.select.Wand;
import org.pegbar.film.paint.FillBounds;
import org.pegbar.film.paint.Paint;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.DrawingKit;
import org.pegbar.studio.desk.Focus;
import org.pegbar.timing.Refusal;

/** What a click on the drawing does for a selection: the wand, selecting by colour, and recolouring. */
record Picking(Document document, Focus focus, DrawingKit kit, Selected selected, SelectOptions options) {
    /** The area at a point of the field. A layer of paint alone takes its lines from the nearest one above that has some. */
    Selection area(Point onField) {
        List<Layer> layers = document.scene().allLayers().stream()
                .filter(layer -> layer.content() instanceof Column)
                .toList();
        Optional<String> lines = layers.stream()
                .map(Layer::name)
                .dropWhile(name -> !name.equals(focus.layerName().get()))
                .filter(name ->
                        !document.project().cel(name, focus.frame().get()).ink().isEmpty())
                .findFirst();
        return frozen(
                new Wand(onField, new FillBounds(lines, options.gapPx())),
                focus.layerName().get());
    }

    /** All of the swatch or colour that is at a point of the field. */
    Selection sameColour(Point onField) {
        String layer = layerAt(onField);
        return frozen(new SameColour(paint(pixelAt(layer, onField)), options.tolerance()), layer);
    }

    /** Changes the swatch or colour at a point of the field to the one in hand, all over the selection. */
    void recolour(Point onField) {
        Paint from = paint(pixelAt(layerAt(onField), onField));
        Paint to = kit.paint(document.project().library());
        document.start(new RecolorAreaCommand(selected.area(), to, Optional.of(from), options.tolerance()));
    }

    /** What is found now stays selected, however the drawing is then changed. */
    private Selection frozen(Term.Shape shape, String layer) {
        Affine toLayer = Pen.fieldToLayer(document.scene(), layer, focus.frame().get());
        Frisket found = shape.on(document.project(), layer, focus.frame().get(), toLayer);
        if (found.inside().isEmpty()) {
            throw new Refusal("there is nothing to select there");
        }
        return Selection.of(found.moved(toLayer.inverse()));
    }

    /** The topmost of the layers being worked on that has something at a point. */
    private String layerAt(Point onField) {
        return new AreaDrawings(document.project(), selected.area())
                .layers().reversed().stream()
                        .map(Layer::name)
                        .filter(name -> pixelAt(name, onField) != 0)
                        .findFirst()
                        .orElseThrow(() -> new Refusal("there is no colour there on the selected layers"));
    }

    private int pixelAt(String layer, Point onField) {
        Cel cel = document.project().cel(layer, focus.frame().get());
        Point at = Pen.fieldToLayer(document.scene(), layer, focus.frame().get())
                .then(cel.placement().inverse())
                .apply(onField);
        int ink = cel.ink().get(at);
        int paint = cel.paint().get(at);
        return Swatches.coverage(ink) >= 128 || paint == 0 ? ink : paint;
    }

    private Paint paint(int pixel) {
        return Paint.ofPixel(
                Swatches.withCoverage(pixel, 255), document.project().library());
    }
}
