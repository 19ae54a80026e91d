package org.pegbar.assist.subject;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.pegbar.assist.region.Mask;
import org.pegbar.assist.region.Regions;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;

/** Finds the things in a picture that are not its scenery. */
final class BlobFinder {
    private static final int MOST = 16;
    private static final int FEWEST_PIXELS = 4;

    /** What differs by less than this share of a thing's contrast is its shadow, blur or soft edge. */
    private static final double FAINT_WHEN_FILMED = 0.42;

    private static final double FAINT_WHEN_DRAWN = 0.2;

    /** Partly covered pixels count, so a curved outline through their middles has the true area. */
    private static final double EDGE = 0.02;

    /** An outline that comes this near to the edge of the picture may go on beyond it. */
    private static final double BORDER_PX = 1.6;

    /** A body fills this share of its outline, and is at least this share of the size of all its lines. */
    private static final double CONVEX = 0.9;

    private static final double LEAST_BODY = 0.12;
    /** With so little difference in size, nothing sticks out of a body, and its own pixels place it more exactly. */
    private static final double NO_LINES = 1.09;

    private BlobFinder() {}

    /** The largest blobs, in the pixels that {@code toSource} leads to. */
    static List<Blob> in(Raster picture, CleanPlate plate, Mask boiling, Affine toSource) {
        Mask all = plate.strangers(picture);
        Mask marks = plate.isFilmed() ? all : ShowThrough.removed(all, picture, plate, boiling);
        Mask strangers = marks.minus(boiling);
        List<Solids.Solid> solids = plate.isFilmed() ? List.of() : Solids.among(marks, boiling, plate.lines());
        Mask joined = strangers.copy();
        solids.forEach(solid -> solid.forEachRun(joined::setRun));
        Regions regions = Clusters.of(joined);
        int[] owners = Clusters.owners(regions, Clusters.largest(regions, MOST), Clusters.area(picture.box()) / 6);
        Raster scenery = plate.scenery();
        int[] contrast = new int[owners.length];
        strangers.forEachRun((y, left, right) -> {
            int owner = owners[regions.at(left, y)];
            for (int x = left; x < right; x++) {
                contrast[owner] = Math.max(contrast[owner], Pixels.difference(picture.get(x, y), scenery.get(x, y)));
            }
        });
        double faint = plate.isFilmed() ? FAINT_WHEN_FILMED : FAINT_WHEN_DRAWN;
        Map<Integer, BlobBuilder> things = new TreeMap<>();
        strangers.forEachRun((y, left, right) -> {
            int owner = owners[regions.at(left, y)];
            if (owner != Regions.NONE) {
                BlobBuilder thing = things.computeIfAbsent(owner, _ -> new BlobBuilder(EDGE));
                for (int x = left; x < right; x++) {
                    if (Pixels.difference(picture.get(x, y), scenery.get(x, y)) >= faint * contrast[owner]) {
                        thing.add(x, y, picture.get(x, y));
                    }
                }
            }
        });
        Map<Integer, BlobBuilder> bodies = new TreeMap<>();
        for (Solids.Solid solid : solids) {
            BlobBuilder body = new BlobBuilder(EDGE);
            solid.forEachRun((y, left, right) -> {
                bodies.putIfAbsent(owners[regions.at(left, y)], body);
                for (int x = left; x < right; x++) {
                    body.add(x, y, picture.get(x, y));
                }
            });
        }
        List<Blob> blobs = new ArrayList<>();
        things.forEach((owner, thing) -> {
            if (thing.count() >= FEWEST_PIXELS) {
                Blob whole = blob(thing, thing.colour(), contrast[owner], picture, toSource);
                blobs.add(Optional.ofNullable(bodies.get(owner))
                        .filter(body -> body.count() > CONVEX * body.hull().area())
                        .map(body -> blob(body, thing.colour(), contrast[owner], picture, toSource))
                        .filter(body ->
                                whole.size() > NO_LINES * body.size() && body.size() > LEAST_BODY * whole.size())
                        .map(body -> body.placed(body.cut(), body.grounded(), Optional.of(whole)))
                        .orElse(whole));
            }
        });
        return blobs;
    }

    private static Blob blob(BlobBuilder thing, int colour, int contrast, Raster picture, Affine toSource) {
        Hull hull = thing.hull();
        double left = -hull.reach(-1, 0);
        double top = -hull.reach(0, -1);
        double right = hull.reach(1, 0);
        double bottom = hull.reach(0, 1);
        Point cut = new Point(
                left < BORDER_PX ? -1 : right > picture.width() - BORDER_PX ? 1 : 0,
                top < BORDER_PX ? -1 : bottom > picture.height() - BORDER_PX ? 1 : 0);
        return Blob.of(
                        hull.moved(toSource),
                        toSource.apply(thing.mass()),
                        thing.underside().moved(toSource),
                        colour,
                        contrast)
                .placed(cut, Floor.isUnder(Box.around(left, top, right, bottom), picture), Optional.empty());
    }
}
