package org.pegbar.commands.puppet.perform;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.pegbar.body.pose.Take;
import org.pegbar.body.pose.TakePart;
import org.pegbar.body.rig.Assignment;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.puppet.Casting;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.motion.Hints;
import org.pegbar.io.motion.Takes;
import org.pegbar.io.track.FilmedPoses;
import org.pegbar.puppet.act.Framing;
import org.pegbar.puppet.act.StoredTake;

@Declared(
        help =
                "Keeps a take in the project, raw, for any puppet to perform. A video is tracked, and its pictures are not kept.",
        examples = {"take moves/pitch.bvh", "take me-waving.mp4 --name wave"})
public record TakeCommand(
        @Param(value = "BVH, a Kinect or OpenPose recording, or a video", positional = true)
        Path path,

        @Param(value = "its name; the file's unless given", label = "NAME")
        Optional<String> name,

        @Param(
                value = "a bone of a BVH skeleton that was not recognised, such as left-wrist=Bone12",
                label = "JOINT=BONE")
        List<Assignment> joint)
        implements Command {
    public static TakeCommand of(Path path) {
        return new TakeCommand(path, Optional.empty(), List.of());
    }

    @Override
    public Edit resolve(Project project, Context context) throws IOException {
        StoredTake recording = read(context);
        return target -> Casting.keep(target, recording);
    }

    public StoredTake read(Context context) throws FileFault {
        Take take = Takes.read(path, new Hints(joint, OptionalDouble.empty(), false), context.progress());
        if (TakePart.ALL.stream().noneMatch(take::has)) {
            context.notices().accept(path + ": nobody is in the take, so a puppet will stand still");
        }
        // Both of these are what a camera saw, and have little depth to look round.
        boolean framed = FilmedPoses.reads(path) || Files.isDirectory(path);
        return new StoredTake(
                name.orElseGet(() -> FileNames.stem(path)),
                take,
                Optional.of(Framing.AS_SEEN).filter(_ -> framed),
                1);
    }
}
