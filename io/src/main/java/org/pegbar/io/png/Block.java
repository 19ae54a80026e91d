package org.pegbar.io.png;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pegbar.cel.picture.Patch;

/** What a band needs to know of one filtered block, so that it need not be drawn again. */
final class Block {
    /** A block with more literals than this is painted, and not drawn. */
    private static final int MOST_DRAWN_LITERALS = Patch.AREA / 4;

    private static final int OVERHEAD_BYTES = 300;

    final Census census;

    /** Its share of the check sum, if it were at the start of the stream, without its first pixel. */
    final Checksum sum;

    /** The pixels at the ends of its first row. */
    final int firstPixel;

    final int lastPixel;

    /** The rows of a drawn block. */
    final @Nullable TokenRows tokens;

    /** The rows of a painted block, in each code that it has been written in. */
    final Map<CodeBook.PaintCode, CodedRows> coded = HashMap.newHashMap(1);

    Block(Matches matches, Layout layout) {
        census = matches.census();
        sum = matches.block.checksum(layout);
        firstPixel = matches.block.firstPixel;
        lastPixel = matches.block.lastPixel;
        tokens = matches.literals() > MOST_DRAWN_LITERALS ? null : new TokenRows(matches, layout);
    }

    /** Roughly how much of the heap it takes. */
    int bytes() {
        int bytes = OVERHEAD_BYTES + (tokens == null ? 0 : tokens.bytes());
        for (CodedRows rows : coded.values()) {
            bytes += rows.bytes();
        }
        return bytes;
    }
}
