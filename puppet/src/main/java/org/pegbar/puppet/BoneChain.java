package org.pegbar.puppet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.pegbar.cel.Point;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.puppet.figure.Figure;
import org.pegbar.puppet.mesh.Bone;
import org.pegbar.timing.Refusal;

/**
 * A chain of bones as it is drawn by hand, and the puppet that it makes or joins.
 *
 * @param name what its joints are called; those of a longer chain, and any that would clash, are numbered
 * @param points where it starts, and then the end of each bone
 * @param curved whether it is a curve deformer, which runs smoothly through the points
 */
public record BoneChain(String name, List<Point> points, boolean curved) {
    /** A chain that starts within this share of the puppet's size from a joint starts at that joint. */
    private static final double SNAP = 0.02;

    private static final int SAMPLES_A_BONE = 8;

    /** Where parts overlap, as two wings do, one that expects a bone may cover this much less of it. */
    private static final int HEAD_START = 6;

    public BoneChain {
        name = name.strip().toLowerCase(Locale.ROOT);
        points = List.copyOf(points);
        if (points.size() < 2) {
            throw new Refusal("a bone needs two points: where it starts and where it ends");
        }
        if (name.isEmpty() || name.contains("=")) {
            throw new Refusal("a bone needs a name with no '=' in it");
        }
    }

    /** A puppet of some parts, with this chain as its spine. Parts that get no bones ride on the nearest. */
    public Puppet rig(List<PuppetPart> parts) {
        Point root = points.getFirst();
        List<DrawnBone> spine = bones(root, Optional.empty(), Set.of(Rigging.ROOT), true);
        Puppet puppet = new Puppet(
                new Figure(root, root, root, List.of()),
                Facing.FRONT,
                parts.stream()
                        .map(part -> part.withJoints(List.of(Rigging.ROOT)))
                        .toList(),
                Plane.EMPTY,
                List.of(),
                Optional.of(new Rigging(false, spine, Map.of(), Map.of(), Map.of(), false)),
                true);
        return bound(puppet, spine);
    }

    /** The puppet with this chain on a bone: the one named, or that at whose end it starts, or else the nearest. */
    public Puppet addTo(Puppet puppet, Optional<String> on) {
        Armature armature = new Armature(puppet);
        Map<String, Point> joints = armature.drawnJoints();
        double snapPx = SNAP * Math.max(puppet.bounds().width(), puppet.bounds().height());
        Optional<String> met = joints.keySet().stream()
                .filter(joint -> armature.joint(joint).distanceTo(points.getFirst()) <= snapPx)
                .min(Comparator.comparingDouble(joint -> armature.joint(joint).distanceTo(points.getFirst())));
        Point start = met.map(armature::joint).orElse(points.getFirst());
        Optional<String> parent = on.or(() ->
                        met.filter(joint -> joint.equals(Rigging.ROOT) || armature.indexOf(joint) != Armature.NONE))
                .or(() -> Optional.of(nearest(armature, start)))
                .filter(joint -> puppet.byHand().person() || !joint.equals(Rigging.ROOT))
                .map(joint -> armature.links().get(armature.boneEndingAt(joint)).name());
        Set<String> taken = new HashSet<>(joints.keySet());
        taken.addAll(List.of(Armature.WAIST, Rigging.ROOT));
        List<DrawnBone> added = bones(start, parent, taken, false);
        Rigging rigging = puppet.byHand();
        return bound(
                puppet.with(rigging.withBones(
                        Stream.concat(rigging.bones().stream(), added.stream()).toList())),
                added);
    }

    /** A spine is wide, so it counts as nearer than it is: a second wing hangs on the body, and not on the first wing. */
    private static String nearest(Armature armature, Point point) {
        return Collections.min(
                        armature.links(),
                        Comparator.comparingDouble(link ->
                                link.bone().distanceTo(point) / (link.bone().trunk() ? 3 : 1)))
                .name();
    }

