package org.pegbar.film.speech;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.pegbar.assist.fill.Tally;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.puppet.FlattenedCel;

/**
 * The line and colours of a face about the place for its mouth.
 *
 * @param skin clear on a line drawing
 * @param hasMouth whether there is a line at that place, which a new mouth must cover
 */
record FaceLook(Colour line, double lineWidthPx, Colour skin, boolean hasMouth) {
    private static final int DARK = 100;
    private static final int LONGEST_RUN = 200;

    /** The place and the width are in the layer's pixels. */
    static FaceLook of(FlattenedCel face, Point mouth, double widthPx) {
        Raster raster = face.raster();
        Affine toRaster = face.toLayer().inverse();
        Box place = toRaster.apply(Box.around(
                mouth.x() - widthPx / 2, mouth.y() - widthPx / 4, mouth.x() + widthPx / 2, mouth.y() + widthPx / 4));
        Box around = place.grown(2 * place.width()).intersection(raster.box());
        int skin =
                Tally.commonest(pixels(raster, place.grown(place.width() / 8)).toArray());
        IntPredicate inked = pixel -> Pixels.alpha(pixel) > 200
                && pixel != skin
                && Pixels.luma(pixel) < Math.min(DARK, skin == 0 ? DARK : Pixels.luma(skin) * 0.7);
        int[] widths = IntStream.range(0, around.width() * around.height())
                .filter(at -> at % 7 == 0)
                .map(at -> thickness(
                        raster, around.left() + at % around.width(), around.top() + at / around.width(), inked))
                .filter(width -> width > 0)
                .sorted()
                .toArray();
        double measured = widths.length == 0
                ? widthPx / 16
                : widths[widths.length / 3] * face.toLayer().magnification();
        int line = Tally.commonest(pixels(raster, around).filter(inked).toArray());
        return new FaceLook(
                line == 0 ? Colour.BLACK : Colour.ofPixel(line),
                Math.clamp(measured, widthPx / 60, widthPx / 7),
                Colour.ofPixel(skin),
                pixels(raster, place).filter(inked).count() > place.width() / 4);
    }

    private static IntStream pixels(Raster raster, Box box) {
        Box within = box.intersection(raster.box());
        return within.isEmpty()
                ? IntStream.empty()
                : Arrays.stream(raster.cut(within, 0).pixels());
    }

    /** The shorter of the runs of ink across and down through a pixel. */
    private static int thickness(Raster raster, int x, int y, IntPredicate inked) {
        IntBinaryOperator run = (across, down) -> (int) IntStream.range(0, LONGEST_RUN)
                .takeWhile(step -> raster.box().contains(x + step * across, y + step * down)
                        && inked.test(raster.get(x + step * across, y + step * down)))
                .count();
        return inked.test(raster.get(x, y))
                ? Math.min(run.applyAsInt(1, 0) + run.applyAsInt(-1, 0), run.applyAsInt(0, 1) + run.applyAsInt(0, -1))
                        - 1
                : 0;
    }
}
