package org.pegbar.film.onion;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.pegbar.film.library.Artwork;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.LayerArtwork;
import org.pegbar.film.track.PuppetTracks;
import org.pegbar.film.track.Track;
import org.pegbar.timing.Frames;

/**
 * A drawing near the one on a frame.
 *
 * @param frame a frame on which it is exposed
 * @param steps how many drawings later it is, or earlier if below 0
 */
public record Neighbour(int drawing, int frame, int steps) {
    /** Bounds the search through a long cycle of few drawings, or a long stretch without keys. */
    private static final int FURTHEST_EXPOSURES = 256;

    /** The same for a layer. A puppet's neighbours are its pose keys or, in a take, the frames next to this one. */
    public static List<Neighbour> around(
            Layer layer, int frame, int count, Optional<Frames> cycle, IntPredicate wanted) {
        if (!(layer.content() instanceof Column column)) {
            return List.of();
        }
        if (!layer.performs()) {
            return around(column, frame, count, cycle, wanted);
        }
        Track poses = new PuppetTracks(layer.peg().tracks()).hasTake()
                ? Track.NONE
                : layer.peg().tracks().get(PuppetTracks.POSE);
        int way = Integer.signum(count);
        int[] frames = IntStream.iterate(
                        frame + way, at -> at >= 1 && (way < 0 || at <= column.length()), at -> at + way)
                .filter(at -> column.drawingOn(at) != Column.BLANK
                        && (poses.isEmpty() || poses.keyOn(at).isPresent()))
                .limit(Math.abs(count))
                .toArray();
        return IntStream.range(0, frames.length)
                .mapToObj(i -> new Neighbour(column.drawingOn(frames[i]), frames[i], way * (i + 1)))
                .toList();
    }

    /**
     * Other drawings on one side of a frame, each once, nearest first. Holds and empty cells are passed over.
     *
     * @param count how many later ones, or earlier ones if below 0
     * @param cycle frames that the search goes round, if the frame is among them; a column that loops is a cycle too
     */
    public static List<Neighbour> around(
            Column column, int frame, int count, Optional<Frames> cycle, IntPredicate wanted) {
        if (column.exposures().isEmpty()) {
            return List.of();
        }
        Optional<Frames> round = cycle.filter(frames -> frames.contains(frame)).or(() -> column.turnOn(frame));
        Frames within = round.orElse(Frames.ALL);
        Set<Integer> seen = new HashSet<>(List.of(Column.BLANK));
        seen.add(column.drawingOn(frame));
        List<Neighbour> found = new ArrayList<>();
        int at = frame;
        for (int looked = 0; looked < FURTHEST_EXPOSURES && found.size() < Math.abs(count); looked++) {
            at = count > 0 ? column.runOn(at).last() + 1 : column.runOn(at).first() - 1;
            if (!within.contains(at)) {
                if (round.isEmpty()) {
                    break;
                }
                at = count > 0 ? within.first() : within.last();
            }
            int drawing = column.drawingOn(at);
            if (seen.add(drawing) && wanted.test(drawing)) {
                found.add(new Neighbour(
                        drawing,
                        Math.max(within.first(), column.runOn(at).first()),
                        Integer.signum(count) * (found.size() + 1)));
            }
        }
        return found;
    }

    /** A puppet stands as it does on that frame. */
    public Artwork artwork(LayerArtwork layer) {
        return layer.performsOn(frame)
                ? layer.on(frame).orElseThrow()
                : layer.library().drawings().get(drawing).artwork();
    }
}
