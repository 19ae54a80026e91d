package org.pegbar.io.track;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.pegbar.body.pose.Fingers;
import org.pegbar.body.pose.Side;
import org.pegbar.body.space.Ramp;
import org.pegbar.body.space.Vec;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.io.track.network.Crop;
import org.pegbar.io.track.network.Detector;
import org.pegbar.io.track.network.ModelFile;
import org.pegbar.io.track.network.Network;

/** Follows up to two hands from picture to picture. */
final class HandTracker implements Closeable {
    private static final int SIDE = 224;
    private static final int POINTS = 21;
    private static final int WRIST = 0;
    private static final double LOST = 0.5;
    private static final double CONVINCING = 0.85;

    /** The points of the palm and the first finger joints, which place the next crop wherever the finger tips go. */
    private static final List<Integer> STEADY = List.of(0, 1, 2, 3, 5, 6, 9, 10, 13, 14, 17, 18);

    /** Live, or with wrists to go by, a whole picture is searched only this seldom: it takes longer than following both hands. */
    private static final int PICTURES_A_SEARCH = 8;

    /** @param rightness how much it looks like a right hand, from 0 to 1 */
    private record Found(List<Point> points, Fingers fingers, double rightness, Crop next) {
        boolean covers(Point point) {
            return next.centre().distanceTo(point) < next.side() / 5;
        }
    }

    private final TrackingEffort effort;
    private final Detector palms;
    private final Network network;
    private final float[] input = new float[3 * SIDE * SIDE];
    private final List<Found> hands = new ArrayList<>();
    private long pictures;

    HandTracker(TrackingEffort effort) throws IOException {
        this.effort = effort;
        palms = new Detector(
                effort.pick(ModelFile.PALM_DETECTOR_LITE, ModelFile.PALM_DETECTOR_FULL),
                Detector.Layout.PALM,
                effort.threads());
        network = new Network(effort.pick(ModelFile.HAND_LITE, ModelFile.HAND_FULL), effort.threads());
    }

    /** The hands in the next picture, the left one first. A body shows where to look, and which is which. */
    List<HandSighting> next(Raster picture, Optional<BodySighting> body) {
        follow(picture);
        search(picture, body);
        return sightings(body);
    }

    /** Finds the hands of the last picture again in the next. */
    void follow(Raster picture) {
        List<Crop> expected = hands.stream().map(Found::next).toList();
        hands.clear();
        expected.forEach(crop -> add(picture, crop, LOST));
    }

    /** Looks in the same picture for hands that are not being followed. */
    void search(Raster picture, Optional<BodySighting> body) {
        boolean live = effort == TrackingEffort.LIVE;
        for (Side side : Side.BOTH) {
            if (!live || pictures % 2 == side.ordinal()) {
                body.flatMap(seen -> atWrist(seen, side)).ifPresent(crop -> add(picture, crop, CONVINCING));
            }
        }
        if (hands.size() < 2 && ((!live && body.isEmpty()) || pictures % PICTURES_A_SEARCH == 0)) {
            for (Detector.Detection palm : palms.find(picture, Crop.whole(picture))) {
                Point up = palm.points().get(2).minus(palm.points().get(0));
                add(picture, Crop.upright(palm.centre(), 2.6 * palm.side(), up).raised(0.5 / 2.6), CONVINCING);
            }
        }
        pictures++;
    }

    private void add(Raster picture, Crop crop, double leastLikelihood) {
        if (hands.size() == 2 || hands.stream().anyMatch(hand -> hand.covers(crop.centre()))) {
            return;
        }
        crop.sample(picture, SIDE, 0, input);
        network.run(input);
        if (network.output(1).get() >= leastLikelihood) {
            List<Point> points = crop.points(network.output(0, 3 * POINTS), SIDE).stream()
                    .map(Crop::pixel)
                    .toList();
            Point knuckles = points.get(5).towards(points.get(13), 0.5).towards(points.get(9), 0.5);
            Crop next = Crop.around(STEADY.stream().map(points::get).toList(), knuckles.minus(points.get(WRIST)), 2)
                    .raised(0.05);
            float[] metres = network.output(3, 3 * POINTS);
            Fingers fingers = Fingers.of(IntStream.range(0, POINTS)
                    .mapToObj(point -> new Vec(metres[3 * point], metres[3 * point + 1], metres[3 * point + 2]))
                    .toList());
            if (hands.stream().noneMatch(hand -> hand.covers(next.centre()))) {
                hands.add(new Found(points, fingers, network.output(2).get(), next));
            }
        }
    }

    private static Optional<Crop> atWrist(BodySighting body, Side side) {
        BodySighting.Mark wrist = wrist(body, side);
        Point knuckles = (side == Side.LEFT
                        ? body.mark(Landmark.LEFT_INDEX).midway(body.mark(Landmark.LEFT_PINKY))
                        : body.mark(Landmark.RIGHT_INDEX).midway(body.mark(Landmark.RIGHT_PINKY)))
                .pixel();
        double shoulders = body.mark(Landmark.LEFT_SHOULDER)
                .pixel()
                .distanceTo(body.mark(Landmark.RIGHT_SHOULDER).pixel());
        Point up = knuckles.minus(wrist.pixel());
        return Optional.of(Crop.upright(knuckles, Math.max(4 * up.length(), 0.8 * shoulders), up))
                .filter(_ -> Math.min(wrist.confidence(), wrist.inView()) > LOST);
    }

    private static BodySighting.Mark wrist(BodySighting body, Side side) {
        return body.mark(side == Side.LEFT ? Landmark.LEFT_WRIST : Landmark.RIGHT_WRIST);
    }

    List<HandSighting> sightings(Optional<BodySighting> body) {
        List<Found> sorted = hands.stream()
                .sorted(Comparator.comparingDouble(hand -> rightness(hand, body)))
                .toList();
        return IntStream.range(0, sorted.size())
                .mapToObj(index -> {
                    Found hand = sorted.get(index);
                    boolean right = sorted.size() == 2 ? index == 1 : rightness(hand, body) > 0.5;
                    return new HandSighting(right ? Side.RIGHT : Side.LEFT, hand.points(), hand.fingers());
                })
                .toList();
    }

    /** The nearer wrist decides, and the hand's own look does where the wrists are together or unseen. */
    private static double rightness(Found hand, Optional<BodySighting> body) {
        ToDoubleFunction<Side> nearness = side -> body.map(seen -> wrist(seen, side))
                .map(wrist -> wrist.inView()
                        * Ramp.of(
                                wrist.pixel().distanceTo(hand.points().get(WRIST))
                                        / hand.next().side(),
                                1,
                                0))
                .orElse(0.0);
        return hand.rightness() + nearness.applyAsDouble(Side.RIGHT) - nearness.applyAsDouble(Side.LEFT);
    }

    @Override
    public void close() {
        palms.close();
        network.close();
    }
}
