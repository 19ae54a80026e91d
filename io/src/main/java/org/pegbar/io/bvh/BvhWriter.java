package org.pegbar.io.bvh;

import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.pegbar.body.augment.Acted;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.rig.Humanoid;
import org.pegbar.body.rig.Posture;
import org.pegbar.cel.Numbers;
import org.pegbar.io.FileNames;

/** Writes a BVH file row by row. The rows wait in a file of their own, because the count comes before them. */
public final class BvhWriter implements Closeable {
    private static final double CENTIMETRES = 100;
    private static final int DECIMALS = 6;
    private static final long WHOLE = 1_000_000;
    private static final Hierarchy HUMANOID = Hierarchy.of(Humanoid.SKELETON, CENTIMETRES);

    private final Path file;
    private final Path spool;
    private final BufferedWriter rows;
    private final StringBuilder line = new StringBuilder();
    private double[] last = new double[HUMANOID.columns()];
    private long frames;

    /** Starts a file in a folder where it may also keep its rows until it is closed. */
    public BvhWriter(Path file) throws IOException {
        this.file = file;
        spool = Files.createTempFile(FileNames.folder(file), "rows", ".txt");
        rows = Files.newBufferedWriter(spool);
    }

    /** Adds a frame of the source's own skeleton, changed as its pose was. */
    public void add(BvhReader source, BvhReader.Row row, Acted acted) throws IOException {
        last = row.values().clone();
        if (!row.reference()) {
            Hierarchy hierarchy = source.hierarchy();
            int carrier = hierarchy.carrier(source.rig().hips());
            Posture changed = source.rig().adjusted(row.posture(), acted.player(), acted.result(), carrier);
            for (int bone = 0; bone < changed.turns().length; bone++) {
                if (changed.turns()[bone] != row.posture().turns()[bone]) {
                    hierarchy.channels().get(bone).setPlace(last, changed.places()[bone]);
                    hierarchy.channels().get(bone).setTurn(last, changed.turns()[bone]);
                }
            }
        }
        repeat();
    }

    /** Adds a frame of the {@link Humanoid} skeleton, in centimetres. */
    public void add(Pose pose) throws IOException {
        Posture posture = Humanoid.posture(pose);
        for (int bone = 0; bone < posture.turns().length; bone++) {
            HUMANOID.channels().get(bone).setPlace(last, posture.places()[bone].times(CENTIMETRES));
            HUMANOID.channels().get(bone).setTurn(last, posture.turns()[bone]);
        }
        repeat();
    }

    /** Adds the last frame again. */
    public void repeat() throws IOException {
        line.setLength(0);
        for (double value : last) {
            long millionths = Math.round(Math.abs(value) * WHOLE);
            line.append(line.isEmpty() ? "" : " ")
                    .append(value < 0 && millionths > 0 ? "-" : "")
                    .append(millionths / WHOLE);
            // The leading 1 keeps the fraction's zeros, and then gives its place to the point.
            line.append(WHOLE + millionths % WHOLE).setCharAt(line.length() - DECIMALS - 1, '.');
        }
        rows.append(line).append('\n');
        frames++;
    }

    public long frames() {
        return frames;
    }

    /** Completes a file of the source's skeleton and rate. */
    public void finish(BvhReader source) throws IOException {
        finish(source.hierarchy(), 1 / source.rate());
    }

    /** Completes a file of the humanoid skeleton, with a pose's proportions. */
    public void finish(Pose proportions, double frameSeconds) throws IOException {
        finish(Hierarchy.of(Humanoid.skeleton(proportions), CENTIMETRES), frameSeconds);
    }

    private void finish(Hierarchy hierarchy, double frameSeconds) throws IOException {
        rows.close();
        String time = Numbers.format(Numbers.rounded(frameSeconds, 10));
        try (OutputStream out = Files.newOutputStream(file)) {
            out.write((hierarchy.text() + "MOTION\nFrames: " + frames + "\nFrame Time: " + time + "\n")
                    .getBytes(StandardCharsets.UTF_8));
            Files.copy(spool, out);
        }
    }

    @Override
    public void close() throws IOException {
        try (rows) {
            Files.delete(spool);
        }
    }
}
