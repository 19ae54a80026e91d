package org.pegbar.cel.compose;

import org.pegbar.cel.Pixels;

/** The blend modes that mix colours, one pixel at a time. */
final class ColourBlending {
    private ColourBlending() {}

    record Rgb(float red, float green, float blue) {
        static Rgb of(int pixel) {
            float scale = 1f / Pixels.alpha(pixel);
            return new Rgb((pixel >> 16 & 255) * scale, (pixel >> 8 & 255) * scale, (pixel & 255) * scale);
        }

        float lowest() {
            return Math.min(red, Math.min(green, blue));
        }

        float highest() {
            return Math.max(red, Math.max(green, blue));
        }

        float luminosity() {
            return 0.3f * red + 0.59f * green + 0.11f * blue;
        }

        Rgb stretched(float from, float factor, float to) {
            return new Rgb(to + (red - from) * factor, to + (green - from) * factor, to + (blue - from) * factor);
        }

        Rgb withSaturationOf(Rgb other) {
            float range = highest() - lowest();
            return stretched(lowest(), range > 0 ? (other.highest() - other.lowest()) / range : 0, 0);
        }

        Rgb withLuminosityOf(Rgb other) {
            float level = other.luminosity();
            Rgb moved = stretched(luminosity(), 1, level);
            if (moved.lowest() < 0) {
                return moved.stretched(level, level / (level - moved.lowest()), level);
            }
            return moved.highest() > 1 ? moved.stretched(level, (1 - level) / (moved.highest() - level), level) : moved;
        }
    }

    /** Neither pixel may be clear. */
    static int apply(Blend blend, int top, int under) {
        Rgb mixed = mix(blend, Rgb.of(top), Rgb.of(under));
        float topAlpha = Pixels.alpha(top) / 255f;
        float underAlpha = Pixels.alpha(under) / 255f;
        int alpha = Pixels.alpha(Pixels.over(top, under));
        int pixel = alpha;
        for (int shift = 16; shift >= 0; shift -= 8) {
            float both = shift == 16 ? mixed.red() : shift == 8 ? mixed.green() : mixed.blue();
            float level = (top >> shift & 255) * (1 - underAlpha)
                    + (under >> shift & 255) * (1 - topAlpha)
                    + 255 * topAlpha * underAlpha * both;
            pixel = pixel << 8 | Math.clamp((int) (level + 0.5f), 0, alpha);
        }
        return pixel;
    }

    static Rgb mix(Blend blend, Rgb top, Rgb under) {
        return switch (blend) {
            case HUE -> top.withSaturationOf(under).withLuminosityOf(under);
            case SATURATION -> under.withSaturationOf(top).withLuminosityOf(under);
            case COLOR -> top.withLuminosityOf(under);
            case LUMINOSITY -> under.withLuminosityOf(top);
            default ->
                new Rgb(
                        mix(blend, top.red(), under.red()),
                        mix(blend, top.green(), under.green()),
                        mix(blend, top.blue(), under.blue()));
        };
    }

    private static float mix(Blend blend, float top, float under) {
        return switch (blend) {
            case MULTIPLY -> top * under;
            case SCREEN -> top + under - top * under;
            case OVERLAY -> hardLight(under, top);
            case DARKEN -> Math.min(top, under);
            case LIGHTEN -> Math.max(top, under);
            case COLOR_DODGE -> under == 0 ? 0 : top >= 1 ? 1 : Math.min(1, under / (1 - top));
            case COLOR_BURN -> under > 0.999f ? 1 : top == 0 ? 0 : 1 - Math.min(1, (1 - under) / top);
            case HARD_LIGHT -> hardLight(top, under);
            case SOFT_LIGHT -> softLight(top, under);
            case DIFFERENCE -> Math.abs(top - under);
            case EXCLUSION -> top + under - 2 * top * under;
            case LINEAR_BURN -> Math.max(0, top + under - 1);
            case LINEAR_DODGE -> Math.min(1, top + under);
            case SUBTRACT -> Math.max(0, under - top);
            case DIVIDE -> mix(Blend.COLOR_DODGE, 1 - top, under);
            case VIVID_LIGHT ->
                top <= 0.5f ? mix(Blend.COLOR_BURN, 2 * top, under) : mix(Blend.COLOR_DODGE, 2 * top - 1, under);
            case LINEAR_LIGHT -> Math.clamp(under + 2 * top - 1, 0, 1);
            case PIN_LIGHT -> Math.clamp(under, 2 * top - 1, 2 * top);
            default -> throw new AssertionError(blend + " does not mix channel by channel");
        };
    }

    private static float hardLight(float light, float base) {
        return light <= 0.5f ? 2 * light * base : 1 - 2 * (1 - light) * (1 - base);
    }

    private static float softLight(float light, float base) {
        if (light <= 0.5f) {
            return base - (1 - 2 * light) * base * (1 - base);
        }
        float lifted = base <= 0.25f ? ((16 * base - 12) * base + 4) * base : (float) Math.sqrt(base);
        return base + (2 * light - 1) * (lifted - base);
    }
}
