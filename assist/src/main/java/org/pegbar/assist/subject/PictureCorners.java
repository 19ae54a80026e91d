package org.pegbar.assist.subject;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.timing.Median;

/** The corners of a picture, by which it is matched to another to find how the camera moved between them. */
final class PictureCorners {
    private static final int PATCH = 8;
    /** One corner is taken from each square of so many patches a side, so that they are spread over the picture. */
    private static final int CELL = 3;

    private static final int MOST = 64;
    private static final int FEWEST = 5;
    private static final double LEAST_STRENGTH = 10.0 * PATCH * PATCH;
    private static final double LEAST_BLUNTNESS = 0.06;
    /** A patch matches where it differs by less than this share of its own variance. */
    private static final double WORST_MATCH = 0.4;

    private static final int NEAR = 5;
    private static final int FAR = 48;

    /** A turn and zoom count if they explain so many times more than is left for each corner. */
    private static final double SIGNIFICANT = 6;

    private static final double[] AGREEMENT_PX = {3, 1.2, 0.7};

    private record Corner(int x, int y, double strength, int worst) {
        Point centre() {
            return new Point(x + PATCH / 2.0, y + PATCH / 2.0);
        }
    }

    private record Pair(Point from, Point to) {}

    /** A move from one picture to another, with the corners that agree on it. */
    record Agreement(Affine move, List<Point> agreeing) {}

    private final int width;
    private final int height;
    private final int[] light;
    private final List<Corner> corners;

    PictureCorners(Raster picture) {
        width = picture.width();
        height = picture.height();
        int[] pixels = picture.pixels();
        light = new int[pixels.length];
        for (int i = 0; i < light.length; i++) {
            light[i] = Pixels.luma(pixels[i]) + 255 - Pixels.alpha(pixels[i]);
        }
        corners = corners();
    }

    /** The turn, zoom and shift that take most of these corners to another picture, looking first near a likely one. */
    Optional<Agreement> matchIn(PictureCorners other, Affine likely) {
        if (corners.size() < FEWEST) {
            return Optional.empty();
        }
        Optional<Agreement> near = matchNear(other, likely);
        if (near.filter(match -> 2 * match.agreeing().size() > corners.size()).isPresent()) {
            return near;
        }
        Point centre = new Point(width / 2.0, height / 2.0);
        return Stream.of(
                        near,
                        matchNear(
                                other,
                                Affine.shift(commonestShift(
                                        other, likely.apply(centre).minus(centre)))))
                .flatMap(Optional::stream)
                .max(Comparator.comparingInt(match -> match.agreeing().size()));
    }

    private List<Corner> corners() {
        List<Corner> found = new ArrayList<>();
        for (int top = 1; top + PATCH < height; top += CELL * PATCH) {
            for (int left = 1; left + PATCH < width; left += CELL * PATCH) {
                Corner best = new Corner(left, top, 0, 0);
                for (int y = top; y < top + CELL * PATCH && y + PATCH < height; y += PATCH) {
                    for (int x = left; x < left + CELL * PATCH && x + PATCH < width; x += PATCH) {
                        Corner corner = corner(x, y);
                        best = corner.strength() > best.strength() ? corner : best;
                    }
                }
                found.add(best);
            }
        }
        return found.stream()
                .filter(corner -> corner.strength() > LEAST_STRENGTH)
                .sorted(Comparator.comparingDouble(corner -> -corner.strength()))
                .limit(MOST)
                .toList();
    }

    /** Shi and Tomasi's measure: the smaller eigenvalue of the gradients' products, which is 0 along a straight line. */
    private Corner corner(int left, int top) {
        int xx = 0;
        int xy = 0;
        int yy = 0;
        int sum = 0;
        int squares = 0;
        for (int y = top; y < top + PATCH; y++) {
            for (int i = y * width + left; i < y * width + left + PATCH; i++) {
                int across = light[i + 1] - light[i - 1];
                int down = light[i + width] - light[i - width];
                xx += across * across;
                xy += across * down;
                yy += down * down;
                sum += light[i];
                squares += light[i] * light[i];
            }
        }
        double smaller = (xx + yy) / 2.0 - Math.sqrt(Math.pow((xx - yy) / 2.0, 2) + (double) xy * xy);
        return new Corner(left, top, smaller > LEAST_BLUNTNESS * (xx + yy) ? smaller : 0, (int)
                (WORST_MATCH * (squares - (double) sum * sum / (PATCH * PATCH))));
    }

    /** The sum of squared differences between a corner and another picture at a shift, or the limit if that is less. */
    private int mismatch(Corner corner, PictureCorners other, int across, int down, int limit) {
        int left = corner.x() + across;
        int top = corner.y() + down;
        if (left < 0 || top < 0 || left + PATCH > width || top + PATCH > height) {
            return limit;
        }
        int sum = 0;
        for (int row = 0; row < PATCH && sum < limit; row++) {
            int mine = (corner.y() + row) * width + corner.x();
            int theirs = (top + row) * width + left;
            for (int column = 0; column < PATCH; column++) {
                int difference = light[mine + column] - other.light[theirs + column];
                sum += difference * difference;
            }
        }
        return Math.min(sum, limit);
    }

