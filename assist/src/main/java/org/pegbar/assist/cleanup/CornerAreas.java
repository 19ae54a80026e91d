package org.pegbar.assist.cleanup;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.region.Mask;
import org.pegbar.assist.region.Regions;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;

/**
 * What is not paper and takes in a corner of a photograph or most of a side, on a coarse grid. It is usually the table, but it may be a sky or
 * a ground that was coloured right to the edge.
 */
final class CornerAreas {
    /** A scanner's lid and black card have channels closer together than this, and paint has not. */
    private static final int LEAST_COLOUR = 40;

    private static final double STRIP_SHARE = 0.75;

    private final Raster cells;
    private final Mask covered;
    private final Mask areas;
    private final boolean everyCorner;

    /** Takes those of the cells that cannot be paper. */
    CornerAreas(Raster cells, Mask covered) {
        this.cells = cells;
        this.covered = covered;
        Regions parts = new Regions(covered);
        int right = covered.width() - 1;
        int bottom = covered.height() - 1;
        List<Integer> corners =
                List.of(parts.at(0, 0), parts.at(right, 0), parts.at(0, bottom), parts.at(right, bottom));
        Set<Integer> strips = Stream.of(
                        new Box(0, 0, right + 1, 1),
                        new Box(0, bottom, right + 1, bottom + 1),
                        new Box(0, 0, 1, bottom + 1),
                        new Box(right, 0, right + 1, bottom + 1))
                .map(side -> stripAlong(side, parts))
                .collect(Collectors.toSet());
        areas = parts.mask(part -> corners.contains(part) || strips.contains(part));
        everyCorner = corners.getFirst() != Regions.NONE
                && corners.stream().distinct().count() == 1;
    }

    /** The colourless part that takes up most of one side, if any does. It may just miss the corners. */
    private int stripAlong(Box side, Regions parts) {
        int middle = parts.at((int) side.centre().x(), (int) side.centre().y());
        int along = covered.where((x, y) ->
                        side.contains(x, y) && parts.at(x, y) == middle && chroma(cells.get(x, y)) <= LEAST_COLOUR)
                .count();
        return along > STRIP_SHARE * side.width() * side.height() ? middle : Regions.NONE;
    }

    /** What they most likely are, if they are large enough to matter. A scan or a digital picture has no table. */
    Optional<Doubtful> verdict() {
        if (areas.count() < GreyAreas.SMALLEST_DOUBT * cells.pixels().length) {
            return Optional.empty();
        }
        int coloured =
                areas.where((x, y) -> chroma(cells.get(x, y)) > LEAST_COLOUR).count();
        boolean drawn = !everyCorner && 2 * coloured > areas.count() && isEvenlyLit();
        return Optional.of(drawn ? Doubtful.KEEP : Doubtful.REMOVE);
    }

    /** The cells that a choice takes for the table, with a margin for the sheet's edge. */
    Mask table(Doubtful choice) {
        return choice == Doubtful.REMOVE ? areas.grown(2) : new Mask(cells.width(), cells.height());
    }

    /** Only the lighter half of the paper is judged, since the rest may be shaded. */
    private boolean isEvenlyLit() {
        int[] levels = IntStream.range(0, cells.pixels().length)
                .filter(i -> !covered.get(i % cells.width(), i / cells.width()))
                .map(i -> Pixels.luma(cells.pixels()[i]))
                .sorted()
                .toArray();
        return levels.length > 0
                && levels[levels.length * 19 / 20] - levels[levels.length / 2] <= GreyAreas.EVEN_PAPER / 2;
    }

    private static int chroma(int pixel) {
        int[] channels = {pixel >> 16 & 255, pixel >> 8 & 255, pixel & 255};
        Arrays.sort(channels);
        return channels[2] - channels[0];
    }
}
