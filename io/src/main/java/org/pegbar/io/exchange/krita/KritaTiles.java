package org.pegbar.io.exchange.krita;

import com.ning.compress.lzf.LZFChunk;
import com.ning.compress.lzf.LZFEncoder;
import com.ning.compress.lzf.LZFException;
import com.ning.compress.lzf.impl.VanillaChunkDecoder;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.tile.Place;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Tile;
import org.pegbar.io.exchange.Intake;

/** Krita's file of a picture: a few lines of text, and then tiles of the same size as Pegbar's, each packed by LZF. */
final class KritaTiles {
    private static final String HEADING = "VERSION 2\nTILEWIDTH 64\nTILEHEIGHT 64\nPIXELSIZE %d\nDATA ";
    private static final int LONGEST_LINE = 80;
    private static final int FURTHEST = 1 << 24;

    /** The tiles that are unpacked together, which bounds what a damaged file can take before it is found out. */
    private static final int BATCH = 1024;

    private KritaTiles() {}

    /** @param ground the bytes of the pixel that lies wherever there is no tile */
    static Plane read(byte[] file, byte[] ground, PixelCoding coding, Intake intake) throws IOException {
        int[] everywhere = coding.straight(Arrays.copyOf(ground, coding.size()), false);
        coding.convert(List.of(everywhere));
        try {
            Map<Place, ByteBuffer> packed = index(ByteBuffer.wrap(file), coding);
            intake.unpacked((long) packed.size() * Patch.AREA);
            List<ByteBuffer> different = packed.values().stream().distinct().toList();
            Map<ByteBuffer, Tile> tiles = new HashMap<>();
            for (int first = 0; first < different.size(); first += BATCH) {
                List<ByteBuffer> batch = different.subList(first, Math.min(different.size(), first + BATCH));
                List<int[]> blocks =
                        batch.parallelStream().map(tile -> unpack(tile, coding)).toList();
                coding.convert(blocks);
                List<Tile> made = blocks.parallelStream().map(KritaTiles::tile).toList();
                for (int i = 0; i < batch.size(); i++) {
                    tiles.put(batch.get(i), made.get(i));
                }
            }
            return Plane.filled(Pixels.premultiply(everywhere[0]))
                    .withTiles(packed.keySet(), place -> Objects.requireNonNull(tiles.get(packed.get(place))));
        } catch (BufferUnderflowException
                | IndexOutOfBoundsException
                | NumberFormatException
                | UncheckedIOException damage) {
            throw new IOException("a layer's pixels are damaged or cut off", damage);
        }
    }

    private static Map<Place, ByteBuffer> index(ByteBuffer in, PixelCoding coding) throws IOException {
        byte[] expected = HEADING.replace("%d", Integer.toString(coding.size())).getBytes(StandardCharsets.US_ASCII);
        if (!in.slice(0, expected.length).equals(ByteBuffer.wrap(expected))) {
            throw new IOException("a layer's pixels are not as Krita 2.2 and later write them");
        }
        Map<Place, ByteBuffer> packed = new HashMap<>();
        for (int left = Integer.parseInt(line(in.position(expected.length))); left > 0; left--) {
            String[] fields = line(in).split(",", -1);
            int x = Integer.parseInt(fields[0]);
            int y = Integer.parseInt(fields[1]);
            ByteBuffer tile = in.slice(in.position(), Integer.parseInt(fields[3]));
            in.position(in.position() + tile.limit());
            if (Math.abs((long) x) < FURTHEST && Math.abs((long) y) < FURTHEST) {
                packed.put(Place.of(x, y), tile);
            }
        }
        return packed;
    }

    private static String line(ByteBuffer in) {
        StringBuilder line = new StringBuilder();
        for (byte next = in.get(); next != '\n' && line.length() < LONGEST_LINE; next = in.get()) {
            line.append((char) next);
        }
        return line.toString();
    }

    private static int[] unpack(ByteBuffer tile, PixelCoding coding) {
        byte[] bytes = new byte[Patch.AREA * coding.size()];
        boolean packed = tile.get(0) != 0;
        if (packed) {
            try {
                new VanillaChunkDecoder().decodeChunk(tile.array(), tile.arrayOffset() + 1, bytes, 0, bytes.length);
            } catch (LZFException damage) {
                throw new UncheckedIOException(damage);
            }
        } else {
            tile.get(1, bytes);
        }
        return coding.straight(bytes, packed);
    }

    private static Tile tile(int[] straight) {
        Pixels.premultiply(straight);
        return Tile.of(straight);
    }

    /** In RGB of 8 bits, or of 16 if it is in linear light. The plane has a clear ground and no swatches. */
    static void write(Plane plane, boolean linear, OutputStream out) throws IOException {
        List<byte[]> tiles = plane.places().parallelStream()
                .map(place -> pack(plane.tile(place).copy(), linear, place.box()))
                .toList();
        out.write(
                (HEADING.replace("%d", linear ? "8" : "4") + tiles.size() + "\n").getBytes(StandardCharsets.US_ASCII));
        for (byte[] tile : tiles) {
            out.write(tile);
        }
    }

    private static byte[] pack(int[] pixels, boolean linear, Box box) {
        Pixels.straighten(pixels);
        int size = linear ? 8 : 4;
        byte[] bytes = new byte[size * Patch.AREA];
        for (int i = 0; i < Patch.AREA; i++) {
            long coded = linear ? PixelCoding.asLight(pixels[i]) : pixels[i];
            for (int plane = 0; plane < size; plane++) {
                bytes[plane * Patch.AREA + i] = (byte) (coded >> (8 * plane));
            }
        }
        byte[] chunk = LZFEncoder.safeEncode(bytes);
        boolean packed = chunk[2] == LZFChunk.BLOCK_TYPE_COMPRESSED;
        int length = packed ? chunk.length - LZFChunk.HEADER_LEN_COMPRESSED : bytes.length;
        byte[] heading =
                (box.left() + "," + box.top() + ",LZF," + (length + 1) + "\n").getBytes(StandardCharsets.US_ASCII);
        ByteBuffer tile =
                ByteBuffer.allocate(heading.length + 1 + length).put(heading).put((byte) (packed ? 1 : 0));
        if (packed) {
            tile.put(chunk, LZFChunk.HEADER_LEN_COMPRESSED, length);
        } else {
            for (int i = 0; i < bytes.length; i++) {
                tile.put(bytes[i % size * Patch.AREA + i / size]);
            }
        }
        return tile.array();
    }
}
