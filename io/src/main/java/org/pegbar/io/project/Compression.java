package org.pegbar.io.project;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import com.github.luben.zstd.ZstdDecompressCtx;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.function.Supplier;
import org.pegbar.timing.Refusal;

/** The compression of parts: Zstandard frames with checksums, so that damage is noticed. */
final class Compression {
    private static final int LARGEST_PART = 1 << 30;

    // Contexts hold native memory that is never collected. They are not kept by thread, since pooled threads forget
    // what
    // they hold whenever they go idle.
    private static final Queue<ZstdCompressCtx> PACKERS = new ConcurrentLinkedQueue<>();
    private static final Queue<ZstdDecompressCtx> UNPACKERS = new ConcurrentLinkedQueue<>();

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

    private static <C> byte[] lend(Queue<C> idle, Supplier<C> make, Function<C, byte[]> work) {
        C context = Objects.requireNonNullElseGet(idle.poll(), make);
        try {
            return work.apply(context);
        } finally {
            idle.add(context);
        }
    }
}
