package org.pegbar.studio.inbetween;

import java.awt.Graphics2D;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.inbetween.PartChartCommand;
import org.pegbar.film.inbetween.Gap;
import org.pegbar.film.library.Inbetween;
import org.pegbar.film.library.PartChart;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;
import org.pegbar.timing.chart.Spacing;

/** Gives parts charts of their own: a loop is drawn round one, and its row of the chart is dragged. */
final class PartCharting {
    /** A new part starts this share of the gap late, so that the loop is seen to have done something. */
    private static final double FIRST_LAG = 0.25;

    private final GapInHand gap;
    private final Watched<Optional<Spacing>> spacing;
    private int picked;
    private boolean following;

    PartCharting(GapInHand gap, WindowState state) {
        this.gap = gap;
        spacing = state.value(Optional.empty());
        spacing.watch(() -> {
            if (!following) {
                part(picked).ifPresent(part -> gap.document().perform(timed(picked, part.lagNow())));
            }
        });
    }

    /** The choice of spacing for the part that was last touched. */
    JComponent spacingChoice() {
        return Widgets.choice(
                Stream.concat(
                                Stream.of(Optional.<Spacing>empty()),
                                Arrays.stream(Spacing.values()).map(Optional::of))
                        .toList(),
                own -> own.map(Widgets::title).orElse("As the rest"),
                spacing);
    }

    Optional<PartChart> part(int index) {
        return gap.leg(gap.document().project())
                .map(Inbetween.Leg::parts)
                .filter(parts -> index < parts.size())
                .map(parts -> parts.get(index));
    }

    void pick(int index) {
        picked = index;
        following = true;
        spacing.set(part(index).flatMap(PartChart::spacing));
        following = false;
    }

    /** {@code loop} is on the field, round the part in the ghost of the earlier key. */
    void add(List<Point> loop) {
        Gap frames = gap.in(gap.document().project()).orElseThrow();
        Affine toKey = gap.fieldToLayer().then(gap.layerToField(true));
        int lag = (int)
                Math.ceil(FIRST_LAG * (frames.last().frame() - frames.first().frame()));
        int index = frames.legOn(gap.frame()).parts().size();
        gap.document()
                .perform(new PartChartCommand(
                        gap.layer(),
                        loop.stream()
                                .map(point -> toKey.apply(point).rounded(1))
                                .toList(),
                        gap.frame(),
                        lag,
                        Optional.empty(),
                        Optional.empty(),
                        false));
        pick(index);
    }

    Edit timed(int index, int lag) {
        return new PartChartCommand(
                gap.layer(), List.of(), gap.frame(), lag, spacing.get(), Optional.of(index + 1), false);
    }

    void drop(int index) {
        gap.document()
                .perform(new PartChartCommand(
                        gap.layer(), List.of(), gap.frame(), 0, Optional.empty(), Optional.of(index + 1), true));
        pick(0);
    }

    void paint(Graphics2D graphics, List<PartChart> parts, Affine toCanvas) {
        for (int index = 0; index < parts.size(); index++) {
            List<Point> loop =
                    parts.get(index).outline().stream().map(toCanvas::apply).toList();
            Painting.ants(graphics, Painting.path(loop, true));
            Painting.tag(graphics, "Part " + (index + 1), Collections.min(loop, Comparator.comparingDouble(Point::y)));
        }
    }
}
