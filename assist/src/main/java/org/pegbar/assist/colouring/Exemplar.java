package org.pegbar.assist.colouring;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pegbar.assist.colouring.match.PartSummary;
import org.pegbar.assist.colouring.match.StudiedDrawing;
import org.pegbar.assist.colouring.shading.Shading;
import org.pegbar.assist.colouring.vote.Belief;
import org.pegbar.assist.colouring.vote.Voter;
import org.pegbar.assist.fill.Linework;
import org.pegbar.assist.fill.Tally;
import org.pegbar.cel.Point;

/** A finished drawing or a model, ready to be compared with others. */
record Exemplar(StudiedDrawing studied, int[] paintOfArea, Shading shading) {
    /** So many of a drawing's largest parts are enough to tell which exemplars it is like. */
    private static final int TELLING_PARTS = 24;

    static Exemplar of(PaintedDrawing painted, double spanPx) {
        Linework linework = painted.linework();
        StudiedDrawing studied = new StudiedDrawing(linework, spanPx, true);
        Shading flat = Shading.flat(
                studied.parts(),
                studied.parts().stream()
                        .mapToInt(part -> painted.paints()[part.area()])
                        .toArray());
        return new Exemplar(
                studied,
                painted.paints(),
                painted.picture()
                        .map(picture -> flat.foundIn(picture.read(linework.window()), linework.areas(), spanPx))
                        .orElse(flat));
    }

    /** Facing the other way, in flat paint. */
    Exemplar mirrored(double spanPx) {
        Linework linework = studied.linework().mirrored();
        int width = linework.window().width();
        int[] paints = Arrays.stream(linework.areas().spots(PaintedDrawing.SPOTS))
                .mapToInt(spots -> Tally.commonest(Arrays.stream(spots)
                        .mapToInt(spot -> paintNear(new Point(width - spot.x(), spot.y())))
                        .toArray()))
                .toArray();
        return of(new PaintedDrawing(linework, paints, Optional.empty()), spanPx);
    }

    /** As a voter with nothing left to decide. */
    Voter voter() {
        return new Voter(studied.parts(), beliefs());
    }

    /** By part. */
    Map<Integer, Belief> beliefs() {
        Map<Integer, Belief> beliefs = new HashMap<>();
        for (int paint : shading.paints()) {
            beliefs.put(beliefs.size(), Belief.painted(paint));
        }
        return beliefs;
    }

    /** A quick guess at how little it has in common with a drawing. */
    double unlike(List<PartSummary> parts) {
        return parts.stream()
                .limit(TELLING_PARTS)
                .mapToDouble(part -> Math.sqrt(
                        studied.parts().stream().mapToDouble(part::unlike).min().orElse(Double.MAX_VALUE)))
                .sum();
    }

    /** The paint at a place in its window. */
    int paintNear(Point place) {
        return paintOfArea[studied.linework().areas().near(place)];
    }
}
