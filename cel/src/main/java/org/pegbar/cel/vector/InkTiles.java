package org.pegbar.cel.vector;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Memo;
import org.pegbar.cel.brush.Imprint;
import org.pegbar.cel.brush.Medium;
import org.pegbar.cel.brush.Stroke;
import org.pegbar.cel.compose.Scratch;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Place;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.cel.tile.Tile;

/** Vector strokes drawn a tile at a time, with the pixels that drawing them one after another gives. Safe on any threads. */
public final class InkTiles {
    private static final long BYTES_A_TOUCH = 200;

    /** The strokes that were last made ready in each drawing, so that one more costs one and not all. */
    private static final Memo<Start, InkTiles> LAST = new Memo<>(InkTiles::bytes);

    private final List<Ready> lines = new ArrayList<>();
    private final Map<Integer, List<Ready>> rows = new ConcurrentHashMap<>();
    private final Box bounds;

    private record Start(InkLine first, Affine placement) {}

    /** A line's inside or its stroke. The key names the medium. */
    private record Mark(Imprint imprint, Medium medium, long key) {}

    /** A line whose marks are worked out only if a tile near it is asked for. */
    private static final class Ready {
        final InkLine line;
        final Affine placement;
        final Box box;
        private volatile @Nullable List<Mark> marks;

        Ready(InkLine line, Affine placement) {
            this.line = line;
            this.placement = placement;
            box = placement.inverse().apply(line.bounds().grown(1)).grown(2);
        }

        List<Mark> marks() {
            List<Mark> known = marks;
            if (known == null) {
                known = new ArrayList<>();
                if (line.filled()) {
                    known.add(new Mark(
                            Imprint.inside(line.path(), line.brush().wholePixels(), placement),
                            line.fillMedium(),
                            line.fillPixel()));
                }
                if (line.pixel() != 0) {
                    known.add(new Mark(Imprint.of(line.brush(), line.path(), placement), line.medium(), line.pixel()));
                }
                marks = known;
            }
            return known;
        }
    }

    private InkTiles(List<InkLine> wanted, Affine placement, List<Ready> before) {
        Box all = Box.EMPTY;
        for (InkLine line : wanted) {
            int at = lines.size();
            lines.add(
                    at < before.size() && before.get(at).line.equals(line)
                            ? before.get(at)
                            : new Ready(line, placement));
            all = all.union(lines.getLast().box);
        }
        bounds = all;
    }

    /** Whether there are lines, and none has a brush that mixes or rubs out, which may need other tiles. */
    public static boolean suit(List<InkLine> lines) {
        return !lines.isEmpty()
                && lines.stream()
                        .map(InkLine::brush)
                        .filter(brush -> brush.dynamics().isPresent())
                        .distinct()
                        .noneMatch(Stroke::mixes);
    }

    /** Lines that {@link #suit}, on tiles whose pixels a placement takes to the layer's. */
    public static InkTiles of(List<InkLine> lines, Affine placement) {
        Start start = new Start(lines.getFirst(), placement);
        InkTiles tiles = new InkTiles(
                lines, placement, LAST.ifKept(start).map(last -> last.lines).orElse(List.of()));
        LAST.put(start, tiles);
        return tiles;
    }

    /** A cel with lines that {@link #suit} on it, drawn on all cores. */
    public static Cel on(Cel cel, List<InkLine> lines) {
        InkTiles tiles = new InkTiles(lines, cel.placement(), List.of());
        return cel.withInk(tiles.on(cel.ink(), true)).withPaint(tiles.on(cel.paint(), false));
    }

    /** Roughly what it holds once all of it has been shown. */
    private long bytes() {
        return BYTES_A_TOUCH
                * lines.stream().mapToLong(ready -> ready.line.path().size()).sum();
    }

    /** A box outside which nothing is drawn, in the tiles' pixels. */
    public Box bounds() {
        return bounds;
    }

