package org.pegbar.assist.cleanup;

import java.util.Optional;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Raster;
import org.pegbar.timing.Refusal;

/** Cleans up a stack of scans in order, and lays each on the pegs of the first. */
public final class ScanStack {
    /** The holes of one punch lie this nearly the same distance apart on every sheet. */
    private static final double SAME_PUNCH = 0.03;

    private final CleanUp cleanUp;
    private final boolean register;
    private Optional<PegHoles> pegs = Optional.empty();

    /**
     * A cleaned sheet.
     *
     * @param registration takes its pixels to where they lie on the pegs
     * @param guesses what was done with its doubtful areas, where the user had not chosen
     */
    public record Cleaned(Raster marks, Affine registration, Judgement guesses) {}

    public ScanStack(CleanUp cleanUp, boolean register) {
        this.cleanUp = cleanUp;
        this.register = register;
    }

    public Cleaned next(Raster scan) {
        PaperLighting lighting = new PaperLighting(scan, cleanUp.chosen());
        Raster marks = cleanUp.marks(scan, lighting);
        if (!register) {
            return new Cleaned(marks, Affine.IDENTITY, lighting.guesses());
        }
        PegHoles holes = PegHoles.find(marks)
                .filter(found -> Math.abs(found.spanPx() / pegs.orElse(found).spanPx() - 1) < SAME_PUNCH)
                .orElseThrow(() -> new Refusal("no peg holes " + (pegs.isEmpty() ? "" : "like the first sheet's ")
                        + "were found; scan with black card behind them"));
        pegs = Optional.of(pegs.orElse(holes));
        holes.erase(marks);
        return new Cleaned(marks, holes.onto(pegs.orElseThrow()), lighting.guesses());
    }
}
