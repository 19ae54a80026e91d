package org.pegbar.io.motion;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Take;
import org.pegbar.body.pose.TakePart;
import org.pegbar.cel.Progress;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.Sources;
import org.pegbar.io.bvh.BvhReader;
import org.pegbar.io.pose.NumberLines;
import org.pegbar.io.pose.PoseStream;
import org.pegbar.io.read.Numbering;
import org.pegbar.io.recording.TrackerRecording;
import org.pegbar.io.track.FilmedPoses;
import org.pegbar.io.track.FilmedSightings;

/** Opens a take of any format, known by what is in it. */
public final class Takes {
    private static final int OPENING_LETTERS = 4096;
    private static final Pattern NUMBERS = Pattern.compile("[-+.\\deE\\s,;]+");
    private static final String KINDS = "use BVH, a Kinect recording, a video, or a folder of OpenPose frames";

    private Takes() {}

    /** The poses in a file, or in a folder of OpenPose frames. */
    public static PoseStream open(Path take) throws FileFault {
        return open(take, Hints.NONE, Set.of(TakePart.BODY));
    }

    /** In a video, only these parts are tracked. */
    public static PoseStream open(Path take, Hints hints, Set<TakePart> parts) throws FileFault {
        try {
            if (FilmedPoses.reads(take)) {
                return new FilmedPoses(new FilmedSightings(take, parts));
            }
            if (Files.isDirectory(take)) {
                return TrackerRecording.openPose(frameFiles(take), hints.rate());
            }
            String opening = opening(take);
            if (opening.regionMatches(true, 0, "HIERARCHY", 0, "HIERARCHY".length())) {
                return bvh(take, hints);
            }
            if (opening.startsWith("{")) {
                return opening.contains("\"people\"")
                        ? TrackerRecording.openPose(List.of(take), hints.rate())
                        : TrackerRecording.azure(take);
            }
            String line = opening.lines()
                    .findFirst()
                    .orElseThrow(() -> new FileFault(take, "the file is empty"))
                    .strip();
            int numbers = NUMBERS.matcher(line).matches() ? line.split("[\\s,;]+").length : 0;
            return TrackerRecording.kinect(take, numbers, hints.rate())
                    .orElseThrow(() -> new FileFault(take, "not a take; " + KINDS));
        } catch (IOException | IllegalArgumentException failure) {
            throw FileFault.of(take, failure);
        }
    }

    /** A whole take, held in memory. */
    public static Take read(Path take) throws FileFault {
        return read(take, Hints.NONE, Progress.UNWATCHED);
    }

    public static Take read(Path take, Hints hints, Progress progress) throws FileFault {
        try (PoseStream stream = open(take, hints, TakePart.ALL)) {
            if (stream instanceof FilmedPoses filmed) {
                return filmed.take(progress);
            }
            List<Pose> poses = new ArrayList<>();
            for (Optional<Pose> pose = stream.next(); pose.isPresent(); pose = stream.next()) {
                poses.add(pose.get());
                progress.reached(poses.size(), 0);
            }
            return Take.of(stream.capture(), poses);
        } catch (IOException | IllegalArgumentException failure) {
            throw FileFault.of(take, failure);
        }
    }

    private static PoseStream bvh(Path take, Hints hints) throws IOException {
        NumberLines lines = new NumberLines(take);
        try {
            return new BvhReader(lines, hints.joints(), hints.keyPoses());
        } catch (IOException | IllegalArgumentException failure) {
            lines.close();
            throw failure;
        }
    }

    /** Read as bytes, since the file may be no text at all. */
    private static String opening(Path file) throws IOException {
        try (InputStream in = Sources.open(file)) {
            String opening = new String(in.readNBytes(OPENING_LETTERS), StandardCharsets.UTF_8);
            if (opening.replaceAll("[\\x00\\ufffd]", "").startsWith("HIERARCHY") && !opening.startsWith("HIERARCHY")) {
                throw new CharacterCodingException();
            }
            return opening.replace("\ufeff", "").stripLeading();
        }
    }

    private static List<Path> frameFiles(Path folder) throws IOException {
        try (Stream<Path> all = Files.list(folder)) {
            List<Path> frames = all.filter(file -> FileNames.extension(file).equals("json")
                            && !FileNames.name(file).startsWith("."))
                    .sorted(Comparator.comparing(FileNames::name, Numbering::compare))
                    .toList();
            if (frames.isEmpty()) {
                throw new FileFault(folder, "no JSON frames in this folder; " + KINDS);
            }
            return frames;
        }
    }
}
