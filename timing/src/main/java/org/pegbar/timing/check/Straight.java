package org.pegbar.timing.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import org.pegbar.timing.Ease;
import org.pegbar.timing.Median;

/** Judges a run along a straight line: uniform, sliding to a stop, speeding up, or eased. */
final class Straight {
    private static final int FEWEST = 4;
    private static final int FEWEST_IN_A_PART = 5;
    private static final double EASE_COST = 6;
    private static final double MOST_LEAN = 0.15;
    private static final double AT_REST_OF_MEAN_SPEED = 0.4;

    /** By the Odd Rule, a slide is this share of its way ahead of uniform motion at half time. */
    private static final double LEAD_OF_A_SLIDE = 0.25;

    private final Run run;
    private final Eye eye;
    private final double towardsX;
    private final double towardsY;

    /** One reading of the run. */
    record Reading(Motion motion, Fit fit, boolean halving) {}

    Straight(Run run, Eye eye) {
        this.run = run;
        this.eye = eye;
        Spot farthest = Collections.max(run.spots(), Comparator.comparingDouble(run.first()::distanceTo));
        Spot end = run.first().distanceTo(run.last()) > run.extent() / 2 ? run.last() : farthest;
        double length = Math.max(1e-9, run.first().distanceTo(end));
        towardsX = (end.x() - run.first().x()) / length;
        towardsY = (end.y() - run.first().y()) / length;
    }

    /** Whether the path is a straight line, but for a stray drawing or two. */
    boolean isStraight() {
        long aside = run.spots().stream()
                .filter(spot -> Math.abs(aside(spot)) > Eye.LENIENCE * eye.tolerance())
                .count();
        return aside <= run.size() / 6 && Math.abs(Median.of(run.each(this::aside))) < 0.6 * eye.tolerance();
    }

    boolean isUpright() {
        return Math.abs(towardsX) < MOST_LEAN;
    }

    /** Whether it goes down a slope that nobody would take for a level floor drawn freehand. */
    boolean isDownhill() {
        return towardsY > MOST_LEAN;
    }

    boolean isUniform() {
        return legs().size() == 1 && read(Optional.empty()).map(Reading::motion).equals(Optional.of(Motion.UNIFORM));
    }

    /** Whether the path hangs below the line between its ends, as nothing in flight does. */
    boolean sags() {
        return Math.abs(towardsX) > 0.3 && Median.of(run.each(this::aside)) * Math.signum(towardsX) > eye.tolerance();
    }

    /** The parts between the places where the run turns back along its line. */
    List<Run> legs() {
        return run.cutAt(Turns.reversals(run.each(spot -> along(spot.x(), spot.y())), eye.leastMove()));
    }

    /** The line through the run's first spot, as something to swing along. */
    Groove groove() {
        return new Groove(
                this::along,
                way -> run.first().x() + way * towardsX,
                way -> run.first().y() + way * towardsY,
                0);
    }

    private double along(double x, double y) {
        return (x - run.first().x()) * towardsX + (y - run.first().y()) * towardsY;
    }

    private double along(Trajectory course, double time) {
        return along(course.x(time), course.y(time));
    }

    private double aside(Spot spot) {
        return (spot.y() - run.first().y()) * towardsX - (spot.x() - run.first().x()) * towardsY;
    }

    /** The simplest motion that explains the run, of those that the intent allows. */
    Optional<Reading> read(Optional<Motion> intent) {
        List<Reading> readings = new ArrayList<>();
        readings.add(new Reading(Motion.UNIFORM, fit(CurveFamily.polynomial(1, run)), false));
        Fit steady = fit(CurveFamily.polynomial(2, run));
        double lead = lead(steady.course());
        if (Math.abs(lead) > eye.tolerance() / 2 && movesOn(steady.course())) {
            readings.add(new Reading(lead > 0 ? Motion.SLIDE : Motion.RAMP, steady, false));
        }
        Fit eased = fit(CurveFamily.polynomial(3, run)).costing(EASE_COST);
        if (run.size() > FEWEST && movesOn(eased.course()) && touchesRest(eased.course())) {
            readings.add(new Reading(Motion.EASE, eased, false));
        }
        double extent = run.extent();
        for (boolean out : List.of(true, false)) {
            for (DoubleUnaryOperator rule : Halving.rules(run, eye, out)) {
                Trajectory course = Trajectory.between(run, rule);
                Fit halved = fit(CurveFamily.like(time -> along(course, time) / extent))
                        .costing(EASE_COST);
                if (halved.clean()) {
                    readings.add(new Reading(out ? Motion.RAMP : Motion.SLIDE, halved, true));
                }
            }
        }
        return readings.stream()
                .filter(reading -> reading.fit().sound() && intent.orElse(reading.motion()) == reading.motion())
                .min(Comparator.comparing(Reading::fit, Fit.bestFirst()));
    }

