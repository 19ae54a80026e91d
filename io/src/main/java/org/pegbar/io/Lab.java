package org.pegbar.io;

import org.pegbar.cel.SrgbCurve;

/** CIE Lab colours, measured against the D50 white as Adobe's files have them. */
public final class Lab {
    /** From CIE XYZ, as shares of that white, to the light of sRGB's channels. */
    private static final double[][] FROM_XYZ = {
        {3.0217, -1.6169, -0.4049}, {-0.9437, 1.9161, 0.0276}, {0.0694, -0.2290, 1.1596}
    };

    private Lab() {}

    /** The nearest sRGB colour, as {@code 0xRRGGBB}. Lightness runs from 0 to 100. */
    public static int rgb(double lightness, double a, double b) {
        double root = (lightness + 16) / 116;
        double x = cubed(root + a / 500);
        double y = cubed(root);
        double z = cubed(root - b / 200);
        int colour = 0;
        for (double[] row : FROM_XYZ) {
            colour = colour << 8 | (int) Math.rint(255 * SrgbCurve.encoded(row[0] * x + row[1] * y + row[2] * z));
        }
        return colour;
    }

    /** Lab's curve is a cube, with a straight foot. */
    private static double cubed(double root) {
        return root > 6.0 / 29 ? root * root * root : (root - 4.0 / 29) * 108 / 841;
    }
}
