package org.pegbar.assist.inbetween.parts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.inbetween.paths.Momentum;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.cel.Point;

/** The placings that are worth trying for each part: on the other drawing's parts, or hanging from a neighbour. */
final class CandidatePlacements {
    private static final int PARTNERS = 12;
    private static final int KEPT = 24;
    /** Poses nearer than this share of the extent are one. */
    private static final double LIKENESS = 0.015;

    private static final double[] SWINGS = {-1.4, -0.9, -0.55, -0.25, 0.25, 0.55, 0.9, 1.4};

    private final PartedDrawing parted;
    private final PartedDrawing goal;
    private final PosePriors priors;
    private final double extentPx;
    private final PoseCost appraisal;
    private final List<ClosestPointFit> fittings;
    private final Map<Integer, List<PartPlacement>> searched = new ConcurrentHashMap<>();

    CandidatePlacements(
            PartedDrawing parted, PartedDrawing goal, PosePriors priors, Optional<Bend> guess, Momentum momentum) {
        this.parted = parted;
        this.goal = goal;
        this.priors = priors;
        extentPx = (parted.web().extentPx() + goal.web().extentPx()) / 2;
        appraisal = new PoseCost(
                parted,
                goal,
                priors.unseen(),
                new MoveCost(parted, goal, priors.moves(), guess, momentum, extentPx),
                extentPx);
        fittings = parted.parts().stream()
                .map(part -> new ClosestPointFit(part, extentPx))
                .toList();
    }

    PartedDrawing parted() {
        return parted;
    }

    PartedDrawing goal() {
        return goal;
    }

    PosePriors priors() {
        return priors;
    }

    double extentPx() {
        return extentPx;
    }

    boolean isJoint(PartContact contact) {
        return priors.readsJoints() && contact.joint().isLikely();
    }

    /** The best placings of a part by itself. */
    List<PartPlacement> alone(int number) {
        return searched.computeIfAbsent(number, _ -> {
            OutlinedPart part = parted.parts().get(number);
            PartPose still = new PartPose(part, part.centre(), 0, 0);
            Stream<PartPose> fitted = goal.parts().stream()
                    .sorted(Comparator.comparingDouble(other -> unlikeness(part, other)))
                    .limit(PARTNERS)
                    .flatMap(other -> fittings.get(number).on(other).stream());
            return best(Stream.concat(Stream.of(still, fittings.get(number).near(still, goal.dashes())), fitted), KEPT);
        });
    }

    /** The best placings of a part that stays joined to a neighbour in some pose. */
    List<PartPlacement> hanging(int number, PartContact contact, PartPose neighbour) {
        OutlinedPart part = parted.parts().get(number);
        Point middle = contact.middle();
        Point pivot = pivot(part, contact);
        PartPose carried = PartPose.pinned(part, middle, neighbour.apply(middle), neighbour.turn(), 0);
        PartPlacement swung = best(
                        Arrays.stream(SWINGS)
                                .mapToObj(swing -> PartPose.pinned(
                                        part, pivot, neighbour.apply(pivot), neighbour.turn() + swing, 0)),
                        1)
                .getFirst();
        ClosestPointFit fitting = fittings.get(number);
        return List.of(
                appraisal.of(carried),
                swung,
                appraisal.of(fitting.near(carried, goal.dashes())),
                appraisal.of(fitting.near(swung.pose, goal.dashes())));
    }

    private Point pivot(OutlinedPart part, PartContact contact) {
        if (isJoint(contact)) {
            return contact.joint().centre();
        }
        boolean goesBehind = priors.contacts().hiddenHinges()
                && part.number() == contact.back()
                && contact.allHinges().size() > contact.hinges().size();
        return goesBehind ? contact.allHinges().getLast() : part.endNear(contact.middle());
    }

    /** The best placings of a part that obey a hint. */
    List<PartPlacement> obeying(int number, Hint hint) {
        OutlinedPart part = parted.parts().get(number);
        return best(
                IntStream.rangeClosed(-9, 9)
                        .mapToObj(step -> PartPose.pinned(part, hint.from(), hint.to(), step * Math.PI / 12, 0))
                        .flatMap(pose -> Stream.of(pose, fittings.get(number).near(pose, goal.dashes()))),
                KEPT / 2);
    }

    /** The placing that takes a part back to one of the other drawing's that was posed on it. */
    PartPlacement undoing(int number, PartPose pose) {
        OutlinedPart part = parted.parts().get(number);
        double parallel = Bend.turned(pose.part().axis(), pose.turn()).dot(part.axis());
        PartPose start = PartPose.pinned(
                part, pose.place(), pose.part().centre(), -pose.turn(), -pose.stretchPx() * parallel * parallel);
        return appraisal.of(
                fittings.get(number).from(start, pose.part().dashes().toArray(PartSegment[]::new)));
    }

    private List<PartPlacement> best(Stream<PartPose> poses, int most) {
        List<PartPlacement> best = new ArrayList<>();
        for (PartPlacement placing : poses.map(appraisal::of)
                .sorted(Comparator.comparingDouble(placing -> placing.atBest))
                .toList()) {
            if (best.size() < most
                    && best.stream().allMatch(other -> other.pose.distanceTo(placing.pose) > LIKENESS * extentPx)) {
                best.add(placing);
            }
        }
        return best;
    }

    private double unlikeness(OutlinedPart part, OutlinedPart other) {
        return Math.abs(Math.log(part.halfWidthPx() / other.halfWidthPx()))
                + 0.5 * Math.abs(Math.log(part.halfLengthPx() / other.halfLengthPx()))
                + 3 * part.centre().distanceTo(other.centre()) / extentPx;
    }
}
