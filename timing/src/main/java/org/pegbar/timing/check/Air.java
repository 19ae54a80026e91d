package org.pegbar.timing.check;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.pegbar.timing.Curve;
import org.pegbar.timing.Ease;
import org.pegbar.timing.chart.Drag;

/** Judges the spacing within one flight, and says what course and pull it shows. */
final class Air {
    private static final double SLOWEST_DRAG_BEATS = 1.2;
    private static final double DRAG_STEP = 1.1;
    private static final double DRAG_COST = 5;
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
    record Reading(Flight flight, Rule rule, Course course, List<Spot> strays, double pull) {
        boolean clean() {
            return rule != Rule.BROKEN && strays.isEmpty();
        }
    }

    private final Flight flight;
    private final Run run;
    private final Eye eye;

    Air(Flight flight, Eye eye) {
        this.flight = flight;
        this.run = flight.run();
        this.eye = eye;
    }

    /**
     * @param shared the pull that the other flights of the same bounce show
     * @param fromRest whether the first spot must be an apex
     */
    Reading read(Optional<Double> shared, boolean fromRest) {
        Course plain = flight.over(flight.topY(eye));
        double plainPull = flight.pullOver(flight.topY(eye));
        boolean hop = flight.launched() && flight.lands();
        if (run.size() < (hop ? 5 : 3) || (hop && flight.height() < LOWEST_HOP * eye.tolerance())) {
            return new Reading(flight, Rule.UNKNOWN, plain, List.of(), plainPull);
        }
        if (isEven(plain)) {
            return new Reading(flight, Rule.BROKEN, plain, List.of(), plainPull);
        }
        Optional<Fit> odd = Stream.concat(
                        Stream.of(flight.fit(eye).costing(shared.isPresent() ? OWN_PULL_COST : 0)),
                        shared.map(pull -> flight.fit(Shape.pulled(pull, run), eye)).stream())
                .filter(fit -> fit.sound() && flight.reachesContacts(fit.course(), eye))
                .filter(fit -> falls(fit.course(), shared.orElse(0.0)) && (!fromRest || startsAtApex(fit.course())))
                .min(Fit.bestFirst());
        if (odd.filter(Fit::clean).isEmpty() && isHalved()) {
            return new Reading(flight, Rule.HALVING, plain, List.of(), plainPull);
        }
        Optional<Fit> dragged = shared.isPresent() ? Optional.empty() : dragged();
        if (dragged.isPresent()
                && odd.filter(fit -> fit.cost() < dragged.get().cost()).isEmpty()) {
            Course course = dragged.get().course();
            return new Reading(
                    flight,
                    Rule.DRAG,
                    course,
                    List.of(),
                    course.pull(run.first().time()));
        }
        if (odd.filter(Fit::clean).isEmpty() && isSmoother(odd)) {
            // No one drawing is to blame for a smooth curve of the wrong shape.
            return new Reading(flight, isUnnoticed(plain) ? Rule.STYLED : Rule.BROKEN, plain, List.of(), plainPull);
        }
        return odd.map(fit -> new Reading(
                        flight,
                        Rule.ODD,
                        fit.course(),
                        fit.strays(),
                        fit.course().pull(run.first().time())))
                .orElseGet(() -> new Reading(flight, Rule.BROKEN, plain, List.of(), plainPull));
    }

    /** Whether a course is pulled down plainly enough, or else is too short for the expected pull to show. */
    private boolean falls(Course course, double expected) {
        double bulge = run.frames() * run.frames() / 8;
        double pull = course.pull(run.first().time());
        double plainBulge = flight.pullOver(flight.topY(eye)) * bulge;
        double least = Math.min(plainBulge / 4, eye.tolerance());
        return pull * bulge > least || (expected > 0 && Math.abs(pull - expected) * bulge < eye.tolerance());
    }

    private boolean startsAtApex(Course course) {
        double start = run.first().time();
        double speed = Math.max(0, course.sinking(start));
        double fallenBefore = speed * speed / (2 * course.pull(start));
        return fallenBefore < Math.min(1.5 * eye.tolerance(), flight.height() / 25);
    }

