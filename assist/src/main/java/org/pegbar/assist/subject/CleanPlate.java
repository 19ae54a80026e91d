package org.pegbar.assist.subject;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pegbar.assist.region.Mask;
import org.pegbar.assist.region.Regions;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;

/** The scenery of some pictures without the things that move across it. */
public final class CleanPlate {
    /** Where paper shows in one picture of so many, it is the scenery, however long something stood on it. */
    private static final int PAPER_SHOWS = 5;

    private static final int SAME = 10;
    private static final int SAME_AS_PAPER = 2;
    private static final int LEAST_THRESHOLD = 14;
    private static final int MOST_THRESHOLD = 44;
    private static final int SURVEY_STRIDE = 61;
    private static final int FEWEST_VACATED = 20;
    private static final int PALE = 150;
    private static final int GREY = 30;
    private static final ThreadLocal<int[]> EXCESS = ThreadLocal.withInitial(() -> new int[0]);

    private final Raster scenery;
    private final int grain;
    private final OptionalInt paper;
    private final int[] blank;
    private @Nullable Mask lines;
    private boolean treading;

    /** From a few pictures of one size, in which what moves is in different places. */
    public CleanPlate(List<Raster> samples) {
        this(samples, true);
    }

    /** @param exact whether the samples line up to the pixel; if not, paper that shows is as likely a line that has slipped */
    CleanPlate(List<Raster> samples, boolean exact) {
        scenery = samples.getFirst().copy();
        int[][] all = samples.stream().map(Raster::pixels).toArray(int[][]::new);
        int[] pixels = scenery.pixels();
        int[] spread = spread(samples);
        paper = commonest(pixels);
        blank = new int[pixels.length];
        settle(pixels, all, spread, exact ? paper : OptionalInt.empty());
        grain = grain(all, pixels);
        if (exact && grain == 0 && paper.isPresent()) {
            clearVacated(samples, paper.getAsInt(), spread);
            Mask ink = Mask.of(scenery, pixel -> Pixels.difference(pixel, paper.getAsInt()) > SAME_AS_PAPER);
            Mask body = Treading.body(samples, this::strangers, ink);
            clear(body, paper.getAsInt());
            treading = body.count() > 0;
        }
    }

    /** The most by which each pixel differs from the first sample's. */
    private static int[] spread(List<Raster> samples) {
        Raster first = samples.getFirst();
        int[] spread = new int[first.pixels().length];
        for (Raster sample : samples) {
            for (int y = nextUnlike(sample, first, 0); y < first.height(); y = nextUnlike(sample, first, y + 1)) {
                widen(spread, first.pixels(), sample.pixels(), y * first.width(), (y + 1) * first.width());
            }
        }
        return spread;
    }

    /** Gives the pixels on which the samples disagree their usual colour. */
    private static void settle(int[] pixels, int[][] all, int[] spread, OptionalInt paper) {
        int[] ranks = new int[all.length];
        for (int i = 0; i < pixels.length; i++) {
            if (spread[i] > SAME) {
                pixels[i] = usual(all, i, paper, ranks);
            }
        }
    }

    /** The same plate, with its scenery as another picture sees it. */
    private CleanPlate(CleanPlate plate, Raster scenery) {
        this.scenery = scenery;
        grain = plate.grain;
        paper = plate.paper;
        blank = plate.blank;
    }

    CleanPlate showing(Raster view) {
        return new CleanPlate(this, view);
    }

