package org.pegbar.cel.compose;

import org.pegbar.cel.Pixels;
import org.pegbar.cel.SrgbCurve;
import org.pegbar.cel.compose.ColourBlending.Rgb;

/** Blends two sRGB pixels as amounts of light, as a paint program does in a document with a linear profile. */
final class LinearBlending {
    /** Enough for the darkest levels, which lie closest together, to come back as they were. */
    private static final int STEPS = 1 << 14;

    private static final float[] LIGHT = new float[256];
    private static final byte[] LEVEL = new byte[STEPS + 1];

    static {
        for (int level = 0; level < LIGHT.length; level++) {
            LIGHT[level] = (float) SrgbCurve.light(level / 255.0);
        }
        for (int step = 0; step <= STEPS; step++) {
            LEVEL[step] = (byte) Math.round(255 * SrgbCurve.encoded((double) step / STEPS));
        }
    }

    private LinearBlending() {}

    static int apply(Blend blend, int top, int under, boolean clipped) {
        if (top == 0 || under == 0 || blend == Blend.ADD || blend.cuts()) {
            return clipped ? blend.applyClipped(top, under) : blend.apply(top, under);
        }
        if (clipped || blend == Blend.ATOP) {
            Blend plain = blend == Blend.ATOP ? Blend.NORMAL : blend;
            return Pixels.fade(apply(plain, top, Pixels.straighten(under) | 0xff000000, false), Pixels.alpha(under));
        }
        return blend == Blend.NORMAL && Pixels.alpha(top) == 255 ? top : mixed(blend, top, under);
    }

    private static int mixed(Blend blend, int top, int under) {
        Rgb over = light(top);
        Rgb ground = light(under);
        Rgb both = switch (blend) {
            case NORMAL -> over;
            case DARKER_COLOR -> over.luminosity() <= ground.luminosity() ? over : ground;
            case LIGHTER_COLOR -> over.luminosity() >= ground.luminosity() ? over : ground;
            default -> ColourBlending.mix(blend, over, ground);
        };
        float topAlpha = Pixels.alpha(top) / 255f;
        float underAlpha = Pixels.alpha(under) / 255f;
        float alpha = topAlpha + underAlpha - topAlpha * underAlpha;
        float topAlone = topAlpha * (1 - underAlpha) / alpha;
        float underAlone = underAlpha * (1 - topAlpha) / alpha;
        float together = 1 - topAlone - underAlone;
        return Pixels.premultiply(Pixels.alpha(Pixels.over(top, under)) << 24
                | level(topAlone * over.red() + underAlone * ground.red() + together * both.red()) << 16
                | level(topAlone * over.green() + underAlone * ground.green() + together * both.green()) << 8
                | level(topAlone * over.blue() + underAlone * ground.blue() + together * both.blue()));
    }

    private static Rgb light(int pixel) {
        int straight = Pixels.straighten(pixel);
        return new Rgb(LIGHT[straight >> 16 & 255], LIGHT[straight >> 8 & 255], LIGHT[straight & 255]);
    }

    private static int level(float light) {
        return LEVEL[Math.clamp(Math.round(light * STEPS), 0, STEPS)] & 255;
    }
}
