package org.pegbar.commands.puppet.perform;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import org.pegbar.body.pose.Capture;
import org.pegbar.body.pose.FaceAndHandsLog;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Take;
import org.pegbar.commands.declare.PackedBytes;

/** The poses of a live take, which a line of script carries with it since no file holds them. */
public record PackedTake(Take take) {
    private static final int PLACES = 3 * Joint.COUNT;
    private static final byte HAS_LOG = 1;

    public static PackedTake parse(String word) {
        return PackedBytes.read(word, "a take", bytes -> {
            byte[] name = bytes.readNBytes(bytes.readUnsignedByte());
            Capture capture = Capture.valueOf(new String(name, StandardCharsets.US_ASCII));
            int poses = bytes.readInt();
            ByteBuffer numbers = PackedBytes.next(bytes, poses, Double.BYTES + Float.BYTES * (PLACES + Joint.COUNT));
            double[] seconds = new double[poses];
            float[] places = new float[poses * PLACES];
            float[] confidences = new float[poses * Joint.COUNT];
            numbers.asDoubleBuffer().get(seconds);
            numbers.position(poses * Double.BYTES).asFloatBuffer().get(places).get(confidences);
            Optional<FaceAndHandsLog> log = Optional.empty();
            // A take of the body alone ends here.
            if (bytes.read() == HAS_LOG) {
                float[] logged = new float[poses * FaceAndHandsLog.WIDTH];
                PackedBytes.next(bytes, poses, Float.BYTES * FaceAndHandsLog.WIDTH)
                        .asFloatBuffer()
                        .get(logged);
                log = Optional.of(new FaceAndHandsLog(logged));
            }
            return new PackedTake(new Take(capture, seconds, places, confidences, log));
        });
    }

    @Override
    public String toString() {
        byte[] name = take.capture().name().getBytes(StandardCharsets.US_ASCII);
        int length = 1
                + name.length
                + Integer.BYTES
                + Double.BYTES * take.frames()
                + Float.BYTES * (take.places().length + take.confidences().length);
        int logged =
                take.log().map(log -> 1 + Float.BYTES * log.numbers().length).orElse(0);
        return PackedBytes.word(length + logged, bytes -> {
            bytes.put((byte) name.length).put(name).putInt(take.frames());
            Arrays.stream(take.seconds()).forEach(bytes::putDouble);
            bytes.asFloatBuffer().put(take.places()).put(take.confidences());
            take.log()
                    .ifPresent(log ->
                            bytes.position(length).put(HAS_LOG).asFloatBuffer().put(log.numbers()));
        });
    }
}
