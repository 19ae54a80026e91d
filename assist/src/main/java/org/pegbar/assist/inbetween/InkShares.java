package org.pegbar.assist.inbetween;

import java.util.Arrays;
import java.util.List;
import org.pegbar.assist.inbetween.paths.KnotMesh;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.vector.Polylines;

/** Shares a key's ink out among the pieces of its lines, by flooding outwards from them. */
final class InkShares {
    private final List<KnotMesh.Piece> lines;
    private final Bend rest;
    private final Raster ink;
    private final Point origin;
    private final int[] owners;
    private final double[] reaches;
    private final double[] amounts;
    private final int[] around;
    private int[] queue = new int[1024];
    private int queued;

    InkShares(KnotMesh mesh, Raster ink, Point origin) {
        this.ink = ink;
        this.origin = origin;
        lines = mesh.joinedPieces();
        rest = mesh.rest();
        owners = new int[ink.pixels().length];
        reaches = new double[lines.size()];
        amounts = new double[lines.size()];
        int width = ink.width();
        around = new int[] {-1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1};
        for (int piece = 0; piece < lines.size(); piece++) {
            seed(piece);
        }
        floodInk();
        mesh.gatherPx().ifPresent(this::gather);
    }

    /** For each pixel, the number of its piece plus one; or 0. */
    int[] owners() {
        return owners;
    }

    /** For each piece, how far from it its ink lies. */
    double[] reaches() {
        return reaches;
    }

    /** For each piece, the sum of its ink's alphas. */
    double[] amounts() {
        return amounts;
    }

    private void seed(int piece) {
        Point from = rest.at(lines.get(piece).from());
        Point to = rest.at(lines.get(piece).to());
        int steps = (int) from.distanceTo(to) + 1;
        for (int step = 0; step < steps; step++) {
            Point place = from.towards(to, (step + 0.5) / steps).minus(origin);
            claim(((int) place.y()) * ink.width() + (int) place.x(), piece + 1);
        }
    }

    /** Through the ink, and one pixel beyond it. */
    private void floodInk() {
        int seeds = queued;
        for (int taken = 0; taken < queued; taken++) {
            if (taken < seeds || Pixels.alpha(ink.pixels()[queue[taken]]) > 0) {
                count(queue[taken]);
                spread(queue[taken]);
            }
        }
    }

    /** On across the paper, to faint marks and to the strokes on either side of a rough line's middle. */
    private void gather(int acrossPx) {
        int counted = queued;
        for (int taken = 0, ring = 0; ring < acrossPx; ring++) {
            for (int end = queued; taken < end; taken++) {
                spread(queue[taken]);
            }
        }
        Arrays.stream(queue, counted, queued)
                .filter(at -> Pixels.alpha(ink.pixels()[at]) > 0)
                .forEach(this::count);
    }

    private void count(int at) {
        int piece = owners[at] - 1;
        int row = at / ink.width();
        Point place = new Point(at % ink.width() + 0.5, row + 0.5).plus(origin);
        KnotMesh.Piece line = lines.get(piece);
        reaches[piece] = Math.max(
                reaches[piece],
                Polylines.nearestOn(rest.at(line.from()), rest.at(line.to()), place)
                        .distanceTo(place));
        amounts[piece] += Pixels.alpha(ink.pixels()[at]);
    }

    private void spread(int at) {
        for (int step : around) {
            // A row's end lies next to the start of the next only in the array.
            if (at + step >= 0
                    && at + step < owners.length
                    && owners[at + step] == 0
                    && Math.abs((at + step) % ink.width() - at % ink.width()) <= 1) {
                claim(at + step, owners[at]);
            }
        }
    }

    private void claim(int at, int owner) {
        if (owners[at] == 0) {
            owners[at] = owner;
            queue = queued < queue.length ? queue : Arrays.copyOf(queue, 2 * queued);
            queue[queued++] = at;
        }
    }
}
