package org.pegbar.assist.colouring.cast;

import java.util.List;
import java.util.function.UnaryOperator;
import org.pegbar.cel.Point;

/**
 * One outlined shape of a character, such as a sleeve or a lock of hair. It has the same number of corners in every
 * drawing, so each corner can be followed.
 *
 * @param depth greater is nearer
 * @param pencil the colour of its outline
 * @param open the share of its outline, at each end, that is not inked, as where a sleeve joins its coat
 * @param patches shapes that lie on it and are clipped to it
 * @param creases loose lines on it
 */
record Piece(
        int id,
        List<Point> outline,
        double depth,
        int paint,
        int pencil,
        double open,
        List<Piece> patches,
        List<List<Point>> creases) {
    static final int INK = 0xff000000;

    Piece opened(double share) {
        return new Piece(id, outline, depth, paint, pencil, share, patches, creases);
    }

    Piece tracedIn(int colour) {
        return new Piece(id, outline, depth, paint, colour, open, patches, creases);
    }

    Piece moved(UnaryOperator<Point> move) {
        return new Piece(
                id,
                outline.stream().map(move).toList(),
                depth,
                paint,
                pencil,
                open,
                patches.stream().map(patch -> patch.moved(move)).toList(),
                creases.stream()
                        .map(crease -> crease.stream().map(move).toList())
                        .toList());
    }
}
