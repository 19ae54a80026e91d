package org.pegbar.commands.motion;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.pose.TakePart;
import org.pegbar.body.rig.Assignment;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Footage;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.InputGuard;
import org.pegbar.commands.declare.Misuse;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.declare.Report;
import org.pegbar.commands.declare.Task;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.bvh.BvhReader;
import org.pegbar.io.motion.Augmenting;
import org.pegbar.io.motion.Hints;
import org.pegbar.io.motion.Takes;
import org.pegbar.io.pose.PoseStream;
import org.pegbar.io.vmc.VmcAddress;
import org.pegbar.io.vmc.VmcReceiver;
import org.pegbar.io.write.Export;
import org.pegbar.io.write.ExportOptions;
import org.pegbar.timing.FrameRate;

@Declared(
        help =
                "Turns captured movement into animation, by its principles. It writes BVH, or a film of the player and the"
                        + " result side by side, or sends VMC to an avatar program.",
        examples = {
            "pegbar augment examples/takes/swing.bvh -o acted.bvh --prop right-hand=2kg",
            "pegbar augment examples/takes/swing.bvh -o compare.gif --style cartoon --look-ahead",
            "pegbar augment --listen 39540 --send localhost:39539"
        })
public record AugmentTask(
        @Param(
                value = "BVH, a Kinect recording, a folder of OpenPose frames, or a video",
                positional = true,
                label = "TAKE")
        Optional<Path> take,

        @Param(value = "a .bvh, or a video or GIF for the side-by-side film", role = Param.Role.OUTPUT)
        Optional<Path> out,

        ActingOptions acting,

        @Param(value = "hold each pose for this many frames: 2 is on twos", fallback = "1", min = 1, max = 8)
        int on,

        @Param("the rate of the film and of --on; the take's if that is from 20 to 30, and otherwise 30")
        Optional<FrameRate> fps,

        @Param(value = "the film's size", fallback = "1280x720")
        Size size,

        @Param(
                value = "how far round the performer the film's camera stands, in degrees",
                fallback = "35",
                min = -360,
                max = 360)
        double view,

        @Param(value = "the bone of a joint that was not found, such as left-wrist=Bone12", label = "JOINT=BONE")
        List<Assignment> joint,

        @Param("the rate of a recording that states none") Optional<FrameRate> takeFps,

        @Param(
                value = "take live VMC on this port, from this machine only unless an address to listen at is named",
                label = "[HOST:]PORT")
        Optional<VmcAddress> listen,

        @Param(value = "send the result as VMC to this machine", label = "HOST[:PORT]")
        Optional<VmcAddress> send,

        @Param(value = "stop after this many seconds", min = 0.01)
        Optional<Double> seconds)
        implements Task {
    private static final String BVH = "bvh";

    @Override
    public Report run(Context context) throws IOException {
        checkUsage();
        Acting directed = acting.acting();
        try (PoseStream stream = open(context)) {
            FrameRate rate = fps.orElseGet(
                    () -> FrameRate.near(stream.rate() >= 20 && stream.rate() <= 30 ? stream.rate() : 30));
            Augmenting augmenting = new Augmenting(
                    stream,
                    directed.withHoldSeconds(on == 1 ? 0 : rate.seconds(on)),
                    seconds.orElse(Double.POSITIVE_INFINITY),
                    context.progress());
            Report report = send.isPresent()
                    ? Report.of("").with("frames", augmenting.toVmc(send.get()))
                    : write(augmenting, out.orElseThrow(), rate, context);
            return stream instanceof BvhReader bvh ? report.with("joints", bonesByJoint(bvh)) : report;
        } catch (Augmenting.Nobody nobody) {
            throw take.isPresent()
                    ? new FileFault(take.get(), "nobody is in this take")
                    : new IOException("no VMC bones came to " + listen.orElseThrow(), nobody);
        }
    }

    /** Keyed by the names that {@code --joint} takes. */
    private static Map<String, String> bonesByJoint(BvhReader bvh) {
        Map<String, String> bones = new LinkedHashMap<>();
        bvh.rig().boneNames().forEach((joint, bone) -> bones.put(joint.toString(), bone));
        return bones;
    }

    private PoseStream open(Context context) throws IOException {
        if (take.isPresent()) {
            return Takes.open(
                    take.get(),
                    new Hints(
                            joint,
                            takeFps.stream().mapToDouble(FrameRate::perSecond).findAny(),
                            false),
                    send.isPresent() ? TakePart.ALL : Set.of(TakePart.BODY));
        }
        VmcReceiver receiver = new VmcReceiver(listen.orElseThrow(), System::nanoTime);
        context.notices()
                .accept("listening for VMC at " + receiver.address().getHostString() + ":"
                        + receiver.address().getPort());
        return receiver;
    }

    private Report write(Augmenting augmenting, Path file, FrameRate rate, Context context) throws IOException {
        if (FileNames.extension(file).equals(BVH)) {
            return Report.wrote(file).with("frames", augmenting.toBvh(file));
        }
        Footage film = augmenting.toFilm(size, rate, view);
        Export.write(film, file, ExportOptions.DEFAULT, context.progress());
        return Report.wrote(file).with("frames", film.frames());
    }

    private void checkUsage() {
        refuseIf(
                take.isPresent() == listen.isPresent(), "name a take, or add --listen PORT for live VMC, but not both");
        refuseIf(
                out.isPresent() == send.isPresent(),
                "name an output with -o, or add --send HOST:PORT for live VMC, but not both");
        refuseIf(
                send.isPresent() && send.get().host().isEmpty(),
                "name the machine to send to, as in --send localhost:" + VmcAddress.USUAL_PORT);
        refuseIf(
                listen.isPresent() && acting.lookAhead() && send.isPresent(),
                "--look-ahead needs a recorded take; live, it would make the avatar late");
        refuseIf(listen.isPresent() && out.isPresent() && seconds.isEmpty(), "say how long to record with --seconds");
        if (out.isPresent()) {
            List<String> formats =
                    Stream.concat(Stream.of(BVH), Export.EXTENSIONS.stream()).toList();
            refuseIf(!formats.contains(FileNames.extension(out.get())), FileNames.unknownFormat(out.get(), formats));
            InputGuard.check(Stream.concat(take.stream(), acting.keys().files()).toList(), List.of(out.get()));
        }
    }

    private static void refuseIf(boolean wrong, String message) {
        if (wrong) {
            throw new Misuse(message);
        }
    }
}
