package org.pegbar.cel.compose;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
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
    private final boolean drafts;
    private final Map<Place, Patch> patches = new ConcurrentHashMap<>(Place.MANY);

    /** Patches are remembered as long as this plan is, and their pixels within the budget of the open project. */
    public Kept(Plan plan) {
        this(plan, false);
    }

    private Kept(Plan plan, boolean drafts) {
        this.plan = plan;
        this.drafts = drafts;
    }

    /** For a plan that will soon be outdated: the blocks that are kept already are used, and new ones are kept only briefly. */
    static Plan briefly(Plan plan) {
        return new Kept(plan, true);
    }

    @Override
    public Patch patch(int left, int top) {
        Place place = Place.of(left, top);
        Patch known = patches.get(place);
        if (known == null) {
            Patch patch = plan.patch(left, top);
            boolean ready = patch instanceof Patch.Solid || patch instanceof Patch.Ready;
            known = ready ? patch : new Drawn(patch, patch.key(), patch.opaque(), drafts);
            patches.put(place, known);
        }
        return known;
    }

    private record Drawn(Patch patch, long key, boolean opaque, boolean draft) implements Patch.Ready {
        @Override
        public void draw(int[] block) {
            System.arraycopy(pixels(), 0, block, 0, AREA);
        }

        @Override
        public int[] pixels() {
            Supplier<int[]> work = () -> Patch.pixels(patch, new int[AREA]);
            return draft ? BLOCKS.draft(key, work) : BLOCKS.get(key, work);
        }
    }
}
