package org.pegbar.cel.filter;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Memo;
import org.pegbar.cel.compose.Scratch;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Place;

/**
 * A Gaussian blur whose cost does not grow with its radius. The picture is averaged over cells, two to four of which
 * make one standard deviation; those are blurred, and enlarged again. All three steps lie on one fixed grid, so blocks
 * have no seams.
 */
public final class Gaussian implements Plan {
    private static final int ALPHA = 3;

    /** Where each of a cell's channels lies in a pixel. */
    private static final int[] SHIFTS = {0, 16, 8, 24};

    private static final int[] ALPHA_FIRST = {ALPHA, 2, 1, 0};
    private static final int[] ALPHA_LAST = {0, 1, 2, ALPHA};

    private static final Memo<Long, SoftTile> TILES = new Memo<>(SoftTile::bytes);

    /** Reading a window may run another blur on the same thread, so each borrows its own. */
    private static final ThreadLocal<Deque<long[]>> WINDOWS = ThreadLocal.withInitial(ArrayDeque::new);

    private final int cellPx;
    private final CellGrid grid;
    private final Convolution convolution;
    private final Keeping keeping;
    private final long key;

    /** The share of each channel that shows. */
    private final double[] shares;

    /** Whether every channel is made from the alpha. */
    private final boolean shapeOnly;

    private final ByPlace<Blurred> tiles = new ByPlace<>(this::plan);

    private record Blurred(long key, boolean opaque, Patch.@Nullable Solid solid, Supplier<SoftTile> cells) {}

    private Gaussian(Plan plan, double deviationPx, double[] shares, boolean shapeOnly, Keeping keeping) {
        this.shares = shares;
        this.shapeOnly = shapeOnly;
        cellPx = Math.max(1, Integer.highestOneBit((int) (deviationPx / 2)));

        this.keeping = keeping;
        grid = new CellGrid(plan, cellPx, keeping);
        // Averaging and enlarging blur it too, by a variance of a quarter of a cell's area.
        double inCells = deviationPx / cellPx;
        convolution = new Convolution(cellPx == 1 ? inCells : Math.sqrt(inCells * inCells - 0.25));
        key = Arrays.stream(shares)
                .mapToLong(Double::doubleToLongBits)
                .reduce(Patch.key(shapeOnly ? 11 : 12, Double.doubleToLongBits(deviationPx)), Patch::key);
    }

    /** A plan blurred, at an opacity. */
    public static Plan blur(Plan plan, double deviationPx, double opacity, Keeping keeping) {
        return deviationPx == 0 && opacity == 1
                ? plan
                : new Gaussian(plan, deviationPx, new double[] {opacity, opacity, opacity, opacity}, false, keeping);
    }

    /** A plan's shape, blurred, in one colour and at an opacity. */
    public static Plan shape(Plan plan, double deviationPx, Colour colour, double opacity, Keeping keeping) {
        double[] shares = Arrays.stream(SHIFTS)
                .mapToDouble(shift -> opacity * (colour.pixel() >>> shift & 255) / 255)
                .toArray();
        return new Gaussian(plan, deviationPx, shares, true, keeping);
    }

    /** How far a blur carries anything that shows. */
    public static double reach(double deviation) {
        return 4 * deviation;
    }

    @Override
    public Patch patch(int left, int top) {
        int tilePx = grid.tileCells() * cellPx;
        Blurred tile = tiles.get(new Place(Math.floorDiv(left, tilePx), Math.floorDiv(top, tilePx)));
        return tile.solid() != null
                ? tile.solid()
                : new Enlarged(tile, cellPx, Math.floorMod(left, tilePx), Math.floorMod(top, tilePx));
    }

