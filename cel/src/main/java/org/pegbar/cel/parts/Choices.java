package org.pegbar.cel.parts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.cel.Point;
import org.pegbar.cel.web.Bend;
import org.pegbar.cel.web.Hint;

/** The placings that are worth trying for each part: on the other drawing's parts, or hanging from a neighbour. */
final class Choices {
    private static final int PARTNERS = 12;
    private static final int KEPT = 24;
    /** Poses nearer than this share of the extent are one. */
    private static final double LIKENESS = 0.015;

    private static final double[] SWINGS = {-1.4, -0.9, -0.55, -0.25, 0.25, 0.55, 0.9, 1.4};

    private final Marionette marionette;
    private final Marionette goal;
    private final double extentPx;
    private final Appraisal appraisal;
    private final List<Fitting> fittings;
    private final Map<Integer, List<Placing>> scouted = new ConcurrentHashMap<>();

    /** {@code guess} is where another method puts the knots of the uncut web. */
    Choices(Marionette marionette, Marionette goal, Bend guess) {
        this.marionette = marionette;
        this.goal = goal;
        extentPx = (marionette.web().extentPx() + goal.web().extentPx()) / 2;
        appraisal = new Appraisal(marionette, goal, guess, extentPx);
        fittings = marionette.parts().stream()
                .map(part -> new Fitting(part, extentPx))
                .toList();
    }

    Marionette marionette() {
        return marionette;
    }

    Marionette goal() {
        return goal;
    }

    double extentPx() {
        return extentPx;
    }

    /** The best placings of a part by itself. */
    List<Placing> alone(int number) {
        return scouted.computeIfAbsent(number, _ -> {
            Part part = marionette.parts().get(number);
            Pose still = new Pose(part, part.centre(), 0, 0);
            Stream<Pose> fitted = goal.parts().stream()
                    .sorted(Comparator.comparingDouble(other -> unlikeness(part, other)))
                    .limit(PARTNERS)
                    .flatMap(other -> fittings.get(number).on(other).stream());
            return best(Stream.concat(Stream.of(still, fittings.get(number).near(still, goal.dashes())), fitted), KEPT);
        });
    }

    /** The best placings of a part that stays joined to a neighbour in some pose. */
    List<Placing> hanging(int number, Contact contact, Pose neighbour) {
        Part part = marionette.parts().get(number);
        Point middle = contact.middle();
        Point pivot = part.endNear(middle);
        Pose carried = Pose.pinned(part, middle, neighbour.apply(middle), neighbour.turn(), 0);
        Placing swung = best(
                        Arrays.stream(SWINGS)
                                .mapToObj(swing ->
                                        Pose.pinned(part, pivot, neighbour.apply(pivot), neighbour.turn() + swing, 0)),
                        1)
                .getFirst();
        Fitting fitting = fittings.get(number);
        return List.of(
                appraisal.of(carried),
                swung,
                appraisal.of(fitting.near(carried, goal.dashes())),
                appraisal.of(fitting.near(swung.pose, goal.dashes())));
    }

    /** The best placings of a part that obey a hint. */
    List<Placing> obeying(int number, Hint hint) {
        Part part = marionette.parts().get(number);
        return best(
                IntStream.rangeClosed(-9, 9)
                        .mapToObj(step -> Pose.pinned(part, hint.from(), hint.to(), step * Math.PI / 12, 0))
                        .flatMap(pose -> Stream.of(pose, fittings.get(number).near(pose, goal.dashes()))),
                KEPT / 2);
    }

    /** The placing that takes a part back to one of the other drawing's that was posed on it. */
    Placing undoing(int number, Pose pose) {
        Part part = marionette.parts().get(number);
        double parallel = Bend.turned(pose.part().axis(), pose.turn()).dot(part.axis());
        Pose start = Pose.pinned(
                part, pose.place(), pose.part().centre(), -pose.turn(), -pose.stretchPx() * parallel * parallel);
        return appraisal.of(
                fittings.get(number).from(start, pose.part().dashes().toArray(Dash[]::new)));
    }

    private List<Placing> best(Stream<Pose> poses, int most) {
        List<Placing> best = new ArrayList<>();
        for (Placing placing : poses.map(appraisal::of)
                .sorted(Comparator.comparingDouble(placing -> placing.atBest))
                .toList()) {
            if (best.size() < most
                    && best.stream().allMatch(other -> other.pose.distanceTo(placing.pose) > LIKENESS * extentPx)) {
                best.add(placing);
            }
        }
        return best;
    }

    private double unlikeness(Part part, Part other) {
        return Math.abs(Math.log(part.halfWidthPx() / other.halfWidthPx()))
                + 0.5 * Math.abs(Math.log(part.halfLengthPx() / other.halfLengthPx()))
                + 3 * part.centre().distanceTo(other.centre()) / extentPx;
    }
}
