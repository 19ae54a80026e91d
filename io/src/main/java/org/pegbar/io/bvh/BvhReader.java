package org.pegbar.io.bvh;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pegbar.body.pose.Capture;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.rig.Assignment;
import org.pegbar.body.rig.MappedSkeleton;
import org.pegbar.body.rig.Posture;
import org.pegbar.cel.Numbers;
import org.pegbar.io.FileFault;
import org.pegbar.io.pose.NumberLines;
import org.pegbar.io.pose.PoseStream;
import org.pegbar.timing.Refusal;

/** Streams the poses of any humanoid BVH file. */
public final class BvhReader implements PoseStream {
    private static final Pattern FRAMES = Pattern.compile("(?i)frames\\s*:?\\s*(\\d{1,10})");
    private static final Pattern FRAME_TIME = Pattern.compile("(?i)frame\\s*time\\s*:?\\s*(\\S+)");
    private static final double LARGEST_VALUE = 1e9;

    /** The way up is judged over this long, since a take may open in the middle of a somersault. */
    private static final double OPENING_SECONDS = 4;

    private static final int OPENING_POSTURES = 24;

    private final NumberLines lines;
    private final Hierarchy hierarchy;
    private final long statedFrames;
    private final double frameSeconds;
    private final MappedSkeleton rig;
    private final Deque<double[]> ahead = new ArrayDeque<>();
    private final boolean opensOnRestPose;
    private long rowsRead;
    private long index = -1;
    private Row row;

    /**
     * One frame as the file has it.
     *
     * @param reference whether it is a T-pose put before the performance, and so is to be left alone
     */
    public record Row(double[] values, Posture posture, boolean reference) {}

    /**
     * Reads the skeleton and finds its joints. Closing this closes the lines.
     *
     * @param keyPoses whether the first frame is meant, however far it is from the second
     */
    public BvhReader(NumberLines lines, List<Assignment> assignments, boolean keyPoses) throws IOException {
        this.lines = lines;
        hierarchy = HierarchyReader.read(lines);
        statedFrames = Long.parseLong(field(FRAMES, "Frames: 120"));
        frameSeconds = frameSeconds(field(FRAME_TIME, "Frame Time: 0.0333333"));
        List<Posture> opening = new ArrayList<>();
        int stride = (int) Math.clamp(OPENING_SECONDS / OPENING_POSTURES / frameSeconds, 1, 60);
        while (opening.size() < OPENING_POSTURES && readRow()) {
            if (rowsRead <= 3 || rowsRead % stride == 0) {
                opening.add(hierarchy.posture(ahead.getLast()));
            }
        }
        if (opening.isEmpty()) {
            throw lines.fault("the take has no frames");
        }
        MappedSkeleton byFirst = MappedSkeleton.of(hierarchy.skeleton(), opening, assignments);
        opensOnRestPose = !keyPoses
                && opening.size() >= 3
                && leap(byFirst, opening.get(0), opening.get(1))
                        > 0.2 + 4 * leap(byFirst, opening.get(1), opening.get(2));
        rig = opensOnRestPose
                ? MappedSkeleton.of(hierarchy.skeleton(), opening.subList(1, opening.size()), assignments)
                : byFirst;
        row = new Row(ahead.getFirst(), opening.getFirst(), opensOnRestPose);
    }

    /** How far the joint that moves most moves. */
    private static double leap(MappedSkeleton rig, Posture from, Posture to) {
        Pose before = rig.pose(from, 0);
        Pose after = rig.pose(to, 0);
        return Joint.ALL.stream()
                .mapToDouble(joint -> before.place(joint).distance(after.place(joint)))
                .max()
                .orElse(0);
    }

    @Override
    public Capture capture() {
        return Capture.CLEAN;
    }

    @Override
    public double rate() {
        return 1 / frameSeconds;
    }

    /** The next pose. An opening T-pose gives the pose that follows it, so that the count is kept and nothing pops. */
    @Override
    public Optional<Pose> next() throws IOException {
        if (ahead.isEmpty() && !readRow()) {
            return Optional.empty();
        }
        index++;
        double[] values = ahead.removeFirst();
        row = new Row(values, hierarchy.posture(values), opensOnRestPose && index == 0);
        return Optional.of(
                rig.pose(row.reference() ? hierarchy.posture(ahead.getFirst()) : row.posture(), index * frameSeconds));
    }

    /** The frame that the last pose came from. */
    public Row row() {
        return row;
    }

    public MappedSkeleton rig() {
        return rig;
    }

    Hierarchy hierarchy() {
        return hierarchy;
    }

    private boolean readRow() throws IOException {
        if (!lines.advance()) {
            if (rowsRead < statedFrames) {
                throw lines.fault("the file is cut off after " + rowsRead + " of its " + statedFrames + " frames");
            }
            return false;
        }
        double[] values = lines.numbers(hierarchy.columns());
        for (double value : values) {
            if (!(Math.abs(value) < LARGEST_VALUE)) {
                throw lines.fault(value + " is not a usable angle or position");
            }
        }
        ahead.addLast(values);
        rowsRead++;
        return true;
    }

    private String field(Pattern pattern, String example) throws IOException {
        Matcher field = pattern.matcher(lines.require("its frames").text());
        if (!field.matches()) {
            throw lines.fault("expected a line like '" + example + "'");
        }
        return field.group(1);
    }

    private double frameSeconds(String text) throws FileFault {
        try {
            double seconds = Numbers.parse(text);
            if (seconds < 1e-4 || seconds > 10) {
                throw lines.fault("the frame time must be from 0.0001 to 10 seconds");
            }
            return seconds;
        } catch (Refusal wrong) {
            throw lines.fault(FileFault.explain(wrong));
        }
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }
}
