package org.pegbar.studio.select;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pegbar.assist.select.Push;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.widget.Arrow;

/** What the pointer has hold of in a selection. Points are in the selection's pixels. */
@FunctionalInterface
interface SelectionGrip {
    /** The adjustment once the pointer has gone from one point to another; empty if it can go no further that way. */
    Optional<PartAdjustment> dragged(Point from, Point to, Pointer pointer);

    /** The part itself. It moves by whole pixels of its layer, which keeps it sharp. */
    static SelectionGrip body(Placing placing, Affine toLayer) {
        return (from, to, pointer) -> {
            Point step = toLayer.applyToStep(Arrow.squared(to.minus(from), pointer.shift()))
                    .rounded(0);
            return Optional.of(
                    placing.withBy(placing.by().plus(toLayer.inverse().applyToStep(step))));
        };
    }

    /** A corner or the middle of a side. It scales about the opposite one, unless the pivot has been placed or Ctrl is held. */
    static SelectionGrip edge(Placing placing, Point handle, Point middle) {
        return (from, to, pointer) -> {
            Affine back = placing.move().inverse();
            Point outwards = handle.minus(middle);
            Point anchor = placing.anchored() || pointer.control() ? placing.pivot() : middle.minus(outwards);
            Point was = handle.minus(anchor);
            Point now = was.plus(back.apply(to).minus(back.apply(from)));
            double evenly = was.length() < 1 ? 1 : now.dot(was) / was.dot(was);
            double wide =
                    pointer.shift() ? evenly : (outwards.x() == 0 || Math.abs(was.x()) < 1) ? 1 : now.x() / was.x();
            double tall =
                    pointer.shift() ? evenly : (outwards.y() == 0 || Math.abs(was.y()) < 1) ? 1 : now.y() / was.y();
            return Optional.of(placing.scaled(wide, tall, anchor));
        };
    }

    static SelectionGrip knob(Placing placing) {
        Point pivot = placing.pivot().plus(placing.by());
        return (from, to, pointer) -> Optional.of(placing.withTurn(Arrow.snapped(
                placing.turn() + to.minus(pivot).degrees() - from.minus(pivot).degrees(), pointer.shift())));
    }

    static SelectionGrip pivot(Placing placing) {
        return (_, to, _) -> Optional.of(placing.about(placing.move().inverse().apply(to)));
    }

    /** The push brush, which gathers its path as it goes. */
    static SelectionGrip brush(PartAdjustment.Pushes before, double radiusPx) {
        List<Point> path = new ArrayList<>();
        return (from, to, _) -> {
            if (path.isEmpty()) {
                path.add(from.rounded(1));
            }
            if (path.getLast().distanceTo(to) > radiusPx / 6) {
                path.add(to.rounded(1));
            }
            return Optional.of(before.plus(new Push(
                    radiusPx,
                    Stream.concat(path.stream(), Stream.of(to.rounded(1))).toList())));
        };
    }
}
