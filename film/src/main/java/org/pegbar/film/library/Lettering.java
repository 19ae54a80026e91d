package org.pegbar.film.library;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Numbers;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.tile.Cel;

/**
 * Words that can still be edited. Their outline is kept with them, so they look the same where the font is missing.
 *
 * @param outline path data as in SVG, with the wording's place as its origin
 */
public record Lettering(Wording wording, String outline) implements Artwork {
    /** The letters of SVG for the kinds of segment, in the order of their numbers in {@link PathIterator}. */
    private static final String VERBS = "MLQCZ";

    private static final int[] NUMBERS_A_VERB = {2, 2, 4, 6, 0};

    /** Words are drawn more finely for a close view only while they stay within this many pixels. */
    private static final double MOST_FINE_PIXELS = 1 << 24;

    public static Lettering of(Wording wording, Shape outline) {
        StringJoiner path = new StringJoiner(" ");
        double[] numbers = new double[6];
        for (PathIterator walk = outline.getPathIterator(null); !walk.isDone(); walk.next()) {
            int verb = walk.currentSegment(numbers);
            path.add(VERBS.substring(verb, verb + 1));
            Arrays.stream(numbers, 0, NUMBERS_A_VERB[verb])
                    .forEach(number -> path.add(Numbers.format(Math.rint(number * 100) / 100)));
        }
        return new Lettering(wording, path.toString());
    }

    /** The box round the letters, on their layer. */
    public Box bounds() {
        return bounds(shape(), wording.at(), 1);
    }

    @Override
    public Cel develop(Library library, double wanted) {
        Shape shape = shape();
        // The whole pixels of its place go to the cel's placement, so that moved words share their tiles.
        Point whole =
                new Point(Math.floor(wording.at().x()), Math.floor(wording.at().y()));
        Point within = wording.at().minus(whole);
        double detail = wanted;
        while (detail > 1 && tooLarge(bounds(shape, within, detail))) {
            detail /= 2;
        }
        Box box = bounds(shape, within, detail);
        if (box.isEmpty()) {
            return Cel.BLANK;
        }
        Raster raster = new Raster(box.width(), box.height());
        Graphics2D pen = raster.pen();
        pen.translate(-box.left(), -box.top());
        pen.scale(detail, detail);
        pen.translate(within.x(), within.y());
        pen.setColor(new Color(wording.colour().argb(), true));
        pen.fill(shape);
        pen.dispose();
        return Cel.of(raster)
                .moved(Affine.shift(box.corner())
                        .then(Affine.scale(1 / detail, 1 / detail))
                        .then(Affine.shift(whole)));
    }

    @Override
    public boolean scalable() {
        return true;
    }

    @Override
    public Artwork moved(Point by) {
        return new Lettering(wording.withAt(wording.at().plus(by)), outline);
    }

    private static boolean tooLarge(Box box) {
        return Math.max(box.width(), box.height()) > Size.LONGEST_SIDE
                || (double) box.width() * box.height() > MOST_FINE_PIXELS;
    }

    private static Box bounds(Shape shape, Point at, double detail) {
        Rectangle2D around = shape.getBounds2D();
        return Box.around(
                (around.getMinX() + at.x()) * detail,
                (around.getMinY() + at.y()) * detail,
                (around.getMaxX() + at.x()) * detail,
                (around.getMaxY() + at.y()) * detail);
    }

    private Shape shape() {
        Path2D.Double path = new Path2D.Double();
        StringTokenizer words = new StringTokenizer(outline);
        while (words.hasMoreTokens()) {
            int verb = VERBS.indexOf(words.nextToken());
            double[] at = new double[NUMBERS_A_VERB[verb]];
            Arrays.setAll(at, _ -> Double.parseDouble(words.nextToken()));
            switch (verb) {
                case PathIterator.SEG_MOVETO -> path.moveTo(at[0], at[1]);
                case PathIterator.SEG_LINETO -> path.lineTo(at[0], at[1]);
                case PathIterator.SEG_QUADTO -> path.quadTo(at[0], at[1], at[2], at[3]);
                case PathIterator.SEG_CUBICTO -> path.curveTo(at[0], at[1], at[2], at[3], at[4], at[5]);
                default -> path.closePath();
            }
        }
        return path;
    }
}
