package org.pegbar.assist.subject;

import java.util.Optional;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;

/**
 * One thing in one picture, in a few numbers.
 *
 * @param middle the centre of its outline
 * @param mass the centre of its pixels
 * @param size the width of a disc with the area of its outline
 * @param colour its mean premultiplied pixel
 * @param contrast the most by which it differs from the scenery, up to 255
 * @param cut the way to the edges of the picture that it touches, each of x and y being -1, 0 or 1
 * @param grounded whether a floor is seen under it
 * @param withLines the same with the lines that stick out of it, which may be limbs, a cord or a crosshair
 */
public record Blob(
        Point middle,
        Point mass,
        double size,
        Point topLeft,
        Point bottomRight,
        int colour,
        int contrast,
        Underside underside,
        Point cut,
        boolean grounded,
        Optional<Blob> withLines) {
    static Blob of(Hull hull, Point mass, Underside underside, int colour, int contrast) {
        return new Blob(
                hull.centre(),
                mass,
                hull.size(),
                new Point(-hull.reach(-1, 0), -hull.reach(0, -1)),
                new Point(hull.reach(1, 0), hull.reach(0, 1)),
                colour,
                contrast,
                underside,
                Point.ZERO,
                false,
                Optional.empty());
    }

    Blob placed(Point edges, boolean onFloor, Optional<Blob> lined) {
        return new Blob(middle, mass, size, topLeft, bottomRight, colour, contrast, underside, edges, onFloor, lined);
    }

    Blob moved(Point by) {
        return new Blob(
                middle.plus(by),
                mass.plus(by),
                size,
                topLeft.plus(by),
                bottomRight.plus(by),
                colour,
                contrast,
                underside.moved(Affine.shift(by)),
                cut,
                grounded,
                withLines.map(lined -> lined.moved(by)));
    }

    /** Whether it touches the edge of the picture. */
    boolean clipped() {
        return cut.length() > 0;
    }

    /** All of it, with any lines. */
    Blob whole() {
        return withLines.orElse(this);
    }

    /** How much farther its lines reach below it than above it, in its sizes. */
    double overhang() {
        return (whole().bottomRight.y()
                        - bottomRight.y()
                        - topLeft.y()
                        + whole().topLeft.y())
                / size;
    }

    /** As it would be if the edge did not cut it, going by a drawing on which it is whole. Its foot stays as it is seen. */
    Blob completed(Blob like) {
        Point centre = new Point(
                cut.x() == 0 ? middle.x() : box().centre().x() + cut.x() * Math.max(0, like.width() - width()) / 2,
                cut.y() == 0
                        ? middle.y()
                        : box().centre().y()
                                + cut.y()
                                        * Math.max(
                                                0, Math.min(like.height(), like.size * like.size / width()) - height())
                                        / 2);
        return new Blob(
                centre,
                mass.plus(centre.minus(middle)),
                like.size,
                topLeft,
                bottomRight,
                colour,
                contrast,
                underside,
                cut,
                grounded,
                withLines);
    }

    public double width() {
        return bottomRight.x() - topLeft.x();
    }

    double height() {
        return bottomRight.y() - topLeft.y();
    }

    public Box box() {
        return Box.around(topLeft.x(), topLeft.y(), bottomRight.x(), bottomRight.y());
    }

    /** Whether it could be a ball, squashed or not: it fills its box as an ellipse does, and is not very long. */
    boolean isRound() {
        double fill = size * size / (width() * height());
        double aspect = width() / height();
        return fill > 0.8
                && fill < 1.12
                && aspect > 0.52
                && aspect < 1.9
                && middle.distanceTo(box().centre()) < 0.04 * size + 1.5;
    }
}
