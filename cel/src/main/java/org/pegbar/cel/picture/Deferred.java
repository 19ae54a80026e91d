package org.pegbar.cel.picture;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A plan that is worked out when its first block is asked for, for one that takes a moment and may never be looked at. */
public final class Deferred implements Plan {
    private final Supplier<Plan> work;
    private volatile @Nullable Plan plan;

    public Deferred(Supplier<Plan> work) {
        this.work = work;
    }

    @Override
    public Patch patch(int left, int top) {
        Plan known = plan;
        return (known == null ? workOut() : known).patch(left, top);
    }

    private synchronized Plan workOut() {
        Plan known = plan;
        if (known == null) {
            known = work.get();
            plan = known;
        }
        return known;
    }
}
