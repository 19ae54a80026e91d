package org.pegbar.io.diagram;

import java.util.ArrayList;
import java.util.List;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;

/** Numbers set beside marks, leaving out any that would run into one already set. */
final class Numerals {
    private final List<Mark.Label> labels = new ArrayList<>();
    private final double size;

    Numerals(double size) {
        this.size = size;
    }

    void offer(Point at, int number, Colour colour) {
        String text = Integer.toString(number);
        boolean free = labels.stream()
                .noneMatch(other -> Math.abs(other.at().y() - at.y()) < 0.95 * size
                        && Math.abs(other.at().x() - at.x())
                                < 0.34 * size * (text.length() + other.text().length() + 0.5));
        if (free) {
            labels.add(new Mark.Label(at, text, colour, size, 0.5));
        }
    }

    List<Mark.Label> labels() {
        return labels;
    }
}
