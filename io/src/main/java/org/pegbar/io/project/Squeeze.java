package org.pegbar.io.project;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import com.github.luben.zstd.ZstdDecompressCtx;

/** The compression of parts: Zstandard frames with checksums, so that damage is noticed. */
final class Squeeze {
    private static final int LARGEST_PART = 1 << 30;
    private static final ThreadLocal<ZstdCompressCtx> PACKER =
            ThreadLocal.withInitial(() -> new ZstdCompressCtx().setLevel(1).setChecksum(true));
    private static final ThreadLocal<ZstdDecompressCtx> UNPACKER = ThreadLocal.withInitial(ZstdDecompressCtx::new);

    private Squeeze() {}

    static byte[] pack(byte[] plain) {
        return PACKER.get().compress(plain);
    }

    static byte[] unpack(byte[] packed) {
        long length = Zstd.getFrameContentSize(packed);
        if (length < 0 || length > LARGEST_PART) {
            throw new IllegalArgumentException("a part has no believable length");
        }
        return UNPACKER.get().decompress(packed, (int) length);
    }
}
