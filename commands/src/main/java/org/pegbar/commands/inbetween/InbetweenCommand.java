package org.pegbar.commands.inbetween;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pegbar.assist.inbetween.paths.Momentum;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.inbetween.Gap;
import org.pegbar.film.inbetween.NeighbouringKeys;
import org.pegbar.film.inbetween.TimedLeg;
import org.pegbar.film.library.Inbetween;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;
import org.pegbar.timing.chart.Spacing;

@Declared(
        help =
                "Fills the frames between a layer's keys with live in-betweens, through any breakdowns. Run it again to change the chart. In-betweens that were drawn on are kept.",
        examples = {"inbetween arm", "inbetween arm --frames 1-13 --spacing slow-in --on 2"})
public record InbetweenCommand(
        @Param(value = "the layer", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(value = "frames that lie between the keys; every gap of the layer unless given", fallback = "1-")
        Frames frames,

        @Param(value = "how the drawings are spaced", fallback = "even")
        Spacing spacing,

        @Param(value = "hold each drawing for so many frames", label = "K", fallback = "1", min = 1, max = 100)
        int on,

        @Param(
                value = "extra frames for which the first key is held; as it is unless given",
                min = 0,
                max = Frames.LIMIT)
        Optional<Integer> hold,

        @Param(value = "places in the first key, each with the same place in the second", label = "X,Y:X,Y")
        List<Hint> hint,

        @Param("turn a corner at each key, and do not pass through it on a smooth arc")
        boolean corners)
        implements Command {
    @Override
    public Edit resolve(Project project, Context context) {
        Project filled = fill(project);
        List<Gap> gaps = Gaps.within(filled, layer, frames).stream()
                .filter(gap -> !gap.live().isEmpty())
                .toList();
        if (gaps.isEmpty()) {
            throw new Refusal(
                    "there is no room for an in-between there; leave frames between the keys of layer '" + layer + "'");
        }
        for (int done = 0; done < gaps.size(); done++) {
            context.progress().reached(done, gaps.size());
            Gaps.requireMatch(gaps.get(done), project.library());
        }
        Map<Inbetween.Leg, Optional<Momentum>> momenta = momenta(project, filled, context);
        Project led = NeighbouringKeys.given(filled, momenta);
        Gaps.noteDoubts(led, layer, frames, context);
        return latest -> NeighbouringKeys.given(fill(latest), momenta);
    }

    /** Legs that had in-betweens already keep their matches. */
    private Map<Inbetween.Leg, Optional<Momentum>> momenta(Project before, Project filled, Context context) {
        Set<List<Integer>> known = TimedLeg.allOf(before.scene().layer(layer).column(), before.library()).stream()
                .flatMap(timed -> Stream.of(
                        List.of(timed.leg().from(), timed.leg().to()),
                        List.of(timed.leg().to(), timed.leg().from())))
                .collect(Collectors.toSet());
        return Gaps.momenta(filled, layer, leg -> !known.contains(List.of(leg.from(), leg.to())), context);
    }

    private Project fill(Project project) {
        Project filled = project;
        for (Gap gap : Gaps.within(project, layer, frames)) {
            int extra = hold.orElse(gap.hold());
            if (gap.first().frame() + extra < gap.last().frame()) {
                filled = gap.fill(filled, layer, spacing, List.of(), on, extra, leg -> steered(project, gap, leg));
            }
        }
        return filled;
    }

    private Inbetween.Leg steered(Project project, Gap gap, Inbetween.Leg leg) {
        Inbetween.Leg hinted = hint.isEmpty()
                ? leg
                : leg.withHints(Gaps.onLayer(project, layer, gap, gap.first().frame(), hint), List.of());
        return corners
                ? hinted.withPassages(
                        leg.start().filter(_ -> leg.from() != gap.first().drawing()),
                        leg.end().filter(_ -> leg.to() != gap.last().drawing()))
                : hinted;
    }
}
