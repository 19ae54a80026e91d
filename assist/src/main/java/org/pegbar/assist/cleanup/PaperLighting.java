package org.pegbar.assist.cleanup;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pegbar.assist.region.Ground;
import org.pegbar.assist.region.Mask;
import org.pegbar.assist.region.Regions;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;

/** What bare paper looks like at each place in a photograph, under its uneven light and beneath its marks. */
final class PaperLighting {
    private static final int CELLS_ALONG = 96;
    private static final int SAMPLES_ACROSS_A_CELL = 8;

    /** Marks up to twice this many cells wide are told from shadows by their size alone. */
    private static final int MARK_REACH = 3;

    /** No shadow is darker than this share of the well-lit paper. */
    private static final double DEEPEST_SHADOW = 0.38;

    /** Nor is one darker than this share of the paper a few cells away. */
    private static final double STEEPEST_SHADOW = 0.52;

    private static final int RELAXATIONS = 60;
    private static final double OVER_RELAXATION = 1.85;
    private static final double MOST_TINT = 0.11;
    private static final int SUDDEN_STEP = 14;

    /** Paper is brighter than the marks on it, so it is looked for this share of the way up from the darkest pixel. */
    private static final double PAPER_RANK = 0.7;

    private final int cellPx;
    private final Raster cells;
    private final Mask table;
    private final Mask grey;
    private final Mask pale;

    private final Judgement guesses;

    /** Where nothing is chosen, a doubtful area is judged by how even the light is. */
    PaperLighting(Raster photo, Judgement chosen) {
        cellPx = Math.max(4, Math.max(photo.width(), photo.height()) / CELLS_ALONG);
        Raster bright = new Raster(Math.ceilDiv(photo.width(), cellPx), Math.ceilDiv(photo.height(), cellPx));
        Raster darkest = new Raster(bright.size());
        for (int i = 0; i < bright.pixels().length; i++) {
            int[] samples = samples(photo, i % bright.width(), i / bright.width());
            bright.pixels()[i] = ranked(samples, PAPER_RANK);
            darkest.pixels()[i] = Arrays.stream(samples)
                    .reduce(-1, (one, other) -> Pixels.luma(one) < Pixels.luma(other) ? one : other);
        }
        int lit = ranked(bright.pixels().clone(), PAPER_RANK);
        Raster closed = Extremes.darkest(Extremes.lightest(bright, MARK_REACH), MARK_REACH);
        Mask covered = Mask.of(closed, pixel -> !couldBePaper(pixel, lit));
        CornerAreas corners = new CornerAreas(bright, unlikePaper(bright, lit));
        Optional<Doubtful> ofCorners = chosen.corners().isPresent() ? Optional.empty() : corners.verdict();
        table = corners.table(chosen.corners().or(() -> ofCorners).orElse(Doubtful.REMOVE));
        // A cell on the edge of a wide mark is a mixture, which can pass for dull paper.
        Raster lightestNear = Extremes.lightest(bright, 1);
        Mask mixed = covered.grown()
                .where((x, y) -> Ground.difference(bright.get(x, y), lightestNear.get(x, y)) > 2 * SUDDEN_STEP);
        // Cells that closing hardly changed hold no mark, and know their own light better than it does.
        Mask bare = covered.or(mixed)
                .inverse()
                .where((x, y) -> Ground.difference(bright.get(x, y), closed.get(x, y)) < SUDDEN_STEP
                        && couldBePaper(bright.get(x, y), lit));
        GreyAreas areas = new GreyAreas(closed, darkest, covered, table);
        guesses = new Judgement(chosen.grey().isPresent() ? Optional.empty() : areas.verdict(), ofCorners);
        Doubtful choice = chosen.grey().or(guesses::grey).orElse(Doubtful.REMOVE);
        Mask kept = areas.kept(choice);
        pale = areas.keptPale(choice).grown();
        Mask suspected = areas.suspected(bare, kept);
        Raster around = smoothedOver(spreadOver(bright, bare.minus(suspected)), suspected);
        // A grey that is nearly too dark for paper is bare only in patches, which the darker cells join.
        Regions dull = new Regions(suspected
                .and(bare.or(covered))
                .where((x, y) ->
                        Pixels.luma(bright.get(x, y)) < GreyAreas.PALEST_GREY * Pixels.luma(around.get(x, y))));
        int[] bareCells = new int[dull.count() + 1];
        bare.forEachRun((y, left, right) -> IntStream.range(left, right).forEach(x -> bareCells[dull.at(x, y)]++));
        grey = dull.mask(area -> area != Regions.NONE && bareCells[area] > 4 * MARK_REACH * MARK_REACH)
                .or(kept)
                .grown()
                .grown()
                .and(suspected);
        cells = smoothedOver(spreadOver(bright, bare.minus(grey)), grey);
        // Beside a sharp shadow or the sheet's edge the darker side rules, or the edge would come out as a line.
        int[] darker = Extremes.darkest(cells, 1).pixels();
        int[] own = cells.pixels();
        Arrays.setAll(own, i -> Ground.difference(own[i], darker[i]) < SUDDEN_STEP ? own[i] : darker[i]);
    }

