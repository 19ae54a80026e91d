package org.pegbar.commands.puppet.perform;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.pose.TakePart;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Misuse;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.declare.Report;
import org.pegbar.commands.declare.Task;
import org.pegbar.commands.puppet.live.CameraPerformer;
import org.pegbar.commands.puppet.live.CameraSightings;
import org.pegbar.commands.puppet.live.LiveAct;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.Staging;
import org.pegbar.io.motion.Augmenting;
import org.pegbar.io.track.FilmedPoses;
import org.pegbar.io.track.FilmedSightings;
import org.pegbar.io.track.Sightings;
import org.pegbar.io.track.SightingsJson;

@Declared(
        help =
                "Finds the body, and if asked the face and hands, in each frame of a video or at a webcam, on this machine alone. JSON has MediaPipe's points in pixels; BVH has a skeleton.",
        examples = {
            "pegbar track dance.mp4 -o dance.json",
            "pegbar track talk.mp4 --face --hands -o talk.json",
            "pegbar track dance.mp4 -o dance.bvh",
            "pegbar track --seconds 10 -o me.bvh"
        })
public record TrackTask(
        @Param(value = "a video, a picture or a folder of pictures; leave it out to use a camera", positional = true)
        Optional<Path> video,

        @Param(value = "a .json or .bvh file", role = Param.Role.OUTPUT)
        Path out,

        @Param(value = "how long to record from a camera", min = 0.1, max = 60 * LiveAct.LONGEST_TAKE_MINUTES)
        Optional<Double> seconds,

        @Param(value = "which camera, such as /dev/video1; the first unless given", label = "ID")
        Optional<String> camera,

        @Param("also write the face's 468 points and its expression")
        boolean face,

        @Param("also write each hand's 21 points and its shape")
        boolean hands)
        implements Task {
    private static final List<String> FORMATS = List.of("json", "bvh");

    @Override
    public Report run(Context context) throws IOException {
        if (!FORMATS.contains(FileNames.extension(out))) {
            throw new Misuse(FileNames.unknownFormat(out, FORMATS));
        }
        if (video.isPresent() == seconds.isPresent()) {
            throw new Misuse("give either a video, or --seconds to record from a camera");
        }
        if ((face || hands) && FileNames.extension(out).equals("bvh")) {
            throw new Misuse("BVH holds only the body; write the face and hands to a .json file");
        }
        Set<TakePart> parts = TakePart.ALL.stream()
                .filter(part -> switch (part) {
                    case BODY -> true;
                    case FACE -> face;
                    case HANDS -> hands;
                })
                .collect(Collectors.toSet());
        try (Sightings sightings = video.isPresent()
                ? new FilmedSightings(video.get(), parts)
                : new CameraSightings(CameraPerformer.at(camera, parts), seconds.orElseThrow(), context.notices())) {
            return Report.wrote(out)
                    .with(
                            "frames",
                            FileNames.extension(out).equals("bvh")
                                    ? bvh(sightings, context)
                                    : json(sightings, context));
        }
    }

    private long bvh(Sightings sightings, Context context) throws FileFault {
        try {
            Acting exactly = Acting.DEFAULT.withStrength(0);
            return new Augmenting(new FilmedPoses(sightings), exactly, Double.POSITIVE_INFINITY, context.progress())
                    .toBvh(out);
        } catch (Augmenting.Nobody nobody) {
            throw FileFault.of(video.orElse(out), nobody);
        }
    }

    private long json(Sightings sightings, Context context) throws FileFault {
        AtomicLong frames = new AtomicLong();
        Staging.write(out, staged -> {
            try (SightingsJson json = new SightingsJson(staged, sightings.rate())) {
                while (sightings.hasNext()) {
                    json.add(sightings.next());
                    context.progress().reached(frames.incrementAndGet(), sightings.estimatedFrames());
                }
            }
        });
        return frames.get();
    }
}
