package org.pegbar.io.track;

import java.util.List;
import org.pegbar.body.pose.Fingers;
import org.pegbar.body.pose.Side;
import org.pegbar.cel.Point;

/**
 * A hand as it was seen in one picture.
 *
 * @param points MediaPipe's 21, in the picture's pixels
 */
public record HandSighting(Side side, List<Point> points, Fingers fingers) {}
