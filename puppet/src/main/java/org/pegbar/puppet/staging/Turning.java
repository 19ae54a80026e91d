package org.pegbar.puppet.staging;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.space.Vec;
import org.pegbar.cel.Point;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.Viewpoint;

/**
 * Follows the way that a player faces. A puppet with views switches among them, and one without flips over. Either
 * happens between two frames, with a squash to carry it, so a turn is never paper-thin.
 */
public final class Turning {
    /** How far past edge-on the player must turn before a puppet with one view follows, so that it never dithers. */
    private static final double FLIP_MARGIN = 0.3;

    /** How much nearer another view must be than the one that shows. */
    private static final double VIEW_MARGIN_DEGREES = 22;

    /** A view that is nearer by less than this has to stay so for longer. */
    private static final double PLAIN_TURN_DEGREES = 45;

    /** A side view hides the face and the chest, so it counts as this much further off than it is. */
    private static final double PROFILE_HANDICAP_DEGREES = 12;

    /** Trackers spin a body round for a frame or two. A turn counts once it adds up to this long fully turned away. */
    private static final double CONVINCING_SECONDS = 0.12;

    private static final double SIDEWAYS_DEGREES = 70;
    private static final double SQUASH_SECONDS = 0.16;
    private static final double NARROWING = 0.13;
    private static final double SQUASH = 0.09;

    private final List<Viewpoint> drawn;
    private final Vec drawnFacing;
    private final NavigableMap<Double, Viewpoint> schedule;
    private Viewpoint viewpoint = Viewpoint.FRONT;
    private double turnedAway;
    private double squash;

    /** A puppet that turns as its player is seen to. */
    public static Turning live(Puppet puppet) {
        return new Turning(puppet, new TreeMap<>());
    }

    /** One that will be given these poses in turn, and so knows which turns last. */
    public static Turning rehearsed(Puppet puppet, List<Pose> poses) {
        return new Turning(puppet, TurnSchedule.of(puppet, poses));
    }

    private Turning(Puppet puppet, NavigableMap<Double, Viewpoint> schedule) {
        this.schedule = schedule;
        drawn = puppet.viewpoints();
        Point way = Point.heading(puppet.facing().sign() * SIDEWAYS_DEGREES);
        drawnFacing = new Vec(way.y(), 0, way.x());
    }

    /** Takes in the next pose, and says whether the puppet has turned. The first pose comes after an endless time. */
    public boolean follow(Pose pose, double seconds) {
        Viewpoint wanted = Optional.ofNullable(schedule.floorEntry(pose.seconds()))
                .map(Map.Entry::getValue)
                .orElseGet(() -> convinced(pose, seconds));
        boolean turns = wanted != viewpoint;
        squash = Math.max(0, squash - seconds / SQUASH_SECONDS);
        if (turns) {
            boolean flips = Math.abs(Math.IEEEremainder(wanted.degrees() - viewpoint.degrees(), 360)) > 90;
            squash = Double.isInfinite(seconds) ? 0 : flips ? 1 : 0.25;
            viewpoint = wanted;
            turnedAway = 0;
        }
        return turns;
    }

    /** How far a player has turned to the right from facing the viewer, in degrees. */
    static double facing(Pose pose) {
        Vec forward = ScreenPose.forward(pose);
        return Math.toDegrees(Math.atan2(forward.x(), forward.z()));
    }

    /** The view that shows, until the player has been nearer to another for long enough. */
    private Viewpoint convinced(Pose pose, double seconds) {
        Viewpoint wanted;
        double conviction;
        if (drawn.size() == 1) {
            wanted = viewpoint == Viewpoint.FRONT ? Viewpoint.BACK : Viewpoint.FRONT;
            double away = -viewpoint.side() * ScreenPose.forward(pose).dot(drawnFacing);
            conviction = away > FLIP_MARGIN ? away : 0;
        } else {
            double facing = facing(pose);
            wanted = Stream.concat(drawn.stream(), Stream.of(Viewpoint.BACK))
                    .min(Comparator.comparingDouble(view -> distance(view, facing)))
                    .orElseThrow();
            double gain = distance(viewpoint, facing) - distance(wanted, facing);
            conviction = gain > (Double.isInfinite(seconds) ? 0 : VIEW_MARGIN_DEGREES)
                    ? Math.min(1, gain / PLAIN_TURN_DEGREES)
                    : 0;
        }
        turnedAway = conviction > 0 ? turnedAway + conviction * seconds : 0;
        return turnedAway > CONVINCING_SECONDS ? wanted : viewpoint;
    }

    private static double distance(Viewpoint view, double degrees) {
        return Math.abs(Math.IEEEremainder(degrees - view.degrees(), 360))
                + (view.drawn() == Viewpoint.SIDE ? PROFILE_HANDICAP_DEGREES : 0);
    }

    public Viewpoint viewpoint() {
        return viewpoint;
    }

    /** A stance as the turn shows it. */
    public Stance show(Stance stance) {
        Stance squashed = stance.scaled(1 - NARROWING * squash, 1 - SQUASH * squash);
        return viewpoint == Viewpoint.FRONT ? squashed : squashed.seenFrom(viewpoint);
    }
}
