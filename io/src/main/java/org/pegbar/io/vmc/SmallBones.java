package org.pegbar.io.vmc;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pegbar.body.pose.Face;
import org.pegbar.body.pose.FaceMove;
import org.pegbar.body.pose.Fingers;
import org.pegbar.body.pose.Side;
import org.pegbar.body.space.Rotation;
import org.pegbar.body.space.Vec;

/** The turns of an avatar's head, eyes and fingers, under Unity's names. At rest it stands in a T-pose with its palms down. */
final class SmallBones {
    static final String HEAD = "Head";

    private static final List<String> DIGITS = List.of("Thumb", "Index", "Middle", "Ring", "Little");
    private static final List<String> SEGMENTS = List.of("Proximal", "Intermediate", "Distal");
    private static final Pattern NAMES =
            Pattern.compile("(Left|Right)(Eye|(" + String.join("|", DIGITS) + ")(" + String.join("|", SEGMENTS) + "))");

    /** How far each joint of a closed finger is bent, and of a closed thumb. */
    private static final double FINGER_RADIANS = Math.toRadians(80);

    private static final double THUMB_RADIANS = Math.toRadians(30);

    /** VRM's eyes turn this far unless an avatar says otherwise. */
    private static final double GLANCE_RADIANS = Math.toRadians(10);

    private SmallBones() {}

    /** Whether a bone is an eye or part of a finger. */
    static boolean includes(String bone) {
        return NAMES.matcher(bone).matches();
    }

    private static String name(Side side, String bone) {
        return (side == Side.LEFT ? "Left" : "Right") + bone;
    }

    /** A face with the angles of its head and, if that has any, of its left eye. */
    static Face aimed(Face face, Map<String, Transform> bones) {
        Function<String, Rotation> turn = bone ->
                Optional.ofNullable(bones.get(bone)).map(Transform::turn).orElse(Rotation.NONE);
        Rotation head = turn.apply("Neck").after(turn.apply(HEAD));
        Vec nose = head.apply(Vec.Z);
        Vec look = turn.apply(name(Side.LEFT, "Eye")).apply(Vec.Z);
        return Face.of(move -> switch (move) {
            case TURN -> Math.toDegrees(Math.atan2(nose.x(), nose.z()));
            case NOD -> -Math.toDegrees(Math.asin(nose.y()));
            case TILT -> -Math.toDegrees(Math.asin(head.apply(Vec.X).y()));
            case GAZE_ACROSS -> look.equals(Vec.Z) ? face.get(move) : look.x() / GLANCE_RADIANS;
            case GAZE_UP -> look.equals(Vec.Z) ? face.get(move) : look.y() / GLANCE_RADIANS;
            default -> face.get(move);
        });
    }

    /** The turn of a face's head. The pose that it is added to has half of the tilt already. */
    static Rotation head(Face face) {
        return Rotation.about(Vec.UP, Math.toRadians(face.get(FaceMove.TURN)))
                .after(Rotation.about(Vec.X, Math.toRadians(face.get(FaceMove.NOD))))
                .after(Rotation.about(Vec.Z, -Math.toRadians(face.get(FaceMove.TILT)) / 2));
    }

    static Stream<Transform> eyes(Face face) {
        Rotation look = Rotation.of(
                new Vec(-face.get(FaceMove.GAZE_UP), face.get(FaceMove.GAZE_ACROSS), 0).times(GLANCE_RADIANS));
        return Side.BOTH.stream()
                .map(side -> new Transform(name(side, "Eye"), new Vec(0.02 * side.sign(), 0.06, 0.03), look));
    }

    /** A hand, if its bones are sent and any is turned. A sender that does not track fingers leaves them all straight. */
    static Optional<Fingers> hand(Side side, Map<String, Transform> bones) {
        List<Double> curls = DIGITS.stream()
                .map(digit -> SEGMENTS.stream()
                                .map(segment -> bones.get(name(side, digit + segment)))
                                .filter(Objects::nonNull)
                                .mapToDouble(bone -> bone.turn().vector().length())
                                .average()
                                .orElse(0)
                        / (digit.equals(DIGITS.getFirst()) ? THUMB_RADIANS : FINGER_RADIANS))
                .toList();
        return Optional.of(new Fingers(curls)).filter(_ -> curls.stream().anyMatch(curl -> curl > 0));
    }

    static List<Transform> fingers(Side side, Fingers hand) {
        List<Transform> bones = new ArrayList<>();
        for (int digit = 0; digit < Fingers.COUNT; digit++) {
            double bend = side.sign() * Math.max(0.02, hand.curls().get(digit));
            Rotation turn = digit == 0
                    ? Rotation.about(Vec.UP, bend * THUMB_RADIANS)
                    : Rotation.about(Vec.Z, -bend * FINGER_RADIANS);
            Vec place = new Vec(side.sign() * (digit == 0 ? 0.02 : 0.075), 0, 0.04 - 0.017 * digit);
            for (String segment : SEGMENTS) {
                bones.add(new Transform(name(side, DIGITS.get(digit) + segment), place, turn));
                place = new Vec(side.sign() * 0.027, 0, digit == 0 ? 0.015 : 0);
            }
        }
        return bones;
    }
}
