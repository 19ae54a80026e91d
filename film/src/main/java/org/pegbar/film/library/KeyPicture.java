package org.pegbar.film.library;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.inbetween.KeyDrawing;
import org.pegbar.assist.lines.Separation;
import org.pegbar.assist.region.Ground;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Memo;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.cel.vector.Polylines;

/**
 * One drawing of a leg as the matcher sees it: in its colours, on its paper, and in the pixels of the leg's first drawing.
 *
 * @param grid takes those pixels to the layer's
 */
record KeyPicture(Cel cel, Swatches colours, Affine grid, Ground paper) {
    private static final Memo<KeyPicture, Optional<KeyDrawing>> PARTS =
            new Memo<>(key -> key.map(KeyDrawing::bytes).orElse(64L));
    private static final Memo<KeyPicture, String> NAMES = new Memo<>(_ -> 256);
    private static final Memo<KeyPicture, SeparatedKey> SEPARATED =
            new Memo<>(key -> 4L * key.box().width() * key.box().height());

    private static final int MOST_PLACES = 400;

    /** A leg's first picture and its last. */
    static List<KeyPicture> ofBoth(Inbetween.Leg leg, Library library) {
        Cel first = library.cel(leg.from());
        Cel last = library.cel(leg.to());
        Swatches colours = library.swatches();
        Ground paper = paper(first, last);
        return Stream.of(first, last)
                .map(cel -> new KeyPicture(cel, colours, first.placement(), paper))
                .toList();
    }

    /** Equal for pictures that look the same, whatever their swatches are numbered and wherever their grid lies. */
    String name() {
        return digest() + " on " + paper.pixel();
    }

    /** Equal for one drawing in whichever leg, since it is of the drawing in its own pixels. */
    String look() {
        return new KeyPicture(cel, colours, cel.placement(), paper).digest();
    }

    private String digest() {
        return NAMES.get(this, () -> plane().digest().toString());
    }

    /** Its ink and paint as a project stores them. It must not be empty. */
    SeparatedKey separated() {
        return SEPARATED.get(
                this, () -> SeparatedKey.of(this, parts().orElseThrow().planes()));
    }

    /** Its ink and paint, unless it is empty. */
    Optional<KeyDrawing> parts() {
        return PARTS.get(
                this,
                () -> cel.bounds().isEmpty()
                        ? Optional.empty()
                        : KeyDrawing.of(plane().read(box()), paper, box().corner()));
    }

    /** How far a place on the layer is from the nearest thing drawn, in the grid's pixels; 0 if nothing is. */
    double distanceTo(Point place) {
        return parts().map(key -> {
                    Point at = grid.inverse().apply(place).minus(key.origin());
                    DoubleSummaryStatistics distances = new DoubleSummaryStatistics();
                    key.separation()
                            .lines()
                            .forEachRun((y, left, right) -> distances.accept(
                                    at.distanceTo(new Point(Math.clamp(at.x(), left, right), y + 0.5))));
                    return distances.getMin();
                })
                .orElse(0.0);
    }

    /** Some places on its lines within an outline on the layer, evenly spread. */
    List<Point> linesIn(List<Point> outline) {
        Predicate<Point> inside = Polylines.inside(outline);
        List<Point> all = new ArrayList<>();
        parts().ifPresent(key -> key.separation()
                .lines()
                .forEachRun((y, left, right) -> IntStream.range(left, right)
                        .mapToObj(x -> grid.apply(key.origin().plus(new Point(x + 0.5, y + 0.5))))
                        .filter(inside)
                        .forEach(all::add)));
        int every = Math.ceilDiv(all.size(), MOST_PLACES);
        return IntStream.iterate(0, i -> i < all.size(), i -> i + every)
                .mapToObj(all::get)
                .toList();
    }

    private Box box() {
        return cel.placement().then(grid.inverse()).apply(cel.bounds());
    }

    private Plane plane() {
        return cel.bounds().isEmpty()
                ? Plane.EMPTY
                : Plane.of(Sheet.show(cel, colours, grid.inverse(), Sampling.SMOOTH), box());
    }

    /** Pictures that were imported with their paper fill the same sheet, and have that paper in its corners. */
    private static Ground paper(Cel one, Cel other) {
        Box box = one.bounds();
        if (box.isEmpty() || !box.equals(other.bounds())) {
            return Ground.CLEAR;
        }
        int corner = one.ink().get(box.left(), box.top());
        boolean bare = Pixels.alpha(corner) == 255
                && Ground.difference(corner, other.ink().get(box.right() - 1, box.top())) <= Separation.GRAIN;
        return bare ? new Ground(corner) : Ground.CLEAR;
    }
}
