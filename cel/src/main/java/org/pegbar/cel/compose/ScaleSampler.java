package org.pegbar.cel.compose;

import static org.pegbar.cel.compose.BlockLoops.PAIR;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.picture.Patch;

/**
 * Area filtering for a picture that is scaled but not turned. It filters down the window, turns the result on its
 * side, and does so again, so that the arithmetic of both passes runs along rows.
 */
final class ScaleSampler implements Sampler {
    /** Starts a pair of sums out of 256, so that dividing them rounds to the nearest. */
    private static final int HALVES = 0x00800080;

    private static final int SIDE = Patch.SIDE;

    private final Taps.Axis across;
    private final Taps.Axis down;
    private final long key;
    private final Map<Integer, Taps> columns = new ConcurrentHashMap<>();
    private final Map<Integer, Taps> rows = new ConcurrentHashMap<>();

    ScaleSampler(Affine toSource, Box artwork) {
        across = new Taps.Axis(toSource.dx(), toSource.xx(), artwork.left(), artwork.right());
        down = new Taps.Axis(toSource.dy(), toSource.yy(), artwork.top(), artwork.bottom());
        key = Patch.key(1, toSource);
    }

    @Override
    public Box source(int left, int top) {
        return new Box(
                across.firstSource(left), down.firstSource(top), across.endOfSource(left), down.endOfSource(top));
    }

    @Override
    public long key(int left, int top) {
        return Patch.key(Patch.key(key + left, across.edgeKey(left)) + top, down.edgeKey(top));
    }

    @Override
    public void draw(Window window, int left, int top, int[] block) {
        Scratch scratch = Scratch.get();
        int width = window.area().width();
        int[] sideways = scratch.borrowWindow(width * SIDE);
        window.read(pixels ->
                filterAndTurn(pixels, width, rows.computeIfAbsent(top, _ -> Taps.along(down, top)), sideways));
        filterAndTurn(sideways, SIDE, columns.computeIfAbsent(left, _ -> Taps.along(across, left)), block);
        scratch.giveBackWindow(sideways);
    }

    /** Makes 64 rows of {@code width} pixels from the source's rows, and writes each as a column. */
    private static void filterAndTurn(int[] source, int width, Taps taps, int[] turned) {
        Scratch scratch = Scratch.get();
        int[] gathered = scratch.borrow();
        int[] weights = scratch.borrow();
        int[] redBlue = scratch.borrow();
        int[] alphaGreen = scratch.borrow();
        // As many rows as fill a block are worked at once, since short loops gain little from vectors.
        int batch = Math.min(SIDE, Patch.AREA / width);
        for (int first = 0; first < SIDE; first += batch) {
            int count = Math.min(batch, SIDE - first);
            Arrays.fill(redBlue, HALVES);
            Arrays.fill(alphaGreen, HALVES);
            for (int tap = 0; tap < taps.weights().length; tap++) {
                for (int row = 0; row < count; row++) {
                    System.arraycopy(source, (taps.firsts()[first + row] + tap) * width, gathered, row * width, width);
                    Arrays.fill(weights, row * width, (row + 1) * width, taps.weights()[tap][first + row]);
                }
                accumulate(gathered, weights, redBlue, alphaGreen, count * width);
            }
            pack(redBlue, alphaGreen, count * width);
            for (int row = 0; row < count; row++) {
                writeColumn(redBlue, row * width, width, turned, first + row);
            }
        }
        scratch.giveBack(alphaGreen);
        scratch.giveBack(redBlue);
        scratch.giveBack(weights);
        scratch.giveBack(gathered);
    }

    private static void accumulate(int[] pixels, int[] weights, int[] redBlue, int[] alphaGreen, int length) {
        for (int i = 0; i < length; i++) {
            redBlue[i] += (pixels[i] & PAIR) * weights[i];
            alphaGreen[i] += (pixels[i] >>> 8 & PAIR) * weights[i];
        }
    }

    private static void pack(int[] redBlue, int[] alphaGreen, int length) {
        for (int i = 0; i < length; i++) {
            redBlue[i] = (redBlue[i] >>> 8 & PAIR) | (alphaGreen[i] & ~PAIR);
        }
    }

    private static void writeColumn(int[] rows, int start, int length, int[] turned, int column) {
        for (int i = 0; i < length; i++) {
            turned[i * SIDE + column] = rows[start + i];
        }
    }
}
