package org.pegbar.film.library;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Memo;
import org.pegbar.cel.Point;
import org.pegbar.cel.brush.Coat;
import org.pegbar.cel.brush.Cutting;
import org.pegbar.cel.brush.Frisket;
import org.pegbar.cel.brush.Medium;
import org.pegbar.cel.brush.Outlines;
import org.pegbar.cel.brush.Stroke;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Place;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Stored;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.cel.vector.InkLine;
import org.pegbar.cel.vector.InkTiles;
import org.pegbar.cel.vector.Inking;

/**
 * Vector strokes over pixels. The strokes are drawn afresh for whatever size they are shown at.
 *
 * @param pixels the paint, and any ink that was there before the strokes
 */
public record Inked(Stored<Inking> strokes, Cel pixels) implements Repaintable {
    /** Areas of paint are not enlarged beyond this, since unlike lines they cost memory by their area. */
    private static final double MOST_PAINTED_PIXELS = 40e6;

    /** What was last drawn on each sheet, so that one more stroke costs one stroke and not the whole drawing. */
    private static final Memo<Start, Drafted> DRAFTS =
            new Memo<>(drafted -> drafted.cel().heapBytes());

    private static final Memo<Cutting, Cel> ENLARGED = new Memo<>(Cel::heapBytes);

    private record Start(Cel sheet, InkLine first) {}

    private record Drafted(List<InkLine> lines, Cel cel) {}

    public static Inked of(Inking strokes, Cel pixels) {
        return new Inked(Stored.of(strokes), pixels);
    }

    /** Any artwork, ready to take strokes. What is not made of strokes lies under them as pixels. */
    public static Inked from(Artwork artwork, Library library) {
        return switch (artwork) {
            case Inked inked -> inked;
            case Graded graded -> graded.flat(library.swatches());
            case Inbetween inbetween -> inbetween.inked(library);
            default -> of(Inking.NONE, library.cel(artwork, 1));
        };
    }

    public Inking inking() {
        return strokes.get();
    }

    public Inked with(Inking changed) {
        return of(changed, pixels);
    }

    /** With one more stroke, whose fill covers any paint. */
    public Inked plus(InkLine line) {
        Cel under = line.filled() ? Outlines.fill(pixels, line.path(), new Medium.Eraser(), true) : pixels;
        return of(inking().plus(List.of(line.simplified())), under);
    }

    /** With one more stroke, under the others. */
    public Inked behind(InkLine line) {
        return with(new Inking(List.of(line.simplified())).plus(inking().lines()));
    }

    /** Without the lines under an eraser's stroke, or its pixels on some planes. */
    public Inked rubbed(InkLine eraser, Coat.Planes planes) {
        return of(
                inking().rubbed(eraser),
                Stroke.draw(pixels, eraser.brush(), new Coat(0, planes, Coat.Way.ERASE, Swatches.NONE), eraser.path()));
    }

    public Inked withPixels(Cel changed) {
        return new Inked(strokes, changed);
    }

    @Override
    public Inked repainted(IntUnaryOperator paint, UnaryOperator<Plane> planes) {
        Inking changed = inking().repainted(paint);
        return new Inked(
                changed.equals(inking()) ? strokes : Stored.of(changed),
                pixels.withPaint(planes.apply(pixels.paint())).withInk(planes.apply(pixels.ink())));
    }

    /** With the stretches of a stroke whose middle line is within a frisket. Its fill can be cut only as paint. */
    public Inked plus(InkLine line, Frisket frisket) {
        Inking under = inking();
        Cel painted = pixels;
        if (line.filled()) {
            Medium paint = new Medium.Paint(line.fillPixel(), true);
            painted = frisket.confine(
                    pixels,
                    Outlines.fill(pixels, line.path(), paint, line.brush().wholePixels()));
            under = under.without(
                    Frisket.around(line.points(), frisket.placement()).combined(frisket, Math::min)::holds);
        }
        return of(under.plus(stretchesWithin(line, frisket)), painted);
    }

    /** The same picture with no filled strokes: their fills are paint, and the lines that those covered are cut away. */
    public Inked withFillsAsPaint() {
        Inking lines = Inking.NONE;
        for (InkLine line : inking().lines()) {
            Inking under =
                    line.filled() ? lines.without(Frisket.around(line.points(), pixels.placement())::holds) : lines;
            lines = under.plus(unfilled(line).lines());
        }
        return of(lines, pixels.withPaint(drawn(1).paint()));
    }

