package org.pegbar.puppet;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pegbar.body.pose.Face;

/**
 * How a puppet stands on one frame. Its lowest foot is on the ground unless it is lifted. Distances are in the
 * puppet's own heights, so a stance still fits when the puppet is resized or its joints are moved.
 *
 * @param travel how far it has gone to the right
 * @param width 1 as drawn, and -1 when it has turned round
 * @param stretch how much taller, and so thinner, it is
 * @param bends by the joint that each bone ends at; a bone that is left out stays as drawn
 * @param variants by part, the drawing that it has swapped to
 * @param view the side that it is seen from. Between two stances that name none, a turn narrows the puppet.
 * @param face what its face is doing, as the viewer sees it, if a player acts that
 */
public record Stance(
        double travel,
        double lift,
        double width,
        double stretch,
        Map<String, Bend> bends,
        Map<String, String> variants,
        Optional<Viewpoint> view,
        Optional<Face> face) {
    /** The puppet as it is drawn. */
    public static final Stance REST = new Stance(0, 0, 1, 1, Map.of(), Map.of());

    /** A puppet that is turning round is never drawn thinner than this. */
    private static final double THINNEST = 0.3;

    /** How wide it is as it flips from one view to another, and the share of the way for which that shows. */
    private static final double FLIP_WIDTH = 0.8;

    private static final double FLIP_SHARE = 0.25;

    private static final Pattern SIDE = Pattern.compile("\\b(left|right)\\b");

    /**
     * One bone's part in a stance.
     *
     * @param degrees clockwise from how it is drawn on its parent
     * @param length as a share of the drawn one, less when it points at the viewer
     * @param depth from 1 up it passes in front of the whole puppet, and from -1 down behind it
     */
    public record Bend(double degrees, double length, double depth) {
        public static final Bend NONE = new Bend(0, 1, 0);

        public Bend {
            degrees = tidy(degrees);
            length = tidy(length);
            depth = tidy(depth);
        }

        Bend towards(Bend other, double share) {
            return new Bend(
                    degrees + Math.IEEEremainder(other.degrees - degrees, 360) * share,
                    between(length, other.length, share),
                    between(depth, other.depth, share));
        }
    }

    public Stance {
        travel = tidy(travel);
        lift = tidy(lift);
        width = tidy(Math.copySign(Math.max(THINNEST, Math.abs(width)), width));
        stretch = tidy(stretch);
        bends = Collections.unmodifiableMap(new TreeMap<>(bends));
        variants = Collections.unmodifiableMap(new TreeMap<>(variants));
    }

    /** Seen as it is drawn. */
    public Stance(
            double travel,
            double lift,
            double width,
            double stretch,
            Map<String, Bend> bends,
            Map<String, String> variants) {
        this(travel, lift, width, stretch, bends, variants, Optional.empty(), Optional.empty());
    }

    public Viewpoint viewpoint() {
        return view.orElse(Viewpoint.FRONT);
    }

    public Bend bend(String joint) {
        return bends.getOrDefault(joint, Bend.NONE);
    }

    /** The stance a share of the way to another. Limbs swing the short way round. */
    public Stance towards(Stance other, double share) {
        Viewpoint shown = (share < 0.5 ? this : other).viewpoint();
        Map<String, Bend> from = bendsSeenFrom(shown);
        Map<String, Bend> to = other.bendsSeenFrom(shown);
        Map<String, Bend> blended = new HashMap<>();
        Stream.concat(bends.keySet().stream(), other.bends.keySet().stream())
                .forEach(joint -> blended.put(
                        joint, from.getOrDefault(joint, Bend.NONE).towards(to.getOrDefault(joint, Bend.NONE), share)));
        return new Stance(
                between(travel, other.travel, share),
                between(lift, other.lift, share),
                widthTowards(other, share),
                between(stretch, other.stretch, share),
                blended,
                variants,
                share < 0.5 ? view : other.view,
                face);
    }

    private double widthTowards(Stance other, double share) {
        if (width * other.width > 0 || (view.isEmpty() && other.view.isEmpty())) {
            return between(width, other.width, share);
        }
        return (share < 0.5 ? width : other.width)
                * between(FLIP_WIDTH, 1, Math.min(1, Math.abs(share - 0.5) / FLIP_SHARE));
    }

    /** With the difference between another stance and the drawing added. */
    public Stance plus(Stance difference) {
        return added(difference, 1);
    }

    /** With that difference taken away. Between two stances of a puppet, that leaves what {@link #plus} must add. */
    public Stance minus(Stance difference) {
        return added(difference, -1);
    }

    private Stance added(Stance other, int sign) {
        Map<String, Bend> sum = new HashMap<>(bends);
        other.bends.forEach((joint, more) -> {
            Bend own = bend(joint);
            if (!more.equals(Bend.NONE)) {
                sum.put(
                        joint,
                        new Bend(
                                own.degrees() + sign * more.degrees(),
                                own.length() + sign * (more.length() - 1),
                                own.depth() + sign * more.depth()));
            }
        });
        return new Stance(
                travel + sign * other.travel, lift + sign * other.lift, width, stretch, sum, variants, view, face);
    }

    /** Its mirror image, for a puppet that is drawn from the front: joints named left and right change places. */
    public Stance mirrored() {
        Map<String, Bend> swapped = new HashMap<>();
        bends.forEach((joint, bend) -> swapped.put(
                SIDE.matcher(joint).replaceAll(side -> side.group().equals("left") ? "right" : "left"),
                new Bend(-bend.degrees(), bend.length(), bend.depth())));
        return new Stance(-travel, lift, width, stretch, swapped, variants, view, face);
    }

    /** With one bone turned further. */
    public Stance turned(String joint, double degrees) {
        Bend old = bend(joint);
        return with(joint, new Bend(Math.IEEEremainder(old.degrees() + degrees, 360), old.length(), old.depth()));
    }

    public Stance with(String joint, Bend bend) {
        Map<String, Bend> changed = new HashMap<>(bends);
        changed.put(joint, bend);
        return new Stance(travel, lift, width, stretch, changed, variants, view, face);
    }

    /** With its width and its stretch multiplied. */
    public Stance scaled(double wider, double taller) {
        return new Stance(travel, lift, width * wider, stretch * taller, bends, variants, view, face);
    }

    public Stance at(double otherTravel, double otherLift) {
        return new Stance(otherTravel, otherLift, width, stretch, bends, variants, view, face);
    }

    public Stance turnedRound() {
        return new Stance(travel, lift, -width, stretch, bends, variants, Optional.of(viewpoint()), face);
    }

    /** Seen from a side, and mirrored if that side's drawings are. */
    public Stance seenFrom(Viewpoint viewpoint) {
        return new Stance(
                travel,
                lift,
                Math.copySign(width, viewpoint.side()),
                stretch,
                bends,
                variants,
                Optional.of(viewpoint),
                face);
    }

    /** The same pose on the screen, seen from another side. */
    public Stance posedAlikeFrom(Viewpoint other) {
        return new Stance(travel, lift, width, stretch, bendsSeenFrom(other), variants, view, face).seenFrom(other);
    }

    /** A view to the left is mirrored but keeps each limb on its own side of the picture, so there every bone turns the other way. */
    private Map<String, Bend> bendsSeenFrom(Viewpoint other) {
        if ((viewpoint().drawn() == viewpoint()) == (other.drawn() == other)) {
            return bends;
        }
        Map<String, Bend> reversed = new HashMap<>(bends);
        reversed.replaceAll((_, bend) -> new Bend(-bend.degrees(), bend.length(), bend.depth()));
        return reversed;
    }

    public Stance withVariants(Map<String, String> changed) {
        return new Stance(travel, lift, width, stretch, bends, changed, view, face);
    }

    public Stance withFace(Optional<Face> changed) {
        return new Stance(travel, lift, width, stretch, bends, variants, view, changed);
    }

    /** The face as it bears on the drawing, which is mirrored when the puppet has turned round. */
    public Optional<Face> drawnFace() {
        return width < 0 ? face.map(Face::mirrored) : face;
    }

    /** With these parts swapped too. */
    public Stance swapping(Map<String, String> more) {
        Map<String, String> all = new HashMap<>(variants);
        all.putAll(more);
        return withVariants(all);
    }

    private static double between(double from, double to, double share) {
        return from + (to - from) * share;
    }

    /** Rounding keeps the project small, and lets a puppet that has come to rest hold one drawing. */
    private static double tidy(double number) {
        return Math.round(number * 1e4) / 1e4;
    }
}
