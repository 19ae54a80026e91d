package org.pegbar.body.rig;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.space.Vec;
import org.pegbar.timing.Refusal;

/** Finds the hips, spine, chest, neck and head of a skeleton whose limbs are known. */
final class TrunkFinder {
    /** Bones nearer to each other than this share of a leg are one joint. */
    private static final double SAME_PLACE = 0.02;

    /** How far up from the hips to the chest the waist is. */
    private static final double WAIST = 0.4;

    private final Skeleton skeleton;
    private final SkeletonShape shape;
    private final Map<Joint, Integer> found;
    private final double least;

    /** @param found the joints that are known so far, to which this adds */
    TrunkFinder(Skeleton skeleton, SkeletonShape shape, Map<Joint, Integer> found, double legLength) {
        this.skeleton = skeleton;
        this.shape = shape;
        this.found = found;
        least = SAME_PLACE * legLength;
    }

    void find() {
        int armFork = shape.fork(bone(Joint.LEFT_SHOULDER), bone(Joint.RIGHT_SHOULDER));
        int legFork = shape.fork(bone(Joint.LEFT_HIP), bone(Joint.RIGHT_HIP));
        if (armFork < 0 || legFork < 0 || shape.fork(armFork, legFork) < 0) {
            throw new Refusal("the arms and legs are not joined in one skeleton");
        }
        int hips = found.computeIfAbsent(Joint.HIPS, _ -> shape.fork(armFork, legFork));
        int chest = found.getOrDefault(Joint.CHEST, armFork);
        if (shape.distance(hips, chest) > least) {
            found.put(Joint.CHEST, chest);
            between(hips, chest, shape.place(hips).towards(shape.place(chest), WAIST))
                    .ifPresent(spine -> found.putIfAbsent(Joint.SPINE, spine));
        }
        Vec shoulders = shape.place(bone(Joint.LEFT_SHOULDER)).towards(shape.place(bone(Joint.RIGHT_SHOULDER)), 0.5);
        Optional<Integer> head =
                Optional.ofNullable(found.get(Joint.HEAD)).or(() -> crown(chest, shoulders.minus(shape.place(hips))));
        head.flatMap(crown -> between(chest, crown, shoulders)).ifPresent(neck -> {
            found.putIfAbsent(Joint.NECK, neck);
            found.put(Joint.HEAD, head.orElseThrow());
        });
    }

    /** Of the bones on the way from one to another, and clear of both, the nearest to a place. */
    private Optional<Integer> between(int from, int to, Vec place) {
        return shape.ancestry(to).stream()
                .filter(bone -> bone > from && shape.distance(bone, from) > least && shape.distance(bone, to) > least)
                .min(Comparator.comparingDouble(bone -> shape.place(bone).distance(place)));
    }

    /** The top of the head: the tip nearest to straight above the chest, under a bone named as the head if there is one. */
    private Optional<Integer> crown(int chest, Vec up) {
        List<Integer> tips = shape.tips(chest).stream()
                .filter(tip ->
                        !shape.inLine(tip, bone(Joint.LEFT_SHOULDER)) && !shape.inLine(tip, bone(Joint.RIGHT_SHOULDER)))
                .toList();
        Optional<Integer> head = tips.stream()
                .flatMap(tip -> shape.ancestry(tip).stream())
                .filter(bone -> bone > chest && shape.name(bone).role() == BoneName.Role.HEAD)
                .findFirst();
        // Eyes, jaws and hair hang from a head, and would tilt it.
        if (head.isPresent() && shape.tips(head.get()).size() != 1 && skeleton.parent(head.get()) != chest) {
            return head;
        }
        return tips.stream()
                .filter(tip -> head.isEmpty() || shape.inLine(tip, head.get()))
                .min(Comparator.comparingDouble(tip -> shape.way(chest, tip).angle(up)));
    }

    private int bone(Joint joint) {
        return Objects.requireNonNull(found.get(joint));
    }
}