    /**
     * Takes out what rests for most of the time, which is known by open paper lying there at some other time. A white
     * ball that hides a line is not open paper, and a floor that a blank picture lacks is too wide to be a subject.
     */
    private void clearVacated(List<Raster> samples, int bare, int[] spread) {
        int width = scenery.width();
        Mask doubtful = Mask.of(scenery, pixel -> Pixels.difference(pixel, bare) > SAME)
                .where((x, y) -> spread[y * width + x] > SAME);
        Mask vacated = new Mask(width, scenery.height());
        for (Raster sample : samples) {
            Mask shown =
                    doubtful.minus(vacated).where((x, y) -> Pixels.difference(sample.get(x, y), bare) <= SAME_AS_PAPER);
            if (shown.count() >= FEWEST_VACATED) {
                Regions papers = new Regions(Mask.of(sample, pixel -> Pixels.difference(pixel, bare) > SAME_AS_PAPER)
                        .grown()
                        .inverse());
                vacated = vacated.or(shown.and(
                        papers.mask(region -> papers.touchesEdge(region)).grown()));
            }
        }
        Regions rests = new Regions(vacated.grown());
        Mask things = rests.mask(
                rest -> rests.area(rest) >= FEWEST_VACATED && rests.box(rest).width() < width / 2);
        // What is never uncovered, in the middle of a thing, is the thing too.
        Regions around = new Regions(things.inverse());
        Mask middles = around.mask(region -> !around.touchesEdge(region));
        clear(vacated.and(things).or(middles.grown().grown()), bare);
    }

    private void clear(Mask part, int bare) {
        int width = scenery.width();
        part.forEachRun((y, left, right) -> Arrays.fill(scenery.pixels(), y * width + left, y * width + right, bare));
    }

    private static void widen(int[] spread, int[] first, int[] sample, int from, int to) {
        for (int i = from; i < to; i++) {
            spread[i] = Math.max(spread[i], Pixels.difference(first[i], sample[i]));
        }
    }

    /** The colour of most of the picture, if there is one. */
    private static OptionalInt commonest(int[] pixels) {
        int[] survey = survey(pixels.length).map(i -> pixels[i]).sorted().toArray();
        int middle = survey[survey.length / 2];
        long alike = Arrays.stream(survey)
                .filter(pixel -> Pixels.difference(pixel, middle) <= SAME_AS_PAPER)
                .count();
        return 2 * alike > survey.length ? OptionalInt.of(middle) : OptionalInt.empty();
    }

    private static IntStream survey(int pixels) {
        return IntStream.range(0, Math.ceilDiv(pixels, SURVEY_STRIDE)).map(i -> i * SURVEY_STRIDE);
    }

    /** Paper if it shows often enough, or else the sample of middling brightness. */
    private static int usual(int[][] all, int index, OptionalInt paper, int[] ranks) {
        int bare = 0;
        for (int sample = 0; sample < all.length; sample++) {
            int pixel = all[sample][index];
            ranks[sample] = (Pixels.luma(pixel) + Pixels.alpha(pixel)) << 8 | sample;
            bare += paper.isPresent() && Pixels.difference(pixel, paper.getAsInt()) <= SAME_AS_PAPER ? 1 : 0;
        }
        if (bare > 0 && (bare * PAPER_SHOWS >= all.length || paper.getAsInt() == 0)) {
            return paper.getAsInt();
        }
        Arrays.sort(ranks);
        return all[ranks[ranks.length / 2] & 255][index];
    }

    /** By how much a pixel of the scenery commonly flickers: the upper quartile over all the samples. */
    private static int grain(int[][] all, int[] scenery) {
        int[] counts = new int[256];
        for (int[] sample : all) {
            for (int i = 0; i < scenery.length; i += SURVEY_STRIDE) {
                counts[Pixels.difference(sample[i], scenery[i])]++;
            }
        }
        int left = all.length * Math.ceilDiv(scenery.length, SURVEY_STRIDE) * 3 / 4;
        int grain = 0;
        while (left > counts[grain]) {
            left -= counts[grain++];
        }
        return grain;
    }

    public Raster scenery() {
        return scenery;
    }

    /** The thin lines of drawn scenery. */
    synchronized Mask lines() {
        if (lines == null) {
            lines = Solids.lines(Mask.of(
                    scenery,
                    pixel -> paper.isPresent() && Pixels.difference(pixel, paper.getAsInt()) > LEAST_THRESHOLD));
        }
        return lines;
    }

