package org.pegbar.timing.check;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pegbar.timing.check.Air.Reading;
import org.pegbar.timing.check.Air.Rule;

/** Judges flights that follow one another: each by itself, all by one gravity, and each against the one before. */
final class Bounces {
    /** The part of its right time by which a flight may be long or short. */
    static final double TIME_TOLERANCE = 0.17;

    /** The same, against the other flights, whose own time is only roughly right. */
    private static final double MATCH_TOLERANCE = 0.25;

    private static final double LOSSLESS = 0.985;
    private static final double USUAL_KEEP = 0.7;

    private final Findings findings;
    private final Eye eye;
    private final List<Reading> readings;
    private final Reading tallest;

    /** The y of the lowest foot at either end of any flight. */
    private final double ground;

    /** The right course of each flight that was found to go too high. */
    private final Map<Flight, Trajectory> lowered = new HashMap<>();

    /** @param fromRest whether the first flight must begin at its apex */
    Bounces(List<Flight> flights, boolean fromRest, Findings findings) {
        this.findings = findings;
        this.eye = findings.eye();
        Optional<Double> shared = flights.size() < 2
                ? Optional.empty()
                : Optional.of(
                        clearest(read(flights, Optional.empty(), fromRest)).pull());
        readings = read(flights, shared, fromRest);
        tallest = clearest(readings);
        ground = flights.stream()
                .mapToDouble(flight -> Math.max(
                        flight.run().first().foot(), flight.run().last().foot()))
                .max()
                .orElseThrow();
    }

    private List<Reading> read(List<Flight> flights, Optional<Double> shared, boolean fromRest) {
        return flights.stream()
                .map(flight -> new Air(flight, eye)
                        .read(shared, fromRest && flight.equals(flights.getFirst()) && !flight.launched()))
                .toList();
    }

    /** The flight that shows the pull best: the tallest, preferring one that is well spaced. */
    private static Reading clearest(List<Reading> readings) {
        return Collections.max(
                readings,
                Comparator.comparingDouble(
                        reading -> reading.flight().height() * (reading.rule() == Rule.ODD ? 2 : 1)));
    }

