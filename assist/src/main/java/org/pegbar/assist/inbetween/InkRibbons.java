package org.pegbar.assist.inbetween;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.pegbar.assist.inbetween.paths.KnotMesh;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.assist.inbetween.web.LevelMap;
import org.pegbar.assist.lines.Bilinear;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.vector.Polylines;

/** A key's ink, shared out among the pieces of its lines. A piece stretches along its length and keeps its width. */
final class InkRibbons {
    /** How far a piece runs on under the next, so that no crack opens at a bend. */
    private static final double OVERLAP_PX = 1.2;

    private static final int NEIGHBOURS = 3;
    private static final double EDGE_PX = 1.2;

    /** A line that were squeezed further would break up among the pixels, so it grows paler instead. */
    private static final double THINNEST_PX = 1.5;

    /** How many times wider than in its key a piece is at its two ends, and the least that it may be squeezed to. */
    private record Taper(double start, double end, double thinnest) {
        double at(double share) {
            return start + (end - start) * Math.clamp(share, 0, 1);
        }

        double widest() {
            return Math.max(thinnest, Math.max(start, end));
        }
    }

    private final List<KnotMesh.Piece> lines;
    private final Bend rest;
    private final Raster ink;
    private final Point origin;
    /** For each pixel with ink, the nearest piece. */
    private final int[] owners;

    private final double[] reaches;
    /** For each piece, the narrowest one near it, whose ink has no stub of another line in it. */
    private final int[] cleanest;

    private final double[] amounts;
    private final double usualWidthPx;

    InkRibbons(KnotMesh mesh, Raster ink, Point origin) {
        this.ink = ink;
        this.origin = origin;
        lines = mesh.joinedPieces();
        rest = mesh.rest();
        InkShares shares = new InkShares(mesh, ink, origin);
        owners = shares.owners();
        reaches = shares.reaches();
        amounts = shares.amounts();
        cleanest = cleanest(mesh.strokeStarts());
        double[] widths = IntStream.range(0, amounts.length)
                .mapToDouble(piece -> amounts[piece] / 255 / Math.max(1, length(rest, lines.get(piece))))
                .sorted()
                .toArray();
        usualWidthPx = Math.max(0.5, widths[widths.length / 2]);
    }

    private int[] cleanest(int[] strokeStarts) {
        int[] chosen = new int[reaches.length];
        for (int stroke = 1; stroke < strokeStarts.length; stroke++) {
            int first = strokeStarts[stroke - 1];
            int end = strokeStarts[stroke];
            for (int piece = first; piece < end; piece++) {
                chosen[piece] = IntStream.range(
                                Math.max(first, piece - NEIGHBOURS), Math.min(end, piece + NEIGHBOURS + 1))
                        .boxed()
                        .min(Comparator.comparingDouble(other -> amounts[other] > 0
                                ? reaches[other] + 2 / (1 + length(rest, lines.get(other)))
                                : Double.POSITIVE_INFINITY))
                        .orElseThrow();
            }
        }
        return chosen;
    }

    /** How much ink the pieces would lay down in some places, each for the share of it that is seen. */
    double amount(TravellingKey side, LevelMap cover) {
        double sum = 0;
        for (int piece = 0; piece < amounts.length; piece++) {
            if (shows(side, piece, 0.5, cover)) {
                sum += amounts[piece]
                        * (length(side.bend(), side.line(piece)) + 0.5)
                        / (length(rest, lines.get(piece)) + 0.5);
            }
        }
        return sum;
    }

    double amount() {
        return Arrays.stream(amounts).sum();
    }

    double reachPx() {
        return Arrays.stream(reaches).max().orElse(0);
    }

    int size() {
        return lines.size();
    }

    /** The width of the middling piece, counting soft edges for what they hold. */
    double usualWidthPx() {
        return usualWidthPx;
    }

    /**
     * Lays down the ink, so many times wider. A line ends where its life passes through zero, or goes behind a part.
     *
     * @param widths the share of that weight which each piece has
     */
    void draw(TravellingKey side, LevelMap cover, double weight, double[] widths, Raster page, Box window) {
        for (int piece = 0; piece < lines.size(); piece++) {
            if (widths[piece] > 0) {
                Taper taper = new Taper(
                        weight * widthAt(piece, piece - 1, widths),
                        weight * widthAt(piece, piece + 1, widths),
                        Math.min(weight, THINNEST_PX / usualWidthPx));
                draw(piece, side, cover, taper, page, window);
            }
        }
    }

    /** The width at which a piece ends: the mean with the next, if that goes on from it. */
    private double widthAt(int piece, int next, double[] widths) {
        boolean goesOn = next >= 0
                && next < widths.length
                && lines.get(Math.min(piece, next)).to()
                        == lines.get(Math.max(piece, next)).from();
        return goesOn ? (widths[piece] + widths[next]) / 2 : widths[piece];
    }

