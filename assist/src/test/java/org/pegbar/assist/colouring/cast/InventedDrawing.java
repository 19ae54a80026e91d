package org.pegbar.assist.colouring.cast;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import org.pegbar.assist.region.Ground;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;

/** A drawing that is made by laying pieces over each other and inking what shows of their outlines. */
public final class InventedDrawing implements LabelledDrawing {
    private static final int FINE = 2;

    /** Back to front, after the paper. */
    private final List<Laid> laid = new ArrayList<>();

    private final Raster order;
    private final Raster lines;

    /** A piece, the piece that it is clipped to or else 0, and the last of its own patches, as places in the order. */
    private record Laid(Piece piece, int parent, int last) {}

    InventedDrawing(List<Piece> pieces, Size size, Inker inker) {
        order = new Raster(size.width() * FINE, size.height() * FINE);
        Graphics2D pen = order.pen();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        pen.scale(FINE, FINE);
        laid.add(new Laid(new Piece(PAPER, List.of(), 0, PAPER, 0, 0, List.of(), List.of()), 0, 0));
        pieces.stream().sorted(Comparator.comparingDouble(Piece::depth)).forEach(piece -> lay(piece, 0, pen));
        pen.dispose();
        List<Inker.Line> seen = new ArrayList<>();
        for (int index = 1; index < laid.size(); index++) {
            outline(index, seen);
        }
        lines = inker.ink(seen, size);
    }

    private InventedDrawing(List<Laid> laid, Raster order, Raster lines) {
        this.laid.addAll(laid);
        this.order = order;
        this.lines = lines;
    }

    @Override
    public InventedDrawing mirrored() {
        return new InventedDrawing(laid, order.mirrored(), lines.mirrored());
    }

    @Override
    public Raster lines() {
        return lines;
    }

    @Override
    public int pieceAt(Point place) {
        return laid.get(orderAt(place)).piece().id();
    }

    @Override
    public int paintAt(Point place) {
        return laid.get(orderAt(place)).piece().paint();
    }

    /** The drawing with each paint in a colour of its own, on white. */
    public Raster painted() {
        Raster painted = lines.copy();
        for (int i = 0; i < painted.pixels().length; i++) {
            int paint = paintAt(new Point(i % lines.width() + 0.5, Math.floorDiv(i, lines.width()) + 0.5));
            int colour = paint == PAPER ? -1 : new SplittableRandom(paint).nextInt() | 0xff404040;
            painted.pixels()[i] = Pixels.over(Ground.WHITE.lift(lines.pixels()[i]), colour);
        }
        return painted;
    }

    /** Where a place on the line between two pieces lies in another drawing of the same character. */
    Point follow(Point place, int piece, int beyond, InventedDrawing other) {
        Point found = place;
        double nearest = Double.POSITIVE_INFINITY;
        for (int id : new int[] {piece, beyond}) {
            List<Point> now = corners(id);
            List<Point> then = other.corners(id);
            for (int i = 0; i < now.size() && now.size() == then.size(); i++) {
                int next = (i + 1) % now.size();
                Point side = now.get(next).minus(now.get(i));
                double share = Math.clamp(place.minus(now.get(i)).dot(side) / (side.dot(side) + 1e-9), 0, 1);
                Point off = place.minus(now.get(i).towards(now.get(next), share));
                if (off.dot(off) < nearest) {
                    nearest = off.dot(off);
                    found = then.get(i).towards(then.get(next), share).plus(off);
                }
            }
        }
        return found;
    }

    private List<Point> corners(int id) {
        return laid.stream()
                .map(Laid::piece)
                .filter(piece -> piece.id() == id)
                .findFirst()
                .map(Piece::outline)
                .orElse(List.of());
    }

    private void lay(Piece piece, int parent, Graphics2D pen) {
        int index = laid.size();
        laid.add(new Laid(piece, parent, index));
        Path2D shape = Inker.path(piece.outline());
        pen.setColor(new Color(index));
        pen.fill(shape);
        if (!piece.patches().isEmpty()) {
            Graphics2D within = (Graphics2D) pen.create();
            within.clip(shape);
            piece.patches().forEach(patch -> lay(patch, index, within));
            within.dispose();
        }
        laid.set(index, new Laid(piece, parent, laid.size() - 1));
    }

    private void outline(int index, List<Inker.Line> seen) {
        Laid own = laid.get(index);
        List<Point> loop = new ArrayList<>(own.piece().outline());
        loop.add(loop.getFirst());
        int skipped = (int) (own.piece().open() * loop.size());
        trace(loop.subList(skipped, loop.size() - skipped), own.piece().pencil(), own.parent(), own.last(), seen);
        own.piece().creases().forEach(crease -> trace(crease, Piece.INK, index, own.last(), seen));
    }

    /** Adds the stretches of a line where what shows is between two places in the order. */
    private void trace(List<Point> corners, int pencil, int lowest, int highest, List<Inker.Line> seen) {
        List<Point> stretch = new ArrayList<>();
        for (int i = 1; i < corners.size(); i++) {
            int steps = (int) Math.ceil(corners.get(i).distanceTo(corners.get(i - 1)) * FINE);
            for (int step = 1; step <= steps; step++) {
                Point at = corners.get(i - 1).towards(corners.get(i), (double) step / steps);
                int top = orderAt(at);
                if (top >= lowest && top <= highest) {
                    stretch.add(at);
                } else if (!stretch.isEmpty()) {
                    stretch.add(at);
                    seen.add(new Inker.Line(stretch, pencil));
                    stretch = new ArrayList<>();
                }
            }
        }
        if (!stretch.isEmpty()) {
            stretch.addFirst(
                    stretch.getFirst().distanceTo(corners.getFirst()) < 1 ? corners.getFirst() : stretch.getFirst());
            seen.add(new Inker.Line(stretch, pencil));
        }
    }

    private int orderAt(Point place) {
        return order.get(
                        Math.clamp((int) (place.x() * FINE), 0, order.width() - 1),
                        Math.clamp((int) (place.y() * FINE), 0, order.height() - 1))
                & 0xffff;
    }
}
