package org.pegbar.io.track;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.body.pose.Fingers;
import org.pegbar.body.pose.Side;
import org.pegbar.cel.Point;

/**
 * A hand as it was seen in one picture.
 *
 * @param points MediaPipe's 21, in the picture's pixels
 */
public record HandSighting(Side side, List<Point> points, Fingers fingers) {
    /** The line of each digit, from the wrist. */
    public List<List<Point>> digits() {
        return IntStream.range(0, Fingers.COUNT)
                .mapToObj(digit -> Stream.concat(
                                Stream.of(points.getFirst()), points.subList(4 * digit + 1, 4 * digit + 5).stream())
                        .toList())
                .toList();
    }
}
