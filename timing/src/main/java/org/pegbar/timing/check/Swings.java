package org.pegbar.timing.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.timing.Median;

/**
 * Judges motion to and fro: a pendulum, or a settle. Either slows into each end and out of it as a cosine does, keeps
 * its time from swing to swing, and never swings wider than before.
 */
final class Swings {
    /** The part of a swing by which a drawing may be off; even spacing is off by more than twice this. */
    private static final double OF_A_SWING = 0.045;

    private static final double WHOLE_SWING = 0.85;
    private static final double PENDULUM_TIME_TOLERANCE = 0.25;
    /** Animators shorten the last swings of a settle, and nobody minds. */
    private static final double SETTLE_TIME_TOLERANCE = 0.5;

    private static final double DIES_AWAY = 0.92;
    private static final double DEAD_STOP = 0.6;
    private static final double USUAL_KEEP = 0.6;

    /** An end of a swing, which may come between drawings. */
    private record Turn(int index, double time, double way) {}

    /** From one turn to the next. The first and last may be only part of a swing. */
    private record Swing(Turn from, Turn to) {
        double frames() {
            return to.time() - from.time();
        }

        double travel() {
            return Math.abs(to.way() - from.way());
        }
    }

    private final Run run;
    private final Groove groove;
    private final Findings findings;
    private final Eye eye;
    private final List<Swing> swings = new ArrayList<>();
    private final List<Swing> whole;
    private final double usualFrames;

    private Swings(Run run, Groove groove, Findings findings) {
        this.run = run;
        this.groove = groove;
        this.findings = findings;
        eye = findings.eye();
        Turn from = end(0);
        for (int index : Turns.reversals(run.each(groove::way), eye.tolerance())) {
            if (index > from.index()) {
                swings.add(new Swing(from, turn(index)));
                from = turn(index);
            }
        }
        swings.add(new Swing(from, end(run.size() - 1)));
        usualFrames = swings.size() > 2
                ? Median.of(inner().stream().mapToDouble(Swing::frames).toArray())
                : Math.max(swings.getFirst().frames(), swings.getLast().frames());
        whole = swings.stream()
                .filter(swing -> isInner(swing) || swing.frames() >= WHOLE_SWING * usualFrames)
                .toList();
    }

    /** Judges a stretch if it swings, or is meant to, and says whether it did. */
    static boolean judged(Run stretch, Findings findings) {
        Straight line = new Straight(stretch, findings.eye());
        Optional<Groove> groove = Groove.arc(stretch, findings.eye())
                .or(() -> Optional.of(line.groove()).filter(_ -> line.isStraight()));
        return groove.filter(found -> new Swings(stretch, found, findings).judge(line.isUpright()))
                .isPresent();
    }

    private List<Swing> inner() {
        return swings.stream().filter(this::isInner).toList();
    }

    private boolean isInner(Swing swing) {
        return swing.from().index() > 0 && swing.to().index() < run.size() - 1;
    }

    private Turn end(int index) {
        return new Turn(index, run.get(index).time(), groove.way(run.get(index)));
    }

    /** The vertex of the parabola through a farthest drawing and its neighbours. */
    private Turn turn(int index) {
        Run three = run.part(index - 1, index + 1);
        Regression parabola = new Regression(CurveFamily.polynomial(2, three), three.spots(), groove::way);
        double time = Trajectory.when(
                at -> parabola.at(at + 0.5) - parabola.at(at - 0.5),
                0,
                (three.first().time() + run.get(index).time()) / 2,
                (three.last().time() + run.get(index).time()) / 2);
        return new Turn(index, time, parabola.at(time));
    }

    private boolean judge(boolean upright) {
        Optional<Motion> intent = findings.standard().intent();
        Motion motion = intent.orElse(groove.hangs() ? Motion.PENDULUM : Motion.SETTLE);
        if (intent.isEmpty() && !isPlainly(motion, upright)) {
            return false;
        }
        if (intent.isEmpty()
                && motion == Motion.SETTLE
                && Math.abs(Math.log(keep())) < -Math.log(DIES_AWAY)
                && !comesToRest()) {
            findings.phase(Motion.FREE, run);
            findings.note(
                    "it goes to and fro without dying away; check it as a settle or a pendulum if it is meant to be one");
            return true;
        }
        findings.phase(motion, run);
        double stretch = motion == Motion.PENDULUM && groove.hangs() ? judgePeriod() : 1;
        swings.forEach(swing -> judgeSpacing(swing, motion, stretch));
        judgeRhythm(motion == Motion.PENDULUM ? PENDULUM_TIME_TOLERANCE : SETTLE_TIME_TOLERANCE);
        judgeWidths(motion);
        return true;
    }

