package org.pegbar.io.project;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.pegbar.cel.Box;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.tile.Digest;
import org.pegbar.cel.tile.Place;
import org.pegbar.cel.tile.Stored;
import org.pegbar.cel.tile.Tile;
import org.pegbar.cel.tile.Tiling;
import org.pegbar.cel.tile.Tiling.Laid;

/** The parts that are not JSON: pixels and sound as little-endian numbers, and the list of a plane's tiles. */
final class Binary {
    private static final int FLAT = 1;
    private static final int OPAQUE = 2;
    private static final int SWATCHES = 4;
    private static final int LONGEST_ENTRY = 2 * Integer.BYTES + 1 + Digest.BYTES + 4;

    private Binary() {}

    static byte[] of(int[] pixels) {
        ByteBuffer bytes = ByteBuffer.allocate(pixels.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(pixels);
        return bytes.array();
    }

    static int[] pixels(byte[] bytes) {
        int[] pixels = new int[Patch.AREA];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(pixels);
        return pixels;
    }

    static byte[] of(short[] samples) {
        ByteBuffer bytes = ByteBuffer.allocate(samples.length * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asShortBuffer().put(samples);
        return bytes.array();
    }

    static short[] samples(byte[] bytes) {
        short[] samples = new short[bytes.length / Short.BYTES];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().get(samples);
        return samples;
    }

    static byte[] of(Tiling tiling) {
        ByteBuffer bytes = ByteBuffer.allocate(tiling.tiles().size() * LONGEST_ENTRY);
        for (Laid laid : tiling.tiles()) {
            bytes.putInt(laid.place().column()).putInt(laid.place().row());
            switch (laid.tile()) {
                case Tile.Flat(int pixel) -> bytes.put((byte) FLAT).putInt(pixel);
                case Tile.Varied tile -> {
                    Box box = tile.occupied();
                    bytes.put((byte) ((tile.opaque() ? OPAQUE : 0) | (tile.swatches() ? SWATCHES : 0)));
                    bytes.put(tile.digest().bytes());
                    bytes.put((byte) box.left())
                            .put((byte) box.top())
                            .put((byte) box.right())
                            .put((byte) box.bottom());
                }
            }
        }
        return Arrays.copyOf(bytes.array(), bytes.position());
    }

    static Tiling tiling(byte[] content, Function<Digest, Stored<int[]>> pixels) {
        List<Laid> tiles = new ArrayList<>();
        for (ByteBuffer bytes = ByteBuffer.wrap(content); bytes.hasRemaining(); ) {
            Place place = new Place(bytes.getInt(), bytes.getInt());
            int traits = bytes.get();
            if (traits == FLAT) {
                tiles.add(new Laid(place, new Tile.Flat(bytes.getInt())));
            } else {
                Digest digest = Digest.read(bytes);
                Box box = new Box(bytes.get(), bytes.get(), bytes.get(), bytes.get());
                tiles.add(new Laid(
                        place,
                        new Tile.Varied(
                                digest, (traits & OPAQUE) != 0, (traits & SWATCHES) != 0, box, pixels.apply(digest))));
            }
        }
        return new Tiling(tiles);
    }
}
