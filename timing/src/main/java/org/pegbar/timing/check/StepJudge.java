package org.pegbar.timing.check;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.pegbar.timing.Median;
import org.pegbar.timing.chart.Pacing;

/** Judges a walk or a run: its rise and fall, its cadence, and whether its feet stay where they are put. */
final class StepJudge {
    /** All of these are shares of the figure's height. */
    private static final double LEAST_STRIDE = 0.12;

    private static final double LEAST_RISE = 0.01;
    private static final double OFF_THE_GROUND = 0.025;
    private static final double LEAST_SLIDE = 0.012;

    private static final double SLIDE_OF_TRAVEL = 0.22;
    private static final double LIMP = 0.25;
    /** People walk at anything from a stroll to a march. */
    private static final double CADENCE_FACTOR = 1.6;

    private final Run run;
    private final Findings findings;
    private final Eye eye;
    private final boolean legged;
    private final double height;
    private final double ground;
    /** Where each step is at its widest; without legs, at its lowest. */
    private final List<Integer> strides;

    private StepJudge(Run run, Findings findings) {
        this.run = run;
        this.findings = findings;
        eye = findings.eye();
        legged = !findings.observation().legs().isEmpty();
        height = Median.of(run.each(spot -> spot.foot() - crown(spot)));
        ground = Arrays.stream(run.each(Spot::foot)).sorted().toArray()[run.size() * 4 / 5];
        strides = legged
                ? Turns.peaks(run.each(spot -> legs(spot).spread()), LEAST_STRIDE * height / 2)
                : Turns.peaks(run.each(Spot::y), run.range(Spot::y) / 4);
    }

    /** Judges a stretch if it steps, or is meant to, and says whether it did. */
    static boolean judged(Run stretch, Findings findings) {
        boolean meant = findings.standard().intent().isPresent();
        if (!meant && findings.observation().legs().isEmpty()) {
            return false;
        }
        StepJudge steps = new StepJudge(stretch, findings);
        if (steps.strides.size() < 2 || !(meant || steps.isPlain())) {
            return false;
        }
        steps.judge();
        return true;
    }

    private LegPose legs(Spot spot) {
        return findings.observation().legs().get(spot.index());
    }

    private double crown(Spot spot) {
        return legged ? legs(spot).crown() : 2 * spot.y() - spot.foot();
    }

    private boolean isGrounded(Spot spot) {
        return spot.foot() > ground - OFF_THE_GROUND * height;
    }

    /** Whether the legs open and close while the figure keeps near one level. */
    private boolean isPlain() {
        return run.range(spot -> legs(spot).spread()) > LEAST_STRIDE * height
                && run.range(Spot::foot) < 0.3 * height
                && strides.size() > 2;
    }

    private void judge() {
        boolean flies =
                legged && run.spots().stream().filter(spot -> !isGrounded(spot)).count() >= strides.size() - 1;
        Motion motion = findings.standard().intent().orElse(flies ? Motion.RUN : Motion.WALK);
        findings.phase(motion, run);
        judgeCadence(motion);
        judgeRise(motion, flies);
        if (legged) {
            judgeFeet();
        } else {
            findings.phase(Motion.FREE, run);
            findings.note("no legs are seen, so the feet are not judged");
        }
    }

    private void judgeCadence(Motion motion) {
        // A step that the clip cuts short has its widest drawing at an end.
        List<Integer> inner = strides.stream()
                .filter(index -> index > 0 && index < run.size() - 1)
                .toList();
        List<Integer> timed = inner.size() > 1 ? inner : strides;
        Run beats = new Run(timed.stream().map(run::get).toList());
        double usual = beats.frames() / (beats.size() - 1);
        findings.note("a step takes " + FaultWords.frames(usual) + ", which is "
                + Math.round(60 * findings.trail().rate().perSecond() / usual) + " steps a minute");
        for (int i = 2; i < beats.size(); i++) {
            double before = beats.get(i - 1).time() - beats.get(i - 2).time();
            double frames = beats.get(i).time() - beats.get(i - 1).time();
            if (Math.abs(frames - before) > Math.max(LIMP * usual, 2.2 * eye.beat())) {
                findings.fault(
                        beats.get(i - 1),
                        0,
                        new Complaint(
                                "limps",
                                "this step takes " + FaultWords.frames(frames) + " and the one before "
                                        + Math.round(before) + "; they should take the same time"));
            }
        }
        findings.rightPull()
                .filter(_ -> legged)
                .map(pull -> Pacing.stepTime(motion == Motion.RUN, height, pull))
                .filter(right -> usual > CADENCE_FACTOR * right || usual < right / CADENCE_FACTOR)
                .ifPresent(right -> {
                    findings.mistimed(run, 0, " for its height", "step", usual, right);
                    findings.retime(run, spot -> spot.time() * right / usual);
                });
    }