    private Blurred plan(Place place) {
        int around = Math.ceilDiv(convolution.reach() + 1, grid.tileCells());
        int across = 2 * around + 1;
        CellGrid.Part[] parts = new CellGrid.Part[across * across];
        long whole = key;
        boolean opaque = true;
        boolean alike = true;
        for (int i = 0; i < parts.length; i++) {
            parts[i] = grid.tile(place.column() - around + i % across, place.row() - around + i / across);
            whole = Patch.key(whole, parts[i].key());
            opaque &= parts[i].opaque();
            alike &= parts[i].solid() && parts[i].key() == parts[0].key();
        }
        Patch.Solid solid =
                alike ? finished(((Patch.Solid) parts[0].first()).pixel()) : shapeOnly && opaque ? finished(-1) : null;
        boolean filled = opaque;
        Supplier<SoftTile> work = () -> blurred(parts, around, filled);
        return new Blurred(
                whole, opaque && shares[ALPHA] == 1, solid, isOneBlock() ? work : keeping.once(TILES, whole, work));
    }

    /** A tile of one block is read only by that block, and at once. */
    private boolean isOneBlock() {
        return grid.tileCells() * cellPx == Patch.SIDE;
    }

    private Patch.Solid finished(int pixel) {
        int result = 0;
        for (int channel = 0; channel <= ALPHA; channel++) {
            int level = pixel >>> SHIFTS[shapeOnly ? ALPHA : channel] & 255;
            result |= (int) Math.round(level * shares[channel]) << SHIFTS[channel];
        }
        return new Patch.Solid(result);
    }

    private SoftTile blurred(CellGrid.Part[] parts, int around, boolean opaque) {
        int side = grid.tileCells();
        int across = 2 * around + 1;
        Box window = Box.of(0, 0, side, side).grown(convolution.reach() + 1);
        long[] cells = Objects.requireNonNullElseGet(WINDOWS.get().poll(), () -> new long[4 * Patch.AREA]);
        for (int i = 0; i < parts.length; i++) {
            CellGrid.copy(
                    parts[i],
                    Box.of((i % across - around) * side, (i / across - around) * side, side, side),
                    cells,
                    window);
        }

        int[] plane = Scratch.get().borrowWindow(window.width() * window.height());
        SoftTile tile =
                isOneBlock() ? SoftTile.borrowed(side + 2, window.width()) : new SoftTile(side + 2, window.width());
        // An opaque alpha comes last, when few cells are left of which it is not known that they slope.
        for (int channel : shapeOnly ? ALPHA_FIRST : ALPHA_LAST) {
            if (channel == ALPHA && opaque) {
                Arrays.fill(plane, 0, window.width() * window.height(), 255 << 8);
            } else if (channel == ALPHA || !shapeOnly) {
                convolution.blur(cells, window.width(), channel * Short.SIZE, plane);
            }
            if (shares[channel] > 0) {
                tile.set(channel, plane, shares[channel]);
            }
        }
        Scratch.get().giveBackWindow(plane);
        WINDOWS.get().push(cells);
        return tile;
    }

    /** Screens a patch over a block before it is rounded, if it is a blur's and has more than eight bits. */
    static boolean screensFinely(Patch light, int[] block, boolean opaque) {
        if (light instanceof Enlarged(Blurred tile, int cellPx, int left, int top) && cellPx > 1) {
            tile.cells()
                    .get()
                    .enlarge(
                            cellPx,
                            left,
                            top,
                            opaque ? SoftTile.Laying.SCREENING_OPAQUE : SoftTile.Laying.SCREENING,
                            block);
            return true;
        }
        return false;
    }

    private record Enlarged(Blurred tile, int cellPx, int left, int top) implements Patch {
        @Override
        public long key() {
            return Patch.key(tile.key() + left, top);
        }

        @Override
        public boolean opaque() {
            return tile.opaque();
        }

        @Override
        public void draw(int[] block) {
            if (cellPx == 1) {
                tile.cells().get().copy(block);
            } else {
                tile.cells().get().enlarge(cellPx, left, top, SoftTile.Laying.REPLACING, block);
            }
        }
    }
}
