package org.pegbar.film.library;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.compose.Matte;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.filter.Keeping;
import org.pegbar.cel.filter.Lately;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;
import org.pegbar.film.effect.Effect;
import org.pegbar.film.effect.Vantage;
import org.pegbar.film.effect.Worktop;

/**
 * A picture with effects on it.
 *
 * @param region where, and how strongly, they work; everywhere if it is empty
 */
public record Effected(Composite content, List<Step> steps, Vantage vantage, Optional<Composite> region)
        implements Composite {
    /** Effects are worked out at most this many times finer than the field, and enlarged beyond that. */
    private static final double FINEST = 4;

    private static final double UNNOTICED = 1e-5;
    private static final int SHALLOW_STEPS = 6;

    /** One effect, with the picture of the layer that it works through. */
    public record Step(Effect effect, Optional<Composite> matte) {}

    public Effected {
        steps = List.copyOf(steps);
    }

    /** They are worked out upright and at the screen's scale; for a layer that slides, as if it stood still. */
    @Override
    public Plan plan(Compositor compositor) {
        Affine toScreen = vantage.placement().then(compositor.toScreen());
        double scale =
                Math.min(toScreen.rounded().magnification(), compositor.sampling() == Sampling.NEAREST ? 1 : FINEST);
        if (scale < UNNOTICED) {
            return Patch.CLEAR;
        }
        boolean upright = Math.abs(toScreen.xx() - scale)
                        + Math.abs(toScreen.yy() - scale)
                        + Math.abs(toScreen.xy())
                        + Math.abs(toScreen.yx())
                < UNNOTICED;
        Affine scaling = Affine.scale(scale, scale);
        if (upright && !vantage.sliding()) {
            return worked(
                    compositor,
                    scaling.then(Affine.shift(toScreen.dx(), toScreen.dy())).rounded());
        }
        Affine toPlan =
                Affine.shift(vantage.origin().times(vantage.sliding() ? -1 : 0)).then(scaling);
        Affine back = toPlan.inverse().then(toScreen);
        Plan worked = keeping(compositor)
                .keep(worked(compositor.into(vantage.placement().inverse().then(toPlan)), toPlan));
        Sampling sampling = compositor.sampling() == Sampling.NEAREST ? Sampling.NEAREST : Sampling.SMOOTH;
        return Sheet.moved(worked, upright ? Affine.shift(back.dx(), back.dy()) : back, sampling);
    }

    private Plan worked(Compositor compositor, Affine toPlan) {
        Keeping keeping = keeping(compositor);
        Extent extent = Extent.of(content, compositor, toPlan, vantage.field());
        Plan plain = compositor.plan(content);
        UnaryOperator<Plan> kept = keeping == Keeping.PASSING && isShallow() ? Lately::new : keeping::keep;
        Plan source = region.isPresent() ? kept.apply(plain) : plain;
        Plan picture = source;
        for (Step step : steps) {
            Plan matte = step.matte()
                    .map(compositor.dressedBy(Compositor.Dressing.NONE)::plan)
                    .orElse(Patch.CLEAR);
            Plan bare = kept.apply(picture);
            picture = step.effect()
                    .apply(new Worktop(
                            picture,
                            bare,
                            extent.continued(bare),
                            matte,
                            vantage,
                            toPlan,
                            compositor.sampling(),
                            keeping,
                            Worktop.keyOf(step.effect())));
        }
        if (region.isPresent()) {
            picture = new Matte(source, picture, compositor.plan(region.get()));
        }
        Plan result = extent.within(picture, plain, reach() * toPlan.xx());
        return keeping == Keeping.LASTING ? keeping.keep(result) : result;
    }

    private Keeping keeping(Compositor compositor) {
        Keeping usual = keeping();
        return usual == Keeping.LASTING && compositor.dresser().drafts() ? Keeping.DRAFTING : usual;
    }

    /** One drawing comes up again, where a whole picture of many seldom does; and what is held is not asked for twice. */
    private Keeping keeping() {
        boolean flows = steps.stream().anyMatch(step -> step.effect().pace() == Effect.Pace.FLOWING);
        return flows || content instanceof Crowd || Extent.hasPaper(content) ? Keeping.PASSING : Keeping.LASTING;
    }

    /** Whether so few effects read their neighbours' pixels that it costs little to draw a block again. */
    private boolean isShallow() {
        boolean nested = content instanceof Stacked(List<Tier> tiers)
                && tiers.stream()
                        .anyMatch(
                                tier -> tier.content() instanceof Effected inner && inner.keeping() == Keeping.PASSING);
        return !nested
                && steps.size() <= SHALLOW_STEPS
                && steps.stream().filter(step -> step.effect().reach() > 0).count() <= 2;
    }

    /** Whether some effect in a picture spreads it, and so may give it an edge that fades slowly. */
    static boolean softens(Composite picture) {
        return switch (picture) {
            case Effected effected when effected.reach() > 0 -> true;
            case Exposed leaf -> leaf.artwork() instanceof Merged merged && softens(merged.tree());
            case Crowd _ -> false;
            default -> picture.parts().stream().anyMatch(Effected::softens);
        };
    }

    private double reach() {
        return steps.stream().mapToDouble(step -> step.effect().reach()).reduce(0, Double::sum);
    }

    @Override
    public List<Composite> parts() {
        return Stream.of(Stream.of(content), steps.stream().flatMap(step -> step.matte().stream()), region.stream())
                .flatMap(parts -> parts)
                .toList();
    }

    @Override
    public Composite rewritten(Rewriting rewriting) {
        return new Effected(
                content.rewritten(rewriting),
                steps.stream()
                        .map(step -> new Step(
                                rewriting.effect().apply(step.effect()),
                                step.matte().map(matte -> matte.rewritten(rewriting))))
                        .toList(),
                vantage.withPlacement(rewriting.place().apply(vantage.placement())),
                region.map(where -> where.rewritten(rewriting)));
    }

    @Override
    public Stream<Box> areas(Library library) {
        Box field = vantage.placement().apply(vantage.field()).grown(2);
        double reach = reach() * vantage.placement().magnification();
        Stream<Box> drawn = content.areas(library)
                .map(area -> area.grown(Double.isInfinite(reach) ? 0 : (int) Math.ceil(reach) + 1));
        return Double.isInfinite(reach) || Extent.isEndless(content, library)
                ? Stream.concat(drawn, Stream.of(field))
                : drawn;
    }
}
