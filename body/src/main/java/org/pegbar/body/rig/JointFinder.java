package org.pegbar.body.rig;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Limb;
import org.pegbar.body.pose.Side;
import org.pegbar.body.space.Hinge;
import org.pegbar.body.space.Vec;
import org.pegbar.timing.Refusal;

/**
 * Finds the common body's joints among a skeleton's bones. The user's assignments come first, then the names of wrists
 * and ankles, then the shape of the tree; the rest of each limb is found from its proportions.
 */
final class JointFinder {
    private static final int BONES_LISTED = 60;
    private static final double ARM_OVER_LEG = 0.6;
    private static final double UPPER_ARM_OVER_FOREARM = 1.15;

    /** The rest of a leg's chain is the way out from the spine, and the foot. */
    private static final double LEG_OVER_ITS_CHAIN = 0.77;

    private final Skeleton skeleton;
    private final SkeletonShape shape;
    private final Map<Joint, Integer> found = new EnumMap<>(Joint.class);

    /** Some bone of each limb. */
    private final Map<Limb, Integer> handles = new EnumMap<>(Limb.class);

    private JointFinder(Skeleton skeleton, Posture posture) {
        this.skeleton = skeleton;
        this.shape = new SkeletonShape(skeleton, posture);
    }

    /** The bone of each joint. The hips and the three joints of each limb are always there; others may not be. */
    static Map<Joint, Integer> find(Skeleton skeleton, Posture posture, List<Assignment> assignments) {
        JointFinder finder = new JointFinder(skeleton, posture);
        for (Assignment assignment : assignments) {
            finder.found.put(
                    assignment.joint(),
                    skeleton.find(assignment.bone())
                            .orElseThrow(() ->
                                    new Refusal("there is no bone '" + assignment.bone() + "'; " + finder.boneList())));
        }
        Limb.ALL.forEach(finder::findByName);
        if (finder.handles.size() < Limb.ALL.size()) {
            finder.findByShape();
        }
        finder.fitLimbs();
        new TrunkFinder(skeleton, finder.shape, finder.found, finder.legLength()).find();
        return finder.found;
    }

    private void findByName(Limb limb) {
        BoneName wanted =
                new BoneName(Optional.of(limb.side()), limb.isArm() ? BoneName.Role.WRIST : BoneName.Role.ANKLE);
        Optional<Integer> assigned = Stream.of(limb.end(), limb.hinge(), limb.root(), limb.tip())
                .filter(found::containsKey)
                .findFirst()
                .map(this::bone);
        assigned.ifPresent(bone -> handles.put(limb, bone));
        IntStream.range(0, skeleton.size())
                .filter(bone ->
                        shape.name(bone).equals(wanted) && shape.ancestry(bone).size() > 3)
                .filter(bone -> assigned.isEmpty() || shape.inLine(bone, assigned.get()))
                .findFirst()
                .ifPresent(bone -> handles.put(limb, found.computeIfAbsent(limb.end(), _ -> bone)));
    }

    private void findByShape() {
        List<SkeletonShape.Pair> pairs = shape.pairs();
        if (pairs.size() < 2 || pairs.get(1).reach() < 0.35 * pairs.getFirst().reach()) {
            return;
        }
        int longer = skeleton.parent(pairs.get(0).first());
        int shorter = skeleton.parent(pairs.get(1).first());
        boolean longArmed = shape.fork(longer, shorter) == shorter
                && pairs.get(1).reach() > 0.8 * pairs.get(0).reach();
        SkeletonShape.Pair legs = pairs.get(longArmed ? 1 : 0);
        SkeletonShape.Pair arms = pairs.get(longArmed ? 0 : 1);
        Vec up = shape.way(skeleton.parent(legs.first()), skeleton.parent(arms.first()));
        Vec left = up.cross(forwards(legs.first()).plus(forwards(legs.second())));
        share(legs, Limb.LEFT_LEG, Limb.RIGHT_LEG, left);
        left = start(handle(Limb.LEFT_LEG), legs).minus(start(handle(Limb.RIGHT_LEG), legs));
        share(arms, Limb.LEFT_ARM, Limb.RIGHT_ARM, left);
    }

    /** Toes point forwards and so do bent knees; failing both, skeletons usually face +z. */
    private Vec forwards(int leg) {
        List<Integer> chain = shape.chain(skeleton.parent(leg), leg);
        return fit(Limb.LEFT_LEG, chain, Map.of())
                .map(bones -> {
                    Vec shin = shape.way(bones.get(1), bones.get(2));
                    Hinge hinge = new Hinge(shape.way(bones.get(0), bones.get(1)), shin);
                    Vec foot = shape.way(bones.get(2), chain.getLast());
                    return foot.squareTo(shin.unit()).plus(hinge.bulge()).plus(Vec.Z, 0.001 * shin.length());
                })
                .orElse(Vec.ZERO);
    }

