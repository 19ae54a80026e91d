package org.pegbar.io.psd;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.pegbar.cel.Box;

/**
 * What a file says about one layer, or about the start or end of a group.
 *
 * @param ranges the levels at which it blends, as pairs of black and white ends
 * @param channels the packed data of each, by its number
 * @param blocks its tagged blocks, by their keys
 */
record LayerRecord(
        String name,
        Box box,
        String blendKey,
        int opacity,
        boolean clipped,
        int flags,
        ByteBuffer mask,
        ByteBuffer ranges,
        Map<Integer, ByteBuffer> channels,
        Map<String, ByteBuffer> blocks) {
    static final int ALPHA = -1;
    static final int MASK = -2;
    /** The painted mask of a layer whose {@link #MASK} is that of its vector shape. */
    static final int SECOND_MASK = -3;

    static final int HIDDEN = 2;
    static final int WHOLLY_LOCKED = 1 << 31;
    static final int OPEN_GROUP = 1;
    static final int CLOSED_GROUP = 2;

    /** Comes before a group's members, as layers are stored bottom first. */
    static final int GROUP_FOOT = 3;

    private static final int WHOLE_RANGE = 0xffff;

    /** What a layer's blocks may hold that Pegbar does not keep, by their keys. */
    private static final Map<String, String> UNKEPT = Map.of(
            "levl curv brit CgEd blnc hue hue2 expA vibA blwh phfl mixr clrL nvrt post thrs grdm selc",
                    "the adjustment '%s' is left out",
            "lrFX lfx2 lmfx lfxs", "the effects of '%s' are left out",
            "TySh tySh", "the text of '%s' is kept as pixels",
            "vmsk vsms", "the vector shape of '%s' is kept only where the file has it as pixels",
            "GdFl PtFl", "the fill '%s' is kept only where the file has it as pixels",
            "SoLd SoLE PlLd", "the smart object '%s' is kept as pixels",
            "artb artd abdd", "the artboard '%s' becomes a group, without its edges and background");

    /** Reads the layer information: all the records, and then all their channels. */
    static List<LayerRecord> all(ByteBuffer info, PsdEncoding storage) {
        List<LayerRecord> records = new ArrayList<>();
        List<Runnable> channelReaders = new ArrayList<>();
        for (int count = info.hasRemaining() ? Math.abs(info.getShort()) : 0; count > 0; count--) {
            Box box = box(info);
            Map<Integer, ByteBuffer> channels = new HashMap<>();
            for (int channel = info.getChar(); channel > 0; channel--) {
                int number = info.getShort();
                long length = storage.length(info);
                channelReaders.add(() -> channels.put(number, PsdEncoding.take(info, length)));
            }
            records.add(rest(info, storage, box, channels));
        }
        channelReaders.forEach(Runnable::run);
        return records;
    }

    private static LayerRecord rest(ByteBuffer info, PsdEncoding storage, Box box, Map<Integer, ByteBuffer> channels) {
        String blendKey = PsdEncoding.letters(info, 8).substring(4);
        ByteBuffer settings = PsdEncoding.take(info, 4);
        ByteBuffer extra = PsdEncoding.take(info, info.getInt());
        ByteBuffer mask = PsdEncoding.take(extra, extra.getInt());
        ByteBuffer ranges = PsdEncoding.take(extra, extra.getInt());
        String plainName = PsdEncoding.letters(extra, extra.get() & 255);
        Map<String, ByteBuffer> blocks = storage.blocks(extra);
        String name = Optional.ofNullable(blocks.get("luni"))
                .map(unicode -> StandardCharsets.UTF_16BE
                        .decode(PsdEncoding.take(unicode, 2L * unicode.getInt()))
                        .toString()
                        .replace("\0", ""))
                .orElse(plainName);
        return new LayerRecord(
                name,
                box,
                blendKey,
                settings.get(0) & 255,
                settings.get(1) != 0,
                settings.get(2),
                mask,
                ranges,
                channels,
                blocks);
    }

    static Box box(ByteBuffer bytes) {
        int top = bytes.getInt();
        int left = bytes.getInt();
        int bottom = bytes.getInt();
        return new Box(left, top, bytes.getInt(), bottom);
    }

    /** 0 for an ordinary layer. */
    int section() {
        return divider().map(block -> block.getInt(0)).orElse(0);
    }

    /** A group's own blend is in its divider. */
    String blend() {
        return divider()
                .filter(block -> block.limit() >= 12)
                .map(block -> PsdEncoding.letters(block.slice(8, 4), 4))
                .orElse(blendKey);
    }

    /** Its opacity and its fill together, from 0 to 1. */
    double strength() {
        return opacity
                / 255.0
                * Optional.ofNullable(blocks.get("iOpa"))
                        .map(fill -> (fill.get(0) & 255) / 255.0)
                        .orElse(1.0);
    }

    /** Locks on its transparency or its place alone still let it be drawn on. */
    boolean locked() {
        return blocks.containsKey("lspf") && (blocks.get("lspf").getInt(0) & WHOLLY_LOCKED) != 0;
    }

    /** What it has that Pegbar does not keep. */
    List<String> losses() {
        List<String> losses = new ArrayList<>();
        new TreeMap<>(UNKEPT).forEach((keys, loss) -> {
            if (Arrays.stream(keys.split(" ", -1))
                    .map(key -> "%-4s".formatted(key))
                    .anyMatch(blocks::containsKey)) {
                losses.add(loss.replace("%s", name));
            }
        });
        if (IntStream.range(0, ranges.limit() / Integer.BYTES)
                .anyMatch(range -> ranges.getInt(range * Integer.BYTES) != WHOLE_RANGE)) {
            losses.add("the Blend If ranges of '" + name + "' are left out");
        }
        if (blocks.containsKey("knko") && blocks.get("knko").get(0) != 0) {
            losses.add("the knockout of '" + name + "' is left out");
        }
        return losses;
    }

    private Optional<ByteBuffer> divider() {
        return Optional.ofNullable(blocks.getOrDefault("lsct", blocks.get("lsdk")));
    }
}
