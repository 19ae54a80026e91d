package org.pegbar.film.inbetween;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pegbar.film.library.Library;
import org.pegbar.film.scene.Column;

/** Two legs of one move, which goes straight on from the earlier into the later. */
public record LegMeeting(TimedLeg earlier, TimedLeg later) {
    /** Those among all the legs of a column. In a loop, the last leg meets the first. */
    static List<LegMeeting> allOf(List<TimedLeg> legs, Column column) {
        return IntStream.range(0, legs.size())
                .mapToObj(index -> new LegMeeting(legs.get(index), legs.get((index + 1) % legs.size())))
                .filter(meeting -> meeting.goesOn(column))
                .toList();
    }

    /** The one at the drawing that begins on a frame. */
    public static Optional<LegMeeting> on(int frame, Column column, Library library) {
        return allOf(TimedLeg.allOf(column, library), column).stream()
                .filter(meeting -> meeting.earlier.to() == frame || meeting.later.from() == frame)
                .findFirst();
    }

    /** Whether the animator has left it without a corner. */
    public boolean isSmooth() {
        return earlier.leg().end().isPresent() && later.leg().start().isPresent();
    }

    /** An arc that was drawn is followed as it was drawn. */
    boolean hasDrawnArc() {
        return !earlier.leg().arc().isEmpty() || !later.leg().arc().isEmpty();
    }

    private boolean goesOn(Column column) {
        boolean loops = column.after() == Column.After.LOOP
                && earlier.to() == column.exposures().getLast().frame()
                && later.from() == column.exposures().getFirst().frame();
        return (loops || earlier.to() == later.from())
                && earlier.leg().to() == later.leg().from()
                && !earlier.lands()
                && !later.setsOff();
    }
}
