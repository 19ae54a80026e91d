package org.pegbar.assist.inbetween.parts;

import java.util.List;
import java.util.Optional;
import org.pegbar.assist.inbetween.paths.Momentum;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.cel.Point;

/** How unlikely a part's move is in itself, whatever lines it comes to lie on. */
final class MoveCost {

    private static final double COST_OF_DISSENT = 0.12;

    /** The distance from the guess, as a share of the extent, beyond which a line has simply gone somewhere else. */
    private static final double ELSEWHERE = 0.08;

    private final PosePriors.Moves priors;
    private final Optional<Bend> guess;
    private final double extentPx;
    private final Point drift;
    private final List<Optional<Point>> leaving;
    private final List<Optional<Point>> returning;

    /** {@code guess} is where another method puts the knots of the uncut web. */
    MoveCost(
            PartedDrawing parted,
            PartedDrawing goal,
            PosePriors.Moves priors,
            Optional<Bend> guess,
            Momentum momentum,
            double extentPx) {
        this.priors = priors;
        this.guess = guess;
        this.extentPx = extentPx;
        drift = goal.web().fine().centre().minus(parted.web().fine().centre());
        leaving = parted.steps(momentum.ofFirst());
        returning = goal.steps(momentum.ofLast());
    }

    /**
     * In pixels of line.
     *
     * @param met the other drawing's part that it becomes, or -1
     */
    double of(PartPose pose, int met, boolean changesPaint) {
        OutlinedPart part = pose.part();
        double travel = surprisePx(pose, met) / extentPx;
        // A round part turns cheaply, and so goes with the one that holds it.
        double turning = priors.turning()
                * (1 - pose.cos())
                * Math.min(1, 2 * (1 - part.halfWidthPx() / part.halfLengthPx()) + 0.2);
        double stretching = priors.stretch() * Math.abs(Math.log1p(pose.stretchPx() / part.halfLengthPx()));
        return guess.map(bend -> COST_OF_DISSENT * dissentPx(pose, bend)).orElse(0.0)
                + part.inkPx()
                        * (priors.travel() * travel
                                + priors.leap() * travel * travel
                                + turning
                                + stretching
                                + (changesPaint ? priors.otherPaint() : 0));
    }

    /** How far it is from where the neighbouring keys lead one to expect it, or else from keeping still or with the rest. */
    private double surprisePx(PartPose pose, int met) {
        Point move = pose.place().minus(pose.part().centre());
        Optional<Point> before = leaving.get(pose.part().number());
        Optional<Point> after = met < 0 ? before : returning.get(met).map(step -> step.times(-1));
        double plainPx = Math.min(move.length(), move.distanceTo(drift));
        return before.or(() -> after)
                .map(step -> Momentum.surprisePx(move, step.towards(after.orElse(step), 0.5), plainPx))
                .orElse(plainPx);
    }

    private double dissentPx(PartPose pose, Bend guessed) {
        double sum = 0;
        for (PartSegment dash : pose.part().dashes()) {
            sum += dash.lengthPx()
                    * Math.min(
                            1,
                            guessed.at(dash.piece().from()).distanceTo(pose.apply(dash.middle()))
                                    / (ELSEWHERE * extentPx));
        }
        return sum;
    }
}
