package org.pegbar.assist.inbetween.match;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.assist.inbetween.web.KnotSpring;
import org.pegbar.assist.inbetween.web.LineWeb;
import org.pegbar.assist.lines.ChamferTable;
import org.pegbar.assist.region.DisjointSets;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;

/**
 * A round form that turns in depth, so that the marks on it slide across it together, crowd towards its edge and go
 * round the back. No sheet or stiff part can do that: it would leave one eye where it is, and take it for the other.
 *
 * @param carry takes the form's outline from the first drawing to the last
 * @param yaw and {@code pitch}, in radians
 */
record HeadTurn(RoundForm form, Affine carry, double yaw, double pitch) {
    private static final double STEP = Math.toRadians(5);
    private static final int YAWS = 14;
    private static final int PITCHES = 3;

    /** A sheet follows a smaller turn by itself. */
    private static final double LEAST_TURN = Math.toRadians(14);

    private static final int LEAST_KNOTS = 12;

    /** Fewer separate marks are more likely the outline of something that passes in front. */
    private static final int LEAST_MARKS = 3;

    /** As shares of the form's width: the band that is its outline, and a cell of the table of fits. */
    private static final double RIM = 0.035;

    private static final double CELL = 0.02;

    /** Misfits run from 0 to 1. A mark that has gone round the back counts as a poor fit. */
    private static final double MISFIT_OUT_OF_SIGHT = 0.6;

    private static final double MOST_MISFIT = 0.45;

    /** How much better the marks must fit turned than carried along as they are. */
    private static final double LEAST_GAIN = 0.15;

    /** The turns between two drawings whose outlines have been matched. One form does not turn within another. */
    static List<HeadTurn> allOf(List<RoundForm> forms, PathPlan forth, LineWeb goal) {
        List<HeadTurn> turns = new ArrayList<>();
        for (RoundForm form : forms) {
            if (turns.stream().allMatch(turn -> turn.form.insetPx(form.box().centre()) < 0)) {
                carry(form, forth)
                        .flatMap(carry -> new HeadTurn(form, carry, 0, 0).best(forth.web(), goal))
                        .ifPresent(turns::add);
            }
        }
        return turns;
    }

    /** The move, turn and change of size that best fit the outline's, by Procrustes's method. */
    private static Optional<Affine> carry(RoundForm form, PathPlan forth) {
        Bend rest = forth.web().fine().rest();
        int[] rim = IntStream.range(0, rest.size())
                .filter(knot -> isRim(form, rest.at(knot)))
                .toArray();
        return Optional.of(rim)
                .filter(_ -> rim.length >= LEAST_KNOTS)
                .map(_ -> Distortion.similarity(rim, rest, forth.end()))
                .filter(carry -> carry.magnification() > 0.3);
    }

    private Optional<HeadTurn> best(LineWeb web, LineWeb goal) {
        Marks mine = marks(web, true);
        Marks theirs = marks(goal, false);
        if (!mine.areFeatures() || !theirs.areFeatures()) {
            return Optional.empty();
        }
        HeadTurn best = this;
        double still = misfit(mine, theirs);
        double least = still;
        for (int across = -YAWS; across <= YAWS; across++) {
            for (int down = -PITCHES; down <= PITCHES; down++) {
                HeadTurn tried = new HeadTurn(form, carry, across * STEP, 2 * down * STEP);
                double misfit = tried.misfit(mine, theirs);
                if (misfit < least) {
                    best = tried;
                    least = misfit;
                }
            }
        }
        return least < Math.min(MOST_MISFIT, still - LEAST_GAIN) && Math.hypot(best.yaw, best.pitch) > LEAST_TURN
                ? Optional.of(best)
                : Optional.empty();
    }

    /** One drawing's pieces of line within the form, in the first drawing's place, and how well others fit them. */
    private record Marks(List<List<Point>> pieces, long count, ChamferTable table) {
        boolean areFeatures() {
            return pieces.size() >= LEAST_KNOTS && count >= LEAST_MARKS;
        }
    }

