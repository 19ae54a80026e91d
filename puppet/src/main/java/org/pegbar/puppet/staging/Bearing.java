package org.pegbar.puppet.staging;

import org.pegbar.body.acting.Style;

/**
 * How a style holds itself and walks. Angles are in degrees, and distances in the puppet's heights.
 *
 * @param stoop forwards, or backwards if negative
 * @param chin how far the head is tipped back
 * @param slouch the share by which the trunk is shorter
 * @param elbowsOut how far hanging upper arms are held from the body
 * @param handsOut the same for forearms
 * @param stretch the share by which the whole body is taller
 *
 * @param billow how far a cape streams out behind
 * @param stride how much further each foot reaches in a walk
 * @param bob how far it sinks at each footfall
 * @param bounce the share by which it stretches between footfalls, and squashes at them
 * @param roll how far it sways over the foot that bears it
 */
record Bearing(
        double stoop,
        double chin,
        double slouch,
        double elbowsOut,
        double handsOut,
        double crouch,
        double feetApart,
        double stretch,
        double billow,
        double walkingStoop,
        double stride,
        double bob,
        double bounce,
        double armSwing,
        double roll) {

    static Bearing of(Style style) {
        return switch (style) {
            case SUBTLE -> new Bearing(0, 0, 0, 5, 4, 0, 0.004, 0, 0, 2, 0.008, 0.002, 0, 4, 0);
            case HEROIC -> new Bearing(-8, 13, -0.05, 28, -6, 0, 0.032, 0.015, 24, -5, 0.045, 0.004, 0.012, 10, 1);
            case CARTOON -> new Bearing(-3, 1, 0, 20, 55, 0, 0.012, 0.04, 0, -7, 0.06, 0.018, 0.08, 16, 4);
            case HEAVY -> new Bearing(9, -4, 0.1, 26, -8, 0.022, 0.05, -0.08, 0, 3, 0.01, 0.022, 0.03, -8, 6);
        };
    }
}
