package org.pegbar.cel.subject;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.cel.region.Mask;

/** The scenery of some pictures without the things that move across it. */
public final class Plate {
    /** Where paper shows in one picture of so many, it is the scenery, however long something stood on it. */
    private static final int PAPER_SHOWS = 5;

    private static final int SAME = 10;
    private static final int LEAST_THRESHOLD = 14;
    private static final int MOST_THRESHOLD = 44;
    private static final int SURVEY_STRIDE = 61;

    private final Raster scenery;
    private final int grain;

    /** From a few pictures of one size, in which what moves is in different places. */
    public Plate(List<Raster> samples) {
        scenery = samples.getFirst().copy();
        int[][] all = samples.stream().map(Raster::pixels).toArray(int[][]::new);
        int[] pixels = scenery.pixels();
        int[] spread = new int[pixels.length];
        for (int[] sample : all) {
            widen(spread, pixels, sample);
        }
        OptionalInt paper = paper(pixels);
        int[] ranks = new int[all.length];
        for (int i = 0; i < pixels.length; i++) {
            if (spread[i] > SAME) {
                pixels[i] = usual(all, i, paper, ranks);
            }
        }
        grain = grain(all, pixels);
    }

    private static void widen(int[] spread, int[] first, int[] sample) {
        for (int i = 0; i < spread.length; i++) {
            spread[i] = Math.max(spread[i], difference(first[i], sample[i]));
        }
    }

    /** The colour of most of the picture, if there is one. */
    private static OptionalInt paper(int[] pixels) {
        int[] survey = survey(pixels.length).map(i -> pixels[i]).sorted().toArray();
        int middle = survey[survey.length / 2];
        long alike = Arrays.stream(survey)
                .filter(pixel -> difference(pixel, middle) <= 2)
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
            bare += paper.isPresent() && difference(pixel, paper.getAsInt()) <= 2 ? 1 : 0;
        }
        if (bare > 0 && (bare * PAPER_SHOWS >= all.length || paper.getAsInt() == 0)) {
            return paper.getAsInt();
        }
        Arrays.sort(ranks);
        return all[ranks[ranks.length / 2] & 255][index];
    }

    /** By how much a pixel of the scenery commonly flickers: the upper quartile, in the middling sample. */
    private static int grain(int[][] all, int[] scenery) {
        int[] bySample = Arrays.stream(all)
                .mapToInt(sample -> {
                    int[] sorted = survey(scenery.length)
                            .map(i -> difference(sample[i], scenery[i]))
                            .sorted()
                            .toArray();
                    return sorted[sorted.length * 3 / 4];
                })
                .sorted()
                .toArray();
        return bySample[bySample.length / 2];
    }

    /** The greatest difference between two pixels in any channel. It has no branches, so loops over it are vectorised. */
    public static int difference(int one, int other) {
        int alpha = Math.abs((one >>> 24) - (other >>> 24));
        int red = Math.abs((one >> 16 & 255) - (other >> 16 & 255));
        int green = Math.abs((one >> 8 & 255) - (other >> 8 & 255));
        int blue = Math.abs((one & 255) - (other & 255));
        return Math.max(Math.max(alpha, red), Math.max(green, blue));
    }

    public Raster scenery() {
        return scenery;
    }

    /** Whether the scenery flickers, as it does in front of a camera. */
    boolean isFilmed() {
        return grain > 0;
    }

    /** The least difference from the scenery that is not flicker. */
    public int threshold() {
        return isFilmed() ? Math.min(MOST_THRESHOLD, 2 * LEAST_THRESHOLD + 4 * grain) : LEAST_THRESHOLD;
    }

    /** The pixels of a picture that are not scenery, even scenery that has trembled by a pixel. */
    Mask strangers(Raster picture) {
        int width = scenery.width();
        int threshold = threshold();
        Mask mask = new Mask(width, scenery.height());
        int[] differences = new int[width];
        for (int y = 0; y < scenery.height(); y++) {
            if (compareRow(picture.pixels(), y * width, differences) > threshold) {
                for (int x = 0; x < width; x++) {
                    if (differences[x] > threshold && !isNearby(picture.get(x, y), x, y, threshold)) {
                        mask.set(x, y);
                    }
                }
            }
        }
        return mask;
    }

    private int compareRow(int[] picture, int start, int[] differences) {
        int[] still = scenery.pixels();
        int most = 0;
        for (int x = 0; x < differences.length; x++) {
            differences[x] = difference(picture[start + x], still[start + x]);
            most = Math.max(most, differences[x]);
        }
        return most;
    }

    /** Whether a pixel could be a blend of the scenery under it and that beside it. */
    private boolean isNearby(int pixel, int x, int y, int threshold) {
        int under = scenery.get(x, y);
        int away = difference(pixel, under);
        return lies(pixel, under, scenery.get(Math.max(0, x - 1), y), away, threshold)
                || lies(pixel, under, scenery.get(Math.min(scenery.width() - 1, x + 1), y), away, threshold)
                || lies(pixel, under, scenery.get(x, Math.max(0, y - 1)), away, threshold)
                || lies(pixel, under, scenery.get(x, Math.min(scenery.height() - 1, y + 1)), away, threshold);
    }

    private static boolean lies(int pixel, int under, int beside, int away, int threshold) {
        return away + difference(pixel, beside) <= difference(under, beside) + threshold;
    }
}
