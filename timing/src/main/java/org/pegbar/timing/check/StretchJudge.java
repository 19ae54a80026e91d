package org.pegbar.timing.check;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Decides which rule each stretch of a trail comes under, and hands it to the judge of that rule. */
final class StretchJudge {
    static final int FEWEST_DRAWINGS = 3;
    private static final int FEWEST_FILMED = 6;
    private static final int MOST_IN_HAND = 6;

    private static final int LONGEST_TRIMMED = 200;
    private static final double LEAST_SHARE_SEEN = 0.7;

    /** How much larger the upper quartile of one thing's sizes may be than the lower. */
    private static final double WIDEST_QUARTILES = 1.3;

    private final Findings findings;
    private final Eye eye;
    private final Optional<Motion> intent;
    private final Landings landings;

    private StretchJudge(Findings findings) {
        this.findings = findings;
        eye = findings.eye();
        intent = findings.standard().intent();
        landings = new Landings(findings);
    }

    /** Judges some spots, and returns the findings that it was given to fill. */
    static Findings examine(Run spots, Findings findings) {
        StretchJudge judge = new StretchJudge(findings);
        new Stretches(findings).of(spots).forEach(judge::judgeIfTelling);
        judge.landings.judge(spots);
        findings.standard()
                .intent()
                .filter(meant -> meant.airborne() && !findings.flies())
                .ifPresent(meant -> findings.fault(
                        spots.first(),
                        0,
                        new Complaint(
                                "no flight", "this is meant to be a " + meant + ", but it neither rises nor falls")));
        return findings;
    }

    private void judgeIfTelling(Run stretch) {
        if (stretch.size() < FEWEST_DRAWINGS) {
            findings.unjudged(stretch);
            return;
        }
        if (isOpenTo(Motion.WALK, Motion.RUN) && StepJudge.judged(stretch, findings)) {
            return;
        }
        if (stretch.extent() <= eye.leastMove()) {
            return;
        }
        if (intent.isEmpty() && Circling.goesRound(stretch, eye)) {
            findings.phase(Motion.FREE, stretch);
        } else if (!findings.trail().filmed()) {
            judge(stretch);
        } else if (isWellSeen(stretch)) {
            judge(outOfHand(stretch));
        }
    }

    /** Whether a filmed stretch is long and steady enough to be one thing moving, and not glimpses of several. */
    private boolean isWellSeen(Run stretch) {
        double[] sizes = stretch.each(spot -> findings.sighting(spot).size() / spot.zoom());
        Arrays.sort(sizes);
        int framesSeen = stretch.spots().stream()
                .map(findings::sighting)
                .distinct()
                .mapToInt(Sighting::held)
                .sum();
        return stretch.size() >= FEWEST_FILMED
                && framesSeen > LEAST_SHARE_SEEN * stretch.frames()
                && sizes[sizes.length * 3 / 4] < WIDEST_QUARTILES * sizes[sizes.length / 4]
                && stretch.extent() > (findings.trail().round() ? 1.5 : 0.3) * eye.size();
    }

    /** A filmed stretch without the first and last few frames, if a hand had hold of the subject on those. */
    private Run outOfHand(Run stretch) {
        int most = stretch.size() > LONGEST_TRIMMED ? 0 : Math.min(MOST_IN_HAND, stretch.size() / 4);
        for (int trimmed = 0; trimmed <= most; trimmed++) {
            for (int first = trimmed; first >= 0; first--) {
                Run free = stretch.part(first, stretch.size() - 1 - trimmed + first);
                StretchJudge trial = new StretchJudge(
                        new Findings(findings.observation(), findings.standard().unscaled(), eye));
                trial.judge(free);
                if (trial.findings.verdict().filter(Verdict::ok).isPresent()) {
                    return free;
                }
            }
        }
        return stretch;
    }

    /** Whether the subject is meant to make one of these motions, or may make any. */
    private boolean isOpenTo(Motion... motions) {
        return intent.map(List.of(motions)::contains).orElse(true);
    }

