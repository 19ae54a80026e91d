package org.pegbar.cel.compose;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.pegbar.cel.Memo;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Place;

/** A plan whose blocks are kept once drawn, for pictures that are shown again and again. */
public final class Kept implements Plan {
    private static final int BLOCK_BYTES = Patch.AREA * Integer.BYTES;

    /** Drawn blocks, by their keys. */
    public static final Memo<Long, int[]> BLOCKS = new Memo<>(_ -> BLOCK_BYTES);

    private final Plan plan;
    private final Map<Place, Patch> patches = new ConcurrentHashMap<>(Place.MANY);

    /** Patches are remembered as long as this plan is, and their pixels within the budget of the open project. */
    public Kept(Plan plan) {
        this.plan = plan;
    }

    @Override
    public Patch patch(int left, int top) {
        Place place = Place.of(left, top);
        Patch known = patches.get(place);
        if (known == null) {
            Patch patch = plan.patch(left, top);
            boolean ready = patch instanceof Patch.Solid || patch instanceof Patch.Ready;
            known = ready ? patch : new Drawn(patch, patch.key(), patch.opaque());
            patches.put(place, known);
        }
        return known;
    }

    private record Drawn(Patch patch, long key, boolean opaque) implements Patch.Ready {
        @Override
        public void draw(int[] block) {
            System.arraycopy(pixels(), 0, block, 0, AREA);
        }

        @Override
        public int[] pixels() {
            return BLOCKS.get(key, () -> Patch.pixels(patch, new int[AREA]));
        }
    }
}
