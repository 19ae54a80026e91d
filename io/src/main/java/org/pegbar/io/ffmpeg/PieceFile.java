package org.pegbar.io.ffmpeg;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.jspecify.annotations.Nullable;
import org.pegbar.io.FileFault;
import org.pegbar.io.Sources;

/**
 * What one encoder made of a part of a film, with no container to round its times. It is counted runs of bytes: the
 * stream's header, each packet as {@link Packets} has it, and an empty one at the end.
 */
final class PieceFile {
    private PieceFile() {}

    /** Takes an encoder's packets. */
    static final class Writer implements AutoCloseable {
        private final Encoder encoder;
        private final DataOutputStream out;

        Writer(Path file, Encoder encoder) throws IOException {
            this.encoder = encoder;
            out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)));
            Packets.writeCounted(encoder.header(), out);
        }

        void add(AVPacket packet) throws IOException {
            ByteArrayOutputStream run = new ByteArrayOutputStream();
            Packets.write(packet, new DataOutputStream(run));
            Packets.writeCounted(run.toByteArray(), out);
        }

        void finish() throws IOException {
            encoder.finish();
            out.writeInt(0);
        }

        @Override
        public void close() throws IOException {
            out.close();
        }
    }

    /** Gives them back, for a stream whose encoder is set up alike. */
    static final class Reader implements AutoCloseable {
        private final Path file;
        private final byte[] header;
        private final DataInputStream in;
        private final Packets packets = new Packets();
        private boolean begun;
        private boolean ended;
        private long reached;

        Reader(Path file, Encoder encoder) throws IOException {
            this.file = file;
            header = encoder.header();
            in = new DataInputStream(new BufferedInputStream(Sources.open(file)));
        }

        /** The next packet, which lasts until the next call, or null at the end. */
        @Nullable
        AVPacket next() throws IOException {
            if (!begun && !Arrays.equals(run(), header)) {
                throw unusable("was encoded by another version of Pegbar");
            }
            begun = true;
            byte[] run = ended ? new byte[0] : run();
            ended = run.length == 0;
            packets.add(ByteBuffer.wrap(run));
            AVPacket packet = packets.next();
            if (packet != null) {
                reached = packet.pts() + packet.duration();
            }
            return packet;
        }

        /** When the last packet ended. */
        long reached() {
            return reached;
        }

        private byte[] run() throws IOException {
            try {
                int length = in.readInt();
                byte[] run = in.readNBytes(Math.max(0, length));
                if (run.length != length) {
                    throw new EOFException();
                }
                return run;
            } catch (EOFException _) {
                throw unusable("is cut off");
            }
        }

        private FileFault unusable(String why) {
            return new FileFault(file, "this piece of the film " + why + "; delete it and render again");
        }

        @Override
        public void close() throws IOException {
            packets.close();
            in.close();
        }
    }
}
