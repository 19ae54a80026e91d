package org.pegbar.puppet.face;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pegbar.body.space.Ramp;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;

/** Picks the eyes and the mouth from among the marks on a drawing. All places are in the drawing's pixels. */
final class FaceFinder {
    /** A pair of marks that scores less is not taken for eyes unless someone points at it. */
    private static final double CONVINCING = 0.195;

    /** Nor is one that other marks come this close to, as happens among spots, teeth and the strokes of a sketch. */
    private static final double CLOSE = 0.63;

    /** Only plain eyes over a plain mouth score this much, and then other marks must come closer. */
    private static final double PLAIN = 1;

    private static final double CLOSE_TO_PLAIN = 0.87;

    private static final double LEAST_MOUTH = 0.24;

    /** @param eyes from the picture's left */
    record Features(List<Blot> eyes, Optional<Blot> mouth) {}

    private record Pair(Blot first, Blot second, double score) {
        /** Whether these are other marks than some eyes, their pupils or their brows, and no mere specks beside them. */
        boolean rivals(Pair eyes) {
            double spacing = eyes.first.centre().distanceTo(eyes.second.centre());
            return 2 * (first.size() + second.size()) > eyes.first.size() + eyes.second.size()
                    && !(belongs(first, eyes.first, spacing) && belongs(second, eyes.second, spacing));
        }

        private static boolean belongs(Blot mark, Blot eye, double spacing) {
            Point offset = mark.centre().minus(eye.centre());
            return !mark.box().intersection(eye.box()).isEmpty()
                    || (offset.length() < 0.7 * spacing
                            && -offset.y() > Math.abs(offset.x())
                            && mark.stoutness() <= eye.stoutness());
        }
    }

    private final Raster picture;
    private final Point head;
    private final List<Blots.Group> groups;

    /** @param head where the puppet's head is thought to be */
    FaceFinder(Raster picture, Point head) {
        this.picture = picture;
        this.head = head;
        groups = Blots.of(picture);
    }

    /** The face, if there plainly is one. Whatever is pointed at is taken as given. */
    Optional<Features> find(List<Point> eyes, Optional<Point> mouth) {
        double spacing = eyes.size() == 2 ? eyes.getFirst().distanceTo(eyes.getLast()) : 0.15 * picture.height();
        List<Blot> found = eyes.isEmpty()
                ? pair()
                : eyes.stream()
                        .sorted(Comparator.comparingDouble(Point::x))
                        .map(eye -> near(eye, 0.95 * spacing)
                                .orElseGet(() -> Blot.oval(eye, 0.55 * spacing, 0.55 * spacing)))
                        .toList();
        double size = found.size() == 2
                ? found.getFirst().centre().distanceTo(found.getLast().centre())
                : spacing;
        Optional<Blot> lips = mouth.map(at -> near(at, 3 * size)
                        .filter(blot ->
                                found.stream().noneMatch(eye -> blot.box().contains(eye.box())))
                        .orElseGet(() -> Blot.oval(at, 1.1 * size, 0.55 * size)))
                .or(() -> found.size() == 2 ? mouthUnder(found.getFirst(), found.getLast()) : Optional.empty());
        return found.isEmpty() && lips.isEmpty() ? Optional.empty() : Optional.of(new Features(found, lips));
    }

    private Stream<Blot> blots() {
        return groups.stream().flatMap(group -> group.blots().stream());
    }

    private Optional<Blot> near(Point at, double largest) {
        return blots().filter(blot -> blot.size() <= largest
                        && blot.box().grown((int) (0.08 * largest)).contains((int) at.x(), (int) at.y()))
                .max(Comparator.comparingDouble(blot ->
                        blot.plainness() * Math.sqrt(blot.size()) / (1 + at.distanceTo(blot.centre()) / blot.size())));
    }

    private Stream<Pair> pairs(Blots.Group group) {
        return group.blots().stream()
                .flatMap(first -> group.blots().stream()
                        .filter(second -> first.box().right() <= second.box().left())
                        .map(second -> new Pair(first, second, group.eyeChance() * likeEyes(first, second))))
                .filter(pair -> pair.score() > CONVINCING / 2)
                .map(this::helpedByAMouth);
    }

    private Pair helpedByAMouth(Pair eyes) {
        double mouth = mouthUnder(eyes.first(), eyes.second())
                .map(found -> likeAMouth(found, eyes.first(), eyes.second()))
                .orElse(0.0);
        return new Pair(eyes.first(), eyes.second(), eyes.score() * (1 + mouth));
    }

