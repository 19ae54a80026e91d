package org.pegbar.assist.inbetween;

import java.util.Optional;
import org.pegbar.assist.lines.Separation;
import org.pegbar.assist.region.Ground;
import org.pegbar.assist.region.Mask;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;

/**
 * A key drawing, taken apart into ink and paint.
 *
 * @param origin where the corner of the separation lies
 */
public record KeyDrawing(Separation separation, Point origin) {
    /** The drawing in a picture that has its corner at an origin, or nothing if the paper is bare. */
    public static Optional<KeyDrawing> of(Raster picture, Ground paper, Point origin) {
        Box drawn = Mask.of(picture, pixel -> paper.contrast(pixel) > Separation.GRAIN)
                .bounds();
        if (drawn.isEmpty()) {
            return Optional.empty();
        }
        Box box = drawn.grown(Separation.MARGIN);
        Separation separation = Separation.of(picture.cut(box, paper.pixel()), paper);
        return separation.lines().count() == 0
                ? Optional.empty()
                : Optional.of(new KeyDrawing(separation, origin.plus(box.corner())));
    }

    /** About what it takes in the heap. */
    public long bytes() {
        return 9L * separation.ink().pixels().length;
    }

    public KeyPlanes planes() {
        return new KeyPlanes(separation.ink(), separation.paint(), origin);
    }
}
