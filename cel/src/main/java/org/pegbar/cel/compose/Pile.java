package org.pegbar.cel.compose;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.picture.Slide;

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
        return rest == null ? base : piled(base, rest);
    }

    private static Patch piled(Patch base, Laid rest) {
        long key = base.key();
        boolean opaque = base.opaque();
        for (Laid laid = rest; laid != null; laid = laid.above()) {
            key = Patch.key(key + laid.level().key(), laid.patch().key());
            opaque &= !laid.level().blend().cuts();
        }
        return new Piled(base, rest, key, opaque);
    }

    private record Laid(Level level, Patch patch, @Nullable Laid above) {
        Laid slid(int block) {
            return new Laid(level, Pile.slid(patch, block), above == null ? null : above.slid(block));
        }
    }

    /** A block of a patch's slide. A solid patch has none, and is the same wherever it is cut. */
    private static Patch slid(Patch patch, int block) {
        Optional<Slide> slide = Slide.of(patch);
        return slide.isPresent() ? slide.get().blocks().apply(block) : patch;
    }

    private record Piled(Patch base, Laid rest, long key, boolean opaque) implements Slide.Sliding {
        private static final int ANY_SLIDE = -1;
        private static final int NO_SLIDE = 0;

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

        @Override
        public Optional<Slide> slide() {
            int px = agreed(ANY_SLIDE, base);
            for (Laid laid = rest; laid != null && px != NO_SLIDE; laid = laid.above()) {
                // A dither stays where it is on the screen.
                px = laid.level().dithers() ? NO_SLIDE : agreed(px, laid.patch());
            }
            return px == NO_SLIDE || px == ANY_SLIDE
                    ? Optional.empty()
                    : Optional.of(new Slide(px, block -> piled(slid(base, block), rest.slid(block))));
        }

        /** How far the patches so far and one more have all slid. */
        private static int agreed(int px, Patch patch) {
            if (patch instanceof Solid) {
                return px;
            }
            Optional<Slide> slide = Slide.of(patch);
            return slide.isPresent() && (px == ANY_SLIDE || px == slide.get().px())
                    ? slide.get().px()
                    : NO_SLIDE;
        }
    }
}
