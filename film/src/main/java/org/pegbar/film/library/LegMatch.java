package org.pegbar.film.library;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.pegbar.assist.inbetween.paths.KnotPaths;
import org.pegbar.assist.inbetween.paths.Match;
import org.pegbar.assist.inbetween.paths.Velocities;
import org.pegbar.cel.Memo;
import org.pegbar.cel.tile.Plane;

/**
 * What matching a leg's two drawings decided. The project stores it, so that a better matcher never redraws a finished
 * shot unasked.
 *
 * @param basis names the two pictures and the hints that it was made from, and it serves for no others
 * @param paths empty if the drawings cannot be in-betweened
 * @param keys the first and the last as they were matched, if there are paths
 */
public record LegMatch(String basis, Optional<Match> paths, List<SeparatedKey> keys) {
    private static final Memo<KnotPaths, Velocities> VELOCITIES =
            new Memo<>(found -> 48L * found.steps().size());

    public LegMatch {
        keys = List.copyOf(keys);
    }

    /** With copies of its keys' planes. */
    public LegMatch withPlanes(UnaryOperator<Plane> copy) {
        return new LegMatch(
                basis, paths, keys.stream().map(key -> key.withPlanes(copy)).toList());
    }

    /** How a key that this shares with another match sets out along this one, in the other's pixels. */
    Optional<Velocities> leaving(SeparatedKey shared) {
        return paths.flatMap(match -> IntStream.range(0, keys.size())
                .filter(side -> keys.get(side).look().equals(shared.look()))
                .mapToObj(side -> velocities(side == 0 ? match.forth() : match.back())
                        .moved(keys.get(side).placement().inverse().then(shared.placement())))
                .findFirst());
    }

    private static Velocities velocities(KnotPaths paths) {
        return VELOCITIES.get(paths, () -> Velocities.of(paths));
    }

    long bytes() {
        return paths.map(match ->
                        200L * (match.forth().end().size() + match.back().end().size()))
                .orElse(64L);
    }
}
