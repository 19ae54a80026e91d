package org.pegbar.cel.compose;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;

/** Levels laid one on another, bottom first, on a clear ground. */
public record Pile(List<Level> levels) implements Plan {
    public Pile {
        levels = List.copyOf(levels);
    }

    /** Plans laid plainly one over another, bottom first. */
    public static Plan of(Plan... plans) {
        return new Pile(Arrays.stream(plans).map(Level::of).toList());
    }

    @Override
    public Patch patch(int left, int top) {
        Laid above = null;
        for (int i = levels.size() - 1; i >= 0; i--) {
            Level level = levels.get(i);
            Patch patch = level.share() == 0 ? Patch.CLEAR : level.plan().patch(left, top);
            if (!Patch.CLEAR.equals(patch) || level.blend().actsWhereClear()) {
                above = new Laid(level, patch, above);
                if (level.covers() && patch.opaque()) {
                    break;
                }
            }
        }
        return join(above);
    }

    /** Works out at once as many of the lowest levels as are solid, and leaves the rest to be drawn. */
    private static Patch join(@Nullable Laid lowest) {
        int ground = 0;
        Laid rest = lowest;
        while (rest != null
                && rest.patch() instanceof Patch.Solid(int pixel)
                && (ground == 0 || !rest.level().dithers())) {
            ground = rest.level().apply(Pixels.fade(pixel, rest.level().share()), ground);
            rest = rest.above();
        }
        Patch base = ground == 0 ? Patch.CLEAR : new Patch.Solid(ground);
        if (ground == 0 && rest != null && rest.level().covers()) {
            base = rest.patch();
            rest = rest.above();
        }
        if (rest == null) {
            return base;
        }
        long key = base.key();
        boolean opaque = base.opaque();
        for (Laid laid = rest; laid != null; laid = laid.above()) {
            key = Patch.key(key + laid.level().key(), laid.patch().key());
            opaque &= !laid.level().blend().cuts();
        }
        return new Piled(base, rest, key, opaque);
    }

    private record Laid(Level level, Patch patch, @Nullable Laid above) {}

    private record Piled(Patch base, Laid rest, long key, boolean opaque) implements Patch {
        @Override
        public void draw(int[] block) {
            base.draw(block);
            Scratch scratch = Scratch.get();
            int[] spare = scratch.borrow();
            for (Laid laid = rest; laid != null; laid = laid.above()) {
                laid.level().lay(laid.patch(), block, spare);
            }
            scratch.giveBack(spare);
        }
    }
}
