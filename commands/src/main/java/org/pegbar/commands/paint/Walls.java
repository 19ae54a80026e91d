package org.pegbar.commands.paint;

import java.util.Optional;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.paint.Bounding;

/** The options that say what stops paint. */
public record Walls(
        @Param(value = "take the lines from this layer", label = "LAYER", role = Param.Role.LAYER)
        Optional<String> lines,

        Gap gap) {
    /** A layer's own lines, with the usual gap. */
    public static final Walls USUAL = new Walls(Optional.empty(), new Gap(Optional.empty()));

    public Bounding bounding() {
        return new Bounding(lines, gap.px());
    }
}
