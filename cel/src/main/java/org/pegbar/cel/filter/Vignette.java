package org.pegbar.cel.filter;

import java.util.stream.IntStream;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.compose.Dither;
import org.pegbar.cel.picture.Patch;

/**
 * A colour that comes in towards the corners. It is dithered, since so slow a gradient would otherwise show bands.
 *
 * @param reach the half-axes of the ellipse on which it is at its full amount
 * @param clear the share of that ellipse within which it does not show
 */
public record Vignette(Point centre, Point reach, double clear, Colour colour, double amount)
        implements Retouched.Change {
    /** Shares of the colour are out of this many. */
    private static final int WHOLE = 1 << 14;

    private static final int[] ROUNDING = IntStream.range(0, Patch.AREA)
            .map(i -> (Dither.SCATTERED.threshold(i) + 1) * WHOLE / 256)
            .toArray();

    @Override
    public void make(int left, int top, int[] block) {
        if (IntStream.range(0, 4)
                .allMatch(corner -> Math.hypot(
                                (left + corner % 2 * Patch.SIDE - centre.x()) / reach.x(),
                                (top + (corner >> 1) * Patch.SIDE - centre.y()) / reach.y())
                        <= clear)) {
            return;
        }
        float[] squares = new float[Patch.AREA];
        for (int x = 0; x < Patch.SIDE; x++) {
            float across = (float) ((left + x + 0.5 - centre.x()) / reach.x());
            squares[x] = across * across;
        }
        for (int y = Patch.SIDE - 1; y >= 0; y--) {
            float down = (float) ((top + y + 0.5 - centre.y()) / reach.y());
            for (int x = 0; x < Patch.SIDE; x++) {
                squares[y * Patch.SIDE + x] = squares[x] + down * down;
            }
        }
        int[] shares = new int[Patch.AREA];
        ease(
                squares,
                shares,
                (float) clear,
                (float) (1 / Math.max(0.001, 1 - clear)),
                (float) amount * WHOLE * Pixels.alpha(colour.argb()) / 255);
        for (int shift = 0; shift <= 16; shift += 8) {
            mix(shares, colour.argb() >> shift & 255, shift, block);
        }
    }

    /** Turns squared distances into shares of the colour. */
    private static void ease(float[] squares, int[] shares, float start, float steepness, float most) {
        for (int i = 0; i < Patch.AREA; i++) {
            float along = Math.min(1f, Math.max(0f, ((float) Math.sqrt(squares[i]) - start) * steepness));
            shares[i] = (int) (most * along * along * (3 - 2 * along));
        }
    }

    private static void mix(int[] shares, int wanted, int shift, int[] block) {
        for (int i = 0; i < Patch.AREA; i++) {
            int level = block[i] >>> shift & 255;
            int premultiplied = ((block[i] >>> 24) * wanted * 257 + 32_896) >>> 16;
            block[i] += (((premultiplied - level) * shares[i] + ROUNDING[i]) >> 14) << shift;
        }
    }
}
