package org.pegbar.cel.compose;

import java.util.Optional;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.picture.Slide;

/** A plan moved by a sampler. */
public record Sampled(Plan plan, Sampler sampler) implements Plan {
    @Override
    public Patch patch(int left, int top) {
        Window window = new Window(plan, sampler.source(left, top));
        Patch.Solid solid = window.solid();
        return solid != null ? solid : new Sample(plan, window, sampler, left, top);
    }

    private record Sample(Plan plan, Window window, Sampler sampler, int left, int top) implements Slide.Sliding {
        @Override
        public long key() {
            return Patch.key(window.key(), sampler.key(left, top));
        }

        @Override
        public boolean opaque() {
            return window.opaque();
        }

        @Override
        public void draw(int[] block) {
            sampler.draw(window, left, top, block);
        }

        @Override
        public Optional<Slide> slide() {
            if (!(sampler instanceof ShiftSampler shift) || shift.pastColumn() == 0) {
                return Optional.empty();
            }
            Plan own = new Sampled(plan, shift.backToColumn());
            return Optional.of(new Slide(shift.pastColumn(), block -> own.patch(left + block * SIDE, top)));
        }
    }
}
