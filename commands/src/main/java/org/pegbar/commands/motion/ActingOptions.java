package org.pegbar.commands.motion;

import java.util.List;
import java.util.Optional;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.acting.Emphasis;
import org.pegbar.body.acting.Prop;
import org.pegbar.body.acting.Style;
import org.pegbar.commands.declare.Param;
import org.pegbar.io.FileFault;

/** The options that say how a take is acted. */
public record ActingOptions(
        @Param(value = "the character's way of moving", fallback = "heroic")
        Style style,

        @Param(
                value = "scales every principle; 0 changes nothing",
                fallback = "1",
                min = 0,
                max = Emphasis.STRONGEST,
                label = "S")
        double strength,

        @Param(
                value =
                        "just these principles: anticipation, exaggeration, overlap, weight, staging, poses, arcs, holds, secondary, squash",
                label = "P,...")
        Optional<Principles> only,

        @Param(value = "one principle's strength, such as overlap=1.5", label = "P=S")
        List<Emphasis> set,

        @Param(value = "something held, such as right-hand=2kg", label = "HAND=MASS")
        List<Prop> prop,

        @Param("wind up before each action, which takes a recording")
        boolean lookAhead,

        KeyOptions keys) {
    /** The acting that they describe, with its key poses read. */
    public Acting acting() throws FileFault {
        Acting acting = Acting.DEFAULT.withStyle(style).withStrength(strength).withLookAhead(lookAhead);
        for (Emphasis emphasis : set) {
            acting = acting.with(emphasis);
        }
        for (Prop held : prop) {
            acting = acting.with(held);
        }
        return keys.addTo(only.isPresent() ? acting.only(only.get().chosen()) : acting);
    }
}
