package org.pegbar.assist.cleanup;

import java.util.Arrays;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pegbar.assist.region.Mask;
import org.pegbar.assist.region.Regions;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.timing.Median;

/** Finds wide areas that are only a little darker than the paper. They end in a step, where uneven light makes a slope. */
final class PaleAreas {
    /** Even paper does not fall to this share of itself from one cell to the next but one. */
    private static final double SLIGHT_FALL = 0.98;

    /** A paler area than this share of the paper is lost in the grain. */
    private static final double PALEST = 0.972;

    /** A step has made most of its rise within the nearer of these many cells, and a slope goes on rising. */
    private static final int NEAR_CELLS = 3;

    private static final int FAR_CELLS = 7;
    private static final double MOST_OF_THE_RISE = 0.7;

    /** Lighter paper that takes up a smaller share of the photograph is a patch on the sheet, or the lid beside it. */
    private static final double LEAST_PAPER = 0.15;

    /** It leaves room for paper that is a tenth lighter than most. */
    private static final int LEVELLED_PAPER = 228;

    private PaleAreas() {}

    /**
     * Their cells, up to their edges.
     *
     * @param seen the cells with all narrow marks taken out
     * @param paper the cells that pass for paper when only greater changes count
     */
    static Mask of(Raster seen, Mask paper) {
        Raster closed = levelled(seen);
        Raster lightest = Extremes.lightest(closed, 1);
        Raster darkest = Extremes.darkest(closed, 1);
        Regions flats = new Regions(Mask.of(closed, _ -> true)
                .where((x, y) -> Pixels.luma(darkest.get(x, y)) >= SLIGHT_FALL * Pixels.luma(lightest.get(x, y))));
        Raster near = Extremes.lightest(closed, NEAR_CELLS);
        Raster far = Extremes.lightest(closed, FAR_CELLS);
        Mask underAStep = paper.grown(FAR_CELLS).where((x, y) -> {
            int own = Pixels.luma(closed.get(x, y));
            int beside = Pixels.luma(near.get(x, y));
            return own < PALEST * beside
                    && own >= GreyAreas.PALEST_GREY * beside
                    && beside - own >= MOST_OF_THE_RISE * (Pixels.luma(far.get(x, y)) - own);
        });
        int cells = closed.pixels().length;
        Set<Integer> pale = IntStream.rangeClosed(1, flats.count())
                .filter(flat -> flats.area(flat) >= GreyAreas.SMALLEST_DOUBT * cells)
                .filter(flat -> {
                    Mask area = flats.mask(each -> each == flat);
                    return isMostOfTheRim(underAStep, area)
                            && paper.minus(area.grown()).count() >= LEAST_PAPER * cells;
                })
                .boxed()
                .collect(Collectors.toSet());
        return flats.mask(pale::contains).grown();
    }

    /** The cells in grey, without the steady fall of the light from one side to the other, which would hide a slight step. */
    private static Raster levelled(Raster cells) {
        double across = slope(cells, 1, 0);
        double down = slope(cells, 0, 1);
        int width = cells.width();
        IntToDoubleFunction rise = cell -> across * (cell % width) + down * Math.floorDiv(cell, width);
        double inTheCorner = Median.of(IntStream.range(0, cells.pixels().length)
                .mapToDouble(cell -> Pixels.luma(cells.pixels()[cell]) - rise.applyAsDouble(cell)));
        Raster level = new Raster(cells.size());
        Arrays.setAll(level.pixels(), cell -> {
            double share = Pixels.luma(cells.pixels()[cell]) / Math.max(1, inTheCorner + rise.applyAsDouble(cell));
            return 0xff000000 | 0x010101 * Math.clamp(Math.round(LEVELLED_PAPER * share), 0, 255);
        });
        return level;
    }

    /** By how many levels a cell is usually lighter than the one before it, going one way. */
    private static double slope(Raster cells, int across, int down) {
        double[] rises = IntStream.range(0, cells.height() - down * FAR_CELLS)
                .boxed()
                .flatMapToDouble(y -> IntStream.range(0, cells.width() - across * FAR_CELLS)
                        .mapToDouble(x -> Pixels.luma(cells.get(x + across * FAR_CELLS, y + down * FAR_CELLS))
                                - Pixels.luma(cells.get(x, y))))
                .toArray();
        return rises.length == 0 ? 0 : Median.of(rises) / FAR_CELLS;
    }

    private static boolean isMostOfTheRim(Mask cells, Mask area) {
        Mask rim = area.and(area.inverse().grown());
        return 2 * rim.and(cells).count() > rim.count();
    }
}
