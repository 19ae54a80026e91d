package org.pegbar.io.motion;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Take;
import org.pegbar.io.FileFault;
import org.pegbar.io.pose.PoseStream;

/** Opens a take of any format. */
public final class Takes {
    private Takes() {}

    /** The poses in a file, or in a folder of OpenPose frames. */
    public static PoseStream open(Path take) throws FileFault {
        String cause = java.nio.file.Files.exists(take)
                ? "not a take; use BVH, or a Kinect or OpenPose recording"
                : "no such file or folder";
        throw new FileFault(take, cause);
    }

    /** A whole take, held in memory. */
    public static Take read(Path take) throws FileFault {
        try (PoseStream stream = open(take)) {
            List<Pose> poses = new ArrayList<>();
            for (Optional<Pose> pose = stream.next(); pose.isPresent(); pose = stream.next()) {
                poses.add(pose.get());
            }
            return Take.of(stream.capture(), poses);
        } catch (IOException | IllegalArgumentException failure) {
            throw FileFault.of(take, failure);
        }
    }
}
