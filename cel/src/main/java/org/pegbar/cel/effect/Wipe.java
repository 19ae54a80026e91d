package org.pegbar.cel.effect;

import java.util.stream.DoubleStream;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;

/**
 * A matte that is opaque behind a straight edge, which crosses a picture at any angle.
 *
 * @param heading a step of one pixel the way that the edge travels
 * @param edge how far along the heading the matte ends
 * @param softPx over how many pixels it fades out; with 0, every pixel is opaque or clear
 */
public record Wipe(Point heading, double edge, double softPx) implements Plan {
    private static final Patch.Solid OPAQUE = new Patch.Solid(Colour.WHITE.pixel());

    /** The wipe that is a share, from 0 to 1, of its way across a box, travelling so many degrees clockwise from the right. */
    public static Wipe across(Box box, double degrees, double softPx, double share) {
        Point heading = Point.heading(degrees);
        double reach = reach(heading, box.width(), box.height());
        return new Wipe(heading, heading.dot(box.centre()) - reach + share * (2 * reach + softPx), softPx);
    }

    /** How far a box's corners lie from its centre, along a heading. */
    private static double reach(Point heading, int width, int height) {
        return (Math.abs(heading.x()) * width + Math.abs(heading.y()) * height) / 2;
    }

    @Override
    public Patch patch(int left, int top) {
        double behind =
                edge - heading.dot(Box.of(left, top, Patch.SIDE, Patch.SIDE).centre());
        double reach = reach(heading, Patch.SIDE, Patch.SIDE);
        if (behind + reach <= 0) {
            return Patch.CLEAR;
        }
        return behind - reach >= softPx
                ? OPAQUE
                : new Crossed(heading, edge - heading.dot(new Point(left + 0.5, top + 0.5)), softPx);
    }

    /** A block whose first pixel lies so far behind the edge. */
    private record Crossed(Point heading, double behind, double softPx) implements Patch {
        @Override
        public long key() {
            return DoubleStream.of(heading.x(), heading.y(), behind, softPx)
                    .mapToLong(Double::doubleToLongBits)
                    .reduce(5, Patch::key);
        }

        @Override
        public boolean opaque() {
            return false;
        }

        @Override
        public void draw(int[] block) {
            for (int y = 0; y < SIDE; y++) {
                for (int x = 0; x < SIDE; x++) {
                    double depth = behind - heading.x() * x - heading.y() * y;
                    double share = depth <= 0 ? 0 : Math.min(1, depth / softPx);
                    block[y * SIDE + x] = (int) Math.round(255 * share) * 0x01010101;
                }
            }
        }
    }
}