    /** The shift at which most corners match. Of two that do as well, as along a fence, it is the likelier. */
    private Point commonestShift(PictureCorners other, Point likely) {
        List<Corner> voters = corners.subList(0, Math.min(corners.size(), MOST / 2));
        Point best = likely;
        double most = 0;
        for (int down = -FAR; down <= FAR; down++) {
            for (int across = -FAR; across <= FAR; across++) {
                double votes = 0;
                for (Corner corner : voters) {
                    votes += 1 - (mismatch(corner, other, across, down, corner.worst()) + 1.0) / (corner.worst() + 1);
                }
                Point shift = new Point(across, down);
                votes /= 1 + shift.distanceTo(likely) / (4 * FAR);
                if (votes > most) {
                    most = votes;
                    best = shift;
                }
            }
        }
        return best;
    }

    /** The same, if it is within a few pixels of the likely one. */
    Optional<Agreement> matchNear(PictureCorners other, Affine likely) {
        List<Pair> pairs = corners.stream()
                .flatMap(corner ->
                        follow(corner, other, likely.apply(corner.centre()).minus(corner.centre())).stream())
                .toList();
        if (pairs.size() < FEWEST) {
            return Optional.empty();
        }
        Function<Pair, Point> miss = pair -> pair.to().minus(likely.apply(pair.from()));
        Affine move = likely.then(Affine.shift(
                median(pairs, pair -> miss.apply(pair).x()),
                median(pairs, pair -> miss.apply(pair).y())));
        List<Pair> agreeing = pairs;
        for (double within : AGREEMENT_PX) {
            Affine rough = move;
            agreeing = pairs.stream()
                    .filter(pair -> rough.apply(pair.from()).distanceTo(pair.to()) < within)
                    .toList();
            if (agreeing.size() < FEWEST) {
                return Optional.empty();
            }
            move = similarity(agreeing);
        }
        return Optional.of(new Agreement(move, agreeing.stream().map(Pair::from).toList()));
    }

    private static double median(List<Pair> pairs, ToDoubleFunction<Pair> measure) {
        return Median.of(pairs.stream().mapToDouble(measure));
    }

    /** Where a corner is in another picture, to a part of a pixel, if it is near a shift. */
    private Optional<Pair> follow(Corner corner, PictureCorners other, Point shift) {
        int least = corner.worst();
        int bestX = 0;
        int bestY = 0;
        for (int down = (int) Math.round(shift.y()) - NEAR; down <= Math.round(shift.y()) + NEAR; down++) {
            for (int across = (int) Math.round(shift.x()) - NEAR; across <= Math.round(shift.x()) + NEAR; across++) {
                int mismatch = mismatch(corner, other, across, down, least);
                if (mismatch < least) {
                    least = mismatch;
                    bestX = across;
                    bestY = down;
                }
            }
        }
        if (least == corner.worst()) {
            return Optional.empty();
        }
        int any = Integer.MAX_VALUE;
        Point part = least == 0
                ? Point.ZERO
                : new Point(
                        vertex(
                                mismatch(corner, other, bestX - 1, bestY, any),
                                least,
                                mismatch(corner, other, bestX + 1, bestY, any)),
                        vertex(
                                mismatch(corner, other, bestX, bestY - 1, any),
                                least,
                                mismatch(corner, other, bestX, bestY + 1, any)));
        return Optional.of(new Pair(
                corner.centre(), corner.centre().plus(new Point(bestX, bestY)).plus(part)));
    }

    private static double vertex(double before, double least, double after) {
        return Math.clamp((before - after) / (2 * Math.max(1, before + after - 2 * least)), -0.5, 0.5);
    }

    /** The least-squares turn, zoom and shift; only the shift, if the other two are within the corners' scatter. */
    private static Affine similarity(List<Pair> pairs) {
        Point from = Point.meanOf(pairs.stream().map(Pair::from).toList());
        Point to = Point.meanOf(pairs.stream().map(Pair::to).toList());
        double along = 0;
        double around = 0;
        double spread = 0;
        double scatter = 0;
        for (Pair pair : pairs) {
            Point one = pair.from().minus(from);
            Point other = pair.to().minus(to);
            along += one.dot(other);
            around += one.cross(other);
            spread += one.dot(one);
            scatter += Math.pow(one.distanceTo(other), 2);
        }
        Point turn = new Point(along / spread, around / spread);
        double explained = spread * Math.pow(turn.distanceTo(new Point(1, 0)), 2);
        Affine linear = explained * pairs.size() < SIGNIFICANT * (scatter - explained)
                ? Affine.IDENTITY
                : Affine.turn(turn.degrees()).then(Affine.scale(turn.length(), turn.length()));
        return Affine.shift(from.times(-1)).then(linear).then(Affine.shift(to));
    }
}