    private void draw(int number, TravellingKey side, LevelMap cover, Taper taper, Raster page, Box window) {
        KnotMesh.Piece moved = side.line(number);
        // A junction's ink must not go along when the parts that meet at it slide apart.
        boolean parted = side.journey().junctions().slides(moved.from())
                || side.journey().junctions().slides(moved.to());
        int piece = parted ? cleanest[number] : number;
        double atStart = side.life(moved.from());
        double atEnd = side.life(moved.to());
        if (atStart <= 0 && atEnd <= 0) {
            return;
        }
        double seenFrom = atStart > 0 ? Double.NEGATIVE_INFINITY : atStart / (atStart - atEnd);
        double seenTo = atEnd > 0 ? Double.POSITIVE_INFINITY : atStart / (atStart - atEnd);
        int level = side.levelOf(moved.from());
        KnotMesh.Piece line = lines.get(piece);
        Point start = side.bend().at(moved.from());
        Point end = side.bend().at(moved.to());
        Point source = rest.at(line.from()).minus(origin);
        double length = start.distanceTo(end);
        double restLength = length(rest, line);
        Point way = length < 1e-6 ? new Point(1, 0) : end.minus(start).times(1 / length);
        Point restWay = restLength < 1e-6
                ? way
                : rest.at(line.to()).minus(rest.at(line.from())).times(1 / restLength);
        double reach = reaches[piece] + 1.5;
        Box box = Box.around(
                        Math.min(start.x(), end.x()) - 1,
                        Math.min(start.y(), end.y()) - 1,
                        Math.max(start.x(), end.x()) + 1,
                        Math.max(start.y(), end.y()) + 1)
                .grown((int) (reach * taper.widest()))
                .intersection(window);
        for (int y = box.top(); y < box.bottom(); y++) {
            for (int x = box.left(); x < box.right(); x++) {
                double along = (x + 0.5 - start.x()) * way.x() + (y + 0.5 - start.y()) * way.y();
                double share = along / Math.max(1e-6, length);
                double weight = taper.at(share);
                double across = ((y + 0.5 - start.y()) * way.x() - (x + 0.5 - start.x()) * way.y())
                        / Math.max(weight, taper.thinnest());
                if (Math.abs(across) > reach || share < seenFrom || share > seenTo) {
                    continue;
                }
                double beyond = along - Math.clamp(along, 0, length);
                if (parted && Math.abs(beyond) > OVERLAP_PX) {
                    continue;
                }
                double restAlong = parted ? restLength / 2 : Math.clamp(share, 0, 1) * restLength + beyond;
                double fromX = source.x() + restAlong * restWay.x() - across * restWay.y();
                double fromY = source.y() + restAlong * restWay.y() + across * restWay.x();
                int pixel = Bilinear.at(ink, fromX, fromY);
                if (weight < taper.thinnest()) {
                    pixel = Pixels.mix(0, pixel, (int) (256 * weight / taper.thinnest()));
                }
                int at = (y - window.top()) * page.width() + x - window.left();
                if (Pixels.alpha(pixel) > Pixels.alpha(page.pixels()[at])
                        && holds(piece, (int) fromX, (int) fromY, beyond)
                        && !isHidden(start.plus(way.times(along)), way, level, cover)) {
                    page.pixels()[at] = pixel;
                }
            }
        }
    }

    /** Whether a place on the key's lines is seen. */
    boolean shows(Point place, TravellingKey side, LevelMap cover) {
        int piece = pieceAt(place);
        return shows(side, piece, shareAlong(lines.get(piece), place), cover);
    }

    static boolean shows(TravellingKey side, int piece, double share, LevelMap cover) {
        KnotMesh.Piece line = side.line(piece);
        return (1 - share) * side.life(line.from()) + share * side.life(line.to()) > 0
                && !isHidden(
                        side.bend().at(line.from()).towards(side.bend().at(line.to()), share),
                        Point.heading(side.bend()
                                .at(line.to())
                                .minus(side.bend().at(line.from()))
                                .degrees()),
                        side.levelOf(line.from()),
                        cover);
    }

    /** A line that runs along the very edge of a higher part is still seen, at its full width. */
    private static boolean isHidden(Point middle, Point way, int level, LevelMap cover) {
        return cover.at(middle.x() - EDGE_PX * way.y(), middle.y() + EDGE_PX * way.x()) > level
                && cover.at(middle.x() + EDGE_PX * way.y(), middle.y() - EDGE_PX * way.x()) > level;
    }

    /** Where a place on the key's lines goes. */
    Point carry(Point place, TravellingKey side) {
        int piece = pieceAt(place);
        KnotMesh.Piece line = side.line(piece);

        return side.bend()
                .carry(rest, line.from(), place)
                .towards(side.bend().carry(rest, line.to(), place), shareAlong(lines.get(piece), place));
    }

    private double shareAlong(KnotMesh.Piece line, Point place) {
        Point start = rest.at(line.from());
        return Polylines.nearestOn(start, rest.at(line.to()), place).distanceTo(start)
                / Math.max(1e-6, length(rest, line));
    }

    int pieceAt(Point place) {
        int x = (int) (place.x() - origin.x());
        int y = (int) (place.y() - origin.y());
        if (ink.box().contains(x, y) && owners[y * ink.width() + x] > 0) {
            return owners[y * ink.width() + x] - 1;
        }
        int knot = rest.nearest(place);
        return IntStream.range(0, lines.size())
                .filter(piece ->
                        lines.get(piece).from() == knot || lines.get(piece).to() == knot)
                .findFirst()
                .orElseThrow();
    }

    private boolean holds(int piece, int x, int y, double beyond) {
        int owner = owners[y * ink.width() + x] - 1;
        if (owner == piece || owner < 0) {
            return owner == piece;
        }
        KnotMesh.Piece one = lines.get(piece);
        KnotMesh.Piece other = lines.get(owner);
        return Math.abs(beyond) < OVERLAP_PX
                && (one.from() == other.to()
                        || one.to() == other.from()
                        || one.from() == other.from()
                        || one.to() == other.to());
    }

    private static double length(Bend bend, KnotMesh.Piece line) {
        return bend.at(line.from()).distanceTo(bend.at(line.to()));
    }
}
