package org.pegbar.film.library;

import java.util.List;
import java.util.function.UnaryOperator;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;

/** Artwork in which some boxes are replaced by cuttings from other artwork, ink for ink and paint for paint. */
public record Pasted(Artwork under, Artwork over, List<Cutting> cuttings) implements Reworked {
    /** A box on the layer that is copied from, and how far to the right it is put down. */
    public record Cutting(Box from, int across) {}

    public Pasted {
        cuttings = List.copyOf(cuttings);
    }

    @Override
    public List<Artwork> parts() {
        return List.of(under, over);
    }

    @Override
    public Pasted withParts(UnaryOperator<Artwork> part, UnaryOperator<Cel> mask) {
        return new Pasted(part.apply(under), part.apply(over), cuttings);
    }

    @Override
    public Cel develop(Library library, double detail) {
        Cel source = onWholePixels(library.cel(over, 1), library.swatches());
        Cel pasted = onWholePixels(library.cel(under, 1), library.swatches());
        for (Cutting cutting : cuttings) {
            Box from = source.placement().inverse().apply(cutting.from());
            Box to = pasted.placement().inverse().apply(cutting.from().moved(cutting.across(), 0));
            pasted = pasted.withPaint(paste(source.paint(), from, pasted.paint(), to))
                    .withInk(paste(source.ink(), from, pasted.ink(), to));
        }
        return pasted;
    }

    private static Plane paste(Plane source, Box from, Plane target, Box to) {
        return source.isEmpty() && target.isEmpty() ? target : target.with(source.read(from), to.left(), to.top());
    }

    /** The same picture with its pixels on those of its layer, resampled only if they are not. */
    static Cel onWholePixels(Cel cel, Swatches colours) {
        Affine placement = cel.placement();
        if (placement.onlyShifts() && placement.dx() % 1 == 0 && placement.dy() % 1 == 0) {
            return cel;
        }
        UnaryOperator<Plane> resampled = plane -> {
            Cel alone = new Cel(Plane.EMPTY, plane, placement);
            return Plane.of(
                    Sheet.show(alone, colours, Affine.IDENTITY, Sampling.SMOOTH),
                    Meshed.withinReach(alone.placedBounds()));
        };
        return new Cel(resampled.apply(cel.paint()), resampled.apply(cel.ink()), Affine.IDENTITY);
    }
}
