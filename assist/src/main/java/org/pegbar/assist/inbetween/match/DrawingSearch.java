package org.pegbar.assist.inbetween.match;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.pegbar.assist.inbetween.paths.Momentum;
import org.pegbar.assist.inbetween.web.AllowedMatches;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.assist.inbetween.web.ElasticNet;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.assist.inbetween.web.LineWeb;
import org.pegbar.assist.inbetween.web.NearestKnot;
import org.pegbar.assist.inbetween.web.SpringNet;
import org.pegbar.assist.rigid.Pulls;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;

/** Looks for one drawing, perhaps enlarged or stretched, in another. Hints are given from the first key to the last. */
final class DrawingSearch {
    private static final double DOUBT_OF_ZOOM = 0.04;

    private static final double DOUBT_OF_STRAIN = 0.3;

    private final LineWeb original;
    private final LineWeb web;
    private final LineWeb goal;
    private final Affine zoom;
    private final boolean forwards;
    private final AllowedMatches allowed;
    private final SeparateMarks marks;
    /** A stretched drawing is only poured: it either fits as a whole, as a squashed ball does, or not at all. */
    private final Optional<PatchSearch> patchSearch;

    /** {@code forwards} is whether the drawing is the first key, and {@code allowed} is from the first key to the last. */
    DrawingSearch(
            LineWeb drawing,
            LineWeb goal,
            Affine change,
            boolean forwards,
            AllowedMatches allowed,
            MarkMeasure measure) {
        this.allowed = forwards ? allowed : allowed.reversed();
        this.goal = goal;
        this.forwards = forwards;
        original = drawing;
        zoom = change.about(drawing.fine().centre());
        web = zoom.onlyShifts() ? drawing : new LineWeb(drawing, zoom);
        marks = new SeparateMarks(web, goal, measure);
        patchSearch = change.xx() == change.yy() && change.xy() == 0
                ? Optional.of(new PatchSearch(web, goal))
                : Optional.empty();
    }

    Stream<SheetMatch> afresh() {
        Bend poured = pour(List.of());
        return Stream.concat(Stream.of(poured), pieced(poured, 4, List.of()).stream())
                .map(coarse -> attempt(coarse, List.of()));
    }

    private Optional<Bend> pieced(Bend guess, int rounds, List<Hint> hints) {
        return patchSearch.map(
                searched -> new BeliefPropagation(web, goal, searched, hints, ofPatches(hints)).from(guess, rounds));
    }

    Stream<SheetMatch> again(SheetMatch before, List<Hint> given) {
        List<Hint> hints = own(given);
        return Stream.<Supplier<Bend>>of(
                        () -> pour(hints),
                        () -> pieced(before.coarse(), 2, hints).orElse(before.coarse()))
                .parallel()
                .map(method -> attempt(method.get(), hints));
    }

    /** The first key's journey, and the last's. The way back starts as the way there undone, so that they agree. */
    List<PathPlan> journeys(Bend there, List<Hint> given) {
        List<Hint> hints = own(given);
        LineSnapping going = new LineSnapping(web, goal, hints, allowed(hints));
        going.finish(there);
        // Again, since a mark's own springs draw it back towards its old size while it settles.
        marks.reshape(there, going);
        Bend back = undone(there);
        LineSnapping returning = new LineSnapping(
                goal,
                web,
                hints.stream().map(Hint::reversed).toList(),
                allowed(hints).reversed());
        marks.reversed().reshape(back, returning);
        returning.finish(back);
        marks.reversed().reshape(back, returning);
        List<PathPlan> both = List.of(
                new PathPlan(original, there, going.fate(there)),
                new PathPlan(goal, back.moved(zoom.inverse()), returning.fate(back)));
        return forwards ? both : both.reversed();
    }

    private List<Hint> own(List<Hint> given) {
        return given.stream()
                .map(hint -> forwards ? hint : hint.reversed())
                .map(hint -> new Hint(zoom.apply(hint.from()), hint.to()))
                .toList();
    }

    private Bend pour(List<Hint> hints) {
        return SinkhornTransport.of(
                web.patches().coarse(),
                goal.patches().coarse(),
                (web.extentPx() + goal.extentPx()) / 2,
                hints,
                ofPatches(hints));
    }

