package org.pegbar.timing.check;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.pegbar.timing.Frames;

/**
 * A trail, with what else the pictures showed.
 *
 * @param unseen the frames that should show the subject, and on which it was not found
 * @param grounded the first frames of the drawings on which the scenery has ground under it
 * @param legs those of a figure on each of its drawings; empty for anything else
 */
public record Observation(Trail trail, List<Frames> unseen, Set<Integer> grounded, List<LegPose> legs) {
    public Observation {
        unseen = List.copyOf(unseen);
        grounded = Set.copyOf(grounded);
        legs = List.copyOf(legs);
    }

    boolean hasGroundUnder(Sighting sighting) {
        return grounded.contains(sighting.frame());
    }

    /** A trail by itself, which should show the subject on every frame from its first to its last. */
    public static Observation of(Trail trail) {
        List<Sighting> all = trail.sightings();
        List<Frames> gaps = IntStream.range(1, all.size())
                .filter(i -> all.get(i).frame() > all.get(i - 1).frames().last() + 1)
                .mapToObj(i -> new Frames(
                        all.get(i - 1).frames().last() + 1, all.get(i).frame() - 1))
                .toList();
        return new Observation(trail, gaps, Set.of(), List.of());
    }
}