    /** Whether a curve with more freedom than a parabola passes through every drawing, and does better than it. */
    private boolean isSmoother(Optional<Fit> odd) {
        int degree = flight.isArc(eye) ? 4 : 3;
        Fit smooth = Fit.of(run.spots(), Shape.polynomial(3, run), Shape.polynomial(degree, run), eye);
        return run.size() > degree + 3
                && smooth.clean()
                && odd.filter(fit -> fit.cost() < smooth.cost()).isEmpty();
    }

    /** Whether an arc goes up and down at a steady speed, which a parabola with a stray at its top can pass for. */
    private boolean isEven(Course plain) {
        double offOddRule = worstMiss(run, plain);
        return flight.isArc(eye)
                && offOddRule > eye.tolerance()
                && flight.legs().stream()
                        .allMatch(leg -> worstMiss(leg, Course.between(leg, time -> time)) < offOddRule / 3);
    }

    private static double worstMiss(Run part, Course course) {
        return Arrays.stream(part.each(spot -> Math.abs(spot.y() - course.y(spot.time()))))
                .max()
                .orElseThrow();
    }

    private boolean isUnnoticed(Course plain) {
        return isSteadySideways()
                && run.spots().stream()
                        .mapToDouble(spot -> (spot.y() - plain.y(spot.time())) / flight.height())
                        .allMatch(low -> low <= UNNOTICED_SAG && low >= -UNNOTICED_HANG);
    }

    private boolean isSteadySideways() {
        Course steady = Course.between(run, time -> time);
        return run.spots().stream()
                .allMatch(spot -> Math.abs(spot.x() - steady.x(spot.time())) <= 1.3 * eye.tolerance());
    }

    private boolean isHalved() {
        return isSteadySideways() && !isLopsided() && flight.legs().stream().allMatch(leg -> Halving.spaces(leg, eye));
    }

    private boolean isLopsided() {
        double late = flight.top().time() - flight.apexTime(flight.top().y());
        return flight.isArc(eye) && Math.abs(late) > Math.max(0.75 * eye.beat(), 0.08 * run.frames());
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
                .mapToObj(lag -> flight.fit(Shape.like(time -> Drag.fallen(Math.abs(time - start) / lag)), eye))
                .min(Fit.bestFirst())
                .filter(Fit::clean)
                .map(fit -> fit.costing(DRAG_COST));
    }

    /** What is wrong with a broken flight, by the first of the lecture's checks that it fails. */
    String complaint() {
        String noun = flight.noun(eye);
        Run upright = new Run(run.spots().stream()
                .map(spot -> new Spot(spot.index(), spot.time(), 0, spot.y(), spot.foot(), spot.zoom()))
                .toList());
        if (new Air(new Flight(upright, flight.launched(), flight.lands()), eye)
                .read(Optional.empty(), !flight.launched())
                .clean()) {
            return "unsteady: the sideways spacing of this " + noun + " should stay the same from drawing to drawing";
        }
        if (isLopsided()) {
            double rise = flight.top().time() - run.first().time();
            double rightRise = flight.apexTime(flight.top().y()) - run.first().time();
            return "lopsided: this arc goes up in " + Wording.frames(rise) + " and comes down in "
                    + Math.round(run.frames() - rise) + "; it should take " + Math.round(rightRise) + " and "
                    + Math.round(run.frames() - Math.rint(rightRise));
        }
        Run leg = Collections.max(flight.legs(), Comparator.comparingDouble(Run::frames));
        double half = downAtHalfTime(leg);
        String check = "at half time it is " + Wording.percent(half) + " of the way down, and should be a fourth";
        if (new Straight(leg, eye).read(Optional.of(Motion.UNIFORM)).isPresent()) {
            return "evenly spaced: this " + noun + " should go 1:3:5:7 from the top; " + check;
        }
        if (Math.abs(half - 0.25) > 0.06) {
            return (half > 0.25 ? "too little hang" : "too much hang") + " in this " + noun + ": " + check;
        }
        return "unevenly spaced: this " + noun + " should follow the Odd Rule, 1:3:5:7 from the top";
    }

    private static double downAtHalfTime(Run leg) {
        Curve height = new Curve(leg.spots().stream()
                .map(spot -> new Curve.Key((int) spot.time(), spot.y(), Ease.EVEN))
                .toList());
        double top = Math.min(leg.first().y(), leg.last().y());
        return (height.at(leg.first().time() + leg.frames() / 2, top) - top)
                / Math.abs(leg.last().y() - leg.first().y());
    }
}
