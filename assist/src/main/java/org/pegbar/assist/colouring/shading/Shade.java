package org.pegbar.assist.colouring.shading;

import java.util.List;
import org.pegbar.assist.colouring.match.LandmarkFlow;
import org.pegbar.cel.Point;

/**
 * A patch of paint within an area, with no line round it: a shadow, a highlight or a blush. It is kept as an outline,
 * which can be moved from drawing to drawing without blurring.
 *
 * @param base the paint that it lies on, and to which it is clipped
 * @param loops its outline, which overshoots any lines that it lies against, so that it still meets them when moved
 */
public record Shade(int base, int paint, List<List<Point>> loops) {
    Shade moved(LandmarkFlow flow) {
        return new Shade(
                base,
                paint,
                loops.stream()
                        .map(loop -> loop.stream().map(flow::carry).toList())
                        .toList());
    }
}
