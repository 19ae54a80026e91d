package org.pegbar.assist.inbetween.paths;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pegbar.assist.inbetween.web.Bend;

/**
 * The knots of one key, with the lines and triangles between them.
 *
 * @param origins for each knot, the first knot in the same place, since parts that meet each have their own there
 * @param lineEnds two knots for each straight piece of line, stroke by stroke
 * @param strokeStarts each stroke's first piece, and then the number of pieces
 * @param triangles three knots for each
 * @param extentPx the diagonal of the box round the drawing
 * @param gatherPx the width of bare paper across which a line takes along ink that has no line of its own; or none
 */
public record KnotMesh(
        Bend rest,
        int[] origins,
        int[] lineEnds,
        int[] strokeStarts,
        int[] triangles,
        double extentPx,
        Optional<Integer> gatherPx) {
    /** A straight piece of line. A dot is a piece from a knot to itself. */
    public record Piece(int from, int to) {}

    public Piece piece(int number) {
        return new Piece(lineEnds[2 * number], lineEnds[2 * number + 1]);
    }

    /** The pieces as they were drawn: those that meet share a knot, though they belong to different parts. */
    public List<Piece> joinedPieces() {
        return IntStream.range(0, lineEnds.length / 2)
                .mapToObj(this::piece)
                .map(piece -> new Piece(origins[piece.from()], origins[piece.to()]))
                .toList();
    }
}
