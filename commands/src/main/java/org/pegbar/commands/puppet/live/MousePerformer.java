package org.pegbar.commands.puppet.live;

import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.subject.Glimpse;
import org.pegbar.body.pose.Capture;
import org.pegbar.body.pose.FaceAndHands;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Limb;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Side;
import org.pegbar.body.space.Hinge;
import org.pegbar.body.space.Ramp;
import org.pegbar.body.space.Rotation;
import org.pegbar.body.space.Spring;
import org.pegbar.body.space.Vec;
import org.pegbar.cel.Point;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.figure.Appendage;
import org.pegbar.puppet.figure.Figure;
import org.pegbar.puppet.staging.ScreenPose;

/**
 * A standing person whose hands, feet and hips are dragged about. A hand stays where it is left; feet and hips go back.
 * One thread may drag while another takes the poses.
 */
public final class MousePerformer implements Performer {
    private static final Duration TICK = Duration.ofMillis(20);
    private static final double LAG_SECONDS = 0.04;

    /** Dragged limbs pass a little in front of the body. */
    private static final double FORWARD_METRES = 0.16;

    /** The trunk follows this share of a hand's pull. */
    private static final double LEAN = 0.1;

    private final Pose standing = Pose.standing();
    private final Map<Joint, Vec> pulls = new ConcurrentHashMap<>();
    private final Map<Joint, Spring> springs = new EnumMap<>(Joint.class);
    private final long start = System.nanoTime();
    private double seconds;

    /** Pulls a puppet's hand, foot or hips to a point of its layer; other joints cannot be pulled. */
    public void pull(Puppet puppet, String joint, Point to) {
        Figure figure = puppet.figure();
        OptionalInt index = figure.limbOf(joint);
        if (index.isEmpty()) {
            pulls.put(
                    Joint.HIPS,
                    metres(to.minus(figure.hips()), 1.7 / puppet.bounds().height()));
            return;
        }
        Appendage drawn = figure.limbs().get(index.getAsInt());
        Limb limb = ScreenPose.limbFor(drawn.kind());
        Hinge own = standing.limb(limb);
        Vec span = metres(to.minus(drawn.root()), own.length() / Math.max(1, drawn.length()));
        pulls.put(limb.end(), span.plus(Vec.Z, FORWARD_METRES).minus(own.span()));
    }

    /** The joints of a puppet that can be pulled. */
    public static List<String> handles(Figure figure) {
        Stream<String> ends = IntStream.range(0, figure.limbs().size())
                .filter(limb -> !figure.limbs().get(limb).kind().isLoose())
                .mapToObj(limb -> figure.name(limb, 2));
        return Stream.concat(Stream.of("hips"), ends).toList();
    }

    public void release() {
        pulls.keySet().retainAll(Set.of(Joint.LEFT_WRIST, Joint.RIGHT_WRIST));
    }

    private static Vec metres(Point pixels, double metresPerPx) {
        return new Vec(pixels.x(), -pixels.y(), 0).times(metresPerPx);
    }

    @Override
    public Capture capture() {
        return Capture.CLEAN;
    }

    @Override
    public Optional<Glimpse> next() throws InterruptedException {
        Thread.sleep(TICK);
        return Optional.of(Glimpse.of(at((System.nanoTime() - start) / 1e9), FaceAndHands.UNSEEN));
    }

    /** The pose at a later time than the last. */
    Pose at(double time) {
        double step = time - seconds;
        seconds = time;
        Map<Limb, Vec> reaches = new EnumMap<>(Limb.class);
        Limb.ALL.forEach(limb -> reaches.put(limb, pulled(limb.end(), step)));
        Vec shift = pulled(Joint.HIPS, step);
        Vec hips = standing.place(Joint.HIPS);
        double across = Side.BOTH.stream()
                .mapToDouble(side -> reaches.getOrDefault(side.arm(), Vec.ZERO).x())
                .sum();
        Rotation lean = Rotation.about(Vec.Z, -Ramp.limit(2 * LEAN * across, 0.35));
        Pose.Builder pose = new Pose.Builder();
        for (Joint joint : Joint.ALL) {
            Vec fromHips = standing.place(joint).minus(hips);
            pose.put(joint, hips.plus(shift).plus(fromHips.y() > 0 ? lean.apply(fromHips) : fromHips), 1);
        }
        reaches.forEach((limb, reach) -> {
            Hinge rest = standing.limb(limb);
            Vec planted = limb.isArm() || pulls.containsKey(limb.end())
                    ? Vec.ZERO
                    : new Vec(Ramp.limit(shift.x(), 0.3), Math.min(0, shift.y()), 0);
            Vec outwards = new Vec(limb.side().sign(), limb.isArm() ? -1 : 0, limb.isArm() ? -0.3 : 1).unit();
            Hinge bent = rest.reaching(rest.span().plus(reach).minus(planted), outwards);
            Vec end = pose.place(limb.root()).plus(bent.span());
            Vec tip = standing.bone(limb.tip());
            pose.put(limb.hinge(), pose.place(limb.root()).plus(bent.upper()), 1)
                    .put(limb.end(), end, 1)
                    .put(limb.tip(), end.plus(limb.isArm() ? bent.lower().unit().times(tip.length()) : tip), 1);
        });
        return pose.at(time);
    }

    private Vec pulled(Joint joint, double step) {
        return springs.computeIfAbsent(joint, _ -> Spring.smooth(LAG_SECONDS))
                .follow(pulls.getOrDefault(joint, Vec.ZERO), step);
    }

    @Override
    public void close() {}
}
