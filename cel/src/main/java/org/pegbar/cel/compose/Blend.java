package org.pegbar.cel.compose;

import org.pegbar.cel.Pixels;

/** How a layer's colour meets what is under it. The mathematics is that of W3C Compositing and Blending, in sRGB. */
public enum Blend {
    NORMAL,
    MULTIPLY,
    SCREEN,
    OVERLAY,
    DARKEN,
    LIGHTEN,
    COLOR_DODGE,
    COLOR_BURN,
    HARD_LIGHT,
    SOFT_LIGHT,
    DIFFERENCE,
    EXCLUSION,
    LINEAR_BURN,
    LINEAR_DODGE,
    SUBTRACT,
    DIVIDE,
    VIVID_LIGHT,
    LINEAR_LIGHT,
    PIN_LIGHT,
    HUE,
    SATURATION,
    COLOR,
    LUMINOSITY,
    /** Keeps whichever of the two pixels is darker, as a mesh does where black predominates. */
    DARKER_COLOR,
    /** Keeps whichever of the two pixels is lighter, as a mesh does where white predominates. */
    LIGHTER_COLOR,
    /** Adds light. */
    ADD,
    /** Keeps what is under it only where the layer has something. */
    STENCIL,
    /** Cuts the layer's shape out of what is under it. */
    ERASE,
    /** Paints only where there is something under it. */
    ATOP,
    /** Goes behind what is under it, and keeps only the layer's own shape. */
    BEHIND;

    /** Whether a clear pixel changes what is under it. */
    boolean actsWhereClear() {
        return this == STENCIL || this == BEHIND;
    }

    /** Whether a pixel can leave an opaque one under it less than opaque. */
    public boolean cuts() {
        return this == ERASE || actsWhereClear();
    }

    /** Whether it divides, and so can make much of a small difference in what is under it. */
    public boolean steep() {
        return this == COLOR_DODGE || this == COLOR_BURN || this == DIVIDE || this == VIVID_LIGHT;
    }

    /** One premultiplied pixel on another. */
    public int apply(int top, int under) {
        int topAlpha = Pixels.alpha(top);
        return switch (this) {
            case NORMAL -> Pixels.over(top, under);
            case ADD -> BlockLoops.add(top, under);
            case DARKER_COLOR ->
                BlockLoops.lightness(top, under) <= 0 ? Pixels.over(top, under) : Pixels.over(under, top);
            case LIGHTER_COLOR ->
                BlockLoops.lightness(top, under) >= 0 ? Pixels.over(top, under) : Pixels.over(under, top);
            case STENCIL -> Pixels.fade(under, topAlpha);
            case ERASE -> Pixels.fade(under, 255 - topAlpha);
            case ATOP -> NORMAL.applyClipped(top, under);
            case BEHIND -> NORMAL.applyClipped(under, top);
            default -> top == 0 || under == 0 ? top | under : ColourBlending.apply(this, top, under);
        };
    }

    /** One pixel on another, whose alpha stays as it is. */
    int applyClipped(int top, int under) {
        if (top == 0 || under == 0) {
            return under;
        }
        int blended = apply(top, Pixels.straighten(under) | 0xff000000);
        return Pixels.fade(blended, Pixels.alpha(under));
    }
}