    /** Whether a figure that walks on the spot was taken out of the scenery. */
    boolean hadFigure() {
        return treading;
    }

    /** Whether the scenery flickers, as it does in front of a camera. */
    boolean isFilmed() {
        return grain > 0;
    }

    /** The least difference from the scenery that is not flicker. */
    public int threshold() {
        return isFilmed() ? Math.min(MOST_THRESHOLD, 2 * LEAST_THRESHOLD + 4 * grain) : LEAST_THRESHOLD;
    }

    /** Whether the scenery is pale and grey nearly all over, as scanned paper is. */
    boolean isPaper() {
        int[] pixels = scenery.pixels();
        long pale = survey(pixels.length)
                .map(i -> pixels[i])
                .filter(pixel -> Pixels.luma(pixel) > PALE
                        && Pixels.difference(pixel, Colour.BLACK.pixel() + Pixels.luma(pixel) * 0x010101) < GREY)
                .count();
        return pale > 0.85 * survey(pixels.length).count();
    }

    /** The pixels of a picture that are not scenery, even scenery that has trembled by a pixel. */
    Mask strangers(Raster picture) {
        int[] excess = EXCESS.get().length == scenery.pixels().length ? EXCESS.get() : new int[scenery.pixels().length];
        EXCESS.set(excess);
        int threshold = threshold();
        int width = scenery.width();
        Mask mask = new Mask(width, scenery.height());
        for (int y = nextUnlike(picture, scenery, 0); y < scenery.height(); y = nextUnlike(picture, scenery, y + 1)) {
            int end = (y + 1) * width;
            exceed(picture.pixels(), scenery.pixels(), threshold, excess, y * width, end);
            for (int i = nextExcess(excess, y * width, end); i < end; i = nextExcess(excess, i, end)) {
                int left = i - y * width;
                int x = left;
                while (x < width && excess[y * width + x] > 0 && !isNearby(picture.get(x, y), x, y, threshold)) {
                    x++;
                }
                if (x > left) {
                    mask.setRun(y, left, x);
                }
                i += Math.max(1, x - left);
            }
        }
        return mask;
    }

    /** The first row, from one on, in which two pictures differ at all, or else their height. Drawings share most rows. */
    static int nextUnlike(Raster one, Raster other, int row) {
        int length = one.pixels().length;
        int from = Math.min(length, row * one.width());
        int same = Arrays.mismatch(one.pixels(), from, length, other.pixels(), from, length);
        return same < 0 ? one.height() : (from + same) / one.width();
    }

    private static void exceed(int[] picture, int[] still, int threshold, int[] excess, int from, int to) {
        for (int i = from; i < to; i++) {
            excess[i] = Math.max(0, Pixels.difference(picture[i], still[i]) - threshold);
        }
    }

    private int nextExcess(int[] excess, int from, int to) {
        int skipped = Arrays.mismatch(excess, from, to, blank, from, to);
        return skipped < 0 ? to : from + skipped;
    }

    /** The colour of most of the scenery, if there is one. */
    OptionalInt paper() {
        return paper;
    }

    /** Whether a pixel could be a blend of the scenery under it and that beside it. */
    private boolean isNearby(int pixel, int x, int y, int threshold) {
        int under = scenery.get(x, y);
        int away = Pixels.difference(pixel, under);
        return lies(pixel, under, scenery.get(Math.max(0, x - 1), y), away, threshold)
                || lies(pixel, under, scenery.get(Math.min(scenery.width() - 1, x + 1), y), away, threshold)
                || lies(pixel, under, scenery.get(x, Math.max(0, y - 1)), away, threshold)
                || lies(pixel, under, scenery.get(x, Math.min(scenery.height() - 1, y + 1)), away, threshold);
    }

    private static boolean lies(int pixel, int under, int beside, int away, int threshold) {
        return away + Pixels.difference(pixel, beside) <= Pixels.difference(under, beside) + threshold;
    }
}
