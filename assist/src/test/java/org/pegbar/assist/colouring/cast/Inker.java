package org.pegbar.assist.colouring.cast;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.brush.Brush;
import org.pegbar.cel.brush.Medium;
import org.pegbar.cel.brush.Stroke;
import org.pegbar.cel.brush.Touch;
import org.pegbar.cel.tile.Cel;

/**
 * One artist's way with a line.
 *
 * @param traceShare how wide a trace line is beside the others
 * @param broken the share of lines that stop short of what they should meet
 * @param brush what they are drawn with, if not an even pen
 */
record Inker(double widthPx, double traceShare, double broken, Optional<Brush> brush, Random hand) {
    /** Places half a pixel apart. */
    record Line(List<Point> places, int pencil) {}

    Raster ink(List<Line> lines, Size size) {
        Raster sheet = new Raster(size);
        Arrays.fill(sheet.pixels(), -1);
        Graphics2D pen = sheet.pen();
        Cel brushed = Cel.BLANK;
        for (Line line : lines.stream()
                .sorted(Comparator.comparing(each -> each.pencil() == Piece.INK))
                .toList()) {
            List<Point> places = drawn(line.places());
            if (brush.isPresent() && line.pencil() == Piece.INK) {
                brushed = Stroke.draw(
                        brushed,
                        brush.get().withSize(1.5 * widthPx),
                        new Medium.Ink(Colour.ofPixel(Piece.INK)),
                        touches(places));
            } else {
                pen.setColor(new Color(line.pencil()));
                pen.setStroke(new BasicStroke(
                        (float) (widthPx * (line.pencil() == Piece.INK ? 1 : traceShare) * hand.nextDouble(0.75, 1.2)),
                        BasicStroke.CAP_ROUND,
                        BasicStroke.JOIN_ROUND));
                pen.draw(path(places));
            }
        }
        pen.drawImage(brushed.ink().read(size.box()).image(), 0, 0, null);
        pen.dispose();
        return sheet;
    }

    static Path2D path(List<Point> places) {
        Path2D path = new Path2D.Float();
        path.moveTo(places.getFirst().x(), places.getFirst().y());
        places.forEach(place -> path.lineTo(place.x(), place.y()));
        return path;
    }

    private List<Point> drawn(List<Point> places) {
        int last = places.size()
                - 1
                - (hand.nextDouble() < broken
                        ? Math.min(places.size() / 2, hand.nextInt(3, 6 + (int) (5 * widthPx)))
                        : 0);
        return IntStream.rangeClosed(0, last)
                .filter(i -> i % 4 == 0 || i == last)
                .mapToObj(places::get)
                .toList();
    }

    private List<Touch> touches(List<Point> places) {
        double phase = hand.nextDouble(7);
        return IntStream.range(0, places.size())
                .mapToObj(i -> new Touch(places.get(i), 0.75 + 0.25 * Math.sin(phase + 0.2 * i)))
                .toList();
    }
}
