package org.pegbar.assist.select;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.pegbar.assist.lines.Centrelines;
import org.pegbar.assist.lines.ChamferTable;
import org.pegbar.assist.region.Mask;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.vector.Polylines;

/** A picture of a drawing in which a part is looked for, with its lines in a table of fits. */
record PartView(PartPicture picture, List<PartLook.Feeler> feelers, ChamferTable chamfer) {
    private static final double CELL_PX = 2;
    private static final int FEELER_STEP_PX = 3;
    private static final double OTHER_COLOUR = 60;

    /** {@code steep} is the least change between pixels that counts as a line. */
    static PartView of(PartPicture picture, int steep) {
        Mask edges = Mask.of(picture.steepness(), pixel -> Pixels.alpha(pixel) >= steep);
        Box box = edges.bounds();
        List<PartLook.Feeler> feelers = new ArrayList<>();
        List<List<Point>> lines = new ArrayList<>();
        for (List<Point> pixels : Centrelines.of(edges.cut(box))) {
            List<Point> chain = Centrelines.smoothed(pixels).stream()
                    .map(box.corner()::plus)
                    .toList();
            lines.add(Arrays.stream(Polylines.corners(chain, 0.8))
                    .mapToObj(chain::get)
                    .toList());
            for (int i = 1; i + 1 < chain.size(); i += FEELER_STEP_PX) {
                Point along = chain.get(Math.min(chain.size() - 1, i + 2)).minus(chain.get(Math.max(0, i - 2)));
                feelers.add(new PartLook.Feeler(chain.get(i), Math.atan2(along.y(), along.x())));
            }
        }
        return new PartView(picture, feelers, new ChamferTable(lines, box, CELL_PX));
    }

    /** How badly a part's lines fit at a pose, from 0 to 1. */
    double lineMisfit(PartLook look, Affine pose) {
        Affine toView = pose.then(picture.toPicture());
        double turn = Math.atan2(pose.yx(), pose.xx());
        double sum = 0;
        for (PartLook.Feeler feeler : look.feelers()) {
            Point at = toView.apply(feeler.at());
            sum += chamfer.misfit(at.x(), at.y(), ChamferTable.direction(feeler.heading() + turn));
        }
        return look.feelers().isEmpty() ? 1 : sum / look.feelers().size();
    }

    /** How badly its colours do, from 0 to 1. */
    double colourMisfit(PartLook look, Affine pose) {
        Affine toView = pose.then(picture.toPicture());
        double sum = 0;
        for (PartLook.Spot spot : look.spots()) {
            sum += Math.min(
                    1, Pixels.difference(spot.pixel(), picture.pixelAt(toView.apply(spot.at()))) / OTHER_COLOUR);
        }
        return sum / Math.max(1, look.spots().size());
    }
}
