package org.pegbar.assist.subject;

import java.util.Arrays;
import java.util.List;
import org.pegbar.assist.region.Mask;
import org.pegbar.assist.region.Regions;
import org.pegbar.cel.Box;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;

/** Finds scenery that is traced afresh on every drawing: ink is always near it, and often not quite where it was. */
final class BoilingScenery {
    private static final int FEWEST_SAMPLES = 5;
    private static final double LEAST_LENGTH = 0.15;
    private static final int MOST_THICKNESS = 18;

    private BoilingScenery() {}

    static Mask in(List<Raster> samples, CleanPlate plate) {
        Size size = plate.scenery().size();
        Mask none = new Mask(size.width(), size.height());
        if (samples.size() < FEWEST_SAMPLES || plate.paper().isEmpty() || plate.hadFigure()) {
            return none;
        }
        Mask restless = restless(samples, plate, none);
        if (thin(restless).count() == 0) {
            return none;
        }
        Raster bare = new Raster(size);
        Arrays.fill(bare.pixels(), plate.paper().getAsInt());
        CleanPlate paper = new CleanPlate(List.of(bare));
        for (Raster sample : samples) {
            restless = restless.and(paper.strangers(sample).grown().grown());
        }
        return thin(restless);
    }

    /** What is strange on half the samples or more. */
    private static Mask restless(List<Raster> samples, CleanPlate plate, Mask none) {
        // The mask at each index holds the pixels that were strange more often than that.
        Mask[] often = new Mask[samples.size() / 2];
        Arrays.fill(often, none);
        for (Raster sample : samples) {
            Mask strange = plate.strangers(sample).grown();
            for (int times = often.length - 1; times >= 0; times--) {
                often[times] = often[times].or(times == 0 ? strange : often[times - 1].and(strange));
            }
        }
        return often[often.length - 1];
    }

    /** Leaves out what is not long and thin: that is where a slow subject lies over itself on every drawing. */
    private static Mask thin(Mask restless) {
        Regions regions = Clusters.of(restless);
        return regions.mask(region -> {
            if (region == Regions.NONE) {
                return false;
            }
            Box box = regions.box(region);
            return Math.max(box.width(), box.height()) > LEAST_LENGTH * Math.min(restless.width(), restless.height())
                    && regions.area(region) < MOST_THICKNESS * (box.width() + box.height());
        });
    }
}