    private void judge(Run stretch) {
        boolean recognised = (isOpenTo(Motion.JUMP) && Jumps.judged(stretch, findings))
                || (isOpenTo(Motion.PENDULUM, Motion.SETTLE) && Swings.judged(stretch, findings));
        if (recognised) {
            return;
        }
        Straight line = new Straight(stretch, eye);
        boolean drops = line.isStraight()
                && line.isUpright()
                && stretch.last().y() > stretch.first().y();
        boolean meantToFly = intent.map(Motion::airborne).orElse(drops && landsOnFloor(stretch));
        if (intent.isPresent() && isOpenTo(Motion.PENDULUM, Motion.SETTLE, Motion.WALK, Motion.RUN)) {
            findings.phase(Motion.FREE, stretch);
            findings.note("this is meant to be a " + intent.get() + ", but it does not move as one");
        } else if (intent.isPresent() && !meantToFly) {
            judgeLegs(line, intent);
        } else if (!line.isStraight() || mayFly(stretch, line, meantToFly)) {
            judgeFlights(stretch, meantToFly);
        } else if (drops) {
            findings.phase(Motion.FREE, stretch);
            findings.note(
                    "it goes down, but not as a fall does, and on to no floor; say whether it is meant to be a fall or uniform");
        } else if (findings.isDrawnBall() && line.isUpright() && line.isUniform()) {
            findings.phase(Motion.FREE, stretch);
            findings.note(
                    "it goes up at one speed, as a thrown thing does not; say whether it is meant to be a rise or uniform");
        } else {
            boolean downhill = findings.isDrawnBall() && line.isDownhill() && line.isUniform() && landsOnFloor(stretch);
            judgeLegs(line, Optional.of(Motion.RAMP).filter(_ -> downhill));
        }
    }

    /** Whether a drawn stretch comes down to the floor that the subject ends on. On film, a hand may be lowering it. */
    private boolean landsOnFloor(Run stretch) {
        double floor = findings.trail().sightings().getLast().foot();
        return findings.observation()
                        .hasGroundUnder(findings.trail().sightings().getLast())
                && !findings.trail().filmed()
                && Math.abs(findings.sighting(stretch.last()).foot() - floor) <= eye.tolerance();
    }

    /** Whether a straight stretch is to be judged by gravity: it goes up and down, or down ever faster. */
    private boolean mayFly(Run stretch, Straight line, boolean meantToFly) {
        if (meantToFly) {
            return stretch.range(Spot::y) > 2 * eye.tolerance();
        }
        Motion falling = stretch.last().y() > stretch.first().y() ? Motion.RAMP : Motion.SLIDE;
        return line.isUpright()
                && (line.legs().size() > 1
                        || line.read(Optional.empty())
                                .filter(reading -> reading.motion() != falling)
                                .isEmpty()
                        || new Air(new Flight(stretch, false, true), eye)
                                .read(Optional.empty(), true)
                                .clean());
    }

    private void judgeLegs(Straight line, Optional<Motion> meant) {
        line.legs().forEach(leg -> new Straight(leg, eye).judge(meant, findings));
    }

    private void judgeFlights(Run stretch, boolean meantToFly) {
        GroundContacts ground =
                new GroundContacts(stretch, eye, findings.trail().filmed());
        List<Flight> flights = ground.flights();
        if (!meantToFly && flights.stream().anyMatch(flight -> new Straight(flight.run(), eye).sags())) {
            findings.phase(Motion.FREE, stretch);
            return;
        }
        if (!meantToFly && flights.size() == 1 && isOnASlope(flights.getFirst())) {
            new Straight(flights.getFirst().run(), eye).judge(Optional.empty(), findings);
        } else if (!flights.isEmpty()) {
            new Bounces(flights, startsFromRest(stretch), findings).judge(Optional.empty());
            landings.add(flights);
        }
        for (Run roll : ground.rolls()) {
            if (roll.range(Spot::x) > 2 * eye.size() && roll.size() > 4) {
                Run level = roll.map(spot -> spot.levelled(roll.first().y()));
                judgeLegs(new Straight(level, eye), Optional.empty());
                landings.judgeRoll(roll);
            }
        }
    }

    private boolean isOnASlope(Flight flight) {
        Straight line = new Straight(flight.run(), eye);
        return line.isStraight() && !line.isUpright() && !flight.isArc(eye);
    }

    /** A drawn fall starts from rest if it is seen to be let go; one that comes into view may be falling already. */
    private boolean startsFromRest(Run stretch) {
        Sighting first = findings.sighting(stretch.first());
        boolean waited = stretch.first().time() > first.frame();
        boolean opens = first.frame() == 1 && intent.equals(Optional.of(Motion.FALL));
        return !findings.trail().filmed() && (waited || opens);
    }
}
