package org.pegbar.film.vector;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.pegbar.assist.lines.Separation;
import org.pegbar.assist.lines.Tracing;
import org.pegbar.assist.region.Ground;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Raster;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.vector.Inking;
import org.pegbar.film.Project;
import org.pegbar.film.library.Artwork;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Graded;
import org.pegbar.film.library.Inked;
import org.pegbar.film.library.Library;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.timing.Frames;

/** The vector strokes of the drawing that a layer shows on a frame. */
public record Strokes(Project project, String layer, int frame) {
    /** Whether a new mark there is kept as a stroke: on a vector layer, and on any drawing that has strokes. */
    public boolean wanted() {
        return project.scene().layer(layer).is(Look.Trait.VECTOR)
                || drawing()
                        .filter(drawing -> drawing.artwork() instanceof Inked
                                || (drawing.artwork() instanceof Graded graded && graded.hasStrokes()))
                        .isPresent();
    }

    /** The strokes that are there, without working out an in-between to find its own. */
    public Inking drawn() {
        return drawing().map(Drawing::artwork).map(Strokes::overGradients).orElse(Inked.of(Inking.NONE, Cel.BLANK))
                        instanceof Inked inked
                ? inked.inking()
                : Inking.NONE;
    }

    public Inked inked() {
        return project.artwork(project.scene().layer(layer))
                .on(frame)
                .map(artwork -> Inked.from(overGradients(artwork), project.library()))
                .orElse(Inked.of(Inking.NONE, Cel.BLANK));
    }

    /** The project with them changed. An empty frame gets a new drawing. */
    public Project change(UnaryOperator<Inked> change) {
        Project ready = project.readyToDrawOn(layer, frame);
        if (ready != project) {
            return new Strokes(ready, layer, frame).change(change);
        }
        Layer target = project.scene().layer(layer);
        project.scene().requireUnlocked(target);
        Inked changed = change.apply(inked());
        return drawing()
                .map(drawing -> project.withArtwork(
                        number(), drawing.artwork() instanceof Graded graded ? graded.withOver(changed) : changed))
                .orElseGet(() -> project.expose(
                        layer, Frames.of(frame), new Drawing(project.nextLabel(target), Drawing.Mark.KEY, changed)));
    }

    /** The drawing with its lines traced to strokes, over its paint. Strokes that it has already are left as they are. */
    public static Inked traced(Artwork artwork, Library library) {
        Inked inked = Inked.from(artwork, library);
        Cel cel = inked.pixels();
        Box box = cel.ink().bounds();
        if (cel.ink().isEmpty()) {
            return inked;
        }
        Sheet sheet = Sheet.of(cel.withPaint(Plane.EMPTY), library.swatches());
        Raster picture = sheet.read(box);
        Ground paper = Separation.paperOf(picture);
        Box roomy = box.grown(Separation.MARGIN);
        Tracing tracing = Tracing.of(picture.cut(picture.box().grown(Separation.MARGIN), paper.pixel()), paper);
        Plane areas = Plane.EMPTY.with(tracing.paint(), roomy.left(), roomy.top());
        Plane paint = cel.paint().retouch(areas.places(), (pixels, tile) -> {
            int[] over = areas.read(tile).pixels();
            Arrays.setAll(pixels, at -> over[at] == 0 ? pixels[at] : over[at]);
        });
        Inking strokes = tracing.inking().moved(Affine.shift(roomy.corner()).then(cel.placement()));
        return Inked.of(strokes.plus(inked.inking().lines()), new Cel(paint, Plane.EMPTY, cel.placement()));
    }

    private static Artwork overGradients(Artwork artwork) {
        return artwork instanceof Graded graded ? graded.over() : artwork;
    }

    private int number() {
        return project.scene().layer(layer).column().drawingOn(frame);
    }

    private Optional<Drawing> drawing() {
        return project.library().drawings().find(number());
    }
}
