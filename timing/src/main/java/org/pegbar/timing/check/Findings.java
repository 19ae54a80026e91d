package org.pegbar.timing.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.pegbar.timing.Frames;
import org.pegbar.timing.units.Gravity;

/** What the judges of one trail have found so far. */
final class Findings {
    private final Observation observation;
    private final Trail trail;
    private final Standard standard;
    private final Eye eye;
    private final FaultWords wording;
    private final List<Verdict.Phase> phases = new ArrayList<>();
    private final Map<Motion, Double> travel = new EnumMap<>(Motion.class);
    private final FaultList faults = new FaultList();
    private final Set<String> notes = new LinkedHashSet<>();
    private final double[] shiftX;
    private final double[] shiftY;
    private final double[] extraFrames;
    private final BitSet wrong = new BitSet();
    private double pull;
    private double pullWeight;
    private Optional<Double> companionsPull = Optional.empty();
    private Optional<Receding> receding = Optional.empty();

    Findings(Observation observation, Standard standard, Eye eye) {
        this.observation = observation;
        this.trail = observation.trail();
        this.standard = standard;
        this.eye = eye;
        wording = new FaultWords(trail.round(), trail.filmed());
        shiftX = new double[trail.sightings().size()];
        shiftY = new double[shiftX.length];
        extraFrames = new double[shiftX.length];
    }

    Trail trail() {
        return trail;
    }

    /** Whether the subject is a drawn ball, which has no legs to push with and no hand to hold it. */
    boolean isDrawnBall() {
        return trail.round() && !trail.filmed();
    }

    Observation observation() {
        return observation;
    }

    /** Holds the subject to the pull that the other things in the scene show, in place of any scale. */
    Findings beside(Optional<Double> othersPull) {
        companionsPull = othersPull;
        return this;
    }

    /** Takes the spots to be the true places of something that goes into the picture. */
    Findings through(Receding view) {
        receding = Optional.of(view);
        return this;
    }

    boolean recedes() {
        return receding.isPresent();
    }

    Standard standard() {
        return standard;
    }

    Eye eye() {
        return eye;
    }

    Sighting sighting(Spot spot) {
        return trail.sightings().get(spot.index());
    }

    /** The pull that the standard asks for, in pixels a frame squared at a spot's depth, if the scale is known. */
    Optional<Double> rightPull() {
        return companionsPull.or(() -> standard.scale()
                .map(scale -> scale.pixels(standard.gravity().mps2())
                        / Math.pow(trail.rate().perSecond(), 2)));
    }

    /** What the right pull comes from, for the end of a cause such as "floaty". */
    String against() {
        return companionsPull.isPresent() ? " beside the others, since heavy and light things fall together" : "";
    }

    /** The pull that the drawings show, or 0 if nothing flies freely. */
    double pull() {
        return pull;
    }

    void phase(Motion motion, Run run) {
        phases.add(new Verdict.Phase(
                motion, new Frames((int) run.first().time(), (int) run.last().time())));
        travel.merge(motion, run.extent() * (motion.airborne() ? 2 : 1), Double::sum);
    }

    /** Records a run that is too short to have a rule, if it goes far enough to matter. */
    void unjudged(Run run) {
        if (run.extent() > Math.max(eye.leastMove(), 2 * eye.size())) {
            phase(Motion.FREE, run);
        }
    }

    boolean flies() {
        return travel.keySet().stream().anyMatch(Motion::airborne);
    }

    void note(String note) {
        notes.add(note);
    }

    /** Records the pull of a flight. A longer flight shows it far more exactly: as the fifth power of its time. */
    void pull(double pixelsPerFrameSquared, double frames) {
        if (pixelsPerFrameSquared > 0) {
            double weight = Math.pow(frames, 5);
            pullWeight += weight;
            pull += (pixelsPerFrameSquared - pull) * weight / pullWeight;
        }
    }

    void fault(Spot from, double off, Complaint complaint) {
        faults.add(sighting(from).frame(), off * from.zoom(), complaint);
    }