    private Marks marks(LineWeb web, boolean first) {
        Bend places = places(web, first);
        BitSet knots = knots(web, places);
        DisjointSets joined = new DisjointSets(places.size());
        List<List<Point>> pieces = new ArrayList<>();
        for (KnotSpring line : web.lines()) {
            if (knots.get(line.from()) && knots.get(line.to())) {
                joined.join(line.from(), line.to());
                pieces.add(List.of(places.at(line.from()), places.at(line.to())));
            }
        }
        return new Marks(
                pieces,
                knots.stream().map(joined::first).distinct().count(),
                new ChamferTable(pieces, form.box(), CELL * form.widthPx()));
    }

    private Bend places(LineWeb web, boolean first) {
        return web.fine().rest().moved(first ? Affine.IDENTITY : carry.inverse());
    }

    /** Those that are only on strokes within the form. A stroke is taken whole, or it would be torn at the outline. */
    private BitSet knots(LineWeb web, Bend places) {
        double rimPx = RIM * form.widthPx();
        BitSet within = new BitSet();
        BitSet without = new BitSet();
        for (List<KnotSpring> stroke : web.runs()) {
            int[] knots = stroke.stream()
                    .flatMapToInt(line -> IntStream.of(line.from(), line.to()))
                    .toArray();
            var insets = Arrays.stream(knots)
                    .mapToDouble(knot -> form.insetPx(places.at(knot)))
                    .summaryStatistics();
            Arrays.stream(knots)
                    .forEach((insets.getAverage() > 0.7 * rimPx && insets.getMin() > -rimPx ? within : without)::set);
        }
        within.andNot(without);
        return within;
    }

    private boolean isMark(Point place) {
        return form.insetPx(place) > RIM * form.widthPx();
    }

    private double misfit(Marks mine, Marks theirs) {
        return (misfit(mine, this::turned, theirs) + misfit(theirs, this::unturned, mine)) / 2;
    }

    private double misfit(Marks marks, UnaryOperator<Point> move, Marks others) {
        double sum = 0;
        for (List<Point> piece : marks.pieces()) {
            Point from = move.apply(piece.getFirst());
            Point along = move.apply(piece.getLast()).minus(from);
            sum += isMark(from)
                    ? others.table()
                            .misfit(from.x(), from.y(), ChamferTable.direction(Math.atan2(along.y(), along.x())))
                    : MISFIT_OUT_OF_SIGHT;
        }
        return sum / marks.pieces().size();
    }

    private Point turned(Point place) {
        return form.pitched(form.yawed(place, yaw), pitch);
    }

    private Point unturned(Point place) {
        return form.yawed(form.pitched(place, -pitch), -yaw);
    }

    /** Whether a hint leaves it standing: one that starts on the form must end about where the turn takes it. */
    boolean agreesWith(Hint hint) {
        return !isMark(hint.from()) || carry.apply(turned(hint.from())).distanceTo(hint.to()) < 0.15 * form.widthPx();
    }

    /**
     * Puts the form's knots in the first drawing, or in the last, where they go in the other. Its outline is put back
     * too, since marks that were wrongly matched will have dented it.
     *
     * @param marks and {@code rim} are told which knots they are
     */
    void lay(LineWeb web, boolean first, Bend end, BitSet marks, BitSet rim) {
        Bend places = places(web, first);
        double roll = Math.atan2(carry.yx(), carry.xx());
        BitSet own = knots(web, places);
        for (int knot = 0; knot < places.size(); knot++) {
            Point place = places.at(knot);
            if (own.get(knot)) {
                end.put(knot, first ? carry.apply(turned(place)) : unturned(place), first ? roll : -roll);
                marks.set(knot);
            } else if (isRim(form, place)) {
                end.put(knot, first ? carry.apply(place) : place, first ? roll : -roll);
                rim.set(knot);
            }
        }
    }

    private static boolean isRim(RoundForm form, Point place) {
        double rimPx = RIM * form.widthPx();
        return Math.abs(form.insetPx(place)) < rimPx
                && form.box().grown((int) rimPx).contains((int) place.x(), (int) place.y());
    }
}