    /** The ink plane, or else the paint plane, on a clear ground. */
    public Plan plan(boolean ink, Swatches colours) {
        if (!ink && lines.stream().noneMatch(ready -> ready.line.filled())) {
            return Patch.CLEAR;
        }
        return (left, top) -> {
            Place place = Place.of(left, top);
            List<Mark> marks = new ArrayList<>();
            long key = 0;
            for (Mark mark : marksNear(place, ink)) {
                long covered = mark.imprint().key(place);
                if (covered != 0) {
                    marks.add(mark);
                    key = Patch.key(Patch.key(key + covered, mark.key()), colours.resolve((int) mark.key()));
                }
            }
            return marks.isEmpty()
                    ? Patch.CLEAR
                    : new Marked(marks, place, ink, colours, Patch.key(Patch.key(key + left, top), ink ? 1 : 0));
        };
    }

    private record Marked(List<Mark> marks, Place place, boolean ink, Swatches colours, long key) implements Patch {
        @Override
        public boolean opaque() {
            return false;
        }

        @Override
        public void draw(int[] block) {
            CLEAR.draw(block);
            lay(marks, place, ink, block);
            if (marks.stream().anyMatch(mark -> Swatches.isSwatch((int) mark.key()))) {
                for (int at = 0; at < AREA; at++) {
                    block[at] = colours.resolve(block[at]);
                }
            }
        }
    }

    private Plane on(Plane plane, boolean ink) {
        Set<Place> places = lines.stream()
                .filter(ready -> ink || ready.line.filled())
                .flatMap(ready -> Place.touching(ready.box).stream())
                .collect(Collectors.toSet());
        return plane.withTiles(places, place -> {
            int[] pixels = plane.tile(place).copy();
            lay(marksNear(place, ink), place, ink, pixels);
            return Tile.of(pixels);
        });
    }

    private List<Mark> marksNear(Place place, boolean ink) {
        Box tile = place.box();
        List<Ready> inRow = rows.computeIfAbsent(place.row(), _ -> linesBetween(tile.top(), tile.bottom()));
        List<Mark> marks = new ArrayList<>();
        for (Ready ready : inRow) {
            if (ready.box.touches(tile)) {
                for (Mark mark : ready.marks()) {
                    if (ink ? mark.medium().marksInk() : mark.medium().marksPaint()) {
                        marks.add(mark);
                    }
                }
            }
        }
        return marks;
    }

    private List<Ready> linesBetween(int top, int bottom) {
        List<Ready> between = new ArrayList<>();
        for (Ready ready : lines) {
            if (ready.box.top() < bottom && ready.box.bottom() > top) {
                between.add(ready);
            }
        }
        return between;
    }

    private static void lay(List<Mark> marks, Place place, boolean ink, int[] pixels) {
        int[] coverage = Scratch.get().borrow();
        for (Mark mark : marks) {
            int solid = mark.medium() instanceof Medium.Ink(Colour colour) && colour.opaque() ? colour.pixel() : 0;
            Box part = mark.imprint().cover(place, coverage);
            for (int row = part.top() * Patch.SIDE; row < part.bottom() * Patch.SIDE; row += Patch.SIDE) {
                lay(mark.medium(), solid, ink, coverage, pixels, row + part.left(), row + part.right());
            }
        }
        Scratch.get().giveBack(coverage);
    }

    /** {@code solid} is the pixel that full coverage gives whatever was there, or 0 if there is none. */
    private static void lay(Medium medium, int solid, boolean ink, int[] coverage, int[] pixels, int from, int to) {
        for (int at = from; at < to; at++) {
            if (coverage[at] == 255 && solid != 0) {
                pixels[at] = solid;
            } else if (coverage[at] != 0) {
                pixels[at] = ink ? medium.onInk(pixels[at], coverage[at]) : medium.onPaint(pixels[at], coverage[at]);
            }
        }
    }
}
