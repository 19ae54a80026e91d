package org.pegbar.io.track;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pegbar.body.face.FaceMeasures;
import org.pegbar.body.space.Vec;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.io.track.network.Crop;

/** Measures a face on MediaPipe's mesh, whose points are known by their numbers, and on the pixels of its eyes and brows. */
final class FaceGauge {
    private static final int FOREHEAD = 10;
    private static final int NOSE_BASE = 2;
    private static final int UPPER_LIP = 13;
    private static final int LOWER_LIP = 14;
    private static final List<Integer> MOUTH_CORNERS = List.of(61, 291);
    private static final List<Integer> TEMPLES = List.of(234, 454);

    /** The brows are measured from the bridge of the nose, since the mesh moves the corners of the eyes with their lids. */
    private static final List<Integer> BRIDGE = List.of(168, 6, 197, 195);

    /** Lids run from corner to corner, from the picture's left. */
    private record EyePoints(List<Integer> upperLid, List<Integer> lowerLid, List<Integer> brow) {}

    private static final EyePoints RIGHT_EYE = new EyePoints(
            List.of(33, 161, 160, 159, 158, 157, 133),
            List.of(33, 163, 144, 145, 153, 154, 133),
            List.of(105, 66, 107));
    private static final EyePoints LEFT_EYE = new EyePoints(
            List.of(362, 384, 385, 386, 387, 388, 263),
            List.of(362, 381, 380, 374, 373, 390, 263),
            List.of(334, 296, 336));

    static final List<List<Integer>> OUTLINES = List.of(
            RIGHT_EYE.upperLid(),
            RIGHT_EYE.lowerLid(),
            RIGHT_EYE.brow(),
            LEFT_EYE.upperLid(),
            LEFT_EYE.lowerLid(),
            LEFT_EYE.brow(),
            List.of(61, 81, UPPER_LIP, 311, 291, 402, LOWER_LIP, 178, 61));

    private static final int EYE_COLUMNS = 16;
    private static final int EYE_ROWS = 4;

    /** A brow's edge is looked for this many steps above and below it. */
    private static final int BROW_ROWS = 10;

    private static final double BROW_STEP = 0.01;
    private static final int BROW_COLUMNS = 7;

    /** In levels of shade from one step to the next. */
    private static final double FAINTEST_EDGE = 4;

    private final List<Vec> points;
    private final Raster picture;

    /** The face's own axes, each divided by the width across its eyes. */
    private final Vec across;

    private final Vec up;

    private FaceGauge(List<Vec> points, Raster picture) {
        this.points = points;
        this.picture = picture;
        Vec eyes = eyeLine(points);
        Vec way = eyes.plus(points.get(TEMPLES.getLast()))
                .minus(points.get(TEMPLES.getFirst()))
                .unit();
        across = way.times(1 / eyes.length());
        up = points.get(FOREHEAD)
                .minus(points.get(NOSE_BASE))
                .squareTo(way)
                .unit()
                .times(1 / eyes.length());
    }

    static FaceMeasures measure(List<Vec> points, Raster picture) {
        return new FaceGauge(points, picture).measures();
    }

    /** From the outer corner of the right eye to that of the left. */
    static Vec eyeLine(List<Vec> points) {
        return points.get(LEFT_EYE.upperLid().getLast())
                .minus(points.get(RIGHT_EYE.upperLid().getFirst()));
    }

    private FaceMeasures measures() {
        return new FaceMeasures(
                1 / across.length(),
                Math.toDegrees(Math.asin(across.unit().z())),
                -Math.toDegrees(Math.asin(up.unit().z())),
                Crop.pixel(across).degrees(),
                height(List.of(UPPER_LIP)) - height(List.of(LOWER_LIP)),
                points.get(MOUTH_CORNERS.getLast())
                        .minus(points.get(MOUTH_CORNERS.getFirst()))
                        .dot(across),
                height(MOUTH_CORNERS) - height(List.of(NOSE_BASE)),
                eye(LEFT_EYE),
                eye(RIGHT_EYE));
    }

    private double height(List<Integer> numbers) {
        return numbers.stream()
                        .mapToDouble(number -> points.get(number).dot(up))
                        .sum()
                / numbers.size();
    }

    private FaceMeasures.EyeMeasures eye(EyePoints eye) {
        Point first = along(eye.upperLid(), 0);
        Point width = Crop.pixel(points.get(eye.upperLid().getLast())).minus(first);
        Point middle = first.plus(width.times(0.5));
        Point dark = darkest(eye).orElse(middle).minus(middle).times(1 / width.dot(width));
        return new FaceMeasures.EyeMeasures(
                height(eye.brow()) + browEdge(eye.brow()) - height(BRIDGE),
                height(eye.upperLid().subList(2, 5)) - height(eye.lowerLid().subList(2, 5)),
                dark.dot(width),
                dark.cross(width));
    }

    /**
     * How far above the mesh's brow the hair gives way to the forehead. On some faces the mesh follows only a third of a brow's
     * movement. A brow that is too faint to have an edge is left where the mesh has it.
     */
    private double browEdge(List<Integer> brow) {
        Point upwards = Crop.pixel(up).times(1 / up.dot(up));
        double[] shades = IntStream.rangeClosed(-BROW_ROWS, BROW_ROWS)
                .mapToDouble(row -> IntStream.range(0, BROW_COLUMNS)
                                .mapToDouble(column -> shade(along(brow, 1.6 * column / (BROW_COLUMNS - 1))
                                        .plus(upwards.times(row * BROW_STEP))))
                                .sum()
                        / BROW_COLUMNS)
                .toArray();
        double sum = 0;
        double total = FAINTEST_EDGE * FAINTEST_EDGE;
        for (int row = 1; row < shades.length; row++) {
            double weight = Math.pow(Math.max(0, shades[row] - shades[row - 1]), 2);
            sum += weight * (row - 0.5 - BROW_ROWS) * BROW_STEP;
            total += weight;
        }
        return sum / total;
    }

    private double shade(Point place) {
        return Pixels.luma(Crop.bilinear(picture, place.x() - 0.5, place.y() - 0.5));
    }

    /** The centre of what is darker than the mean between the lids; none if all is one shade. */
    private Optional<Point> darkest(EyePoints eye) {
        Point[] places = new Point[EYE_COLUMNS * EYE_ROWS];
        double[] areas = new double[places.length];
        for (int at = 0; at < places.length; at++) {
            double step = 0.5 + 5.0 * (at % EYE_COLUMNS) / (EYE_COLUMNS - 1);
            Point top = along(eye.upperLid(), step);
            Point bottom = along(eye.lowerLid(), step);
            places[at] = top.towards(bottom, 0.25 + 0.2 * Math.floorDiv(at, EYE_COLUMNS));
            areas[at] = top.distanceTo(bottom);
        }
        double[] shades = Arrays.stream(places).mapToDouble(this::shade).toArray();
        double mean = Arrays.stream(shades).sum() / shades.length;
        Point sum = Point.ZERO;
        double total = 0;
        for (int at = 0; at < places.length; at++) {
            double weight = areas[at] * Math.pow(Math.max(0, mean - shades[at]), 2);
            sum = sum.plus(places[at].times(weight));
            total += weight;
        }
        return total > 0 ? Optional.of(sum.times(1 / total)) : Optional.empty();
    }

    private Point along(List<Integer> line, double step) {
        int before = (int) step;
        return Crop.pixel(points.get(line.get(before)))
                .towards(Crop.pixel(points.get(line.get(before + 1))), step - before);
    }
}
