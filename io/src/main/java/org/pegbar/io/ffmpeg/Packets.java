package org.pegbar.io.ffmpeg;

import static org.bytedeco.ffmpeg.global.avcodec.*;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avcodec.AVPacketSideData;
import org.bytedeco.javacpp.BytePointer;
import org.jspecify.annotations.Nullable;
import org.pegbar.film.library.Coded;

/**
 * Runs of compressed packets as a project stores them. Each packet is its time, length, flags, data and side data, in
 * big-endian numbers and counted bytes.
 */
final class Packets implements Decoder.Source, AutoCloseable {
    private final Deque<ByteBuffer> runs = new ArrayDeque<>();
    private final AVPacket packet = av_packet_alloc();

    /** Takes one more run, after those that are waiting. */
    void add(ByteBuffer run) {
        runs.add(run);
    }

    static Packets of(Coded coded) {
        List<ByteBuffer> runs = coded.runs().stream()
                .map(run -> ByteBuffer.wrap(run.bytes().get()))
                .toList();
        Packets packets = new Packets();
        packets.runs.addAll(runs);
        return packets;
    }

    static boolean isKey(AVPacket packet) {
        return (packet.flags() & AV_PKT_FLAG_KEY) != 0;
    }

    static void write(AVPacket packet, DataOutputStream out) throws IOException {
        out.writeLong(packet.pts());
        out.writeLong(packet.duration());
        out.writeInt(packet.flags());
        writeCounted(Ffmpeg.bytes(packet.data(), packet.size()), out);
        out.writeInt(packet.side_data_elems());
        for (int index = 0; index < packet.side_data_elems(); index++) {
            AVPacketSideData side = packet.side_data().getPointer(index);
            out.writeInt(side.type());
            writeCounted(Ffmpeg.bytes(side.data(), side.size()), out);
        }
    }

    static void writeCounted(byte[] bytes, DataOutputStream out) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static byte[] readCounted(ByteBuffer in) {
        byte[] bytes = new byte[in.getInt()];
        in.get(bytes);
        return bytes;
    }

    @Override
    public @Nullable AVPacket next() throws IOException {
        while (!runs.isEmpty() && !runs.getFirst().hasRemaining()) {
            runs.removeFirst();
        }
        if (runs.isEmpty()) {
            return null;
        }
        ByteBuffer in = runs.getFirst();
        long stamp = in.getLong();
        long duration = in.getLong();
        int flags = in.getInt();
        byte[] data = readCounted(in);
        av_packet_unref(packet);
        Ffmpeg.check(av_new_packet(packet, data.length), "a frame is too large");
        packet.pts(stamp).duration(duration).flags(flags).data().put(data);
        for (int sides = in.getInt(); sides > 0; sides--) {
            int type = in.getInt();
            byte[] side = readCounted(in);
            BytePointer room = av_packet_new_side_data(packet, type, side.length);
            room.put(side);
        }
        // An empty packet, with which some formats repeat a frame, would end the stream.
        return data.length == 0 ? next() : packet;
    }

    @Override
    public void close() {
        av_packet_free(packet);
    }
}
