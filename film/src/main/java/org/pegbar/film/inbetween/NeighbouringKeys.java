package org.pegbar.film.inbetween;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.pegbar.assist.inbetween.paths.Match;
import org.pegbar.assist.inbetween.paths.Momentum;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.film.Project;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Inbetween;
import org.pegbar.film.library.Library;
import org.pegbar.film.library.Shelf;
import org.pegbar.film.scene.Column;

/**
 * Lets the legs on either side of a leg decide what its own two drawings leave open, such as whether like limbs cross.
 * They are asked only when the user asks for a match, so that redrawing one key changes no leg but its own.
 */
public final class NeighbouringKeys {
    private final Library library;
    private final List<TimedLeg> legs;

    /** By the first frame of the leg whose neighbours they are. */
    private final Map<Integer, TimedLeg> next = new HashMap<>();

    private final Map<Integer, TimedLeg> previous = new HashMap<>();

    public NeighbouringKeys(Column column, Library library) {
        this.library = library;
        legs = TimedLeg.allOf(column, library);
        for (LegMeeting meeting : LegMeeting.allOf(legs, column)) {
            if (meeting.isSmooth() && !meeting.hasDrawnArc()) {
                next.put(meeting.earlier().from(), meeting.later());
                previous.put(meeting.later().from(), meeting.earlier());
            }
        }
    }

    /** The leg that one's move comes smoothly out of. */
    Optional<TimedLeg> before(TimedLeg timed) {
        return Optional.ofNullable(previous.get(timed.from()));
    }

    /** The leg that it goes smoothly into. */
    Optional<TimedLeg> after(TimedLeg timed) {
        return Optional.ofNullable(next.get(timed.from()));
    }

    /** The column's legs that have live in-betweens, in order. */
    public List<TimedLeg> legs() {
        return legs;
    }

    /** What one of the {@link #legs} should be matched by: nothing, unless its neighbours change its match and add no doubts. */
    public Optional<Momentum> momentum(TimedLeg timed) {
        Momentum momentum = new Momentum(beyond(timed, before(timed), true), beyond(timed, after(timed), false));
        if (momentum.equals(Momentum.NONE)) {
            return Optional.empty();
        }
        Function<Optional<Momentum>, Optional<Match>> matched =
                given -> timed.leg().withMomentum(given).freshMatch(library).paths();
        return matched.apply(Optional.empty())
                .flatMap(plain -> matched.apply(Optional.of(momentum)).filter(led -> led.corrects(plain)))
                .map(_ -> momentum);
    }

    private List<Hint> beyond(TimedLeg timed, Optional<TimedLeg> neighbour, boolean earlier) {
        return neighbour
                .map(other -> (earlier ? other.leg().reversed() : other.leg())
                        .extendedBackwards(library, (double) timed.frames() / other.frames()))
                .orElse(List.of());
    }

    /** The project with some legs, whichever way round they run, matched by some momentum or by none. */
    public static Project given(Project project, Map<Inbetween.Leg, Optional<Momentum>> momenta) {
        Map<Inbetween.Leg, Optional<Momentum>> both = new HashMap<>(momenta);
        momenta.forEach((leg, momentum) -> both.putIfAbsent(leg.reversed(), momentum.map(Momentum::reversed)));
        Shelf<Drawing> drawings = project.library().drawings();
        for (Map.Entry<Integer, Drawing> each : drawings.dependents().entrySet()) {
            if (each.getValue().artwork() instanceof Inbetween inbetween) {
                Inbetween.Leg leg = inbetween.leg();
                Optional<Momentum> momentum = both.getOrDefault(leg, leg.momentum());
                if (!momentum.equals(leg.momentum())) {
                    drawings = drawings.with(
                            each.getKey(), each.getValue().withArtwork(inbetween.withLeg(leg.withMomentum(momentum))));
                }
            }
        }
        return drawings == project.library().drawings()
                ? project
                : project.withLibrary(project.library().withDrawings(drawings));
    }
}
