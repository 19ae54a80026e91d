package org.pegbar.io.board;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Arrays;
import java.util.Locale;
import org.pegbar.timing.Refusal;

/**
 * Where a board is, and how it is spoken to.
 *
 * @param universe the first universe, for Art-Net and sACN
 */
public record BoardAddress(Scheme scheme, String host, int port, int universe) {
    /** The host that stands for sACN's own multicast groups, one to a universe. */
    static final String MULTICAST = "multicast";

    /** A protocol, with its usual port and its range of universes. */
    public enum Scheme {
        DDP(4048, 0, 0),
        ARTNET(6454, 0, 32_767),
        SACN(5568, 1, 63_999);

        private final int port;
        private final int firstUniverse;
        private final int lastUniverse;

        Scheme(int port, int firstUniverse, int lastUniverse) {
            this.port = port;
            this.firstUniverse = firstUniverse;
            this.lastUniverse = lastUniverse;
        }

        String prefix() {
            return name().toLowerCase(Locale.ROOT) + "://";
        }
    }

    public BoardAddress {
        if (port < 1 || port > 0xffff) {
            throw new Refusal("a port runs from 1 to 65535, not " + port);
        }
        checkUniverse(scheme, universe);
    }

    /** Reads {@code ddp://HOST[:PORT]}, or {@code artnet://} or {@code sacn://} with an optional {@code /UNIVERSE}. */
    public static BoardAddress parse(String text) {
        String typed = text.strip();
        Refusal refusal = new Refusal(
                "'" + text
                        + "' is not a board's address; write ddp://HOST[:PORT], artnet://HOST[:PORT][/UNIVERSE] or sacn://HOST[:PORT][/UNIVERSE]");
        Scheme scheme = Arrays.stream(Scheme.values())
                .filter(each -> typed.toLowerCase(Locale.ROOT).startsWith(each.prefix()))
                .findAny()
                .orElseThrow(() -> refusal);
        try {
            URI address = new URI(typed).parseServerAuthority();
            if (address.getHost() == null
                    || address.getUserInfo() != null
                    || address.getQuery() != null
                    || !address.getPath().matches("/?|/\\d{1,6}")) {
                throw refusal;
            }
            int universe = address.getPath().length() > 1
                    ? Integer.parseInt(address.getPath().substring(1))
                    : scheme.firstUniverse;
            return new BoardAddress(
                    scheme, address.getHost(), address.getPort() < 0 ? scheme.port : address.getPort(), universe);
        } catch (URISyntaxException _) {
            throw refusal;
        }
    }

    static void checkUniverse(Scheme scheme, int universe) {
        if (universe < scheme.firstUniverse || universe > scheme.lastUniverse) {
            throw new Refusal(
                    scheme == Scheme.DDP
                            ? "DDP has no universes"
                            : scheme.prefix() + " has universes " + scheme.firstUniverse + " to " + scheme.lastUniverse
                                    + ", and this needs " + universe);
        }
    }

    @Override
    public String toString() {
        return scheme.prefix()
                + host
                + (port == scheme.port ? "" : ":" + port)
                + (universe == scheme.firstUniverse ? "" : "/" + universe);
    }
}
