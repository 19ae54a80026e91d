package org.pegbar.cel.filter;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.pegbar.cel.Memo;
import org.pegbar.cel.compose.Kept;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Place;

/** How long a filter's pixels are kept once they are worked out. */
public enum Keeping {
    /** Within the open project's budget, for pictures that later frames will show again. */
    LASTING,
    /** For as long as the plan is, for pictures that would only crowd the others out. */
    PASSING,
    /** For a drawing under the pen: what is kept already is used, and what is new is kept for only a few of its moves. */
    DRAFTING;

    /** The same plan, each of whose blocks is drawn once however often it is read. */
    public Plan keep(Plan plan) {
        if (plan instanceof Kept || plan instanceof Held || plan instanceof Lately || plan instanceof Patch.Solid) {
            return plan;
        }
        return this == LASTING
                ? new Kept(plan)
                : new Held(new ByPlace<>(
                        place -> held(plan.patch(place.column() * Patch.SIDE, place.row() * Patch.SIDE))));
    }

    static boolean isKept(Patch patch) {
        return patch instanceof Patch.Solid || patch instanceof Patch.Ready || patch instanceof Lately.Remembered;
    }

    private Patch held(Patch patch) {
        return isKept(patch)
                ? patch
                : new Drawn(
                        patch.key(),
                        patch.opaque(),
                        once(Kept.BLOCKS, patch.key(), () -> Patch.pixels(patch, new int[Patch.AREA])));
    }

    <V> Supplier<V> once(Memo<Long, V> memo, long key, Supplier<V> work) {
        return switch (this) {
            case LASTING -> () -> memo.get(key, work);
            case PASSING -> new Once<>(work);
            case DRAFTING -> new Once<>(() -> memo.draft(key, work));
        };
    }

    private static final class Once<V> implements Supplier<V> {
        private final Supplier<V> work;
        private @Nullable V value;

        Once(Supplier<V> work) {
            this.work = work;
        }

        @Override
        public synchronized V get() {
            if (value == null) {
                value = work.get();
            }
            return value;
        }
    }

    private record Held(ByPlace<Patch> patches) implements Plan {
        @Override
        public Patch patch(int left, int top) {
            return patches.get(Place.of(left, top));
        }
    }

    private record Drawn(long key, boolean opaque, Supplier<int[]> drawn) implements Patch.Ready {
        @Override
        public void draw(int[] block) {
            System.arraycopy(pixels(), 0, block, 0, AREA);
        }

        @Override
        public int[] pixels() {
            return drawn.get();
        }
    }
}