    /** Finds fault with a move that takes the wrong time. */
    void mistimed(Run run, double off, String against, String noun, double frames, double right) {
        fault(
                run.first(),
                off,
                new Complaint(
                        (frames > right ? "floaty" : "too quick") + against,
                        "this " + noun + " takes " + FaultWords.frames(frames) + " and should take "
                                + Math.round(right)));
    }

    /** Records where a drawing belongs, though it is near enough. */
    void place(Spot spot, Trajectory course) {
        if (!wrong.get(spot.index())) {
            Spot right = spot.movedTo(course.x(spot.time()), course.y(spot.time()));
            Spot seen = receding.map(view -> view.onPage(spot)).orElse(spot);
            Spot due = receding.map(view -> view.onPage(right)).orElse(right);
            shiftX[spot.index()] = (due.x() - seen.x()) * spot.zoom();
            shiftY[spot.index()] = (due.y() - seen.y()) * spot.zoom();
        }
    }

    /** Records where a drawing belongs, and that a fix should take it there. */
    void move(Spot spot, Trajectory course) {
        place(spot, course);
        wrong.set(spot.index(), course.miss(spot) > eye.tolerance() / 10 || wrong.get(spot.index()));
    }

    /** Finds fault with one drawing for being off a course. */
    void misplaced(Spot spot, Trajectory course) {
        if (wrong.get(spot.index())) {
            return;
        }
        move(spot, course);
        double across = -shiftX[spot.index()] / spot.zoom() / eye.size();
        double down = -shiftY[spot.index()] / spot.zoom() / eye.size();
        String message = receding.filter(Receding::isHeadOn).isPresent()
                ? wording.missized(sighting(spot), spot.y() > course.y(spot.time()))
                : wording.misplaced(sighting(spot), across, down);
        faults.addStray(new Verdict.Fault(sighting(spot).frame(), course.miss(spot) * spot.zoom(), message));
    }

    /** Finds one fault with a whole run, and records where each of its drawings belongs. */
    void respace(Run run, Trajectory right, Complaint complaint) {
        fault(run.first(), Arrays.stream(run.each(right::miss)).max().orElseThrow(), complaint);
        run.spots().forEach(spot -> move(spot, right));
    }

    /** Records when each drawing of a run is due, if it stays where it is. They keep their order. */
    void retime(Run run, ToDoubleFunction<Spot> due) {
        double before = due.applyAsDouble(run.first());
        for (int i = 1; i < run.size(); i++) {
            double now = Math.max(before, due.applyAsDouble(run.get(i)));
            extraFrames[run.get(i - 1).index()] +=
                    now - before - (run.get(i).time() - run.get(i - 1).time());
            before = now;
        }
    }

    /** The verdict, unless no part of the motion was seen well enough. */
    Optional<Verdict> verdict() {
        Optional<Motion> main = travel.entrySet().stream()
                .filter(entry -> entry.getKey() != Motion.REST && entry.getKey() != Motion.FREE)
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .or(() -> Optional.of(Motion.FREE).filter(free -> !trail.filmed() && travel.containsKey(free)));
        Stream<Verdict.Phase> unseen =
                observation.unseen().stream().map(frames -> new Verdict.Phase(Motion.UNSEEN, frames));
        Optional<Gravity> gravity = standard.scale()
                .filter(_ -> pull > 0)
                .map(scale ->
                        new Gravity(scale.metres(pull) * Math.pow(trail.rate().perSecond(), 2)));
        return main.map(motion -> new Verdict(
                trail,
                standard.intent().filter(_ -> motion != Motion.FREE).orElse(motion),
                Stream.concat(phases.stream(), unseen)
                        .sorted(Comparator.comparingInt(phase -> phase.frames().first()))
                        .toList(),
                gravity,
                faults.gathered(),
                List.copyOf(notes),
                placings()));
    }

    private List<Verdict.Placing> placings() {
        List<Verdict.Placing> placings = new ArrayList<>();
        double delay = 0;
        for (int i = 0; i < shiftX.length; i++) {
            Sighting drawn = trail.sightings().get(i);
            placings.add(new Verdict.Placing(
                    drawn, drawn.x() + shiftX[i], drawn.y() + shiftY[i], wrong.get(i), drawn.frame() + delay));
            delay += extraFrames[i];
        }
        return List.copyOf(placings);
    }
}
