package org.pegbar.film.inbetween;

import java.util.List;
import org.pegbar.film.library.Inbetween;
import org.pegbar.film.library.Library;
import org.pegbar.film.scene.Column;
import org.pegbar.timing.chart.Spacing;

/** A leg where a column has it: between the frames on which its two drawings begin. */
public record TimedLeg(Gap gap, Inbetween.Leg leg, int from, int to) {
    /** Those of a column that have live in-betweens, in order. */
    public static List<TimedLeg> allOf(Column column, Library library) {
        return Gap.allOf(column, library).stream()
                .flatMap(gap -> gap.liveLegs().stream())
                .toList();
    }

    public int frames() {
        return to - from;
    }

    /** A fall ends in a blow. */
    boolean lands() {
        Spacing spacing = gap.chart().orElseThrow().spacing();
        return to == gap.last().frame() && (spacing == Spacing.FALL || spacing == Spacing.CHAI);
    }

    /** A rise begins with a blow, and a move after a hold is a new one. */
    boolean setsOff() {
        return from == gap.first().frame()
                && (gap.hold() > 0 || gap.chart().orElseThrow().spacing() == Spacing.RISE);
    }
}
