package org.pegbar.cel.tile;

import java.util.Comparator;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.picture.Patch;

/**
 * The colours that swatch numbers stand for. Paint that refers to a swatch is stored as a pixel that no premultiplied
 * colour can be: no alpha, then eight bits of coverage and sixteen of swatch number. A pixel that two swatches
 * share is a {@link SwatchPair}.
 */
public final class Swatches {
    /** The highest swatch number; they count from 1. */
    public static final int HIGHEST = 0xffff;

    /** A share of a pixel, out of 255, that is too small to be missed. */
    private static final int SLIGHT = 4;

    /** No swatches at all. */
    public static final Swatches NONE = new Swatches(Map.of());

    private final int[] pixels;
    private final long key;

    public Swatches(Map<Integer, Colour> colours) {
        pixels = new int
                [1 + colours.keySet().stream().max(Comparator.naturalOrder()).orElse(0)];
        colours.forEach((number, colour) -> pixels[number] = colour.pixel());
        key = Digest.of(stream -> stream.putInts(pixels)).low();
    }

    /** The pixel that is {@code coverage / 255} of a swatch. */
    public static int pixel(int swatch, int coverage) {
        return coverage == 0 ? 0 : coverage << 16 | swatch;
    }

    public static boolean isSwatch(int pixel) {
        return Pixels.alpha(pixel) == 0 ? pixel != 0 : SwatchPair.is(pixel);
    }

    /** The swatch that a swatch pixel refers to; of two, the one that shows more. */
    public static int number(int pixel) {
        return SwatchPair.is(pixel) ? SwatchPair.greater(pixel) : pixel & HIGHEST;
    }

    /** The other swatch of a pixel that two share, or else its only one. */
    public static int otherNumber(int pixel) {
        return SwatchPair.is(pixel) ? SwatchPair.lesser(pixel) : number(pixel);
    }

    /** How much of a swatch pixel, shared or not, is one swatch: from 0 to 255. */
    public static int shareOf(int swatch, int pixel) {
        int greater = SwatchPair.is(pixel) ? SwatchPair.share(pixel) : coverage(pixel);
        return number(pixel) == swatch ? greater : otherNumber(pixel) == swatch ? 255 - greater : 0;
    }

    /** A swatch pixel with other swatches in place of its own. Number 0 is none, which is clear. */
    public static int renumbered(int pixel, IntUnaryOperator renumbering) {
        int number = renumbering.applyAsInt(number(pixel));
        int other = renumbering.applyAsInt(otherNumber(pixel));
        if (number == 0) {
            return 0;
        }
        return other != 0 && other != number && SwatchPair.canHold(number, other)
                ? SwatchPair.of(number, other, SwatchPair.share(pixel))
                : pixel(number, coverage(pixel));
    }

    /** How much of a pixel of either kind is covered, from 0 to 255. */
    public static int coverage(int pixel) {
        return !isSwatch(pixel) ? Pixels.alpha(pixel) : SwatchPair.is(pixel) ? 255 : pixel >>> 16;
    }

    /** A pixel of either kind at {@code share / 255} of its strength. */
    public static int fade(int pixel, int share) {
        return isSwatch(pixel) ? withCoverage(pixel, (coverage(pixel) * share + 127) / 255) : Pixels.fade(pixel, share);
    }

    /**
     * One pixel of either kind over another, whatever the swatches' colours. Where a swatch meets something else, the one
     * that shows more wins.
     */
    public static int over(int top, int under) {
        if (!isSwatch(top) && !isSwatch(under)) {
            return Pixels.over(top, under);
        }
        int showing = coverage(under) * (255 - coverage(top)) / 255;
        int winner = coverage(top) >= showing ? top : under;
        int together = coverage(top) + showing;
        return withCoverage(winner, together);
    }

    /** The colour or swatch of a pixel of either kind, covering by 0 to 255. */
    public static int withCoverage(int pixel, int coverage) {
        if (coverage == 255 && SwatchPair.is(pixel)) {
            return pixel;
        }
        return isSwatch(pixel)
                ? pixel(number(pixel), coverage)
                : Pixels.fade(Pixels.straighten(pixel) | 0xff000000, coverage);
    }