    /** The paper's colour in one row of the photograph. */
    void paperIn(int y, int[] row) {
        double down = Math.clamp((y + 0.5) / cellPx - 0.5, 0, cells.height() - 1);
        int above = (int) down;
        int[] between = new int[cells.width() + 1];
        Arrays.setAll(between, cell -> {
            int x = Math.min(cell, cells.width() - 1);
            return Pixels.mix(cells.get(x, above), cells.get(x, Math.min(above + 1, cells.height() - 1)), (int)
                    (256 * (down - above)));
        });
        for (int x = 0; x < row.length; x++) {
            int across = Math.max(0, (256 * x + 128) / cellPx - 128);
            row[x] = Pixels.mix(between[across >> 8], between[(across >> 8) + 1], across & 255);
        }
    }

    /** What was done with the doubtful areas for which nothing was chosen. */
    Judgement guesses() {
        return guesses;
    }

    /** Whether a wide area of grey was found, which is a mark and no shadow. A very pale one does not count. */
    boolean hasGreyAreas() {
        return grey.minus(pale.grown()).count() > 0;
    }

    boolean isInGreyArea(int x, int y) {
        return grey.get(x / cellPx, y / cellPx);
    }

    /** Whether a grey was kept that may be no darker than the paper's grain. */
    boolean hasPaleAreas() {
        return pale.count() > 0;
    }

    boolean isInPaleArea(int x, int y) {
        return pale.get(x / cellPx, y / cellPx);
    }

    /** Whether a pixel shows what the sheet lies on. */
    boolean offTheSheet(int x, int y) {
        return table.get(x / cellPx, y / cellPx);
    }

    private int[] samples(Raster photo, int column, int row) {
        int[] samples = new int[SAMPLES_ACROSS_A_CELL * SAMPLES_ACROSS_A_CELL];
        Arrays.setAll(samples, i -> {
            int x = column * cellPx + i % SAMPLES_ACROSS_A_CELL * cellPx / SAMPLES_ACROSS_A_CELL;
            int y = row * cellPx + i / SAMPLES_ACROSS_A_CELL * cellPx / SAMPLES_ACROSS_A_CELL;
            return Pixels.over(
                    photo.get(Math.min(x, photo.width() - 1), Math.min(y, photo.height() - 1)), Ground.WHITE.pixel());
        });
        return samples;
    }

    /** The average of the pixels that rank around a share of the way from darkest to brightest. */
    private static int ranked(int[] pixels, double share) {
        long[] order = Arrays.stream(pixels)
                .mapToLong(pixel -> (long) Pixels.luma(pixel) << 32 | Integer.toUnsignedLong(pixel))
                .sorted()
                .toArray();
        int from = (int) (order.length * (share - 0.1));
        return average(Arrays.stream(order, from, Math.max(from + 1, (int) (order.length * (share + 0.1))))
                .mapToInt(entry -> (int) entry)
                .toArray());
    }

