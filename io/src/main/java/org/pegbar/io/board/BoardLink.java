package org.pegbar.io.board;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.pegbar.cel.Size;
import org.pegbar.film.board.Board;
import org.pegbar.film.board.Channels;
import org.pegbar.io.ExitHook;

/**
 * A stream of frames to a board. It only sends, and never waits for the board: one that is unreachable misses frames,
 * and takes them up again when it is back. Closing it, or ending the program, blanks the board and ends the stream.
 */
public final class BoardLink implements AutoCloseable {
    /** Boards take a stream for ended after a second or two without a frame, so still pictures are sent again this often. */
    public static final Duration KEEP_ALIVE = Duration.ofMillis(500);

    private static final int SEND_BUFFER_BYTES = 4 << 20;
    private static final int ETHERNET_FRAME_BYTES = 1500;

    /** How long a frame may wait for a busy network before the rest of it is dropped. */
    private static final long PATIENCE_NANOS = 15_000_000;

    private final BoardAddress address;
    private final Protocol protocol;
    private final int channels;
    private final boolean multicast;
    private final InetSocketAddress board;
    private final DatagramChannel socket;
    private final ByteBuffer packet = ByteBuffer.allocateDirect(ETHERNET_FRAME_BYTES);
    private final ExitHook blanker;
    private boolean streaming;
    private long giveUpNanos;

    /**
     * Checks the address, the wiring and the size, and sends nothing yet.
     *
     * @param sync whether to follow each frame with the protocol's sync packet
     */
    public BoardLink(BoardAddress address, Board description, Size size, boolean sync) throws IOException {
        this.address = address;
        channels = new Channels(description, size).count();
        int channelsALamp = description.light().channels();
        Universes universes = Universes.from(address.universe(), channelsALamp, sync);
        protocol = switch (address.scheme()) {
            case DDP -> new Ddp(channelsALamp);
            case ARTNET -> new ArtNet(universes);
            case SACN -> new Sacn(universes);
        };
        if (address.scheme() != BoardAddress.Scheme.DDP) {
            BoardAddress.checkUniverse(address.scheme(), universes.last(channels));
        }
        multicast =
                address.scheme() == BoardAddress.Scheme.SACN && address.host().equals(BoardAddress.MULTICAST);
        board = multicast ? group(address.universe()) : new InetSocketAddress(address.host(), address.port());
        if (board.isUnresolved()) {
            throw new IOException(address + ": there is no host named '" + address.host() + "'");
        }
        socket = DatagramChannel.open()
                .setOption(StandardSocketOptions.SO_BROADCAST, true)
                .setOption(StandardSocketOptions.SO_SNDBUF, SEND_BUFFER_BYTES);
        socket.configureBlocking(false);
        blanker = new ExitHook(this::blank);
    }

    /** Sends a frame; after closing, it does nothing. */
    public synchronized void send(byte[] frame) {
        if (!socket.isOpen()) {
            return;
        }
        streaming = true;
        giveUpNanos = System.nanoTime() + PATIENCE_NANOS;
        int payload = protocol.payload();
        for (int index = 0; index * payload < frame.length; index++) {
            protocol.data(
                    packet.clear(), index, frame, index * payload, Math.min(payload, frame.length - index * payload));
            post(packet, address.universe() + index);
        }
        protocol.endFrame(packet.clear(), this::post);
    }

    private void post(ByteBuffer filled, int universe) {
        filled.flip();
        try {
            while (socket.send(filled, multicast ? group(universe) : board) == 0
                    && System.nanoTime() - giveUpNanos < 0) {
                LockSupport.parkNanos(100_000);
            }
        } catch (IOException _) {
            // No route just now. The show goes on, and the next packet tries again.
        }
    }

    private InetSocketAddress group(int universe) throws UnknownHostException {
        return new InetSocketAddress(
                InetAddress.getByAddress(new byte[] {(byte) 239, (byte) 255, (byte) (universe >> 8), (byte) universe}),
                address.port());
    }

    private synchronized void blank() {
        if (streaming) {
            byte[] black = new byte[channels];
            send(black);
            for (int more = protocol.endStream(); more > 0; more--) {
                send(black);
            }
        }
        try {
            socket.close();
        } catch (IOException _) {
            // There is nothing left to send.
        }
    }

    @Override
    public void close() {
        blank();
        blanker.close();
    }
}