    /** The two eyes, or none if it is unsure. */
    private List<Blot> pair() {
        List<Pair> pairs = groups.stream().flatMap(this::pairs).toList();
        return pairs.stream()
                .max(Comparator.comparingDouble(Pair::score))
                .filter(best -> best.score() >= CONVINCING
                        && pairs.stream()
                                .noneMatch(other ->
                                        other.score() > (best.score() < PLAIN ? CLOSE : CLOSE_TO_PLAIN) * best.score()
                                                && other.rivals(best)))
                .map(pair -> List.of(whole(pair.first(), pair), whole(pair.second(), pair)))
                .orElse(List.of());
    }

    /** A pupil, or the darkest of a sketch's lines, is only the heart of an eye. */
    private Blot whole(Blot eye, Pair pair) {
        double spacing = pair.first().centre().distanceTo(pair.second().centre());
        return blots().filter(blot -> blot.box().contains(eye.box())
                        && blot.size() < spacing
                        && blot.size() < 4 * eye.size()
                        && blot.clearance() > 0.8 * eye.clearance()
                        && blot.contrast() > 0.5 * eye.contrast())
                .max(Comparator.comparingDouble(Blot::size))
                .orElse(eye);
    }

    private double likeEyes(Blot first, Blot second) {
        Point line = second.centre().minus(first.centre());
        double size = (first.size() + second.size()) / 2;
        double alike = ratio(first.box().width(), second.box().width())
                * ratio(first.box().height(), second.box().height());
        double level = Ramp.of(Math.abs(line.degrees()), 35, 8);
        double spaced = Ramp.of(size / picture.height(), 0.012, 0.03)
                * Ramp.of(
                        2 * line.length() / (first.box().width() + second.box().width()), 0.9, 1.3)
                * Ramp.of(line.length() / size, 11, 4)
                * Ramp.of(line.length() / picture.height(), 0.01, 0.05)
                * Ramp.of(line.length() / picture.height(), 0.7, 0.4);
        double rough = Math.sqrt(alike)
                * (0.2 + 0.8 * Math.min(first.stoutness(), second.stoutness()))
                * level
                * spaced
                * Math.min(first.plainness(), second.plainness());
        return rough == 0 ? 0 : rough * placed(first.centre(), second.centre());
    }

    /** Eyes are on one head, and either near its joint or in the middle of a body that is all head. */
    private double placed(Point first, Point second) {
        Point middle = first.towards(second, 0.5);
        double toLeft = room(middle, -1);
        double toRight = room(middle, 1);
        if (Math.min(toLeft, toRight) < first.distanceTo(second) / 2) {
            return 0;
        }
        double centred =
                0.75 * Ramp.of(ratio(toLeft, toRight), 0.35, 0.8) * Ramp.of(middle.y() / picture.height(), 0.85, 0.55);
        return Math.max(centred, Ramp.of(middle.distanceTo(head) / picture.height(), 0.3, 0.1));
    }

    private double room(Point from, int step) {
        int x = (int) from.x();
        while (picture.box().contains(x, (int) from.y()) && Pixels.alpha(picture.get(x, (int) from.y())) > 0) {
            x += step;
        }
        return Math.abs(x - from.x());
    }

    private Optional<Blot> mouthUnder(Blot first, Blot second) {
        return blots().filter(blot -> likeAMouth(blot, first, second) > LEAST_MOUTH)
                .max(Comparator.comparingDouble(blot -> likeAMouth(blot, first, second)));
    }

    /** Wide, and under the middle of the eyes. A nose is narrower, and nearer to them. */
    private static double likeAMouth(Blot blot, Blot first, Blot second) {
        Point line = second.centre().minus(first.centre());
        Point offset = blot.centre()
                .minus(first.centre().towards(second.centre(), 0.5))
                .times(1 / line.dot(line));
        double width = blot.box().width() / line.length();
        double down = line.cross(offset);
        boolean apart = Stream.of(first, second)
                .noneMatch(eye -> blot.box()
                        .contains((int) eye.centre().x(), (int) eye.centre().y()));
        return !apart || down < 0
                ? 0
                : blot.plainness()
                        * Ramp.of(Math.abs(line.dot(offset)), 0.6, 0.15)
                        * Ramp.of(down, 2.4, 1.3)
                        * (0.6 + 0.4 * Ramp.of(down, 0.2, 0.7))
                        * Ramp.of(width, 0.05, 0.45)
                        * (0.7 + 0.3 * Ramp.of(width, 0.3, 1.5))
                        * Ramp.of(width, 3.5, 2.2)
                        * Ramp.of((double) blot.box().width() / blot.box().height(), 0.5, 1.5);
    }

    private static double ratio(double one, double other) {
        return Math.min(one, other) / Math.max(one, other);
    }
}
