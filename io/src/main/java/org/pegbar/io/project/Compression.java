package org.pegbar.io.project;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import com.github.luben.zstd.ZstdDecompressCtx;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import org.pegbar.timing.Refusal;

/** The compression of parts: Zstandard frames with checksums, so that damage is noticed. */
final class Compression {
    static final int LARGEST_PART = 1 << 30;

    // A context holds native memory that the collector never frees. One for each thread would leak, since the common
    // pool's threads drop their thread-locals whenever they go idle.
    private static final Queue<ZstdCompressCtx> PACKERS = new ConcurrentLinkedQueue<>();
    private static final Queue<ZstdDecompressCtx> UNPACKERS = new ConcurrentLinkedQueue<>();

    private static final AtomicInteger MADE = new AtomicInteger();

    private Compression() {}

    static byte[] pack(byte[] plain) {
        return lend(
                PACKERS, () -> new ZstdCompressCtx().setLevel(1).setChecksum(true), packer -> packer.compress(plain));
    }

    static byte[] unpack(byte[] packed) {
        long length = Zstd.getFrameContentSize(packed);
        if (length < 0 || length > LARGEST_PART) {
            throw new Refusal("a part has no believable length");
        }
        return lend(UNPACKERS, ZstdDecompressCtx::new, unpacker -> unpacker.decompress(packed, (int) length));
    }

    /** How many contexts have been made, and so hold native memory. */
    static int contextsMade() {
        return MADE.get();
    }

    private static <C> byte[] lend(Queue<C> idle, Supplier<C> make, Function<C, byte[]> work) {
        C context = Objects.requireNonNullElseGet(idle.poll(), () -> {
            MADE.incrementAndGet();
            return make.get();
        });
        try {
            return work.apply(context);
        } finally {
            idle.add(context);
        }
    }
}
