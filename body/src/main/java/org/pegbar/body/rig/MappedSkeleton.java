package org.pegbar.body.rig;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Limb;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.space.Rotation;
import org.pegbar.body.space.Vec;

/**
 * A skeleton with the common body's joints found in it. It reads postures as poses, and turns bones to match a result
 * while leaving fingers, twists and all else as they were.
 */
public final class MappedSkeleton {
    /** Skeletons state no unit, so each is given the legs of an adult. */
    private static final double LEG_METRES = 0.85;

    private static final double NECK_TO_HEAD_METRES = 0.15;
    private static final List<Vec> UP_AXES =
            List.of(Vec.UP, Vec.Z, Vec.X, Vec.UP.times(-1), Vec.Z.times(-1), Vec.X.times(-1));

    private final Skeleton skeleton;
    private final Map<Joint, Integer> bones;
    private final double metresPerUnit;
    private final Rotation toStage;

    private MappedSkeleton(Skeleton skeleton, Map<Joint, Integer> bones, double metresPerUnit, Rotation toStage) {
        this.skeleton = skeleton;
        this.bones = bones;
        this.metresPerUnit = metresPerUnit;
        this.toStage = toStage;
    }

    /**
     * The rig of a skeleton in any unit and with any axis up, judged from the postures that open its take. The stage is
     * turned by quarter turns until the performer most nearly faces the viewer.
     */
    public static MappedSkeleton of(Skeleton skeleton, List<Posture> opening, List<Assignment> assignments) {
        Map<Joint, Integer> bones = JointFinder.find(skeleton, opening.getFirst(), assignments);
        Pose asStored = new MappedSkeleton(skeleton, bones, 1, Rotation.NONE).pose(opening.getFirst(), 0);
        double metresPerUnit = 2
                * LEG_METRES
                / (asStored.limb(Limb.LEFT_LEG).length()
                        + asStored.limb(Limb.RIGHT_LEG).length());
        MappedSkeleton unturned = new MappedSkeleton(skeleton, bones, metresPerUnit, Rotation.NONE);
        List<Pose> poses =
                opening.stream().map(posture -> unturned.pose(posture, 0)).toList();
        Rotation upright = Rotation.between(upAxis(poses), Vec.UP);
        Vec left = upright.apply(asStored.left());
        double quarters = Math.rint(Math.atan2(left.z(), left.x()) / (Math.PI / 2));
        return new MappedSkeleton(
                skeleton,
                bones,
                metresPerUnit,
                Rotation.about(Vec.UP, quarters * Math.PI / 2).after(upright));
    }

    /** The rig of a skeleton that is already in metres with y up. */
    public static MappedSkeleton onStage(Skeleton skeleton) {
        return new MappedSkeleton(skeleton, JointFinder.find(skeleton, skeleton.rest(), List.of()), 1, Rotation.NONE);
    }

    private static Vec upAxis(List<Pose> poses) {
        ToDoubleFunction<Vec> upness =
                axis -> poses.stream().mapToDouble(pose -> upness(pose, axis)).sum();
        return Collections.max(UP_AXES, Comparator.comparingDouble(upness));
    }

    /** A body usually stands along the up axis; one that lies down still rests on a floor at 0, and y is the custom. */
    private static double upness(Pose pose, Vec axis) {
        Vec feet = pose.middle(Joint.LEFT_ANKLE);
        Vec shoulders = pose.middle(Joint.LEFT_SHOULDER);
        double lowest = Joint.ALL.stream()
                .filter(pose::shows)
                .mapToDouble(joint -> pose.place(joint).dot(axis))
                .min()
                .orElse(0);
        boolean onFloor = lowest > -0.05 && lowest < 0.15;
        boolean customary = axis.equals(Vec.UP) || axis.equals(Vec.Z);
        return Math.max(0, shoulders.minus(feet).unit().dot(axis))
                + (onFloor && customary ? 0.8 : 0)
                + (axis.equals(Vec.UP) ? 0.22 : customary ? 0.05 : 0);
    }

    public Skeleton skeleton() {
        return skeleton;
    }

    /** The name of the bone found for each joint. */
    public Map<Joint, String> boneNames() {
        Map<Joint, String> names = new EnumMap<>(Joint.class);
        bones.forEach((joint, bone) -> names.put(joint, skeleton.name(bone)));
        return names;
    }

    /** The bone that carries the whole body along. */
    public int hips() {
        return Objects.requireNonNull(bones.get(Joint.HIPS));
    }

    /** The pose of a posture. Joints that the skeleton lacks are unseen. */
    public Pose pose(Posture posture, double seconds) {
        Vec[] places = skeleton.inWorld(posture).places();
        Pose.Builder pose = new Pose.Builder();
        bones.forEach((joint, bone) -> {
            Vec place = toStage.apply(places[bone]).times(metresPerUnit);
            Vec neck = pose.place(Joint.NECK);
            boolean crown = joint == Joint.HEAD && bones.containsKey(Joint.NECK);
            pose.put(joint, crown ? neck.plus(place.minus(neck).unit(), NECK_TO_HEAD_METRES) : place, 1);
        });
        return pose.at(seconds);
    }

    /**
     * A posture changed as its pose was changed into a result.
     *
     * @param carrier the bone that is moved to move the hips: they or one above them
     */
    public Posture adjusted(Posture posture, Pose player, Pose result, int carrier) {
        return turned(
                posture,
                BoneTurns.adjusting(player, result),
                result.place(Joint.HIPS).minus(player.place(Joint.HIPS)),
                carrier);
    }

    /** A posture turned to take any pose, whatever its proportions. The skeleton must have every joint. */
    Posture posed(Posture posture, Pose pose) {
        Pose from = pose(posture, 0);
        return turned(
                posture, BoneTurns.posing(from, pose), pose.place(Joint.HIPS).minus(from.place(Joint.HIPS)), hips());
    }

    private Posture turned(Posture posture, Map<Joint, Rotation> jointTurns, Vec shift, int carrier) {
        Posture world = skeleton.inWorld(posture);
        Rotation toSkeleton = toStage.inverse();
        @Nullable Rotation[] own = new Rotation[skeleton.size()];
        jointTurns.forEach((joint, turn) -> {
            if (bones.containsKey(joint)) {
                own[bones.get(joint)] = toSkeleton.after(turn).after(toStage);
            }
        });
        Rotation[] changes = new Rotation[skeleton.size()];
        Rotation[] turns = posture.turns().clone();
        Vec[] places = posture.places().clone();
        for (int bone = 0; bone < changes.length; bone++) {
            int parent = skeleton.parent(bone);
            Rotation inherited = parent < 0 ? Rotation.NONE : changes[parent];
            changes[bone] = Objects.requireNonNullElse(own[bone], inherited);
            if (own[bone] != null || bone == carrier) {
                Rotation intoParent = parent < 0
                        ? Rotation.NONE
                        : inherited.after(world.turns()[parent]).inverse();
                turns[bone] = intoParent.after(changes[bone]).after(world.turns()[bone]);
                places[bone] = places[bone].plus(
                        intoParent.apply(toSkeleton.apply(shift)), bone == carrier ? 1 / metresPerUnit : 0);
            }
        }
        return new Posture(places, turns);
    }
}
