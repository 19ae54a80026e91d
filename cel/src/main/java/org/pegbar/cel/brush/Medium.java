package org.pegbar.cel.brush;

import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.tile.Swatches;

/** What a mark does to the pixels that it covers. */
public sealed interface Medium {
    /** The new ink pixel, where the mark covers {@code coverage / 255} of it. */
    int onInk(int pixel, int coverage);

    int onPaint(int pixel, int coverage);

    /** A colour on the ink plane. */
    record Ink(Colour colour) implements Medium {
        @Override
        public int onInk(int pixel, int coverage) {
            return lay(colour.pixel(), pixel, coverage);
        }

        @Override
        public int onPaint(int pixel, int coverage) {
            return pixel;
        }
    }

    /**
     * A colour or a {@link Swatches#pixel swatch pixel} on the paint plane.
     *
     * @param hidesInk whether it covers the lines already there, as one shape laid on another does
     */
    record Paint(int paint, boolean hidesInk) implements Medium {
        @Override
        public int onInk(int pixel, int coverage) {
            return hidesInk ? Swatches.fade(pixel, 255 - Swatches.coverage(Swatches.fade(paint, coverage))) : pixel;
        }

        @Override
        public int onPaint(int pixel, int coverage) {
            return lay(paint, pixel, coverage);
        }
    }

    /** Takes away ink and paint alike. */
    record Eraser() implements Medium {
        @Override
        public int onInk(int pixel, int coverage) {
            return Swatches.fade(pixel, 255 - coverage);
        }

        @Override
        public int onPaint(int pixel, int coverage) {
            return onInk(pixel, coverage);
        }
    }

    /** A pixel can refer to only one swatch, so where a swatch meets something else, the one that shows more wins. */
    private static int lay(int top, int under, int coverage) {
        int laid = Swatches.fade(top, coverage);
        if (!Swatches.isSwatch(laid) && !Swatches.isSwatch(under)) {
            return Pixels.over(laid, under);
        }
        int showing = Swatches.coverage(under) * (255 - Swatches.coverage(laid)) / 255;
        int winner = Swatches.coverage(laid) >= showing ? laid : under;
        int together = Swatches.coverage(laid) + showing;
        return Swatches.isSwatch(winner)
                ? Swatches.pixel(Swatches.number(winner), together)
                : Pixels.fade(Pixels.straighten(winner) | 0xff000000, together);
    }
}
