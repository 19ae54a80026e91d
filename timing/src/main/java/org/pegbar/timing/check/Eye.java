package org.pegbar.timing.check;

import java.util.List;
import org.pegbar.timing.Median;

/**
 * How closely the checker looks.
 *
 * @param size of the subject, in pixels
 * @param tolerance how far a drawing may be from its place and still be only freehand
 * @param beat the usual number of frames between drawings
 * @param slack by how many frames a drawing may be early or late because exposures come in whole frames
 */
record Eye(double size, double tolerance, int beat, double slack) {
    private static final double OF_SIZE = 0.22;
    private static final double LEAST_OF_PATH = 0.014;
    private static final double MOST_OF_PATH = 0.07;
    private static final double LEAST_PIXELS = 1.5;
    private static final double UNEVEN_SHARE = 0.15;
    private static final int SHORTEST_REST_FRAMES = 6;
    private static final int SHORTEST_REST_BEATS = 3;

    /** Widens the tolerance where a drawing is held against a line or course that rests on only a few others. */
    static final double LENIENCE = 1.3;

    /** A speck is forgiven more than a part of its size, and a large figure on a short path less. */
    static Eye of(Trail trail, Run spots, double size) {
        double path = spots.extent();
        double tolerance =
                Math.max(LEAST_PIXELS, Math.clamp(OF_SIZE * size, LEAST_OF_PATH * path, MOST_OF_PATH * path));
        List<Sighting> inner = trail.sightings().subList(1, trail.sightings().size() - 1);
        int beat = (int) Median.of(inner.stream().mapToDouble(Sighting::held).toArray());
        long offBeat = inner.stream()
                .filter(sighting -> Math.abs(sighting.held() - beat) == 1 || sighting.held() < beat)
                .count();
        return new Eye(size, tolerance, beat, offBeat >= Math.max(2, UNEVEN_SHARE * inner.size()) ? 0.5 : 0);
    }

    /** The tolerance for something that moves at so many pixels a frame. */
    double toleranceAt(double speed) {
        return tolerance + slack * speed;
    }

    /** The least travel that is plainly a move, and not a wobble. */
    double leastMove() {
        return 3 * tolerance;
    }

    /** The fewest frames of standing still that read as a stop. */
    int shortestRest() {
        return Math.max(SHORTEST_REST_FRAMES, SHORTEST_REST_BEATS * beat);
    }

    /** Whether two spots stand on the same ground, though one may be squashed or crouching. */
    boolean level(Spot one, Spot other) {
        return Math.min(Math.abs(one.foot() - other.foot()), Math.abs(one.y() - other.y())) <= tolerance / 2;
    }
}
