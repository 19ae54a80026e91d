package org.pegbar.puppet.face;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.QuadCurve2D;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.pegbar.assist.region.Mask;
import org.pegbar.body.space.Ramp;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.puppet.FlattenedCel;
import org.pegbar.puppet.PuppetPart;

/** The marks of a lifted feature without the skin around them, and the other drawings that are made of those. */
final class FeatureInk {
    /** Features are worked at least this wide, so that the drawings made of them are smooth. */
    private static final int WORKING_WIDTH_PX = 120;

    private static final int THROAT = 0xff5a1a28;
    private static final int TONGUE = 0xffe8737e;

    /**
     * A mouth's shape, in shares of its width.
     *
     * @param curve how much of its drawn curve it keeps
     */
    private record Opening(String name, double width, double drop, double curve, boolean teeth) {}

    private static final List<Opening> OPENINGS = List.of(
            new Opening("A", 0.92, 0, 0.45, false),
            new Opening("B", 1.05, 0.22, 0.5, true),
            new Opening("C", 1, 0.42, 0.35, true),
            new Opening("D", 0.98, 0.7, 0.25, true),
            new Opening("E", 0.68, 0.52, 0, false),
            new Opening("F", 0.45, 0.3, 0, false));

    private final Raster marks;
    private final Affine toLayer;
    private final Box box;
    private final int ink;

    /** For each column, the middle of its marks. */
    private final double[] middles;

    private final double thickness;

    FeatureInk(LiftedFeature lifted, Swatches colours) {
        FlattenedCel flat = FlattenedCel.of(lifted.feature(), colours);
        double scale = Math.max(1, (double) WORKING_WIDTH_PX / flat.raster().width());
        marks = new Raster(flat.raster().size().times(scale));
        Graphics2D pen = marks.pen();
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        pen.drawImage(flat.raster().image(), AffineTransform.getScaleInstance(scale, scale), null);
        pen.dispose();
        toLayer = Affine.scale(1 / scale, 1 / scale).then(flat.toLayer());
        IntUnaryOperator strength = pixel -> Pixels.difference(Pixels.over(pixel, lifted.skin()), lifted.skin());
        int[] byStrength = Arrays.stream(marks.pixels())
                .filter(pixel -> Pixels.alpha(pixel) == 255)
                .boxed()
                .sorted(Comparator.comparingInt(strength::applyAsInt))
                .mapToInt(pixel -> pixel)
                .toArray();
        ink = byStrength.length == 0 ? Colour.BLACK.pixel() : byStrength[(int) (0.95 * byStrength.length)];
        double full = Math.max(1, strength.applyAsInt(ink));
        Arrays.setAll(
                marks.pixels(),
                at -> Pixels.fade(marks.pixels()[at], (int)
                        (255 * Ramp.of(strength.applyAsInt(marks.pixels()[at]) / full, 0.25, 0.6))));
        Mask solid = Mask.of(marks, pixel -> Pixels.alpha(pixel) > 127);
        box = solid.count() == 0 ? marks.box() : solid.bounds();
        middles = new double[box.width()];
        double[] heights = new double[box.width()];
        for (int column = 0; column < middles.length; column++) {
            int x = box.left() + column;
            int[] rows = IntStream.range(box.top(), box.bottom())
                    .filter(y -> solid.get(x, y))
                    .toArray();
            // A line that strays across the mouth must not drag its middle away, and an open mouth's middle is in its
            // gap.
            int inset = rows.length / 5;
            middles[column] = rows.length > 0
                    ? (rows[inset] + rows[rows.length - 1 - inset] + 1) / 2.0
                    : column > 0 ? middles[column - 1] : box.centre().y();
            heights[column] = rows.length > 0 ? rows[rows.length - 1] - rows[0] + 1 : 0;
        }
        Arrays.sort(heights);
        thickness = Math.max(1, heights[heights.length / 2]);
    }

