package org.pegbar.io.motion;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Take;
import org.pegbar.body.space.Ramp;
import org.pegbar.body.space.Rotation;
import org.pegbar.body.space.Vec;
import org.pegbar.cel.Progress;
import org.pegbar.io.bvh.BvhWriter;
import org.pegbar.io.pose.PoseStream;

/** Takes in every format, made from one raise of the right hand. */
final class Samples {
    static final int FRAMES = 45;

    /** Each tracker's points, from its documentation; a dash is one that Pegbar does not use. */
    static final String KINECT_V1 =
            "hips spine neck head left-shoulder left-elbow left-wrist left-hand right-shoulder right-elbow right-wrist right-hand left-hip left-knee left-ankle left-toe right-hip right-knee right-ankle right-toe";

    static final String KINECT_V2 = KINECT_V1.replace("spine neck", "chest -") + " neck - - - -";
    static final String MSR_ACTION =
            "left-shoulder right-shoulder neck spine left-hip right-hip hips left-elbow right-elbow left-wrist right-wrist left-hand right-hand left-knee right-knee left-ankle right-ankle left-toe right-toe head";
    static final String AZURE =
            "hips spine chest neck - left-shoulder left-elbow left-wrist left-hand - - - right-shoulder right-elbow right-wrist right-hand - - left-hip left-knee left-ankle left-toe right-hip right-knee right-ankle right-toe head - - - - -";
    static final String BODY_25 =
            "head neck right-shoulder right-elbow right-wrist left-shoulder left-elbow left-wrist hips right-hip right-knee right-ankle left-hip left-knee left-ankle - - - - left-toe - - right-toe - -";

    private Samples() {}

    static Pose pose(int frame) {
        Pose stand = Pose.standing();
        Vec shoulder = stand.place(Joint.RIGHT_SHOULDER);
        Rotation raise = Rotation.about(Vec.Z, -2 * Ramp.of(frame, 5, 25));
        return Pose.of(
                frame / 30.0,
                joint -> joint.compareTo(Joint.RIGHT_ELBOW) >= 0 && joint.compareTo(Joint.RIGHT_HAND) <= 0
                        ? shoulder.plus(raise.apply(stand.place(joint).minus(shoulder)))
                        : stand.place(joint));
    }

    static Path bvh(Path file) throws IOException {
        try (BvhWriter writer = new BvhWriter(file)) {
            for (int frame = 0; frame < FRAMES; frame++) {
                writer.add(pose(frame));
            }
            writer.finish(Pose.standing(), 1 / 30.0);
        }
        return file;
    }

    static Path write(String format, Path folder) throws IOException {
        Path file = folder.resolve("prise é " + format);
        Function<Vec, String> kinect = place -> -place.x() + " " + (place.y() - 1) + " " + (3 - place.z());
        return switch (format) {
            case "bvh" -> bvh(file);
            case "ntu" ->
                Files.writeString(
                        file,
                        FRAMES + "\n"
                                + frames(
                                        "",
                                        frame -> "1\n72057594037931101 0 1 1 1 1 0 0.02 0.05 2\n25\n"
                                                + points(
                                                        frame,
                                                        KINECT_V2,
                                                        "",
                                                        place -> kinect.apply(place) + " 1 1 NaN NaN 0 0 0 0 2\n")));
            case "msr" ->
                Files.writeString(
                        file,
                        frames("", frame -> points(frame, MSR_ACTION, "", place -> kinect.apply(place) + " 1\n")));
            case "msrc" ->
                Files.writeString(
                        file,
                        frames(
                                "",
                                frame -> 33_333 * (frame + 99) + " "
                                        + points(frame, KINECT_V1, " ", place -> kinect.apply(place) + " 1") + "\n"));
            case "azure" ->
                Files.writeString(
                        file,
                        "{\"bone_list\": [[\"SPINE_CHEST\", \"SPINE_NAVEL\"]],\n\"frames\": [\n"
                                + frames(
                                        ",\n",
                                        frame -> "{\"bodies\": [{\"body_id\": 1, \"joint_positions\": ["
                                                + points(
                                                        frame,
                                                        AZURE,
                                                        ",",
                                                        place -> List.of(
                                                                        1000 * place.x(),
                                                                        1000 - 1000 * place.y(),
                                                                        3000 - 1000 * place.z())
                                                                .toString())
                                                + "]}], \"timestamp_usec\": " + 33_333 * (frame + 99) + "}")
                                + "\n], \"joint_names\": []}");
            default -> openPose(Files.createDirectory(file));
        };
    }

    private static Path openPose(Path folder) throws IOException {
        for (int frame = 0; frame < FRAMES; frame++) {
            String performer = "{\"pose_keypoints_2d\": ["
                    + points(
                            frame,
                            BODY_25,
                            ",",
                            place -> (400 + 300 * place.x()) + "," + (700 - 300 * place.y()) + ",0.9")
                    + "]}";
            String passer = "{\"pose_keypoints_2d\": ["
                    + points(0, BODY_25, ",", place -> (1000 + 350 * place.x()) + "," + (700 - 350 * place.y()) + ",1")
                    + "]},";
            Files.writeString(
                    folder.resolve("frame" + frame + ".json"),
                    "{\"version\": 1.3, \"people\": [" + (frame > 10 ? passer : "") + performer + "]}");
        }
        return folder;
    }

    private static String frames(String between, IntFunction<String> frame) {
        return IntStream.range(0, FRAMES).mapToObj(frame).collect(Collectors.joining(between));
    }

    private static String points(int frame, String order, String between, Function<Vec, String> point) {
        return Arrays.stream(order.split(" "))
                .map(name -> point.apply(pose(frame).place(name.equals("-") ? Joint.HIPS : Joint.parse(name))))
                .collect(Collectors.joining(between));
    }

    static Augmenting augmenting(PoseStream take, Acting acting) {
        return new Augmenting(take, acting, Double.POSITIVE_INFINITY, Progress.UNWATCHED);
    }

    static Take augmented(Path take, Acting acting, Path out) throws IOException {
        try (PoseStream stream = Takes.open(take)) {
            augmenting(stream, acting).toBvh(out);
        }
        return Takes.read(out);
    }
}
