package org.pegbar.assist.subject;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pegbar.assist.region.Mask;
import org.pegbar.assist.region.Regions;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Memo;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.picture.Picture;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Digest;
import org.pegbar.cel.tile.Swatches;

/**
 * All that is drawn on a clear cel, taken as one thing, in its layer's pixels.
 *
 * @param single whether it really is one thing, and not several that lie apart
 */
public record Footprint(Hull hull, Point mass, Underside underside, boolean single) {
    private static final int LONGEST_SIDE = 192;
    private static final int FAINTEST = 50;
    private static final int MOST_PARTS = 64;
    private static final double EDGE = 0.25;
    private static final Memo<View, Optional<Footprint>> KNOWN = new Memo<>(footprint ->
            600 + 40L * footprint.map(known -> known.hull.corners().size()).orElse(0));

    private record View(Digest cel, Swatches colours) {}

    /** Empty for a blank cel. */
    public static Optional<Footprint> of(Cel cel, Swatches colours) {
        return KNOWN.get(new View(cel.digest(), colours), () -> trace(cel, colours));
    }

    private static Optional<Footprint> trace(Cel cel, Swatches colours) {
        Box bounds = cel.placedBounds();
        if (bounds.isEmpty()) {
            return Optional.empty();
        }
        double zoom = Math.min(1, (double) LONGEST_SIDE / Math.max(bounds.width(), bounds.height()));
        Affine toSmall = Affine.shift(bounds.corner().times(-1)).then(Affine.scale(zoom, zoom));
        Size size = new Size((int) Math.ceil(bounds.width() * zoom), (int) Math.ceil(bounds.height() * zoom));
        Raster small = new Picture(size, Sheet.show(cel, colours, toSmall, Sampling.SMOOTH)).draw();
        int strongest = Arrays.stream(small.pixels()).map(Pixels::alpha).max().orElse(0);
        Mask marks = Mask.of(small, pixel -> Pixels.alpha(pixel) * 255 > FAINTEST * strongest);
        BlobBuilder all = new BlobBuilder(EDGE);
        marks.forEachRun((y, left, right) -> IntStream.range(left, right).forEach(x -> all.add(x, y, 0)));
        if (all.count() == 0) {
            return Optional.empty();
        }
        Regions regions = Clusters.of(marks);
        int[] owners = Clusters.owners(regions, Clusters.largest(regions, MOST_PARTS), Long.MAX_VALUE);
        boolean single = Arrays.stream(owners)
                        .filter(owner -> owner != Regions.NONE)
                        .distinct()
                        .count()
                == 1;
        return Optional.of(new Footprint(all.hull(), all.mass(), all.underside(), single).moved(toSmall.inverse()));
    }

    public Footprint moved(Affine move) {
        return new Footprint(hull.moved(move), move.apply(mass), underside.moved(move), single);
    }

    public Blob blob() {
        return Blob.of(hull, mass, underside, 0, 255);
    }
}
