package org.pegbar.commands.inbetween;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pegbar.assist.inbetween.PartShare;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.draw.Pen;
import org.pegbar.film.Project;
import org.pegbar.film.inbetween.Gap;
import org.pegbar.film.library.Inbetween;
import org.pegbar.film.library.PartChart;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;
import org.pegbar.timing.chart.Spacing;

@Declared(
        help = "Gives a part of the drawing a chart of its own between two keys, so that it lags or leads the rest.",
        examples = {
            "part-chart arm 300,80 420,190 --frame 3 --lag 2",
            "part-chart arm --part 1 --frame 3 --lag -3 --spacing slow-in",
            "part-chart arm --frame 3 --drop"
        })
public record PartChartCommand(
        @Param(value = "the layer", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(
                value = "points round the part on the key before, or two corners of a box",
                positional = true,
                optional = true)
        List<Point> outline,

        @Param(value = "a frame between the keys", fallback = "1", min = 1, max = Frames.LIMIT, role = Param.Role.FRAME)
        int frame,

        @Param(
                value = "the frames by which it starts late, or if negative by which it arrives early",
                fallback = "0",
                min = -Frames.LIMIT,
                max = Frames.LIMIT)
        int lag,

        @Param("how its drawings are spaced; as the rest unless given")
        Optional<Spacing> spacing,

        @Param(value = "change this one of the parts that have charts, counting from 1", min = 1, max = PartChart.MOST)
        Optional<Integer> part,

        @Param("take that part's chart away, or every part's")
        boolean drop)
        implements Edit {
    @Override
    public Project apply(Project project) {
        return Gaps.steer(project, layer, frame, (gap, leg) -> leg.withParts(changed(project, gap, leg)));
    }

    private List<PartChart> changed(Project project, Gap gap, Inbetween.Leg leg) {
        List<PartChart> parts = new ArrayList<>(leg.parts());
        if (part.isPresent() && part.get() > parts.size()) {
            throw new Refusal("there is no part " + part.get() + " with a chart of its own there");
        }
        if (drop) {
            part.ifPresentOrElse(number -> parts.remove(number - 1), parts::clear);
        } else if (part.isPresent()) {
            PartChart old = parts.get(part.get() - 1);
            parts.set(part.get() - 1, outline.isEmpty() ? old.timed(lag, spacing) : outlined(project, gap, leg));
        } else if (parts.size() == PartChart.MOST) {
            throw new Refusal("at most " + PartChart.MOST + " parts can have charts of their own between two keys");
        } else {
            parts.add(outlined(project, gap, leg));
        }
        return parts;
    }

    private PartChart outlined(Project project, Gap gap, Inbetween.Leg leg) {
        Affine toLayer = Pen.fieldToLayer(
                project.scene(), layer, gap.stops().get(gap.stopBefore(frame)).frame());
        PartChart chart = PartChart.round(outline, lag, spacing).moved(toLayer::apply);
        Gaps.requireMatch(gap, project.library());
        if (!leg.hasLinesIn(chart, project.library())) {
            throw new Refusal(PartShare.NOTHING_WITHIN);
        }
        return chart;
    }
}
