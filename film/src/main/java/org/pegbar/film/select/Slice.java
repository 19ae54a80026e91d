package org.pegbar.film.select;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.brush.Cutting;
import org.pegbar.cel.brush.Frisket;
import org.pegbar.cel.brush.Outlines;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.vector.InkLine;
import org.pegbar.cel.vector.Inking;
import org.pegbar.film.Project;
import org.pegbar.film.inbetween.KeyMove;
import org.pegbar.film.library.Artwork;
import org.pegbar.film.library.Graded;
import org.pegbar.film.library.Inked;
import org.pegbar.film.library.Library;
import org.pegbar.film.scene.Layer;
import org.pegbar.timing.Frames;

/**
 * One layer's share of a selected part.
 *
 * @param toLayer takes the selection's pixels to the layer's
 * @param frisket in the pixels of the artwork's cel
 * @param exposure the frames that show this drawing
 */
public record Slice(Layer layer, Frames exposure, Artwork artwork, Affine toLayer, Frisket frisket) {
    private static final double STEP_PX = 0.5;

    /** What a slice's drawing has become, and where a place on it has gone. */
    public record Changed(String layer, Artwork artwork, UnaryOperator<Point> move) {
        /** The project with it in place of the drawing on a frame, and with the hints and arcs of in-betweens following. */
        public Project into(Project project, int frame) {
            if (project.artwork(project.scene().layer(layer)).on(frame).equals(Optional.of(artwork))) {
                return project;
            }
            return new KeyMove(layer, Frames.of(frame), move).follow(project, with(project, layer, frame, artwork));
        }
    }

    /** The project with other artwork in place of this on a frame, only to be looked at. */
    public Project showing(Artwork other, Project project, int frame) {
        return with(project, layer.name(), frame, other);
    }

    private static Project with(Project project, String layer, int frame, Artwork artwork) {
        Project ready = project.readyToDrawOn(layer, frame);
        return ready.withArtwork(ready.scene().layer(layer).column().drawingOn(frame), artwork);
    }

    /** The part of it that is in a box of the selection's pixels. */
    public Slice within(Box box) {
        List<Point> corners = Outlines.rectangle(box.corner(), new Point(box.right(), box.bottom())).stream()
                .map(corner -> toLayer.apply(corner.at()))
                .toList();
        return new Slice(
                layer,
                exposure,
                artwork,
                toLayer,
                frisket.combined(Frisket.around(corners, frisket.placement()), Math::min));
    }

    /** The drawing as strokes over pixels. A filled shape cannot be cut, so if the edge crosses one, the fills become paint. */
    Inked inked(Library library) {
        Inked inked = Inked.from(artwork, library);
        boolean crossed =
                inked.inking().lines().stream().filter(InkLine::filled).anyMatch(this::crosses);
        return crossed ? inked.withFillsAsPaint() : inked;
    }

    private boolean crosses(InkLine shape) {
        Frisket fill = Frisket.around(shape.points(), frisket.placement());
        List<InkLine> inside = inside(shape);
        return inside.isEmpty()
                ? !fill.combined(frisket, Math::min).inside().isEmpty()
                : !inside.equals(List.of(shape));
    }

    private List<InkLine> inside(InkLine line) {
        return line.where(touch -> frisket.holds(touch.at()), STEP_PX);
    }

    /** The strokes, cut at the edge, with the stretches outside and inside each changed to any number of strokes. */
    Inking cut(Inking inking, Function<InkLine, Stream<InkLine>> outside, Function<InkLine, Stream<InkLine>> inside) {
        return new Inking(inking.lines().stream()
                .flatMap(line -> {
                    List<InkLine> within = inside(line);
                    List<InkLine> changed = within.stream().flatMap(inside).toList();
                    List<InkLine> rest = changed.equals(within)
                            ? List.of(line)
                            : line.where(touch -> !frisket.holds(touch.at()), STEP_PX);
                    return within.isEmpty()
                            ? outside.apply(line)
                            : changed.equals(within)
                                    ? rest.stream()
                                    : Stream.concat(rest.stream().flatMap(outside), changed.stream());
                })
                .toList());
    }

    /** The drawing with other strokes and pixels. One that has not changed stays what it was, which may be a recipe. */
    Changed changed(Library library, Inked before, Inking inking, Cel pixels, UnaryOperator<Point> move) {
        if (before.inking().equals(inking) && before.pixels().equals(pixels)) {
            return new Changed(layer.name(), artwork, move);
        }
        if (artwork instanceof Graded graded) {
            return new Changed(layer.name(), graded.reworked(Inked.of(inking, pixels), library.swatches()), move);
        }
        boolean vector = artwork instanceof Inked || !inking.lines().isEmpty();
        return new Changed(layer.name(), vector ? Inked.of(inking, pixels) : artwork.retouched(pixels), move);
    }

    /** The drawing without what is selected. */
    public Changed erased(Library library) {
        Inked inked = inked(library);
        return changed(
                library,
                inked,
                cut(inked.inking(), Stream::of, _ -> Stream.empty()),
                Cutting.of(inked.pixels(), frisket).rest(),
                place -> place);
    }

    /** The drawing with one colour or swatch, where it is selected, changed to another. */
    public Changed recoloured(Library library, ColourChange change) {
        Inked inked = inked(library);
        Inking inking = cut(inked.inking(), Stream::of, line -> Stream.of(change.of(line)));
        return changed(library, inked, inking, change.of(inked.pixels(), frisket), place -> place);
    }
}
