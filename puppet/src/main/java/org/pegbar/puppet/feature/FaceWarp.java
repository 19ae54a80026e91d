package org.pegbar.puppet.feature;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.pegbar.body.pose.Face;
import org.pegbar.body.pose.FaceMove;
import org.pegbar.body.space.Ramp;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;

/**
 * Where a face's movement takes each point of a head's drawings. The head is a dome, over which a turn or a nod slides
 * everything but the outline, and each feature bends in its own way on top of that.
 */
public record FaceWarp(FaceLayout layout, Face face) {
    /** How far the middle of the dome slides at most, as a share of the head's width or height. */
    private static final double SLIDE = 0.17;

    private static final double WHOLE_TURN_DEGREES = 45;
    private static final double WHOLE_NOD_DEGREES = 35;

    /** These are shares of the width across both eyes. */
    private static final double GLANCE = 0.07;

    private static final double BROW_RAISE = 0.12;
    private static final double BROW_KNIT = 0.13;
    private static final double JAW_DROP = 0.3;

    private static final double SHUT_HEIGHT = 0.12;

    /**
     * The movement of one drawing.
     *
     * @param box around the part's first drawing
     * @param plain whether that is what shows; any other has been swapped in, and is already shut or open as it should be
     */
    public UnaryOperator<Point> of(Optional<FacePart> part, Box box, boolean plain, boolean hasPupils) {
        UnaryOperator<Point> own = part.<UnaryOperator<Point>>map(kind -> switch (kind) {
                    case EYES ->
                        point -> (plain ? squinted(point, SHUT_HEIGHT) : point).plus(hasPupils ? Point.ZERO : glance());
                    case PUPILS -> point -> squinted(point.plus(glance()), 0);
                    case BROWS -> this::raised;
                    case MOUTH -> point -> smiling(plain ? opened(point, box) : point, box);
                    case JAW -> point -> point.plus(new Point(0, JAW_DROP * unit() * face.get(FaceMove.MOUTH_OPEN)));
                })
                .orElse(UnaryOperator.identity());
        return point -> turned(own.apply(point));
    }

    private double unit() {
        return layout.eyes().width();
    }

    private Point turned(Point point) {
        Box head = layout.head();
        double across = 2 * (point.x() - head.centre().x()) / head.width();
        double down = 2 * (point.y() - head.centre().y()) / head.height();
        double height = SLIDE * layout.bulge() * Math.max(0, 1 - across * across - down * down);
        return point.plus(new Point(
                height * head.width() * Ramp.limit(face.get(FaceMove.TURN) / WHOLE_TURN_DEGREES, 1.3),
                height * head.height() * Ramp.limit(face.get(FaceMove.NOD) / WHOLE_NOD_DEGREES, 1.3)));
    }

    private Point glance() {
        return new Point(face.get(FaceMove.GAZE_ACROSS), -0.7 * face.get(FaceMove.GAZE_UP)).times(GLANCE * unit());
    }

    private double onItsSide(Point point, FaceMove left, FaceMove right) {
        return face.get(right) + layout.leftness(point) * (face.get(left) - face.get(right));
    }

    /** The upper lid does most of the closing. Raised brows pull the eyes wide. */
    private Point squinted(Point point, double shutHeight) {
        double lid = onItsSide(point, FaceMove.LEFT_LID, FaceMove.RIGHT_LID);
        double widened = 1
                + 0.18
                        * Math.max(0, onItsSide(point, FaceMove.LEFT_BROW, FaceMove.RIGHT_BROW))
                        * (1 - Math.max(0, lid));
        double height = widened * (lid > 0 ? 1 - (1 - shutHeight) * lid : 1 - 0.25 * lid);
        double line = layout.eyes().top() + 0.65 * layout.eyes().height();
        return new Point(point.x(), line + (point.y() - line) * height);
    }

    /** A frown draws the inner ends down further than the outer. */
    private Point raised(Point point) {
        double brow = onItsSide(point, FaceMove.LEFT_BROW, FaceMove.RIGHT_BROW);
        double inner =
                Math.clamp(1 - 2 * Math.abs(point.x() - layout.eyes().centre().x()) / unit(), 0, 1);
        return point.plus(new Point(0, -brow * unit() * (brow > 0 ? BROW_RAISE : 0.02 + 1.6 * BROW_KNIT * inner)));
    }

    private Point opened(Point point, Box mouth) {
        double middle = mouth.centre().x();
        return new Point(
                middle + (point.x() - middle) * (1 - 0.35 * face.get(FaceMove.PUCKER)),
                mouth.top() + (point.y() - mouth.top()) * (1 + 1.5 * face.get(FaceMove.MOUTH_OPEN)));
    }

    private Point smiling(Point point, Box mouth) {
        double smile = face.get(FaceMove.SMILE);
        double reach = Math.max(1, mouth.width() / 2.0);
        double out = (point.x() - mouth.centre().x()) / reach;
        return point.plus(new Point(0.22 * Math.max(0, smile) * out, -0.4 * smile * (Math.min(2, out * out) - 0.3))
                .times(reach));
    }
}
