package org.pegbar.timing.check;

import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.pegbar.timing.chart.Drag;

/** Judges the spacing within one flight, and says what course and pull it shows. */
final class Air {
    private static final double SLOWEST_DRAG_BEATS = 1.2;
    private static final double DRAG_STEP = 1.1;
    private static final double DRAG_COST = 5;

    /** What a perfect fit with drag would cost. Trying every drag is slow, and cannot beat a cheaper parabola. */
    private static final double CHEAPEST_DRAG = DRAG_COST + 2 * Fit.TERM_COST;

    private static final double LOWEST_HOP = 2.5;

    /** The part of its height by which a flight may smoothly leave the Odd Rule; falling à la Chai leaves it by 1/16. */
    private static final double UNNOTICED_SAG = 0.065;

    /** The same, upwards: a little extra hang is the custom, and halving has far more. */
    private static final double UNNOTICED_HANG = 0.1;

    private static final double OWN_PULL_COST = 4;

    /** How a flight turned out to be spaced. */
    enum Rule {
        ODD,
        HALVING,
        DRAG,
        /** Smooth, and no farther from the Odd Rule than nobody notices. */
        STYLED,
        /** Too few drawings, or too low, to tell. */
        UNKNOWN,
        BROKEN
    }

    /**
     * @param course the right course, which for a broken flight is not the drawn one
     * @param pull in pixels a frame squared
     */
    record Reading(Flight flight, Rule rule, Trajectory course, List<Spot> strays, double pull) {
        boolean clean() {
            return rule != Rule.BROKEN && strays.isEmpty();
        }
    }

    private final Flight flight;
    private final Run run;
    private final Eye eye;

    /** The course by the Odd Rule through the flight's ends and its top. */
    private final Trajectory plain;

    private final double plainPull;

    Air(Flight flight, Eye eye) {
        this.flight = flight;
        this.run = flight.run();
        this.eye = eye;
        double topY = flight.topY(eye);
        plain = flight.over(topY);
        plainPull = flight.pullOver(topY);
    }

    /**
     * @param shared the pull that the other flights of the same bounce show
     * @param fromRest whether the first spot must be an apex
     */
    Reading read(Optional<Double> shared, boolean fromRest) {
        if (isTooSlight()) {
            return plainly(Rule.UNKNOWN);
        }
        if (isEven()) {
            return plainly(Rule.BROKEN);
        }
        Optional<Fit> odd = byOddRule(shared, fromRest);
        boolean clean = odd.filter(Fit::clean).isPresent();
        if (!clean && isHalved()) {
            return plainly(Rule.HALVING);
        }
        Optional<Fit> dragged = shared.isPresent()
                        || odd.filter(fit -> fit.cost() < CHEAPEST_DRAG).isPresent()
                ? Optional.empty()
                : dragged();
        if (dragged.isPresent() && beats(dragged.get(), odd)) {
            return fitted(Rule.DRAG, dragged.get());
        }
        if (!clean && isSmoother(odd)) {
            // No one drawing is to blame for a smooth curve of the wrong shape.
            return plainly(isUnnoticed() ? Rule.STYLED : Rule.BROKEN);
        }
        return odd.map(fit -> fitted(Rule.ODD, fit)).orElseGet(() -> plainly(Rule.BROKEN));
    }

    private Reading plainly(Rule rule) {
        return new Reading(flight, rule, plain, List.of(), plainPull);
    }

    private Reading fitted(Rule rule, Fit fit) {
        return new Reading(
                flight,
                rule,
                fit.course(),
                fit.strays(),
                fit.course().pull(run.first().time()));
    }

    private static boolean beats(Fit fit, Optional<Fit> rival) {
        return rival.filter(other -> other.cost() < fit.cost()).isEmpty();
    }

    /** A hop needs two more drawings than a fall, since its contacts may be off its course. */
    private boolean isTooSlight() {
        boolean hop = flight.launched() && flight.lands();
        return run.size() < (hop ? 5 : 3) || (hop && flight.height() < LOWEST_HOP * eye.tolerance());
    }

