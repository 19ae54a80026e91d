package org.pegbar.io.gif;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.pegbar.cel.picture.Footage;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Picture;
import org.pegbar.io.Cores;

/** Makes the colour table for a frame: its own colours if they fit, or else the best for it and the frames to come. */
final class TablePlanner {
    private static final int FRAMES_AHEAD = 240;
    private static final int GLIMPSES = 8;
    private static final int SAMPLES = 1 << 16;

    private TablePlanner() {}

    /** {@code blocks} are the frame's, already drawn, and have these keys; the last exact table's colours are kept if there is room. */
    static ColourTable of(Footage footage, int frame, int[][] blocks, long[] keys, Optional<ColourTable> last) {
        Set<Integer> colours = distinctColours(blocks);
        // Players agree on what clearing a page means only if it has a clear index.
        if (!footage.opaque()) {
            colours.add(0);
        }
        if (colours.size() > Gif.COLOURS) {
            return new ColourTable(Quantiser.choose(samples(footage, frame, blocks, keys), Gif.COLOURS - 1), false);
        }
        Set<Integer> withLast = new TreeSet<>(colours);
        last.filter(ColourTable::exact)
                .ifPresent(table -> Arrays.stream(table.colours()).forEach(withLast::add));
        Set<Integer> kept = withLast.size() < Gif.COLOURS ? withLast : colours;
        return new ColourTable(
                kept.stream()
                        .mapToInt(Integer::intValue)
                        .filter(colour -> colour != 0)
                        .toArray(),
                true);
    }

    /** Clear counts as a colour. It stops once there are too many. */
    private static Set<Integer> distinctColours(int[][] blocks) {
        Set<Integer> colours = new TreeSet<>();
        int[] recent = new int[1 << 12];
        Arrays.fill(recent, 1);
        for (int block = 0; block < blocks.length && colours.size() <= Gif.COLOURS; block++) {
            for (int pixel : blocks[block]) {
                int slot = (pixel * 0x9e3779b1) >>> 20;
                if (recent[slot] != pixel) {
                    recent[slot] = pixel;
                    colours.add(pixel);
                }
            }
        }
        return colours;
    }

    /** Pixels from all over this frame, and from a quarter of the blocks of some later ones, where they differ. */
    private static int[] samples(Footage footage, int frame, int[][] blocks, long[] keys) {
        int step = (int) ((long) blocks.length * Patch.AREA / SAMPLES) | 1;
        int ahead = Math.min(FRAMES_AHEAD, footage.frames() - 1 - frame);
        int glimpses = Math.min(GLIMPSES, ahead);
        Samples[] taken = new Samples[1 + glimpses];
        Cores.share(taken.length, glimpse -> {
            taken[glimpse] = new Samples(step);
            if (glimpse == 0) {
                for (int block = 0; block < blocks.length; block++) {
                    taken[0].add(blocks[block], block);
                }
            } else {
                taken[glimpse].addChanged(footage.picture(frame + glimpse * ahead / glimpses), glimpse % 4, keys);
            }
        });
        IntBuffer all = IntBuffer.allocate(
                Arrays.stream(taken).mapToInt(some -> some.count).sum());
        for (Samples some : taken) {
            all.put(some.colours, 0, some.count);
        }
        return all.array();
    }

    /** Opaque pixels that lie a step apart in some blocks. */
    private static final class Samples {
        private final int step;
        private int[] colours = new int[Patch.AREA];
        private int count;

        Samples(int step) {
            this.step = step;
        }

        void addChanged(Picture picture, int firstBlock, long[] keys) {
            int[] pixels = new int[Patch.AREA];
            for (int block = firstBlock; block < keys.length; block += 4) {
                Patch patch = picture.patch(block);
                if (patch.key() != keys[block]) {
                    Canvas.draw(patch, picture.box(block), pixels);
                    add(pixels, block);
                }
            }
        }

        void add(int[] pixels, int block) {
            if (count + Patch.AREA > colours.length) {
                colours = Arrays.copyOf(colours, 2 * colours.length);
            }
            for (int at = block % step; at < Patch.AREA; at += step) {
                if (pixels[at] != 0) {
                    colours[count++] = pixels[at];
                }
            }
        }
    }
}