    /** An eye that is shut: a curve in its own ink, leaning as the face does. */
    Cel shut(double degrees) {
        double reach = Math.max(0.55 * box.width(), 0.4 * box.height());
        Raster lid = new Raster((int) (4 * reach) + 1, (int) (4 * reach) + 1);
        Graphics2D pen = lid.pen();
        pen.translate(2 * reach, 2 * reach);
        pen.rotate(Math.toRadians(degrees));
        pen.setColor(new Color(ink));
        pen.setStroke(new BasicStroke(
                (float) Math.clamp(thickness, 0.2 * reach, 0.45 * reach),
                BasicStroke.CAP_ROUND,
                BasicStroke.JOIN_ROUND));
        pen.draw(new QuadCurve2D.Double(-reach, 0, 0, 0.9 * reach, reach, 0));
        pen.dispose();
        return Cel.of(lid)
                .moved(Affine.shift(box.centre().minus(new Point(2 * reach, 2 * reach)))
                        .then(toLayer));
    }

    /** The mouth in each shape, under its letter: its own line is parted into two lips. */
    List<PuppetPart.Variant> mouths() {
        return OPENINGS.stream()
                .map(opening -> new PuppetPart.Variant(opening.name(), opened(opening)))
                .toList();
    }

    private Cel opened(Opening opening) {
        // A line serves whole for each lip, and anything stouter is cut along its middle.
        double overlap = thickness < 0.25 * box.width() ? thickness / 2 : 0;
        double reach = opening.width() * box.width() / 2;
        Point origin = new Point(Math.ceil(reach), box.height() + box.width() / 2.0);
        Raster mouth = new Raster(2 * (int) origin.x(), (int) (2 * origin.y() + box.width()));
        double level = (line(-1) + line(1)) / 2;
        for (int x = 0; x < mouth.width(); x++) {
            double out = Math.clamp((x + 0.5 - origin.x()) / reach, -1, 1);
            int column = Math.min(middles.length - 1, (int) ((out + 1) / 2 * middles.length));
            double lean = out * (line(1) - level);
            double bulge = Math.pow(1 - out * out, 0.55);
            double gap = opening.drop() > 0 ? (opening.drop() * box.width() + overlap) * bulge : 0;
            double upper = origin.y()
                    + opening.width() * lean
                    + opening.curve() * (line(out) - level - lean)
                    + (1 - opening.curve()) * 0.3 * (line(0) - level)
                    - (opening.curve() == 0 ? 0.4 : 0.08) * gap;
            // The lips thin towards the corners, and as the mouth narrows.
            double thinning = 1 / ((0.45 + 0.55 * bulge) * Math.sqrt(opening.width()));
            for (int y = 0; y < mouth.height(); y++) {
                double below = y + 0.5 - upper;
                int inside = below < 0 || below > gap
                        ? 0
                        : inside(opening, below / box.width(), (gap - below) / box.width(), out);
                int top = below <= 2 * overlap ? sample(column, below * thinning) : 0;
                int bottom = below - gap >= -2 * overlap ? sample(column, (below - gap) * thinning) : 0;
                mouth.set(x, y, Pixels.over(top, Pixels.over(bottom, inside)));
            }
        }
        return Cel.of(mouth)
                .moved(Affine.shift(new Point(box.centre().x(), level).minus(origin))
                        .then(toLayer));
    }

    /** The height of its middle, smoothed, from -1 at the left corner to 1 at the right. */
    private double line(double out) {
        int column = (int) ((out + 1) / 2 * (middles.length - 1));
        int reach = middles.length / 8;
        return Arrays.stream(middles, Math.max(0, column - reach), Math.min(middles.length, column + reach + 1))
                .average()
                .orElseThrow();
    }

    private int inside(Opening opening, double underTheLip, double overTheLip, double out) {
        double lip = Math.min(thickness / 2 / box.width(), 0.12);
        if (opening.teeth() && underTheLip < lip + 0.07 && Math.abs(out) < 0.7) {
            return Colour.WHITE.pixel();
        }
        return opening.drop() > 0.4 && overTheLip < lip + 0.16 * (1 - 2.5 * out * out) - 0.02 ? TONGUE : THROAT;
    }

    private int sample(int column, double belowMiddle) {
        int y = (int) Math.floor(middles[column] + belowMiddle);
        return Math.abs(belowMiddle) < 1.5 * thickness && y >= 0 && y < marks.height()
                ? marks.get(box.left() + column, y)
                : 0;
    }
}
