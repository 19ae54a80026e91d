package org.pegbar.commands.inbetween;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.pegbar.assist.inbetween.paths.Momentum;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.cel.Affine;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.draw.Pen;
import org.pegbar.film.Project;
import org.pegbar.film.inbetween.Gap;
import org.pegbar.film.inbetween.NeighbouringKeys;
import org.pegbar.film.inbetween.StaleHints;
import org.pegbar.film.inbetween.TimedLeg;
import org.pegbar.film.library.Inbetween;
import org.pegbar.film.library.Library;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;
import org.pegbar.timing.chart.Spacing;

/** Finds the gaps between keys that a command means, and changes how their in-betweens go. */
final class Gaps {
    private Gaps() {}

    /** The gaps that lie in some frames, or the one round a single frame. There is at least one. */
    static List<Gap> within(Project project, String name, Frames frames) {
        Layer layer = project.scene().layer(name);
        project.scene().requireUnlocked(layer);
        List<Gap> gaps = frames.count() == 1
                ? Gap.around(layer.column(), project.library(), frames.first()).stream()
                        .toList()
                : Gap.allOf(layer.column(), project.library()).stream()
                        .filter(gap -> gap.first().frame() < frames.last()
                                && gap.last().frame() > frames.first())
                        .toList();
        if (gaps.isEmpty()) {
            throw new Refusal("layer '" + name + "' needs a key drawing on each side of the in-betweens");
        }
        return gaps;
    }

    static void requireMatch(Gap gap, Library library) {
        List<Column.Exposure> stops = gap.stops();
        for (int i = 1; i < stops.size(); i++) {
            String where = "between frames " + stops.get(i - 1).frame() + " and "
                    + stops.get(i).frame() + ", ";
            gap.legOn(stops.get(i - 1).frame()).obstacle(library).ifPresent(obstacle -> {
                throw new Refusal(where + obstacle);
            });
        }
    }

    /** With the leg that a frame lies on changed. A gap that has no in-betweens yet gets even ones. */
    static Project steer(
            Project project, String layer, int frame, BiFunction<Gap, Inbetween.Leg, Inbetween.Leg> change) {
        Gap gap = within(project, layer, Frames.of(frame)).getFirst();
        if (gap.last().frame() - gap.first().frame() < 2) {
            throw new Refusal("there is no room for an in-between there; leave frames between the keys");
        }
        Inbetween.Leg old = gap.legOn(frame);
        Inbetween.Leg changed = change.apply(gap, old);
        Optional<Inbetween.Chart> chart = gap.chart();
        return gap.fill(
                project,
                layer,
                chart.map(Inbetween.Chart::spacing).orElse(Spacing.EVEN),
                chart.map(Inbetween.Chart::ticks).orElse(List.of()),
                chart.map(Inbetween.Chart::on).orElse(1),
                gap.hold(),
                leg -> leg.equals(old) ? changed : leg);
    }

    /** Hints on the field, where the layer is on the frame of each one's drawing, in the layer's pixels. */
    static List<Hint> onLayer(Project project, String layer, Gap gap, int frame, List<Hint> hints) {
        int stop = gap.stopBefore(frame);
        Affine from =
                Pen.fieldToLayer(project.scene(), layer, gap.stops().get(stop).frame());
        Affine to = Pen.fieldToLayer(
                project.scene(), layer, gap.stops().get(stop + 1).frame());
        return hints.stream()
                .map(hint -> new Hint(from.apply(hint.from()), to.apply(hint.to())))
                .toList();
    }

    /** What the neighbours of some of a layer's legs say about them. */
    static Map<Inbetween.Leg, Optional<Momentum>> momenta(
            Project project, String layer, Predicate<Inbetween.Leg> chosen, Context context) {
        NeighbouringKeys keys =
                new NeighbouringKeys(project.scene().layer(layer).column(), project.library());
        List<TimedLeg> legs =
                keys.legs().stream().filter(timed -> chosen.test(timed.leg())).toList();
        Map<Inbetween.Leg, Optional<Momentum>> momenta = new HashMap<>();
        for (int done = 0; done < legs.size(); done++) {
            context.progress().reached(done, legs.size());
            TimedLeg timed = legs.get(done);
            momenta.computeIfAbsent(timed.leg(), _ -> keys.momentum(timed));
        }
        return momenta;
    }

    /** Tells the user where the legs in some frames are doubtful, in the form of the hints that would confirm them, and of any hints that are set aside. */
    static void noteDoubts(Project project, String layer, Frames frames, Context context) {
        for (Gap gap : within(project, layer, frames)) {
            for (TimedLeg timed : gap.liveLegs()) {
                Affine from =
                        Pen.fieldToLayer(project.scene(), layer, timed.from()).inverse();
                Affine to = Pen.fieldToLayer(project.scene(), layer, timed.to()).inverse();
                noteDoubts(
                        "between frames " + timed.from() + " and " + timed.to(),
                        timed.leg().doubts(project.library()).stream()
                                .map(doubt -> new Hint(from.apply(doubt.from()), to.apply(doubt.to())))
                                .toList(),
                        context);
                if (!timed.leg().aside().isEmpty()) {
                    context.notices().accept(StaleHints.setAside(layer, timed));
                }
            }
        }
    }

    static void noteDoubts(String where, List<Hint> doubts, Context context) {
        if (!doubts.isEmpty()) {
            context.notices()
                    .accept("the match is doubtful " + where + ", at "
                            + doubts.stream()
                                    .map(doubt -> doubt.rounded().toString())
                                    .collect(Collectors.joining(" ")));
        }
    }
}