    /** The animator's word counts for more than the paint. */
    private AllowedMatches allowed(List<Hint> hints) {
        return hints.stream()
                        .allMatch(hint -> allowed.joins(
                                web.fine().rest().nearest(hint.from()),
                                goal.fine().rest().nearest(hint.to())))
                ? allowed
                : AllowedMatches.ANY;
    }

    private AllowedMatches ofPatches(List<Hint> hints) {
        AllowedMatches ofKnots = allowed(hints);
        return (mine, theirs) ->
                ofKnots.joins(web.patches().centres()[mine], goal.patches().centres()[theirs]);
    }

    /** An attempt that starts from some ways that this drawing's places are expected to go. */
    SheetMatch following(List<Hint> ways) {
        SpringNet net = web.patches().coarse();
        Bend guess = net.rest().copy();
        Pulls pulls = new Pulls(net.size());
        for (Hint way : ways) {
            int patch = net.rest().nearest(way.from());
            pulls.add(patch, net.rest().at(patch).plus(way.to().minus(way.from())), 1);
        }
        ElasticNet elastic = new ElasticNet(net, web.extentPx() / 30);
        for (int pass = 0; pass < 6; pass++) {
            elastic.relax(guess, pulls, 20);
        }
        return attempt(
                SinkhornTransport.from(
                        guess,
                        net,
                        goal.patches().coarse(),
                        (web.extentPx() + goal.extentPx()) / 2,
                        ofPatches(List.of())),
                List.of());
    }

    /** How far a drawing that is laid so lies from where some momentum would take it, as a share of its extent. */
    double surprise(Bend there, Momentum momentum) {
        Momentum own = forwards ? momentum : momentum.reversed();
        Bend rest = original.fine().rest();
        return DoubleStream.concat(
                                own.ofFirst().stream().mapToDouble(way -> surprisePx(way, rest, there)),
                                own.ofLast().stream().mapToDouble(way -> surprisePx(way, there, rest)))
                        .average()
                        .orElse(0)
                / web.extentPx();
    }

    private static double surprisePx(Hint way, Bend from, Bend to) {
        int knot = from.nearest(way.from());
        Point move = to.at(knot).minus(from.at(knot));
        return Momentum.surprisePx(move, way.to().minus(way.from()), move.length());
    }

    private SheetMatch attempt(Bend coarse, List<Hint> hints) {
        LineSnapping snapping = new LineSnapping(web, goal, hints, allowed(hints));
        Bend bend = web.patches().spread(web.fine(), coarse);
        snapping.approach(bend);
        double strain = snapping.strain(bend);
        boolean reshaped = marks.reshape(bend, snapping);
        double doubt = snapping.misfit(bend) + DOUBT_OF_STRAIN * strain;
        return new SheetMatch(this, coarse, bend, doubt + (zoom.onlyShifts() ? 0 : DOUBT_OF_ZOOM), reshaped);
    }

    private Bend undone(Bend there) {
        SpringNet net = goal.fine();
        NearestKnot landed = new NearestKnot(web.fine(), there, 0.03 * goal.extentPx());
        NearestKnot waiting = new NearestKnot(net, net.rest(), 0.03 * goal.extentPx());
        Bend back = new Bend(net.size());
        Pulls pulls = new Pulls(net.size());
        for (int knot = 0; knot < net.size(); knot++) {
            int answer = landed.answer(waiting, knot, AllowedMatches.ANY);
            int guide = answer < 0 ? there.nearest(net.rest().at(knot)) : answer;
            Point offset = Bend.turned(net.rest().at(knot).minus(there.at(guide)), -there.turn()[guide]);
            back.put(knot, web.fine().rest().at(guide).plus(offset), -there.turn()[guide]);
            pulls.add(knot, back.at(knot), answer < 0 ? 0.002 : 0.2);
        }
        ElasticNet elastic = new ElasticNet(net, goal.stepPx());
        for (int pass = 0; pass < 4; pass++) {
            elastic.relax(back, pulls, 12);
        }
        return back;
    }
}
