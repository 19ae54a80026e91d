package org.pegbar.assist.colouring;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.pegbar.assist.fill.Linework;
import org.pegbar.assist.fill.PixelProbe;
import org.pegbar.assist.fill.TraceLines;
import org.pegbar.assist.region.Ground;
import org.pegbar.assist.region.Mask;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Progress;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Pile;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Picture;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.timing.Refusal;

/** A run of plain pictures of lines, some of which have finished pictures too. */
public final class FlatRun implements RunOfDrawings {
    private final List<LinePicture> drawings;
    private final OptionalDouble gapPx;
    private final boolean withShading;
    private final Map<Integer, Plane> pictures = new HashMap<>();
    private final Map<Integer, PaintedDrawing> keys = new TreeMap<>();
    private final List<ModelSheet> models;
    private final boolean hidesTraces;
    private final boolean opaque;

    /** A picture of lines, whose pixels may have left the heap until they are wanted. */
    public record LinePicture(Plane ink, Size size) {
        public static LinePicture of(Raster picture) {
            return new LinePicture(Plane.of(picture), picture.size());
        }
    }

    /** Takes the finished pictures by the indexes of their drawings, and any model sheets. */
    public FlatRun(
            List<LinePicture> drawings,
            Map<Integer, Raster> painted,
            List<Raster> sheets,
            OptionalDouble gapPx,
            boolean withShading) {
        this.drawings = drawings;
        this.gapPx = gapPx;
        this.withShading = withShading;
        FlatPaint palette = new FlatPaint();
        int traces = 0;
        int tracesKept = 0;
        for (Map.Entry<Integer, Raster> key : new TreeMap<>(painted).entrySet()) {
            LinePicture lines = drawings.get(key.getKey());
            Raster picture = key.getValue();
            if (!picture.size().equals(lines.size())) {
                throw new Refusal("the painted drawing is " + picture.size() + ", but its lines are " + lines.size());
            }
            Linework linework = Linework.of(lines.ink(), lines.size().box(), gapPx);
            Plane plane = Plane.of(picture);
            pictures.put(key.getKey(), plane);
            keys.put(
                    key.getKey(),
                    new PaintedDrawing(
                            linework,
                            palette.read(linework, picture),
                            Optional.of(plane).filter(_ -> withShading)));
            Mask coloured = new TraceLines(linework).mask();
            PixelProbe ink = new PixelProbe(lines.ink(), linework.window());
            traces += coloured.count();
            tracesKept += coloured.where((x, y) ->
                            Ground.difference(Pixels.over(picture.get(x, y), -1), Pixels.over(ink.get(x, y), -1)) < 48)
                    .count();
        }
        // Coloured lines that the painter left in the picture are not trace lines.
        hidesTraces = 2 * tracesKept <= traces;
        models = sheets.stream()
                .map(sheet -> ModelSheet.ofPicture(sheet, palette, colour -> colour))
                .toList();
        opaque = (painted.isEmpty()
                        ? Stream.of(drawings.getFirst()
                                .ink()
                                .read(drawings.getFirst().size().box()))
                        : painted.values().stream())
                .allMatch(picture ->
                        Mask.of(picture, pixel -> Pixels.alpha(pixel) < 255).count() == 0);
    }

    /** Whether the finished pictures, or without any the lines, have nothing clear in them. Then nor has any other. */
    public boolean isOpaque() {
        return opaque;
    }

    @Override
    public int count() {
        return drawings.size();
    }

    @Override
    public Set<Integer> keys() {
        return keys.keySet();
    }

    @Override
    public PaintedDrawing key(int index) {
        return Objects.requireNonNull(keys.get(index));
    }

    @Override
    public Unfinished drawing(int index) {
        LinePicture lines = drawings.get(index);
        return new Unfinished(
                isRemembered()
                        ? Linework.of(lines.ink(), lines.size().box(), gapPx)
                        : Linework.passing(lines.ink(), lines.size().box(), gapPx),
                Map.of());
    }

    /** Hands over what is decided for each drawing that has no finished picture. */
    public void colour(Progress progress, Consumer<Decision> taker) {
        new Colourist(this, models, withShading, progress).colour(few -> few.forEach(taker));
    }

    /** A drawing in its paint, with or without its ink. Safe on any thread. */
    public Picture picture(Decision decision, boolean withInk) {
        Linework linework = drawing(decision.index()).linework();
        return picture(linework, decision.on(linework).plane(), withInk);
    }

    /** The same for a drawing that has a finished picture. Whatever the painter put between its lines stays. */
    public Picture pictureOfKey(int index, boolean withInk) {
        Linework linework = key(index).linework();
        Mask bare = linework.areas().walls().grown().grown().inverse();
        Plane flats = new Colouring(linework, key(index).paints(), List.of(), Map.of()).plane();
        return picture(
                linework, linework.stencil(bare).copy(Objects.requireNonNull(pictures.get(index)), flats), withInk);
    }

    private Picture picture(Linework linework, Plane paint, boolean withInk) {
        Box window = linework.window();
        Cel cel = Cel.BLANK.withPaint(paint);
        if (withInk) {
            cel = cel.withInk(
                    linework.inkOverPaint(linework.stencil(new Mask(window.width(), window.height()).inverse())));
            if (hidesTraces) {
                TraceLines traces = new TraceLines(linework);
                cel = traces.hiddenIn(cel).withPaint(traces.softened(paint));
            }
        }
        Plan plan = Pile.of(
                opaque ? new Patch.Solid(Ground.WHITE.pixel()) : Patch.CLEAR,
                cel.paint().plan(Swatches.NONE),
                cel.ink().plan(Swatches.NONE));
        return new Picture(new Size(window.width(), window.height()), plan);
    }
}