    private static Inking unfilled(InkLine line) {
        return line.pixel() == 0 ? Inking.NONE : new Inking(List.of(line.painted(line.pixel(), 0)));
    }

    /** The stretches of a stroke whose middle line is within a frisket, with no fill. */
    public static List<InkLine> stretchesWithin(InkLine line, Frisket frisket) {
        return unfilled(line).without(place -> !frisket.holds(place)).lines();
    }

    /** Rubbed only within a frisket. */
    public Inked rubbed(InkLine eraser, Coat.Planes planes, Frisket frisket) {
        return of(
                inking().rubbed(eraser, frisket::holds),
                frisket.confine(pixels, rubbed(eraser, planes).pixels()));
    }

    @Override
    public Cel develop(Library library, double detail) {
        return drawn(detail);
    }

    @Override
    public boolean scalable() {
        return true;
    }

    /** New paint goes under the strokes, which stay. A change to the ink's pixels is one that strokes cannot follow. */
    @Override
    public Artwork retouched(Cel changed) {
        Cel before = drawn(1);
        if (!changed.ink().equals(before.ink()) || !changed.placement().equals(before.placement())) {
            return new Drawn(changed);
        }
        if (!inking().hasFills()) {
            return new Inked(strokes, pixels.withPaint(changed.paint()));
        }
        Set<Place> places = new HashSet<>(changed.paint().places());
        places.addAll(before.paint().places());
        return new Inked(strokes, pixels.withPaint(pixels.paint().retouch(places, (own, box) -> {
            int[] old = before.paint().read(box).pixels();
            int[] now = changed.paint().read(box).pixels();
            Arrays.setAll(own, at -> old[at] == now[at] ? own[at] : now[at]);
        })));
    }

    @Override
    public Inked moved(Point by) {
        return of(inking().moved(Affine.shift(by)), pixels.moved(Affine.shift(by)));
    }

    private Cel drawn(double detail) {
        Inking inking = inking();
        if (inking.lines().isEmpty()) {
            return pixels;
        }
        Cel sheet = enlarged(detail, inking);
        Cel inked = draw(inking.lines(), sheet.withPaint(Plane.EMPTY));
        return inked.withPaint(over(sheet.paint(), inked.paint()));
    }

    /** Paint that was put on by hand lies over the strokes' fills. */
    private static Plane over(Plane paint, Plane fills) {
        return fills.isEmpty()
                ? paint
                : fills.retouch(paint.places(), (pixels, box) -> {
                    int[] above = paint.read(box).pixels();
                    Arrays.setAll(pixels, at -> Swatches.over(above[at], pixels[at]));
                });
    }

    private Cel enlarged(double detail, Inking inking) {
        Box areas = inking.hasFills() ? pixels.bounds().union(inking.bounds()) : pixels.bounds();
        double most = Math.sqrt(MOST_PAINTED_PIXELS / Math.max(1.0, (double) areas.width() * areas.height()));
        double times = Math.min(detail * pixels.placement().magnification(), Math.floor(most));
        if (detail == 1 || times <= 1) {
            return pixels;
        }
        Cel fine = Cel.BLANK.moved(Affine.scale(1 / times, 1 / times).then(pixels.placement()));
        Cutting apart = new Cutting(fine, pixels);
        return ENLARGED.get(apart, () -> apart.joined(Affine.IDENTITY, Sampling.SMOOTH));
    }

    private static Cel draw(List<InkLine> lines, Cel sheet) {
        Start start = new Start(sheet, lines.getFirst());
        // The last stroke is left out of the draft, since it may still be growing under the pen.
        List<InkLine> settled = lines.subList(0, lines.size() - 1);
        Drafted done = DRAFTS.ifKept(start)
                .filter(kept -> kept.lines().size() <= settled.size()
                        && kept.lines().equals(settled.subList(0, kept.lines().size())))
                .orElse(new Drafted(List.of(), sheet));
        Cel cel = done.cel();
        List<InkLine> fresh = settled.subList(done.lines().size(), settled.size());
        if (InkTiles.suit(fresh)) {
            cel = InkTiles.on(cel, fresh);
        } else {
            for (InkLine line : fresh) {
                cel = line.on(cel);
            }
        }
        DRAFTS.put(start, new Drafted(settled, cel));
        return lines.getLast().on(cel);
    }
}