    private void judgeRise(Motion motion, boolean flies) {
        double rise = Median.of(run.cutAt(strides).stream()
                .mapToDouble(step -> step.range(this::crown))
                .toArray());
        String rule = motion == Motion.RUN
                ? "a run should be highest in the air, and lowest over the planted foot"
                : "a walk should be highest as the legs pass, and lowest just after each contact";
        if (rise < LEAST_RISE * height) {
            findings.fault(run.first(), LEAST_RISE * height, new Complaint("no rise and fall", rule));
        } else if (legged && motion == Motion.RUN && !flies) {
            findings.fault(
                    run.first(),
                    0,
                    new Complaint("never leaves the ground", "a run should have both feet in the air in every step"));
        } else if (legged
                && lowWith(
                                motion == Motion.RUN
                                        ? Spot::foot
                                        : spot -> legs(spot).spread())
                        < -0.4) {
            findings.fault(run.first(), rise, new Complaint("rises and falls at the wrong time", rule));
        }
    }

    /** The correlation of a measure with how low the head is, from -1 to 1. */
    private double lowWith(ToDoubleFunction<Spot> measure) {
        double meanCrown = run.mean(this::crown);
        double mean = run.mean(measure);
        double together = run.mean(spot -> (crown(spot) - meanCrown) * (measure.applyAsDouble(spot) - mean));
        return together
                / Math.sqrt(1e-9
                        + run.mean(spot -> Math.pow(crown(spot) - meanCrown, 2))
                                * run.mean(spot -> Math.pow(measure.applyAsDouble(spot) - mean, 2)));
    }

    /** A planted foot keeps still. In a cycle on the spot, it is drawn back at the steady speed of the ground. */
    private void judgeFeet() {
        double speed = (run.last().x() - run.first().x()) / run.frames();
        boolean onTheSpot = run.range(Spot::x) < LEAST_STRIDE * height;
        int[] planted = IntStream.range(1, run.size())
                .filter(i -> isGrounded(run.get(i - 1)) && isGrounded(run.get(i)))
                .toArray();
        if (planted.length < 2) {
            findings.note("no foot is on the ground for two drawings, so none can slide");
            return;
        }
        double belt = onTheSpot ? beltSpeed(planted) : 0;
        double slide = typicalSlide(planted, belt);
        if (slide > Math.max(LEAST_SLIDE * height, SLIDE_OF_TRAVEL * Math.abs(onTheSpot ? belt : speed) * eye.beat())) {
            findings.fault(
                    run.get(planted[0]),
                    slide,
                    new Complaint(
                            "the feet slide",
                            "the planted foot slips about " + Math.round(slide) + " px a drawing; "
                                    + (onTheSpot
                                            ? "it should go back by equal spacings"
                                            : "it should stay where it is put, so match the travel to the stride")));
        }
    }

    private double beltSpeed(int[] planted) {
        double stride = run.range(spot -> legs(spot).spread())
                * (strides.size() - 1)
                / (run.get(strides.getLast()).time()
                        - run.get(strides.getFirst()).time());
        return IntStream.rangeClosed(-40, 40)
                .filter(twentieths -> Math.abs(twentieths) >= 10)
                .mapToObj(twentieths -> stride * twentieths / 20)
                .min(Comparator.comparingDouble(speed -> typicalSlide(planted, speed)))
                .orElseThrow();
    }

    private double typicalSlide(int[] planted, double belt) {
        return Median.of(Arrays.stream(planted)
                .mapToDouble(i -> slide(run.get(i - 1), run.get(i), belt))
                .toArray());
    }

    /** How far the stillest heel or toe moves over the ground. */
    private double slide(Spot before, Spot after, double belt) {
        double carried = belt * (after.time() - before.time());
        return legs(before).soles().stream()
                .flatMapToDouble(was -> legs(after).soles().stream()
                        .mapToDouble(now -> Math.min(
                                Math.abs(now.left() - was.left() - carried),
                                Math.abs(now.right() - was.right() - carried))))
                .min()
                .orElse(0);
    }
}
