package org.pegbar.commands.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.pegbar.io.board.BoardAddress;

/** A board on a loopback port of its own, which takes packets apart by the offsets that WLED and Falcon Player use. */
final class Receiver implements AutoCloseable {
    private final DatagramChannel socket = DatagramChannel.open();
    private final String scheme;
    private final int universeBytes;
    private final byte[] lamps;
    private final List<byte[]> shown = new ArrayList<>();
    private int terminations;

    Receiver(String scheme, int lampCount, int channelsALamp, int port) throws IOException {
        this.scheme = scheme;
        universeBytes = channelsALamp == 3 ? 510 : 512;
        lamps = new byte[lampCount * channelsALamp];
        socket.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port))
                .configureBlocking(false);
    }

    BoardAddress address() throws IOException {
        return BoardAddress.parse(scheme + "://127.0.0.1:" + ((InetSocketAddress) socket.getLocalAddress()).getPort());
    }

    /** Every frame that a push or a sync packet has shown so far. */
    List<byte[]> shown() {
        ByteBuffer packet = ByteBuffer.allocate(2000);
        try {
            while (socket.receive(packet.clear()) != null) {
                take(packet.flip());
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return shown;
    }

    int terminations() {
        return terminations;
    }

    private void take(ByteBuffer packet) {
        boolean shows = switch (scheme) {
            case "ddp" -> ddp(packet);
            case "artnet" -> artNet(packet);
            default -> sacn(packet);
        };
        if (shows) {
            shown.add(lamps.clone());
        }
    }

    private boolean ddp(ByteBuffer packet) {
        assertThat(List.of(packet.get(0) & 0xfe, (int) packet.get(2), (int) packet.get(3)))
                .containsExactly(0x40, universeBytes == 510 ? 0x0b : 0x1b, 1);
        assertThat((int) packet.getShort(8)).isEqualTo(packet.limit() - 10).isLessThanOrEqualTo(1440);
        packet.get(10, lamps, packet.getInt(4), packet.getShort(8));
        return (packet.get(0) & 1) == 1;
    }

    private boolean artNet(ByteBuffer packet) {
        assertThat(packet.slice(0, 8)).isEqualTo(StandardCharsets.US_ASCII.encode("Art-Net\0"));
        if (packet.get(9) == 0x52) {
            return packet.limit() == 14;
        }
        assertThat((int) packet.getShort(16)).isEven().isEqualTo(packet.limit() - 18);
        int at = Short.reverseBytes(packet.getShort(14)) * universeBytes;
        packet.get(18, lamps, at, Math.min(packet.getShort(16), lamps.length - at));
        return false;
    }

    private boolean sacn(ByteBuffer packet) {
        assertThat(List.of(packet.getShort(16) + 16, packet.getShort(38) + 38)).containsOnly(0x7000 + packet.limit());
        if (packet.getInt(18) == 8) {
            return packet.limit() == 49 && packet.getShort(45) == 1;
        }
        terminations += packet.get(112) == 0x40 && packet.getShort(113) == 1 ? 1 : 0;
        packet.get(126, lamps, (packet.getShort(113) - 1) * universeBytes, packet.getShort(123) - 1);
        return false;
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
