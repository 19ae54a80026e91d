package org.pegbar.assist.cleanup;

import java.util.stream.IntStream;
import org.pegbar.assist.region.Ground;
import org.pegbar.assist.region.Mask;
import org.pegbar.assist.region.Regions;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.timing.Refusal;

/**
 * Turns a scan or a photograph of a drawing into its marks on a clear cel. The paper's tint, its grain, shadows and the
 * table around it go.
 *
 * @param black whether every mark becomes black ink, rather than keeping its colour
 * @param strength above 1 keeps fainter marks and darkens them; below 1 drops smudges and construction lines
 * @param chosen what it leaves open is judged on each sheet
 */
public record CleanUp(boolean black, double strength, Judgement chosen) {
    /** Marks in their own colours, as for a child's drawing. */
    public static final CleanUp IN_COLOUR = new CleanUp(false, 1);

    private static final int LEAST_GRAIN = 8;
    private static final int STRONG_MARK = 235;
    private static final double MOST_GAIN = 4;

    /** In a very pale area, a higher contrast is a mark that lies on it. */
    private static final int DARKEST_PALE = 32;

    /** About how many pixels the grain is judged from. */
    private static final int GRAIN_SAMPLES = 20_011;

    /** A higher contrast is a mark, however rough the paper. */
    private static final int MOST_GRAIN = 40;

    public CleanUp {
        if (!(strength >= 0.25 && strength <= 4)) {
            throw new Refusal("the strength of a clean-up is from 0.25 to 4, not " + strength);
        }
    }

    /** For reading the lines or the figure on a sheet, where a doubtful area would only be in the way. */
    public CleanUp(boolean black, double strength) {
        this(black, strength, Judgement.REMOVE_ALL);
    }

    public Raster apply(Raster photo) {
        return marks(photo, new PaperLighting(photo, chosen));
    }

    Raster marks(Raster photo, PaperLighting lighting) {
        Raster even = evenlyLit(photo, lighting);
        int grain = (int) (grain(even, lighting) / strength);
        Regions marks = new Regions(Mask.of(even, pixel -> Ground.WHITE.contrast(pixel) > grain));
        int[] peaks = new int[marks.count() + 1];
        marks.forEachRun((mark, y, left, right) -> {
            for (int x = left; x < right; x++) {
                peaks[mark] = Math.max(peaks[mark], Ground.WHITE.contrast(even.get(x, y)));
            }
        });
        // Grain is faint or tiny all over, while a faint stretch of line leads on to a stronger one.
        int speck = Math.max(3, Math.max(photo.width(), photo.height()) / 200);
        Mask kept = marks.mask(mark -> peaks[mark] > 2 * grain && (marks.area(mark) > speck || peaks[mark] > 128));
        if (lighting.hasPaleAreas()) {
            kept = kept.where(
                    (x, y) -> !lighting.isInPaleArea(x, y) || Ground.WHITE.contrast(even.get(x, y)) > DARKEST_PALE);
        }
        Raster cel = new Raster(photo.size());
        // A wide grey outnumbers the lines, and would be made as black as they are.
        int peak = strongContrast(even, kept, kept.count() / (lighting.hasGreyAreas() ? 100 : 10));
        double gain = Math.clamp(
                strength * STRONG_MARK / Math.max(1, peak - grain),
                255.0 / (255 - grain),
                MOST_GAIN * Math.max(1, strength));
        kept.forEachRun((y, left, right) -> {
            for (int x = left; x < right; x++) {
                cel.set(x, y, mark(even.get(x, y), (int) ((Ground.WHITE.contrast(even.get(x, y)) - grain) * gain)));
            }
        });
        if (lighting.hasPaleAreas()) {
            addPaleAreas(cel, even, lighting);
        }
        return cel;
    }

    /** They would go with the grain, so they are laid as they are wherever no stronger mark has been. */
    private void addPaleAreas(Raster cel, Raster even, PaperLighting lighting) {
        for (int y = 0; y < cel.height(); y++) {
            for (int x = 0; x < cel.width(); x++) {
                int contrast = lighting.isInPaleArea(x, y) ? Ground.WHITE.contrast(even.get(x, y)) : 0;
                if (contrast > Math.max(LEAST_GRAIN / 2, Pixels.alpha(cel.get(x, y)))) {
                    cel.set(x, y, mark(even.get(x, y), contrast));
                }
            }
        }
    }

    private int mark(int pixel, int opacity) {
        int alpha = Math.min(255, opacity);
        return black
                ? alpha << 24
                : Pixels.premultiply(alpha << 24 | (Pixels.straighten(Ground.WHITE.lift(pixel)) & 0xffffff));
    }

    /** The photograph as it would be on white paper in even light. */
    private static Raster evenlyLit(Raster photo, PaperLighting lighting) {
        Raster even = new Raster(photo.size());
        IntStream.range(0, photo.height()).parallel().forEach(y -> {
            int[] paper = new int[photo.width()];
            lighting.paperIn(y, paper);
            for (int x = 0; x < paper.length; x++) {
                int seen = lighting.offTheSheet(x, y) ? paper[x] : Pixels.over(photo.get(x, y), paper[x]);
                even.set(
                        x,
                        y,
                        0xff000000 | ratio(seen, paper[x], 16) | ratio(seen, paper[x], 8) | ratio(seen, paper[x], 0));
            }
        });
        return even;
    }

    private static int ratio(int pixel, int paper, int shift) {
        return Math.min(255, 255 * ((pixel >> shift & 255) + 1) / ((paper >> shift & 255) + 1)) << shift;
    }

    /** The contrast that bare paper stays under, judged from that of the middling pixel outside any grey area. */
    private static int grain(Raster even, PaperLighting lighting) {
        int every = even.pixels().length / GRAIN_SAMPLES + 1;
        int[] contrasts = IntStream.range(0, even.pixels().length / every)
                .map(i -> i * every)
                .filter(i -> !lighting.isInGreyArea(i % even.width(), i / even.width()))
                .map(i -> Ground.WHITE.contrast(even.pixels()[i]))
                .sorted()
                .toArray();
        return contrasts.length == 0
                ? LEAST_GRAIN
                : Math.min(MOST_GRAIN, LEAST_GRAIN + 3 * contrasts[contrasts.length / 2]);
    }

    /** The contrast that so many of the marked pixels reach. */
    private static int strongContrast(Raster even, Mask marked, int pixels) {
        int[] counts = new int[256];
        marked.forEachRun((y, left, right) -> {
            for (int x = left; x < right; x++) {
                counts[Ground.WHITE.contrast(even.get(x, y))]++;
            }
        });
        int contrast = 255;
        for (int wanted = pixels - counts[contrast]; wanted > 0; wanted -= counts[contrast]) {
            contrast--;
        }
        return contrast;
    }
}