    private Fit fit(CurveFamily shape) {
        return Fit.of(run.spots(), shape, shape, eye);
    }

    /** How far ahead of uniform motion a course is at half time. */
    private double lead(Trajectory course) {
        double start = run.first().time();
        double end = run.last().time();
        return along(course, (start + end) / 2) - (along(course, start) + along(course, end)) / 2;
    }

    private boolean movesOn(Trajectory course) {
        double farthest = Double.NEGATIVE_INFINITY;
        for (double gone : run.each(spot -> along(course, spot.time()))) {
            farthest = Math.max(farthest, gone);
            if (gone < farthest - eye.tolerance()) {
                return false;
            }
        }
        return true;
    }

    private boolean touchesRest(Trajectory course) {
        double slowest = Math.min(
                course.speed(run.first().time()), course.speed(run.last().time()));
        return slowest < AT_REST_OF_MEAN_SPEED * run.extent() / run.frames();
    }

    void judge(Optional<Motion> intent, Findings findings) {
        if (run.size() < (intent.isPresent() ? FEWEST - 1 : FEWEST)) {
            findings.unjudged(run);
            return;
        }
        Optional<Reading> reading = read(intent);
        if (reading.isPresent()) {
            report(reading.get(), findings);
        } else if (intent.isEmpty() && findings.trail().filmed()) {
            findings.phase(Motion.FREE, run);
        } else if (intent.isPresent() || !judgeInParts(findings)) {
            respace(intent.orElseGet(this::nearestMotion), findings);
        }
    }

    private void report(Reading reading, Findings findings) {
        Trajectory course = reading.fit().course();
        findings.phase(reading.motion(), run);
        reading.fit().strays().forEach(stray -> findings.misplaced(stray, course));
        run.spots().forEach(spot -> findings.place(spot, course));
        findings.retime(run, spot -> reading.fit().strays().contains(spot) ? due(spot, course) : spot.time());
        if (reading.halving()) {
            findings.note(Halving.NOTE);
        }
    }

    /** Accepts a run that is several right ones in a row, such as setting off, cruising and stopping. */
    private boolean judgeInParts(Findings findings) {
        List<Straight> parts = new ArrayList<>();
        for (int from = 0; from < run.size() - 1; ) {
            int to = endOfCleanPart(from);
            if (to - from + 1 < FEWEST_IN_A_PART && (to < run.size() - 1 || to - from + 1 < FEWEST)) {
                return false;
            }
            parts.add(new Straight(run.part(from, to), eye));
            from = to;
        }
        parts.forEach(part -> part.read(Optional.empty()).ifPresent(reading -> part.report(reading, findings)));
        return true;
    }

    private int endOfCleanPart(int from) {
        int clean = from;
        int unclean = run.size();
        while (unclean - clean > 1) {
            int middle = (clean + unclean) / 2;
            if (new Straight(run.part(from, middle), eye)
                    .read(Optional.empty())
                    .filter(reading -> reading.fit().clean())
                    .isPresent()) {
                clean = middle;
            } else {
                unclean = middle;
            }
        }
        return clean;
    }

    private Motion nearestMotion() {
        double lead = lead(fit(CurveFamily.polynomial(2, run)).course()) / run.extent();
        return Math.abs(lead) < LEAD_OF_A_SLIDE / 2 ? Motion.UNIFORM : lead > 0 ? Motion.SLIDE : Motion.RAMP;
    }

    private void respace(Motion motion, Findings findings) {
        Ease rule = motion == Motion.SLIDE ? Ease.SLOW_IN : motion == Motion.RAMP ? Ease.SLOW_OUT : Ease.EVEN;
        Trajectory right = Trajectory.between(run, rule::progress);
        findings.phase(motion, run);
        findings.respace(run, right, complaint(motion));
        findings.retime(run, spot -> due(spot, right));
    }

    private Complaint complaint(Motion meant) {
        String found = switch (read(Optional.empty()).map(Reading::motion).orElse(Motion.FREE)) {
            case UNIFORM -> "evenly spaced";
            case SLIDE -> "slows down";
            case RAMP -> "speeds up";
            default -> "unevenly spaced";
        };
        return new Complaint(
                found,
                switch (meant) {
                    case SLIDE -> "a slide should slow into its stop, with spacings of 7:5:3:1";
                    case RAMP -> "a roll downhill should speed up, with spacings of 1:3:5:7";
                    default -> "uniform motion should have equal spacings";
                });
    }

    private double due(Spot spot, Trajectory course) {
        return Trajectory.when(
                time -> along(course, time),
                along(spot.x(), spot.y()),
                run.first().time(),
                run.last().time());
    }
}
