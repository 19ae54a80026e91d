package org.pegbar.cel.match;

import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;

/** How far a net's ink lies from its centre in each direction: the covariance, padded so that a straight line has one. */
record Spread(double xx, double xy, double yy) {
    private static final double PADDING = 0.005;

    static Spread of(Net net) {
        Point centre = net.centre();
        double xx = 0;
        double xy = 0;
        double yy = 0;
        for (int knot = 0; knot < net.size(); knot++) {
            Point offset = net.rest().at(knot).minus(centre);
            double weight = net.mass()[knot] / net.size();
            xx += weight * offset.x() * offset.x();
            xy += weight * offset.x() * offset.y();
            yy += weight * offset.y() * offset.y();
        }
        double padding = 1 + PADDING * (xx + yy);
        return new Spread(xx + padding, xy, yy + padding);
    }

    /** How many times larger another is. */
    double zoomTo(Spread other) {
        return Math.sqrt((other.xx + other.yy) / (xx + yy));
    }

    /** The squash and stretch, with no turn in it, that makes this spread another. */
    Affine stretchTo(Spread other) {
        double mine = xx * yy - xy * xy;
        double theirs = other.xx * other.yy - other.xy * other.xy;
        double blend = Math.sqrt(theirs / mine);
        double norm = Math.sqrt(xx * other.xx + 2 * xy * other.xy + yy * other.yy + 2 * Math.sqrt(mine * theirs));
        double shear = (other.xy - blend * xy) / norm;
        return new Affine((other.xx + blend * yy) / norm, shear, 0, shear, (other.yy + blend * xx) / norm, 0);
    }
}
