package org.pegbar.assist.subject;

import java.util.BitSet;
import java.util.List;
import org.pegbar.assist.region.Mask;
import org.pegbar.assist.region.Regions;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;

/** Takes from a drawn body the faint shapes that overlap it: onion skins, the sheets under it on a light box, or its shadow. */
final class ShowThrough {
    /** What differs from the scenery by less than this share of the most is faint. */
    private static final double FAINT = 0.35;

    private static final int FEWEST_FAINT = 20;

    /** A bold body that is smaller than this share of all that it overlaps is an eye or a spot on a pale one. */
    private static final double LEAST_SHARE = 0.3;

    private ShowThrough() {}

    static Mask removed(Mask marks, Raster picture, CleanPlate plate, Mask boiling) {
        Raster scenery = plate.scenery();
        int[] most = {0};
        marks.forEachRun((y, left, right) -> {
            for (int x = left; x < right; x++) {
                most[0] = Math.max(most[0], Pixels.difference(picture.get(x, y), scenery.get(x, y)));
            }
        });
        Mask bold = marks.where((x, y) -> Pixels.difference(picture.get(x, y), scenery.get(x, y)) >= FAINT * most[0]);
        Mask faint = marks.minus(bold.grown());
        if (faint.count() < FEWEST_FAINT) {
            return marks;
        }
        List<Solids.Solid> boldBodies = Solids.among(bold, boiling, plate.lines());
        Regions clusters = Clusters.of(marks);
        BitSet cleared = new BitSet();
        for (Solids.Solid body : Solids.among(marks, boiling, plate.lines())) {
            if (boldBodies.stream()
                    .anyMatch(inner -> body.box().touches(inner.box())
                            && inner.mask().count() > LEAST_SHARE * body.mask().count())) {
                body.forEachRun((y, left, _) -> cleared.set(clusters.at(left, y)));
            }
        }
        return marks.minus(faint.and(clusters.mask(cleared::get)));
    }
}
