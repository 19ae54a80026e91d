package org.pegbar.commands.paint;

import java.util.Optional;
import org.pegbar.assist.cleanup.CleanUp;
import org.pegbar.assist.cleanup.Doubtful;
import org.pegbar.assist.cleanup.Judgement;
import org.pegbar.assist.cleanup.ScanStack;
import org.pegbar.commands.declare.Param;

/** The options of a clean-up from paper. */
public record Cleaning(
        @Param("keep the marks' colours, rather than making them black")
        boolean keepColor,

        @Param(value = "above 1 keeps fainter marks; below 1 drops smudges", fallback = "1", min = 0.25, max = 4)
        double strength,

        @Param("line the sheets up by their peg holes, and remove the holes")
        boolean register,

        @Param(
                "what to do with a large grey that could be shading, a shadow or the sheet itself; judged on each sheet unless given")
        Optional<Doubtful> grey,

        @Param(
                "what to do with a dark or coloured area that covers a corner, and could be the table; judged on each sheet unless given")
        Optional<Doubtful> corners) {
    ScanStack stack() {
        return new ScanStack(new CleanUp(!keepColor, strength, new Judgement(grey, corners)), register);
    }
}