    /** Gives the chains of a pair to the limbs that have none yet. */
    private void share(SkeletonShape.Pair pair, Limb leftLimb, Limb rightLimb, Vec left) {
        boolean contradicted = Stream.of(leftLimb, rightLimb)
                .filter(handles::containsKey)
                .map(this::handle)
                .anyMatch(known -> !shape.inLine(known, pair.first()) && !shape.inLine(known, pair.second()));
        if (contradicted) {
            return;
        }
        double evidence = leftness(pair.first(), leftLimb, rightLimb) - leftness(pair.second(), leftLimb, rightLimb);
        boolean firstIsLeft = evidence != 0
                ? evidence > 0
                : start(pair.first(), pair).minus(start(pair.second(), pair)).dot(left) > 0;
        handles.putIfAbsent(leftLimb, firstIsLeft ? pair.first() : pair.second());
        handles.putIfAbsent(rightLimb, firstIsLeft ? pair.second() : pair.first());
    }

    private double leftness(int first, Limb leftLimb, Limb rightLimb) {
        double named = shape.chain(first, first).stream()
                .mapToInt(bone -> shape.name(bone).side().map(Side::sign).orElse(0))
                .sum();
        return named
                + Stream.of(leftLimb, rightLimb)
                        .filter(limb -> handles.containsKey(limb) && shape.inLine(first, handle(limb)))
                        .mapToInt(limb -> 100 * limb.side().sign())
                        .sum();
    }

    /** Where a chain has left the middle of the body. */
    private Vec start(int bone, SkeletonShape.Pair pair) {
        int fork = skeleton.parent(pair.first());
        List<Integer> chain = shape.chain(fork, bone);
        return shape.place(chain.stream()
                .filter(next -> shape.distance(next, fork) > 0.05 * pair.reach())
                .findFirst()
                .orElse(bone));
    }

    private void fitLimbs() {
        for (Limb limb : Limb.ALL) {
            if (!handles.containsKey(limb)) {
                throw missing(limb.end());
            }
        }
        // Legs come first, since arms are measured against them.
        for (Limb limb : Limb.ALL.reversed()) {
            Limb twin = limb.isArm()
                    ? limb.side().other().arm()
                    : limb.side().other().leg();
            List<Integer> chain = shape.chain(shape.fork(handle(limb), handle(twin)), handle(limb));
            List<Integer> bones = fit(limb, chain, found).orElseThrow(() -> missing(limb.hinge()));
            found.put(limb.root(), bones.get(0));
            found.put(limb.hinge(), bones.get(1));
            found.put(limb.end(), bones.get(2));
            double least = 0.05 * shape.distance(bones.get(1), bones.get(2));
            shape.chain(bones.get(2), bones.get(2)).stream()
                    .filter(bone -> shape.distance(bones.get(2), bone) > least)
                    .findFirst()
                    .ifPresent(bone -> found.putIfAbsent(limb.tip(), bone));
        }
    }

    private Optional<List<Integer>> fit(Limb limb, List<Integer> chain, Map<Joint, Integer> known) {
        if (limb.isArm()) {
            return new LimbFit(shape, chain, ARM_OVER_LEG * legLength(), UPPER_ARM_OVER_FOREARM).best(limb, known);
        }
        double whole = IntStream.range(1, chain.size())
                .mapToDouble(i -> shape.distance(chain.get(i - 1), chain.get(i)))
                .sum();
        return new LimbFit(shape, chain, LEG_OVER_ITS_CHAIN * whole, 1).best(limb, known);
    }

    private double legLength() {
        return shape.distance(bone(Joint.LEFT_HIP), bone(Joint.LEFT_KNEE))
                + shape.distance(bone(Joint.LEFT_KNEE), bone(Joint.LEFT_ANKLE));
    }

    private int bone(Joint joint) {
        return Objects.requireNonNull(found.get(joint));
    }

    private int handle(Limb limb) {
        return Optional.ofNullable(handles.get(limb)).orElseThrow(() -> missing(limb.end()));
    }

    private Refusal missing(Joint joint) {
        return new Refusal("cannot tell which bone is the " + joint + "; " + boneList())
                .withHint("assign it, as in --joint " + joint + "=BONE");
    }

    private String boneList() {
        return "the bones are "
                + skeleton.bones().stream()
                        .map(Skeleton.Bone::name)
                        .filter(name -> !name.endsWith(".end"))
                        .limit(BONES_LISTED)
                        .collect(Collectors.joining(", "));
    }
}