    /** The pixel {@code share / 255} of the way from one of either kind to another. Of two swatches, the one that shows more wins. */
    public static int between(int from, int to, int share) {
        if (share == 0 || share == 255 || from == to) {
            return share == 0 ? from : to;
        }
        if (!isSwatch(from) && !isSwatch(to)) {
            return Pixels.mix(from, to, share + share / 128);
        }
        int kept = coverage(from) * (255 - share);
        int taken = coverage(to) * share;
        return withCoverage(taken >= kept ? to : from, (kept + taken + 127) / 255);
    }

    /** Whether a pixel is of a swatch, or else within a tolerance of a colour in each channel, however much it covers. */
    public boolean matches(int pixel, int wanted, int tolerance) {
        if (isSwatch(wanted)) {
            return isSwatch(pixel) && number(pixel) == number(wanted);
        }
        return pixel != 0
                && Pixels.difference(withCoverage(resolve(pixel), 255), withCoverage(wanted, 255)) <= tolerance;
    }

    /** The premultiplied colour of a pixel of either kind. An unknown swatch is clear. */
    public int resolve(int pixel) {
        if (!isSwatch(pixel)) {
            return pixel;
        }
        return SwatchPair.is(pixel)
                ? Pixels.mix(
                        colour(SwatchPair.lesser(pixel)),
                        colour(SwatchPair.greater(pixel)),
                        SwatchPair.share(pixel) + 1)
                : Pixels.fade(colour(pixel & HIGHEST), pixel >>> 16);
    }

    /**
     * One pixel of either kind over another, as smoothly as two colours. It goes on following one swatch, or two that
     * cover it wholly. Any other mixture becomes a plain colour or, where a swatch has none here, is left to {@link #over}.
     */
    public int blend(int top, int under) {
        if (top == 0 || under == 0) {
            return top | under;
        }
        if (!isSwatch(top) && !isSwatch(under)) {
            return Pixels.over(top, under);
        }
        int shown = resolve(top);
        if (Pixels.alpha(shown) == 255) {
            return top;
        }
        boolean solid = shown == 0 || Pixels.alpha(shown) == coverage(top);
        int shared =
                isSwatch(top) && isSwatch(under) && (solid || number(top) == number(under)) ? shared(top, under) : 0;
        if (shared != 0) {
            return shared;
        }
        int beneath = resolve(under);
        return shown == 0 || beneath == 0 ? over(top, under) : Pixels.over(shown, beneath);
    }

    /** As {@link #fade}, but a pixel that two swatches share keeps its colour, and no longer follows them. */
    public int thinned(int pixel, int share) {
        return fade(share < 255 && SwatchPair.is(pixel) ? resolve(pixel) : pixel, share);
    }

    /** One swatch pixel over another as a swatch pixel, or 0 if none would look like it. */
    private int shared(int top, int under) {
        int through = 255 - coverage(top);
        int together = coverage(top) + (coverage(under) * through + 127) / 255;
        int own = number(top);
        int other = number(under) == own || (SwatchPair.is(under) && otherNumber(under) == own)
                ? number(under) + otherNumber(under) - own
                : number(under);
        int ownShare = shareOf(own, top) + (shareOf(own, under) * through + 127) / 255;
        int otherShare = other == own ? 0 : (shareOf(other, under) * through + 127) / 255;
        if (ownShare >= together - 1) {
            return pixel(own, together);
        }
        if (ownShare + otherShare < 255 - SLIGHT || !SwatchPair.canHold(own, other)) {
            return 0;
        }
        return ownShare >= 128 ? SwatchPair.of(own, other, ownShare) : SwatchPair.of(other, own, 255 - ownShare);
    }

    private int colour(int number) {
        return number < pixels.length ? pixels[number] : 0;
    }

    Patch recolour(Tile.Varied tile) {
        return new Recoloured(tile, this);
    }

    private record Recoloured(Tile.Varied tile, Swatches colours) implements Patch {
        @Override
        public long key() {
            return Patch.key(tile.key(), colours.key);
        }

        @Override
        public boolean opaque() {
            return false;
        }

        @Override
        public void draw(int[] block) {
            int[] source = tile.stored().get();
            for (int i = 0; i < AREA; i++) {
                block[i] = colours.resolve(source[i]);
            }
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Swatches swatches && key == swatches.key;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(key);
    }
}