    /** The puppet without a drawn bone and all that hangs on it. */
    public static Puppet remove(Puppet puppet, String joint) {
        Armature armature = new Armature(puppet);
        int link = armature.boneEndingAt(joint);
        if (!puppet.byHand().isDrawn(joint)) {
            throw new Refusal("'" + joint + "' is part of a person's skeleton; remove its limb instead");
        }
        Set<String> gone = armature.branch(link);
        Puppet rest = puppet.with(puppet.byHand().without(gone));
        for (PuppetPart part : puppet.parts()) {
            List<String> left =
                    part.joints().stream().filter(each -> !gone.contains(each)).toList();
            if (left.size() < part.joints().size()) {
                rest = rest.with(part.withJoints(left.isEmpty() ? List.of(Rigging.ROOT) : left));
            }
        }
        return rest;
    }

    private List<DrawnBone> bones(Point start, Optional<String> parent, Set<String> taken, boolean spine) {
        List<DrawnBone> bones = new ArrayList<>();
        int number = points.size() == 2 && !taken.contains(name) ? 0 : 1;
        for (Point end : points.subList(1, points.size())) {
            while (number > 0 && taken.contains(name + "-" + number)) {
                number++;
            }
            String joint = number == 0 ? name : name + "-" + number;
            bones.add(new DrawnBone(
                    joint,
                    bones.isEmpty() ? parent : Optional.of(bones.getLast().name()),
                    new Bone(bones.isEmpty() ? start : bones.getLast().bone().to(), end, spine),
                    Optional.of(bones.isEmpty() ? joint : bones.getFirst().name())
                            .filter(_ -> curved)));
            number++;
        }
        return bones;
    }

    /** Each bone, or the whole of a curve, goes to the part that lies under most of it, and to the frontmost of equals. */
    private Puppet bound(Puppet puppet, List<DrawnBone> bones) {
        Puppet bound = puppet;
        for (List<DrawnBone> together :
                curved ? List.of(bones) : bones.stream().map(List::of).toList()) {
            ToIntFunction<PuppetPart> cover = part -> together.stream()
                    .mapToInt(drawn -> cover(part, drawn.bone()))
                    .sum();
            PuppetPart under = Collections.max(
                    bound.parts().reversed(),
                    Comparator.comparingInt(part ->
                            cover.applyAsInt(part) + (expects(puppet, part, together.getFirst()) ? HEAD_START : 0)));
            if (!under.joints().isEmpty() && cover.applyAsInt(under) > 0) {
                bound = bound.with(under.withJoints(Stream.concat(
                                under.joints().stream().filter(joint -> !joint.equals(Rigging.ROOT)),
                                together.stream().map(DrawnBone::name))
                        .toList()));
            }
        }
        return bound;
    }

    /** Whether a bone lies over a part that has none yet, or that has the one from whose end it goes on. */
    private static boolean expects(Puppet puppet, PuppetPart part, DrawnBone drawn) {
        return cover(part, drawn.bone()) > 0
                && (part.joints().equals(List.of(Rigging.ROOT))
                        || puppet.byHand().bones().stream()
                                .anyMatch(other ->
                                        other.bone().to().equals(drawn.bone().from())
                                                && part.joints().contains(other.name())));
    }

    /** Its box counts for a little, so that an outline with nothing inside it is found too. */
    private static int cover(PuppetPart part, Bone bone) {
        Cel cel = part.cel(Stance.REST);
        int cover = 0;
        for (int sample = 0; sample < SAMPLES_A_BONE; sample++) {
            Point at = cel.onPlanes(bone.from().towards(bone.to(), (sample + 0.5) / SAMPLES_A_BONE));
            int x = (int) Math.floor(at.x());
            int y = (int) Math.floor(at.y());
            boolean painted = cel.ink().get(at) != 0 || cel.paint().get(at) != 0;
            cover += painted ? 4 : cel.bounds().contains(x, y) ? 1 : 0;
        }
        return cover;
    }
}
