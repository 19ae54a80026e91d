package org.pegbar.io.png;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Plan;
import org.pegbar.io.Cores;

/** Writes still PNGs of one size, one after another, compressing only the bands that change. */
public final class PngWriter {
    private static final int PICTURES_AT_ONCE_IN_A_PAN = 4;

    private final Size size;
    private final boolean alpha;
    private final Band[] bands;

    /** A compressed picture that has yet to be written. */
    @FunctionalInterface
    public interface Compressed {
        void writeTo(OutputStream out) throws IOException;
    }

    public PngWriter(Size size, boolean alpha) {
        this.size = size;
        this.alpha = alpha;
        bands = new Band[Band.count(size)];
        Arrays.setAll(bands, index -> new Band(size, index, alpha));
    }

    /** Compresses a picture on all cores. */
    public Compressed compress(Plan plan) {
        return compress(List.of(plan)).getFirst();
    }

    /** The same for successive pictures. Each band goes through them all at once, while its artwork is in the core's cache. */
    public List<Compressed> compress(List<Plan> plans) {
        Band.Piece[][] pieces = new Band.Piece[plans.size()][bands.length];
        Cores.share(bands.length, band -> {
            for (int picture = 0; picture < pieces.length; picture++) {
                pieces[picture][band] = bands[band].compress(plans.get(picture));
            }
        });
        return Arrays.stream(pieces).map(this::file).toList();
    }

    /**
     * How many pictures are best compressed together next. A pan reads the same artwork for each. Otherwise it is one, since an
     * effect on the whole picture holds on to its work for as long as its plan lives.
     */
    public int picturesAtOnce() {
        long sliding = Arrays.stream(bands).filter(Band::slides).count();
        return 4 * sliding >= bands.length ? PICTURES_AT_ONCE_IN_A_PAN : 1;
    }

    private Compressed file(Band.Piece[] pieces) {
        return out -> {
            PngHeader.write(out, size, alpha);
            PngChunk.write(out, "IDAT", join(Arrays.asList(pieces)));
            PngChunk.write(out, "IEND", List.of());
        };
    }

    /** The parts of one zlib stream that holds these pieces. */
    static List<byte[]> join(List<Band.Piece> pieces) {
        List<byte[]> parts = new ArrayList<>();
        parts.add(new byte[] {0x78, 0x01});
        Checksum sum = Checksum.NONE;
        long length = 0;
        for (Band.Piece piece : pieces) {
            parts.add(piece.deflated());
            sum = sum.plus(piece.sum(), length);
            length += piece.length();
        }
        byte[] emptyLastBlock = {0x03, 0x00};
        parts.add(emptyLastBlock);
        parts.add(PngChunk.integers(sum.adler32(length)));
        return parts;
    }
}
