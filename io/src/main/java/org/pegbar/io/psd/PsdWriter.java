package org.pegbar.io.psd;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Blend;
import org.pegbar.cel.tile.Plane;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Look;
import org.pegbar.io.exchange.Layering;
import org.pegbar.io.exchange.Leaf;

/** Writes one frame of a scene as an 8-bit RGB PSD file. */
public final class PsdWriter {
    private static final int LONGEST_SIDE = 30_000;
    private static final int RGB = 3;
    private static final int LONGEST_RUN = 128;

    /** Where red, green, blue and alpha lie in a pixel, in the order of the flattened picture's channels. */
    private static final List<Integer> SHIFTS = List.of(16, 8, 0, 24);

    private final ByteArrayOutputStream recordBytes = new ByteArrayOutputStream();
    private final DataOutputStream records = new DataOutputStream(recordBytes);
    private final ByteArrayOutputStream channels = new ByteArrayOutputStream();
    private int count;

    private PsdWriter() {}

    /** Returns what could not be kept. */
    public static List<String> write(Project project, int frame, Path file) throws IOException {
        Size size = project.scene().field().size();
        if (Math.max(size.width(), size.height()) > LONGEST_SIDE) {
            throw new IOException("a PSD file is at most " + LONGEST_SIDE + " pixels a side");
        }
        List<String> losses = new ArrayList<>();
        PsdWriter writer = new PsdWriter();
        writer.add(Layering.of(project, frame, PsdWriter::nearest, losses::add));
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            out.writeBytes("8BPS");
            out.write(ByteBuffer.allocate(30)
                    .putShort((short) 1)
                    .position(8)
                    .putShort((short) SHIFTS.size())
                    .putInt(size.height())
                    .putInt(size.width())
                    .putShort((short) Byte.SIZE)
                    .putShort((short) RGB)
                    .array());
            writer.writeLayers(out);
            // The flattened picture's colours are as they look on white.
            Raster merged = Leaf.merged(project, frame).draw();
            Arrays.setAll(
                    merged.pixels(),
                    i -> (merged.pixels()[i] & 0xff000000) | (Pixels.over(merged.pixels()[i], -1) & 0xffffff));
            out.write(packed(merged, SHIFTS));
        }
        return losses;
    }

    private static Look nearest(Look look) {
        return look.withBlend(
                BlendKeys.key(look.blend()).flatMap(BlendKeys::blend).orElse(Blend.NORMAL));
    }

    private void writeLayers(DataOutputStream out) throws IOException {
        int length = Short.BYTES + recordBytes.size() + channels.size();
        int padding = -length & 3;
        out.writeInt(length + padding + 2 * Integer.BYTES);
        out.writeInt(length + padding);
        // A negative count says that the flattened picture's fourth channel is its transparency.
        out.writeShort(-count);
        recordBytes.writeTo(out);
        channels.writeTo(out);
        out.write(new byte[padding + Integer.BYTES]);
    }

    private void add(List<Leaf> leaves) throws IOException {
        Optional<Leaf> base = Optional.empty();
        for (Leaf leaf : leaves) {
            boolean clipped = leaf.look().is(Look.Trait.CLIPPED);
            if (leaf.members().isPresent()) {
                add(
                        new Leaf("</Layer group>", Look.PLAIN, Plane.EMPTY, Optional.empty()),
                        LayerRecord.GROUP_FOOT,
                        Optional.empty());
                add(leaf.members().get());
            }
            add(leaf, leaf.members().isPresent() ? LayerRecord.OPEN_GROUP : 0, base.filter(_ -> clipped));
            base = clipped
                    ? base
                    : Optional.of(leaf).filter(plain -> plain.members().isEmpty());
        }
    }

    /** Krita ignores clipping, so a clipped layer also gets a mask in the shape of its base, which changes nothing elsewhere. */
    private void add(Leaf leaf, int section, Optional<Leaf> base) throws IOException {
        count++;
        Box box = section == 0 ? leaf.box() : Box.EMPTY;
        Raster raster = leaf.pixels().read(box);
        Pixels.straighten(raster.pixels());
        records.write(edges(box));
        records.writeShort(SHIFTS.size() + (base.isPresent() ? 1 : 0));
        for (int number = LayerRecord.ALPHA; number < RGB; number++) {
            addChannel(number, packed(raster, List.of(SHIFTS.get(Math.floorMod(number, SHIFTS.size())))));
        }
        if (base.isPresent()) {
            addChannel(
                    LayerRecord.MASK,
                    packed(
                            base.get()
                                    .pixels()
                                    .map(pixel -> pixel == 0 ? 0 : -1)
                                    .read(base.get().box()),
                            List.of(0)));
        }
        Look look = leaf.look();
        String blend = "8BIM"
                + (section != 0 && look.is(Look.Trait.PASS_THROUGH)
                        ? BlendKeys.PASS_THROUGH
                        : BlendKeys.key(look.blend()).orElseThrow());
        records.writeBytes(blend);
        records.write(new byte[] {
            (byte) Math.round(look.opacity() * 255),
            (byte) (look.is(Look.Trait.CLIPPED) ? 1 : 0),
            (byte) (look.is(Look.Trait.HIDDEN) ? LayerRecord.HIDDEN : 0),
            0
        });
        byte[] extra = extra(leaf, section, blend, base.map(Leaf::box));
        records.writeInt(extra.length);
        records.write(extra);
    }

    private void addChannel(int number, byte[] data) throws IOException {
        records.writeShort(number);
        records.writeInt(data.length);
        channels.write(data);
    }

    private static byte[] edges(Box box) {
        return ByteBuffer.allocate(4 * Integer.BYTES)
                .putInt(box.top())
                .putInt(box.left())
                .putInt(box.bottom())
                .putInt(box.right())
                .array();
    }

    /** Any mask, black outside its box; no blending ranges; the name for old readers, then in Unicode; a lock; and a group's divider. */
    private static byte[] extra(Leaf leaf, int section, String blend, Optional<Box> mask) throws IOException {
        String name = leaf.name();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream extra = new DataOutputStream(bytes);
        byte[] plain = name.substring(0, Math.min(31, name.length())).getBytes(StandardCharsets.US_ASCII);
        byte[] maskSettings =
                mask.map(box -> Arrays.copyOf(edges(box), 5 * Integer.BYTES)).orElse(new byte[0]);
        extra.writeInt(maskSettings.length);
        extra.write(maskSettings);
        extra.writeInt(0);
        extra.write(plain.length);
        extra.write(Arrays.copyOf(plain, plain.length | 3));
        extra.writeBytes("8BIMluni");
        extra.writeInt(Integer.BYTES + 2 * (name.length() + name.length() % 2));
        extra.writeInt(name.length());
        extra.writeChars(name + "\0".repeat(name.length() % 2));
        if (leaf.look().is(Look.Trait.LOCKED)) {
            extra.writeBytes("8BIMlspf");
            extra.writeInt(Integer.BYTES);
            extra.writeInt(LayerRecord.WHOLLY_LOCKED);
        }
        if (section != 0) {
            extra.writeBytes("8BIMlsct");
            extra.writeInt(Integer.BYTES + blend.length());
            extra.writeInt(section);
            extra.writeBytes(blend);
        }
        return bytes.toByteArray();
    }

    /** Channels in PackBits, after the length of each of their rows. */
    private static byte[] packed(Raster raster, List<Integer> shifts) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        ByteArrayOutputStream rows = new ByteArrayOutputStream();
        DataOutputStream lengths = new DataOutputStream(all);
        lengths.writeShort(raster.height() == 0 ? PsdEncoding.RAW : PsdEncoding.PACK_BITS);
        byte[] row = new byte[raster.width()];
        for (int shift : shifts) {
            for (int y = 0; y < raster.height(); y++) {
                for (int x = 0; x < row.length; x++) {
                    row[x] = (byte) (raster.get(x, y) >> shift);
                }
                int before = rows.size();
                packBits(row, rows);
                lengths.writeShort(rows.size() - before);
            }
        }
        rows.writeTo(all);
        return all.toByteArray();
    }

    private static void packBits(byte[] row, ByteArrayOutputStream out) {
        for (int at = 0; at < row.length; ) {
            int limit = Math.min(row.length, at + LONGEST_RUN);
            int end = at + 1;
            if (startsRun(row, at)) {
                while (end < limit && row[end] == row[at]) {
                    end++;
                }
                out.write(1 - (end - at));
                out.write(row[at]);
            } else {
                while (end < limit && !startsRun(row, end)) {
                    end++;
                }
                out.write(end - at - 1);
                out.write(row, at, end - at);
            }
            at = end;
        }
    }

    private static boolean startsRun(byte[] row, int at) {
        return at + 2 < row.length && row[at] == row[at + 1] && row[at] == row[at + 2];
    }
}