    /** The best parabola that could be this flight, under a pull of its own or the shared one. */
    private Optional<Fit> byOddRule(Optional<Double> shared, boolean fromRest) {
        Fit own = flight.fit(eye).costing(shared.isPresent() ? OWN_PULL_COST : 0);
        return Stream.concat(
                        Stream.of(own), shared.map(pull -> flight.fit(CurveFamily.pulled(pull, run), eye)).stream())
                .filter(fit -> fit.sound() && flight.reachesContacts(fit.course(), eye))
                .filter(fit -> falls(fit.course(), shared.orElse(0.0)) && (!fromRest || startsAtApex(fit.course())))
                .min(Fit.bestFirst());
    }

    /** Whether a course is pulled down plainly enough, or else is too short for the expected pull to show. */
    private boolean falls(Trajectory course, double expected) {
        // How far a parabola stands off its chord, for each unit of pull.
        double bulge = run.frames() * run.frames() / 8;
        double pull = course.pull(run.first().time());
        double least = Math.min(plainPull * bulge / 4, eye.tolerance());
        return pull * bulge > least || (expected > 0 && Math.abs(pull - expected) * bulge < eye.tolerance());
    }

    private boolean startsAtApex(Trajectory course) {
        double start = run.first().time();
        double speed = Math.max(0, course.sinking(start));
        double fallenBefore = speed * speed / (2 * course.pull(start));
        return fallenBefore < Math.min(1.5 * eye.tolerance(), flight.height() / 25);
    }

    /** Whether a curve with more freedom than a parabola passes through every drawing, and does better than it. */
    private boolean isSmoother(Optional<Fit> odd) {
        int degree = flight.isArc(eye) ? 4 : 3;
        Fit smooth = Fit.of(run.spots(), CurveFamily.polynomial(3, run), CurveFamily.polynomial(degree, run), eye);
        return run.size() > degree + 3 && smooth.clean() && beats(smooth, odd);
    }

    /** Whether an arc goes up and down at a steady speed, which a parabola with a stray at its top can pass for. */
    private boolean isEven() {
        double offOddRule = plain.worstMissInHeight(run);
        return flight.isArc(eye)
                && offOddRule > eye.tolerance()
                && flight.legs().stream().allMatch(leg -> flight.isEven(leg, offOddRule / 3, eye));
    }

    private boolean isUnnoticed() {
        return isSteadySideways()
                && run.spots().stream()
                        .mapToDouble(spot -> (spot.y() - plain.y(spot.time())) / flight.height())
                        .allMatch(low -> low <= UNNOTICED_SAG && low >= -UNNOTICED_HANG);
    }

    boolean isSteadySideways() {
        Trajectory steady = Trajectory.between(run, time -> time);
        return run.spots().stream()
                .allMatch(spot -> Math.abs(spot.x() - steady.x(spot.time())) <= Eye.LENIENCE * eye.tolerance());
    }

    private boolean isHalved() {
        return isSteadySideways()
                && !flight.isLopsided(eye)
                && flight.legs().stream().allMatch(leg -> Halving.spaces(leg, eye));
    }

    /** A lone fall that slows out of its apex and then levels out, as a light thing does in air. */
    private Optional<Fit> dragged() {
        if (flight.launched()
                || run.size() < 6
                || flight.rise() > eye.tolerance()
                || run.step(1) > run.step(run.size() - 2) / 2) {
            return Optional.empty();
        }
        double start = run.first().time();
        return DoubleStream.iterate(
                        SLOWEST_DRAG_BEATS * eye.beat(), lag -> lag < 2 * run.frames(), lag -> lag * DRAG_STEP)
                .mapToObj(lag -> flight.fit(CurveFamily.like(time -> Drag.fallen(Math.abs(time - start) / lag)), eye))
                .min(Fit.bestFirst())
                .filter(Fit::clean)
                .map(fit -> fit.costing(DRAG_COST));
    }
}
