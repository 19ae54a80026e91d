package org.pegbar.commands.draw;

import java.util.List;
import java.util.Optional;
import org.pegbar.cel.Affine;
import org.pegbar.cel.brush.Brush;
import org.pegbar.cel.brush.PenSample;
import org.pegbar.cel.brush.Touch;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.select.Selection;
import org.pegbar.film.Project;
import org.pegbar.film.paint.FillBounds;
import org.pegbar.film.paint.Paint;
import org.pegbar.film.scene.Scene;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

/** The options that all drawing commands share. */
public record Pen(
        @Param(
                value = "the frame to draw on; an empty one gets a new drawing",
                fallback = "1",
                min = 1,
                max = Frames.LIMIT,
                role = Param.Role.FRAME)
        int frame,

        @Param(
                value =
                        "a brush's name or file, with any changes as in chalk:grain=0.5:flow=0.3; pegbar brushes lists the names",
                fallback = "ink")
        Brush brush,

        @Param(
                value = "the line's width in pixels, or 0 for no line; the brush's own unless given",
                min = 0,
                max = Brush.LARGEST_PX)
        Optional<Double> width,

        @Param(
                value =
                        "the line's colour or swatch; the brush's own, or else black unless the scene is bulbs on black",
                label = "PAINT")
        Optional<Paint> color,

        @Param(value = "a colour or swatch for the inside, which covers what is under it", label = "PAINT")
        Optional<Paint> fill,

        @Param(value = "how much the line covers", fallback = "1", min = 0, max = 1)
        double opacity,

        @Param("rub out instead of drawing") boolean erase,
        Laying laying,
        Selection inside) {

    /** Takes the field's pixels to a layer's on a frame, or refuses if the layer cannot be seen. */
    public static Affine fieldToLayer(Scene scene, String layer, int frame) {
        return scene.toField(scene.layer(layer), frame)
                .orElseThrow(() -> new Refusal("layer '" + layer + "' is behind the camera on frame " + frame))
                .inverse();
    }

    /** Draws along points of the field, where the layer is on this frame. */
    Project draw(Project project, String layer, List<Touch> onField) {
        return follow(project, layer, onField.stream().map(PenSample::of).toList());
    }

    /** The same for a pen that knows its time and tilt. */
    Project follow(Project project, String layer, List<PenSample> onField) {
        return draw(project, layer, onField, fieldToLayer(project.scene(), layer, frame));
    }

    /** This pen with other colours for its line and its inside. */
    public Pen painting(Optional<Paint> line, Optional<Paint> within) {
        return new Pen(frame, brush, width, line, within, opacity, erase, laying, inside);
    }

    public Pen withInside(Selection changed) {
        return new Pen(frame, brush, width, color, fill, opacity, erase, laying, changed);
    }

    /** Draws along points of the layer itself. */
    Project trace(Project project, String layer, List<PenSample> onLayer) {
        return draw(project, layer, onLayer, Affine.IDENTITY);
    }

    private Project draw(Project project, String layer, List<PenSample> points, Affine toLayer) {
        Pen kept = laying.within()
                ? withInside(Laying.within(inside, points.getFirst().touch().at(), FillBounds.USUAL))
                : this;
        return new LoadedPen(kept, project, layer, toLayer)
                .draw(points.stream().map(sample -> sample.moved(toLayer)).toList());
    }
}
