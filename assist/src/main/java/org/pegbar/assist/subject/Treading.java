package org.pegbar.assist.subject;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.pegbar.assist.region.Mask;
import org.pegbar.assist.region.Regions;
import org.pegbar.cel.Box;
import org.pegbar.cel.Raster;

/** Finds the body of a figure that walks on the spot, which stays so still that it would be taken for scenery. */
final class Treading {
    /** The feet come this near to one level, and their middle to one place, as shares of their reach. */
    private static final double LEVEL = 0.15;

    private static final double DRIFT = 0.25;

    /** As the legs pass they span less than this share of their reach, where traced scenery always spans the same. */
    private static final double PASSING = 0.75;

    /** The rows above the lowest foot that may hold the floor. */
    private static final int FLOOR_ROWS = 2;

    private Treading() {}

    /** The ink of the scenery that is joined to what moves, if that is legs which keep to one spot of the ground. */
    static Mask body(List<Raster> samples, Function<Raster, Mask> moving, Mask ink) {
        Mask swept = new Mask(ink.width(), ink.height());
        Mask none = swept;
        List<Box> poses = new ArrayList<>();
        for (Raster sample : samples) {
            Mask marks = moving.apply(sample);
            swept = swept.or(marks);
            poses.add(marks.bounds());
            if (!keepsItsPlace(poses.getLast(), poses.getFirst(), swept.bounds().height())) {
                return none;
            }
        }
        Box all = swept.bounds();
        boolean strides = poses.stream().anyMatch(pose -> pose.width() < PASSING * all.width());
        if (!strides || !poses.stream().allMatch(pose -> keepsItsPlace(pose, all, all.width()))) {
            return none;
        }
        Mask standing = ink.where((_, y) -> y < all.bottom() - FLOOR_ROWS);
        Regions joined = Clusters.of(standing.or(swept));
        Box column = new Box(all.left(), 0, all.right(), ink.height()).grown(all.width() / 2);
        return standing.and(joined.mask(
                part -> column.contains(joined.box(part)) && joined.box(part).touches(all)));
    }

    private static boolean keepsItsPlace(Box pose, Box other, int size) {
        return !pose.isEmpty()
                && Math.abs(pose.bottom() - other.bottom()) <= LEVEL * size
                && Math.abs(pose.centre().x() - other.centre().x()) <= DRIFT * size;
    }
}