    /** @param named what the flights are, where more is known than they show */
    void judge(Optional<Motion> named) {

        // The scale's pull is used only if the tallest flight is at fault by it. Otherwise the drawn pull will do.
        Optional<Double> rightPull =
                findings.rightPull().filter(pull -> judgeTime(tallest, pull, TIME_TOLERANCE, findings.against()));
        double slowest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < readings.size(); i++) {
            Reading reading = readings.get(i);
            findings.phase(named.orElse(motionOf(i)), reading.flight().run());
            if (reading.rule() != Rule.DRAG || findings.standard().scale().isPresent()) {
                findings.pull(reading.pull(), reading.flight().run().frames());
            }
            slowest = joined(i - 1)
                    ? Math.min(slowest, readings.get(i - 1).flight().run().speedAcross())
                    : Double.POSITIVE_INFINITY;
            Landings.judgeSpeed(reading.flight().run(), slowest, findings);
            boolean regained = joined(i - 1) && judgeRebound(readings.get(i - 1), reading);
            boolean mistimed = !regained && judgeTime(reading, tallest.pull(), MATCH_TOLERANCE, " beside the others");
            if (mistimed && joined(i - 1)) {
                matchHeightToTime(reading, readings.get(i - 1));
            }
            judgeSpacing(i);
            retime(reading, rightPull.orElse(mistimed ? tallest.pull() : reading.pull()));
        }
    }

    /** Whether the flight at an index rebounds into the next without a push from the ground. */
    private boolean joined(int index) {
        if (index < 0 || index + 1 >= readings.size()) {
            return false;
        }
        Flight before = readings.get(index).flight();
        Flight after = readings.get(index + 1).flight();
        int drawingsOnGround = after.run().first().index() - before.run().last().index() + 1;
        return before.drop() > eye.tolerance()
                && after.rise() > 0
                && drawingsOnGround <= (findings.trail().round() ? 4 : 2);
    }

    private Motion motionOf(int index) {
        Flight flight = readings.get(index).flight();
        if (joined(index - 1) || joined(index)) {
            return Motion.BOUNCE;
        }
        if (flight.isArc(eye) || flight.run().range(Spot::x) > Math.max(eye.size(), flight.height() / 5)) {
            return Motion.THROW;
        }
        return flight.drop() > flight.rise() ? Motion.FALL : Motion.RISE;
    }

    private void judgeSpacing(int index) {
        Reading reading = readings.get(index);
        Flight flight = reading.flight();
        Trajectory right = lowered.getOrDefault(flight, reading.course());
        switch (reading.rule()) {
            case BROKEN -> findings.respace(flight.run(), right, FlightComplaint.about(flight, eye));
            case HALVING -> findings.note(Halving.NOTE);
            case DRAG -> judgeDrag(flight);
            case STYLED -> findings.note("smoothly spaced, though a little off the Odd Rule; nobody will notice");
            case UNKNOWN -> {}
            case ODD -> {
                for (Spot spot : flight.run().spots()) {
                    if (flight.isContact(spot)) {
                        judgeContact(spot, index);
                    } else if (reading.strays().contains(spot) && !lowered.containsKey(flight)) {
                        findings.misplaced(spot, courseAt(spot, index));
                    } else {
                        findings.place(spot, right);
                    }
                }
            }
        }
    }

    /** Depth is read too roughly to tell the air's drag from a fall whose size shrinks by equal steps. */
    private void judgeDrag(Flight flight) {
        if (findings.recedes()) {
            findings.respace(flight.run(), flight.over(flight.topY(eye)), FlightComplaint.about(flight, eye));
        } else {
            findings.note("the fall levels out, which is right only for something light enough for the air to slow");
        }
    }

    /** Around a contact, the right course is whichever of the two flights is still above the ground. */
    private Trajectory courseAt(Spot spot, int index) {
        Trajectory course = readings.get(index).course();
        for (int other : new int[] {index - 1, index + 1}) {
            if (joined(Math.min(index, other)) && readings.get(other).rule() == Rule.ODD) {
                Run run = readings.get(other).flight().run();
                Trajectory neighbour = readings.get(other).course();
                boolean beside = Math.abs((other < index ? run.last() : run.first()).index() - spot.index()) <= 1;
                if (beside && neighbour.y(spot.time()) < course.y(spot.time())) {
                    course = neighbour;
                }
            }
        }
        return course;
    }

    /** A contact may be cheated onto the ground; it may not hover above both its flights and the ground. */
    private void judgeContact(Spot contact, int index) {
        Trajectory course = courseAt(contact, index);
        double time = contact.time();
        boolean hovers = joinedAt(contact, index)
                && course.y(time) - contact.y() > Eye.LENIENCE * eye.toleranceAt(course.speed(time))
                && ground - contact.foot() > eye.tolerance();
        if (findings.isDrawnBall() && hovers) {
            findings.misplaced(contact, course);
        }
    }

    private boolean joinedAt(Spot contact, int index) {
        int other = contact.equals(readings.get(index).flight().run().first()) ? index - 1 : index + 1;
        return joined(Math.min(index, other)) && readings.get(other).rule() == Rule.ODD;
    }

    /** Finds fault with a flight that takes too long or too short a time for a pull, and says whether it did. */
    private boolean judgeTime(Reading reading, double pull, double tolerance, String against) {
        Flight flight = reading.flight();
        double frames = flight.run().frames();
        double right = frames * Math.sqrt(reading.pull() / pull);
        double rounding = (flight.isArc(eye) ? 1.1 : 0.55) * eye.beat();
        double off = Math.abs(pull - reading.pull()) * frames * frames / 8;
        boolean floaty = frames > right;
        boolean excused = reading.rule() == Rule.UNKNOWN
                || flight.height() < 2 * eye.tolerance()
                || (reading.rule() == Rule.HALVING && !floaty)
                || (floaty && !reading.equals(tallest) && mayHideAContact(flight))
                || reading.pull() <= 0;
        if (excused || off < eye.tolerance() || Math.abs(frames - right) <= Math.max(tolerance * right, rounding)) {
            return false;
        }
        // Against its neighbours, the time of a badly spaced arc is part of that one fault, and is cured with it.
        if (reading.rule() != Rule.BROKEN || reading.equals(tallest)) {
            findings.mistimed(flight.run(), off, against, flight.noun(eye), frames, right);
        }
        return true;
    }

    /** Whether the subject was lost for long enough to have landed unseen, which makes two arcs look like one slow one. */
    private boolean mayHideAContact(Flight flight) {
        return findings.observation().unseen().stream()
                .anyMatch(lost -> lost.count() > eye.beat()
                        && lost.first() > flight.run().first().time()
                        && lost.last() < flight.run().last().time());
    }

    private void matchHeightToTime(Reading reading, Reading before) {
        Flight flight = reading.flight();
        double height = flight.rise() * tallest.pull() / reading.pull();
        if (flight.lands() && height < before.flight().drop()) {
            lower(flight, height);
        }
    }

    private void lower(Flight flight, double height) {
        Trajectory right = flight.over(flight.run().first().y() - height);
        lowered.put(flight, right);
        flight.run().spots().forEach(spot -> findings.move(spot, right));
    }

    /** Finds fault with a bounce that gains height, and says whether it does. */
    private boolean judgeRebound(Reading before, Reading after) {
        Flight flight = after.flight();
        double from = topOf(before);
        double gained = from - topOf(after);
        double drop = flight.run().first().y() - from;
        boolean lossless = flight.lands() && drop > 8 * eye.tolerance() && gained > (LOSSLESS - 1) * drop && !isCycle();
        if (gained <= eye.tolerance() && !lossless) {
            return false;
        }
        String found = gained > eye.tolerance()
                ? "this bounce goes " + FaultWords.percent(gained / drop) + " higher than the fall before it"
                : "this bounce goes as high as the fall before it";
        findings.fault(
                flight.run().first(),
                Math.abs(gained),
                new Complaint("too lively", found + "; a bounce should lose height"));
        if (flight.lands()) {
            lower(flight, USUAL_KEEP * drop);
        }
        return true;
    }

    /** The y of a flight's apex, which may come between drawings or before the first. */
    private double topOf(Reading reading) {
        Flight flight = reading.flight();
        if (reading.rule() != Rule.ODD || reading.pull() <= 0) {
            return flight.top().y();
        }
        double time = flight.top().time();
        return reading.course().y(time) - Math.pow(reading.course().sinking(time), 2) / (2 * reading.pull());
    }

    /** A bounce that ends where it began is made to loop, and has to come back up. */
    private boolean isCycle() {
        Run first = readings.getFirst().flight().run();
        Run last = readings.getLast().flight().run();
        return first.first().distanceTo(last.last()) <= 2 * eye.tolerance() + last.step(last.size() - 1);
    }

    private void retime(Reading reading, double pull) {
        Flight flight = reading.flight();
        double stretch = reading.pull() > 0 && pull > 0 ? Math.sqrt(reading.pull() / pull) : 1;
        boolean respaced = reading.rule() == Rule.BROKEN || (reading.rule() == Rule.STYLED && stretch != 1);
        findings.retime(
                flight.run(),
                spot -> stretch
                        * (respaced || reading.strays().contains(spot)
                                ? flight.due(spot, reading.course())
                                : spot.time()));
    }
}
