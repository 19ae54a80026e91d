package org.pegbar.film.library;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.picture.Deferred;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Picture;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Swatches;

/**
 * A frame of an imported video. It holds only the stretch between two key frames that it is decoded from, so the rest
 * of the video leaves the project with the drawings that show it.
 *
 * @param stamp its time on the video's own clock
 * @param placement takes the video's pixels to the layer's
 */
public record Filmed(Coded stretch, long stamp, Affine placement) implements Artwork {
    /** Whether some artwork is a frame of video, or is made from one. */
    public static boolean isIn(Artwork artwork) {
        return artwork instanceof Filmed
                || (artwork instanceof Reworked reworked
                        && reworked.parts().stream().anyMatch(Filmed::isIn));
    }

    @Override
    public Cel develop(Library library, double detail) {
        return Cel.of(Codecs.provided().picture(stretch, stamp, size())).moved(placement);
    }

    /** Nothing is decoded for a frame that is covered, or that is {@link #sketch sketched} instead. */
    @Override
    public Optional<Plan> show(Library library, Affine toScreen) {
        return Optional.of(
                new Deferred(() -> Sheet.show(library.cel(this, 1), Swatches.NONE, toScreen, Sampling.SMOOTH)));
    }

    /** This frame, unless it stops being wanted while those before it are decoded; then the last of those. */
    public Filmed approached(BooleanSupplier wanted) {
        return new Filmed(stretch, Codecs.provided().approach(stretch, stamp, wanted), placement);
    }

    /** The box that it covers on its layer. */
    public Box bounds() {
        return placement.apply(size().box());
    }

    /**
     * How it looks to the nearest pixel, for a thumbnail or a frame that is only going by, if the transform shrinks it
     * and leaves it upright. It is converted straight to that size, which is several times quicker, and is not kept.
     */
    public Optional<Plan> sketch(Affine toScreen) {
        Affine whole = placement.then(toScreen);
        if (whole.xy() != 0
                || whole.yx() != 0
                || Math.min(whole.xx(), whole.yy()) <= 0
                || Math.max(whole.xx(), whole.yy()) > 1) {
            return Optional.empty();
        }
        Size own = size();
        Size small = new Size((int) Math.max(1, Math.rint(own.width() * whole.xx())), (int)
                Math.max(1, Math.rint(own.height() * whole.yy())));
        Raster picture = Codecs.provided().picture(stretch, stamp, small);
        Sheet sheet = new Sheet(Picture.of(picture).plan(), picture.box(), Patch.CLEAR);
        return Optional.of(sheet.show(Affine.shift(whole.dx(), whole.dy()), Sampling.NEAREST));
    }

    private Size size() {
        return Codecs.provided().size(stretch);
    }

    @Override
    public Artwork moved(Point by) {
        return new Filmed(stretch, stamp, placement.then(Affine.shift(by)));
    }
}
