package org.pegbar.cel.tile;

import com.dynatrace.hash4j.hashing.HashStream128;
import com.dynatrace.hash4j.hashing.HashValue128;
import com.dynatrace.hash4j.hashing.Hashing;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pegbar.cel.picture.Patch;

/** A 128-bit name for some content. */
public record Digest(long high, long low) {
    /** The bytes that a digest takes when written. */
    public static final int BYTES = 16;

    private static final ThreadLocal<byte[]> BLOCK_BYTES =
            ThreadLocal.withInitial(() -> new byte[Patch.AREA * Integer.BYTES]);

    public static Digest of(byte[] content) {
        return of(Hashing.xxh3_128().hashBytesTo128Bits(content));
    }

    /** The name of a block's pixels. The hash is far quicker on one run of bytes than on a stream of ints. */
    static Digest ofBlock(int[] pixels) {
        byte[] bytes = BLOCK_BYTES.get();
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(pixels);
        return of(bytes);
    }

    /** The name of a picture, from the keys of its blocks. */
    public static Digest of(long[] keys) {
        return of(stream -> stream.putLongs(keys));
    }

    static Digest of(Consumer<HashStream128> content) {
        HashStream128 stream = Hashing.xxh3_128().hashStream();
        content.accept(stream);
        return of(stream.get());
    }

    private static Digest of(HashValue128 hash) {
        return new Digest(hash.getMostSignificantBits(), hash.getLeastSignificantBits());
    }

    public static Digest read(ByteBuffer from) {
        return new Digest(from.getLong(), from.getLong());
    }

    public static Digest parse(String text) {
        return read(ByteBuffer.wrap(HexFormat.of().parseHex(text)));
    }

    public byte[] bytes() {
        return ByteBuffer.allocate(BYTES).putLong(high).putLong(low).array();
    }

    /** Written out, since a record's own is slow until it has been compiled, and every stored tile is found by it. */
    @Override
    public int hashCode() {
        return (int) low;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Digest digest && low == digest.low && high == digest.high;
    }

    @Override
    public String toString() {
        return HexFormat.of().formatHex(bytes());
    }
}