    private boolean isPlainly(Motion motion, boolean upright) {
        if (motion == Motion.PENDULUM) {
            return swings.stream()
                                    .filter(swing ->
                                            swing.to().index() > swing.from().index() + 1
                                                    && swing.travel() > eye.leastMove())
                                    .count()
                            > 1
                    || (new Straight(run, eye).sags()
                            && Math.abs(run.first().y() - run.last().y()) < run.range(Spot::y) / 2);
        }
        boolean changes = Math.abs(Math.log(keep())) >= -Math.log(DIES_AWAY);
        // One drawing that is out of place turns back twice as well.
        boolean drawnOut = inner().stream()
                .anyMatch(swing -> swing.to().index() > swing.from().index() + 1);
        return drawnOut && swings.size() > (changes ? 2 : 3) && (!upright || hasNoFloor());
    }

    /** A bounce turns sharply, on one floor. A weight on a spring turns softly, at another depth each time. */
    private boolean hasNoFloor() {
        List<Swing> downwards = inner().stream()
                .flatMap(swing -> Stream.of(swing, swings.get(swings.indexOf(swing) - 1)))
                .distinct()
                .filter(swing -> run.get(swing.to().index()).y()
                        > run.get(swing.from().index()).y())
                .toList();
        if (downwards.isEmpty()) {
            return false;
        }
        Swing widest = Collections.max(downwards, Comparator.comparingDouble(Swing::travel));
        int low = widest.to().index();
        double fastest = IntStream.rangeClosed(widest.from().index() + 1, low)
                .mapToDouble(run::step)
                .max()
                .orElseThrow();
        Run lows = new Run(Turns.peaks(run.each(Spot::y), eye.tolerance()).stream()
                .map(run::get)
                .toList());
        return Math.max(run.step(low), run.step(low + 1)) < 0.75 * fastest
                && Math.min(lows.range(Spot::y), lows.range(Spot::foot)) > 1.5 * eye.tolerance();
    }

    /** The share of its width that a swing usually keeps. */
    private double keep() {
        return whole.size() < 2
                ? 1
                : Median.of(IntStream.range(1, whole.size())
                        .mapToDouble(i ->
                                (whole.get(i).travel() + 1) / (whole.get(i - 1).travel() + 1))
                        .toArray());
    }

    /** Whether it stays still at the end, somewhere between the turns of its last whole swing. */
    private boolean comesToRest() {
        Sighting last = findings.sighting(run.last());
        boolean stays = last.held() > eye.beat() || run.step(run.size() - 1) < eye.tolerance() / 10;
        return stays
                && swings.size() > 2
                && swings.getLast().travel()
                        < 0.75 * swings.get(swings.size() - 2).travel();
    }

    /** Holds the time of a swing to the cord's length, and gives the factor that would put it right. */
    private double judgePeriod() {
        double angle = whole.stream().mapToDouble(Swing::travel).average().orElse(0) / 2 / groove.cord();
        double timeAtUnitPull = Math.PI * Math.sqrt(groove.cord()) * (1 + angle * angle / 16);
        findings.pull(Math.pow(timeAtUnitPull / usualFrames, 2), usualFrames);
        double right = findings.rightPull()
                .map(pull -> timeAtUnitPull / Math.sqrt(pull))
                .orElse(usualFrames);
        if (Math.abs(usualFrames - right) <= Math.max(Bounces.TIME_TOLERANCE * right, 0.55 * eye.beat())) {
            return 1;
        }
        findings.mistimed(run, 0, " for the length of its cord", "swing", usualFrames, right);
        return right / usualFrames;
    }

