package org.pegbar.cel;

/** Between sRGB's levels and amounts of light, both from 0 to 1. */
public final class SrgbCurve {
    private SrgbCurve() {}

    /** The level from 0 to 1 at which sRGB stores an amount of light, which is kept within its range. */
    public static double encoded(double light) {
        double shown = light > 0 ? Math.min(light, 1) : 0;
        return shown <= 0.0031308 ? 12.92 * shown : 1.055 * Math.pow(shown, 1 / 2.4) - 0.055;
    }

    /** The amount of light that a level of sRGB, from 0 to 1, stands for. */
    public static double light(double level) {
        return level <= 0.04045 ? level / 12.92 : Math.pow((level + 0.055) / 1.055, 2.4);
    }
}