    private static int average(int[] pixels) {
        int average = 0xff000000;
        for (int shift = 0; shift < 24; shift += 8) {
            long sum = pixels.length / 2;
            for (int pixel : pixels) {
                sum += pixel >> shift & 255;
            }
            average |= (int) (sum / pixels.length) << shift;
        }
        return average;
    }

    /** A narrow strip of grey table has the hue of a shadow, but is far darker than the paper just beside it. */
    private static Mask unlikePaper(Raster cells, int lit) {
        Raster beside = Extremes.lightest(cells, 2 * MARK_REACH);
        Mask paper = Mask.of(cells, pixel -> couldBePaper(pixel, lit));
        return paper.where((x, y) -> Pixels.luma(cells.get(x, y)) >= STEEPEST_SHADOW * Pixels.luma(beside.get(x, y)))
                .inverse();
    }

    /** Shade darkens paper but hardly changes its hue, as crayon does. */
    private static boolean couldBePaper(int pixel, int lit) {
        double tint = Math.abs(share(pixel, 16) - share(lit, 16))
                + Math.abs(share(pixel, 8) - share(lit, 8))
                + Math.abs(share(pixel, 0) - share(lit, 0));
        return tint < MOST_TINT && Pixels.luma(pixel) >= DEEPEST_SHADOW * Pixels.luma(lit);
    }

    private static double share(int pixel, int shift) {
        return (pixel >> shift & 255) / (1.0 + (pixel >> 16 & 255) + (pixel >> 8 & 255) + (pixel & 255));
    }

    /** Stretches the light evenly across a wide area, by over-relaxation of Laplace's equation. */
    private static Raster smoothedOver(Raster cells, Mask wide) {
        int width = cells.width();
        Raster smooth = cells.copy();
        for (int shift : new int[] {0, 8, 16}) {
            double[] levels = Arrays.stream(cells.pixels())
                    .mapToDouble(pixel -> pixel >> shift & 255)
                    .toArray();
            for (int pass = 0; pass < RELAXATIONS; pass++) {
                wide.forEachRun((y, left, right) -> {
                    int above = Math.max(0, y - 1) * width;
                    int below = Math.min(cells.height() - 1, y + 1) * width;
                    for (int x = left; x < right; x++) {
                        double around = levels[above + x]
                                + levels[below + x]
                                + levels[y * width + Math.max(0, x - 1)]
                                + levels[y * width + Math.min(width - 1, x + 1)];
                        levels[y * width + x] += OVER_RELAXATION * (around / 4 - levels[y * width + x]);
                    }
                });
            }
            Arrays.setAll(
                    smooth.pixels(),
                    i -> (smooth.pixels()[i] & ~(255 << shift)) | Math.clamp(Math.round(levels[i]), 0, 255) << shift);
        }
        return smooth;
    }

    /** Works out the light in the other cells from their neighbours, inwards from the bare ones. */
    private static Raster spreadOver(Raster seen, Mask bare) {
        Raster cells = seen.copy();
        Mask known = bare;
        for (Mask ring = known.grown().minus(known);
                ring.count() > 0;
                ring = known.grown().minus(known)) {
            Mask before = known;
            ring.forEachRun((y, left, right) -> {
                for (int x = left; x < right; x++) {
                    int column = x;
                    cells.set(
                            x,
                            y,
                            average(IntStream.range(0, 25)
                                    .filter(i -> before.get(column + i % 5 - 2, y + i / 5 - 2))
                                    .map(i -> cells.get(column + i % 5 - 2, y + i / 5 - 2))
                                    .toArray()));
                }
            });
            known = known.or(ring);
        }
        return cells;
    }
}