    private void judgeSpacing(Swing swing, Motion motion, double stretch) {
        Run part = run.part(swing.from().index(), swing.to().index());
        double tolerance = Math.max(eye.tolerance(), OF_A_SWING * swing.travel());
        DoubleUnaryOperator way = Collections.min(
                ways(swing),
                Comparator.comparingDouble(
                        each -> part.mean(spot -> Math.abs(each.applyAsDouble(spot.time()) - groove.way(spot)))));
        Trajectory right = groove.course(way);
        List<Spot> off = part.spots().stream()
                .filter(spot -> right.miss(spot) > tolerance + eye.slack() * right.speed(spot.time()))
                .toList();
        boolean arrives = motion == Motion.SETTLE
                && swings.size() > 2
                && swing.from().index() == 0
                && swing.travel() * keep() > 1.5 * swings.get(1).travel();
        if (off.isEmpty() || arrives) {
            part.spots().stream().filter(_ -> !arrives).forEach(spot -> findings.place(spot, right));
            findings.retime(part, spot -> stretch * spot.time());
            return;
        }
        Trajectory even = groove.course(time -> groove.way(part.first())
                + (groove.way(part.last()) - groove.way(part.first()))
                        * (time - part.first().time())
                        / part.frames());
        boolean evenly = part.mean(even::miss) < part.mean(right::miss);
        if (off.size() == 1 && !evenly) {
            findings.misplaced(off.getFirst(), right);
        } else {
            findings.respace(
                    part,
                    right,
                    new Complaint(
                            evenly ? "evenly spaced" : "unevenly spaced",
                            "this swing should slow into each end, and be fastest in the middle"));
        }
        findings.retime(
                part,
                spot -> stretch
                        * (spot.equals(part.first()) || spot.equals(part.last())
                                ? spot.time()
                                : Trajectory.when(
                                        way,
                                        groove.way(spot),
                                        part.first().time(),
                                        part.last().time())));
    }

    /** The ways in which a swing may be spaced: damped or not, and at either end of the run as part of a longer one. */
    private List<DoubleUnaryOperator> ways(Swing swing) {
        List<DoubleUnaryOperator> ways = new ArrayList<>();
        for (double damping : new double[] {0, -Math.log(keep())}) {
            ways.add(eased(swing.from(), swing.to(), swing.frames(), damping));
            if (swing.to().index() == run.size() - 1) {
                ways.add(eased(swing.from(), swing.to(), usualFrames, damping));
            }
            if (swing.from().index() == 0) {
                ways.add(eased(swing.to(), swing.from(), usualFrames, -damping));
            }
        }
        return ways;
    }

    /** A damped oscillation that is at rest on one turn, forwards or backwards in time, and passes through another. */
    private static DoubleUnaryOperator eased(Turn rest, Turn through, double frames, double damping) {
        DoubleUnaryOperator shape = time -> {
            double phase = Math.abs(time - rest.time()) / frames;
            return 1
                    - Math.exp(-damping * phase)
                            * (Math.cos(Math.PI * phase) + damping / Math.PI * Math.sin(Math.PI * phase));
        };
        double size = (through.way() - rest.way()) / Math.max(1e-6, shape.applyAsDouble(through.time()));
        return time -> rest.way() + size * shape.applyAsDouble(time);
    }

    private void judgeRhythm(double tolerance) {
        for (Swing swing : inner()) {
            if (swing.travel() > eye.leastMove()
                    && Math.abs(swing.frames() - usualFrames) > Math.max(tolerance * usualFrames, 1.2 * eye.beat())) {
                findings.fault(
                        run.get(swing.from().index()),
                        0,
                        new Complaint(
                                "out of rhythm",
                                "this swing takes " + FaultWords.frames(swing.frames()) + " and should take "
                                        + Math.round(usualFrames) + " as the others do, however wide it is"));
            }
        }
    }

    private void judgeWidths(Motion motion) {
        boolean grows = false;
        for (int i = 1; i < whole.size(); i++) {
            double gained = whole.get(i).travel() - whole.get(i - 1).travel();
            if (gained > Math.max(2 * eye.tolerance(), 0.06 * whole.get(i).travel())) {
                grows = true;
                findings.fault(
                        run.get(whole.get(i).from().index()),
                        gained,
                        new Complaint(
                                "gains energy",
                                "this swing is "
                                        + FaultWords.percent(
                                                gained / whole.get(i - 1).travel())
                                        + " wider than the one before, with nothing to push it"));
            }
        }
        if (motion != Motion.SETTLE || grows) {
            return;
        }
        Swing last = swings.get(Math.max(0, swings.size() - 2));
        if (keep() > DIES_AWAY
                || (comesToRest()
                        && last.travel() > DEAD_STOP * swings.getFirst().travel()
                        && swings.size() > 3)) {
            findings.fault(
                    run.first(),
                    last.travel() / 2,
                    new Complaint(
                            "does not die away",
                            "each swing of a settle should be smaller than the one before, such as "
                                    + FaultWords.percent(USUAL_KEEP) + " of it, until nothing is left"));
        }
    }
}
