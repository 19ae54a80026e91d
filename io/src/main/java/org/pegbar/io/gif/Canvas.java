package org.pegbar.io.gif;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.picture.Footage;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Picture;
import org.pegbar.io.Cores;

/** Follows what a player is showing, block by block, and works out the page that turns it into the next frame. */
final class Canvas {
    private static final byte[] ALL_CLEAR = new byte[Patch.AREA];

    /** Errors below these, in a whole frame for each block or in any one block, never call for a new table. */
    private static final long SLIGHT_MEAN_ERROR = 4L * Patch.AREA;

    private static final long SLIGHT_BLOCK_ERROR = 150L * Patch.AREA;

    private final Footage footage;
    private final Picture grid;
    private final long[] keys;
    private final byte[][] wanted;

    /** In the present table's indices. After a change of table, 0 also stands for a colour that it lacks. */
    private final byte[][] shown;

    private final long[] errors;
    private final boolean[] stale;
    private final boolean[] vanishing;
    private ColourTable table;
    private BlockIndexer indexer;
    private long errorAllowed;
    private long blockErrorAllowed;

    /** It starts clear, and wanting the first frame. */
    Canvas(Footage footage) {
        this.footage = footage;
        grid = new Picture(footage.size(), Patch.CLEAR);
        keys = new long[grid.blocks()];
        wanted = new byte[keys.length][];
        shown = new byte[keys.length][];
        errors = new long[keys.length];
        stale = new boolean[keys.length];
        vanishing = new boolean[keys.length];
        chooseColours(0, footage.picture(0), Optional.empty());
    }

    /** Draws a patch in GIF's terms, each pixel opaque or 0. What overhangs the picture repeats its edge. */
    static void draw(Patch patch, Box box, int[] pixels) {
        patch.draw(pixels);
        if (!patch.opaque()) {
            for (int at = 0; at < pixels.length; at++) {
                pixels[at] = Pixels.alpha(pixels[at]) < 128 ? 0 : Pixels.straighten(pixels[at]) | 0xff000000;
            }
        }
        for (int row = 0; box.width() < Patch.SIDE && row < box.height(); row++) {
            int edge = row * Patch.SIDE + box.width();
            Arrays.fill(pixels, edge, (row + 1) * Patch.SIDE, pixels[edge - 1]);
        }
        for (int row = box.height(); row < Patch.SIDE; row++) {
            System.arraycopy(pixels, (box.height() - 1) * Patch.SIDE, pixels, row * Patch.SIDE, Patch.SIDE);
        }
    }

    /** Draws the blocks of a frame that have changed, and says whether there were any. */
    boolean want(int frame) {
        Picture picture = footage.picture(frame);
        eachBlock(block -> {
            Patch patch = picture.patch(block);
            long key = patch.key();
            stale[block] = key != keys[block];
            vanishing[block] = false;
            if (stale[block]) {
                keys[block] = key;
                want(block, indexer.index(patch, grid.box(block)));
                vanishing[block] = !footage.opaque() && !patch.opaque() && vanishes(shown[block], wanted[block]);
            }
        });
        if (totalError() > errorAllowed || worstError() > blockErrorAllowed) {
            chooseColours(frame, picture, Optional.of(table));
        }
        return !around(stale).isEmpty();
    }

    private void want(int block, BlockIndexer.Indexed indexed) {
        wanted[block] = indexed.indices();
        errors[block] = indexed.error();
    }

    private static boolean vanishes(byte[] before, byte[] after) {
        long lost = 0;
        for (int at = 0; at < Patch.AREA; at += Long.BYTES) {
            lost |= IndexedPage.nonZero((long) Lzw.WORD.get(before, at))
                    & ~IndexedPage.nonZero((long) Lzw.WORD.get(after, at));
        }
        return lost != 0;
    }

    private void chooseColours(int frame, Picture picture, Optional<ColourTable> last) {
        int[][] pixels = new int[keys.length][];
        eachBlock(block -> {
            Patch patch = picture.patch(block);
            keys[block] = patch.key();
            pixels[block] = new int[Patch.AREA];
            draw(patch, grid.box(block), pixels[block]);
        });
        table = TablePlanner.of(footage, frame, pixels, keys, last);
        indexer = new BlockIndexer(table);
        Optional<byte[]> translation = last.map(table::translation);
        Arrays.fill(stale, true);
        eachBlock(block -> {
            want(block, indexer.index(pixels[block]));
            shown[block] = translation.isEmpty() ? ALL_CLEAR : translated(shown[block], translation.get());
        });
        errorAllowed = table.exact() ? 0 : totalError() * 3 / 2 + SLIGHT_MEAN_ERROR * errors.length;
        blockErrorAllowed = 2 * worstError() + SLIGHT_BLOCK_ERROR;
    }

    private static byte[] translated(byte[] indices, byte[] translation) {
        byte[] translated = new byte[Patch.AREA];
        for (int at = 0; at < Patch.AREA; at++) {
            translated[at] = translation[indices[at] & 255];
        }
        return translated;
    }

    private long totalError() {
        long total = 0;
        for (long error : errors) {
            total += error;
        }
        return total;
    }

    private long worstError() {
        long worst = 0;
        for (long error : errors) {
            worst = Math.max(worst, error);
        }
        return worst;
    }

    /** The box around pixels that are showing and must become clear, which no page can do by painting. */
    Box vanishing() {
        return around(vanishing);
    }

    /** Notes that the player has cleared a box of whole blocks. */
    void cleared(Box box) {
        for (int block = 0; block < keys.length; block++) {
            if (grid.box(block).touches(box)) {
                shown[block] = ALL_CLEAR;
                stale[block] = true;
            }
        }
    }

    /** The page that makes the player show what is wanted. */
    IndexedPage paint() {
        // Without a clear index, a page cannot leave anything inside its box as it was.
        if (!table.hasClear()) {
            cleared(around(stale));
        }
        boolean[] painted = new boolean[keys.length];
        List<IndexedPage.Change> changes = new ArrayList<>();
        for (int block = 0; block < keys.length; block++) {
            painted[block] = stale[block] && !(table.hasClear() && Arrays.equals(wanted[block], shown[block]));
            if (painted[block]) {
                changes.add(new IndexedPage.Change(grid.box(block), shown[block], wanted[block]));
                shown[block] = wanted[block];
            }
        }
        return new IndexedPage(grid.size(), changes, around(painted), table.colours(), table.bits(), table.hasClear());
    }

    private Box around(boolean[] blocks) {
        Box box = Box.EMPTY;
        for (int block = 0; block < blocks.length; block++) {
            box = blocks[block] ? box.union(grid.box(block)) : box;
        }
        return box;
    }

    private void eachBlock(IntConsumer job) {
        int across = grid.blocksAcross();
        Cores.share(grid.blocksDown(), row -> {
            for (int block = row * across; block < (row + 1) * across; block++) {
                job.accept(block);
            }
        });
    }
}
