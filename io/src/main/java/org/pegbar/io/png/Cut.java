package org.pegbar.io.png;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Slide;

/**
 * One of the stretches that a band is cut into, which is the first so many columns of a patch.
 *
 * @param key equal only for cuts of one height that have equal pixels
 */
record Cut(Patch patch, int across, long key) {
    private static Cut of(Patch patch, int across) {
        return new Cut(patch, across, Patch.key(patch.key(), across));
    }

    /** Cuts a row of patches where they meet, except that artwork which {@link Slide slides} is cut where its own blocks do. */
    static List<Cut> along(Patch[] patches, int width) {
        List<Cut> cuts = new ArrayList<>(2 * patches.length);
        Optional<Slide> slide = Slide.of(patches[0]);
        int done = 0;
        for (int column = 0; column < patches.length; column++) {
            Optional<Slide> next = column + 1 < patches.length ? Slide.of(patches[column + 1]) : Optional.empty();
            int left = column * Patch.SIDE;
            int right = left + Patch.SIDE;
            Patch bridge = slide.isPresent() && next.isPresent() ? bridge(slide.get(), next.get()) : null;
            if (bridge != null) {
                int seam = right - slide.get().px();
                if (done == left) {
                    cuts.add(of(patches[column], seam - left));
                }
                done = seam + Patch.SIDE;
                cuts.add(of(bridge, Math.min(done, width) - seam));
            } else if (done < width) {
                cuts.add(of(
                        done == left ? patches[column] : slide.orElseThrow().second(), Math.min(right, width) - done));
                done = right;
            }
            slide = next;
        }
        return cuts;
    }

    /** The block that one patch ends in, if the next starts in it too. */
    private static @Nullable Patch bridge(Slide left, Slide right) {
        if (left.px() != right.px()) {
            return null;
        }
        Patch block = left.second();
        return block.key() == right.first().key() ? block : null;
    }
}
