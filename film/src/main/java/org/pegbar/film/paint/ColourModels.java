package org.pegbar.film.paint;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.colouring.FlatPaint;
import org.pegbar.assist.colouring.ModelSheet;
import org.pegbar.assist.region.Mask;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.film.Project;
import org.pegbar.film.library.Library;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

/** Makes model sheets of a project's layers and of pictures. Their colours become the project's swatches where it has them. */
public final class ColourModels {
    /** More drawings of one shot add little, and each costs time. */
    private static final int MOST_DRAWINGS = 3;

    private static final int SAME_COLOUR = 5;

    private final Library library;
    private final FlatPaint palette = new FlatPaint();

    public ColourModels(Library library) {
        this.library = library;
    }

    public ModelSheet of(Raster picture) {
        return ModelSheet.ofPicture(picture, palette, this::asSwatch);
    }

    /** A few drawings of a layer of the current scene: those painted by hand if there are any, and else any that are painted. */
    public List<ModelSheet> of(Project project, String layer) {
        List<Integer> starts = FillBounds.USUAL.firstFrames(project, layer, Frames.ALL);
        if (starts.isEmpty()) {
            throw new Refusal("layer '" + layer + "' has no drawings to take colours from");
        }
        FinishedDrawings finished = new FinishedDrawings(project, layer, FillBounds.USUAL);
        List<Integer> best = Stream.of(
                        finished.among(starts, true),
                        starts.stream().filter(finished::hasPaint).toList())
                .filter(frames -> !frames.isEmpty())
                .findFirst()
                .orElse(starts);
        return IntStream.range(0, MOST_DRAWINGS)
                .map(i -> best.get(i * (best.size() - 1) / (MOST_DRAWINGS - 1)))
                .distinct()
                .mapToObj(frame -> of(project.cel(layer, frame)))
                .toList();
    }

    private ModelSheet of(Cel cel) {
        if (!cel.paint().isEmpty() && !cel.ink().isEmpty()) {
            return ModelSheet.ofPlanes(cel.ink(), cel.paint());
        }
        Plane only = cel.ink().isEmpty() ? cel.paint() : cel.ink();
        Raster picture =
                only.map(library.swatches()::resolve).read(only.bounds().union(Box.of(0, 0, 1, 1)));
        // A plane's bounds are whole tiles, which may reach past the edge of an imported picture.
        Box drawn = Mask.of(picture, pixel -> pixel != 0).bounds();
        return of(drawn.isEmpty() ? picture : picture.cut(drawn, 0));
    }

    private int asSwatch(int colour) {
        return Palettes.all(library).stream()
                .map(swatch -> Swatches.pixel(swatch.number(), 255))
                .filter(pixel ->
                        colour != 0 && Pixels.difference(library.swatches().resolve(pixel), colour) <= SAME_COLOUR)
                .findFirst()
                .orElse(colour);
    }
}
