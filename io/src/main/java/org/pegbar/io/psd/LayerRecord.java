package org.pegbar.io.psd;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pegbar.cel.Box;

/**
 * What a file says about one layer, or about the start or end of a group.
 *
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
        Map<Integer, ByteBuffer> channels,
        Map<String, ByteBuffer> blocks) {
    static final int ALPHA = -1;
    static final int MASK = -2;
    static final int HIDDEN = 2;
    static final int OPEN_GROUP = 1;
    static final int CLOSED_GROUP = 2;

    /** Comes before a group's members, as layers are stored bottom first. */
    static final int GROUP_FOOT = 3;

    /** Reads the layer information: all the records, and then all their channels. */
    static List<LayerRecord> all(ByteBuffer info, Layout layout) {
        List<LayerRecord> records = new ArrayList<>();
        List<Runnable> channelReaders = new ArrayList<>();
        for (int count = info.hasRemaining() ? Math.abs(info.getShort()) : 0; count > 0; count--) {
            Box box = box(info);
            Map<Integer, ByteBuffer> channels = new HashMap<>();
            for (int channel = info.getChar(); channel > 0; channel--) {
                int number = info.getShort();
                long length = layout.length(info);
                channelReaders.add(() -> channels.put(number, Layout.take(info, length)));
            }
            records.add(rest(info, layout, box, channels));
        }
        channelReaders.forEach(Runnable::run);
        return records;
    }

    private static LayerRecord rest(ByteBuffer info, Layout layout, Box box, Map<Integer, ByteBuffer> channels) {
        String blendKey = Layout.letters(info, 8).substring(4);
        ByteBuffer settings = Layout.take(info, 4);
        ByteBuffer extra = Layout.take(info, info.getInt());
        ByteBuffer mask = Layout.take(extra, extra.getInt());
        Layout.take(extra, extra.getInt());
        String plainName = Layout.letters(extra, extra.get() & 255);
        Map<String, ByteBuffer> blocks = layout.blocks(extra);
        String name = Optional.ofNullable(blocks.get("luni"))
                .map(unicode -> StandardCharsets.UTF_16BE
                        .decode(Layout.take(unicode, 2L * unicode.getInt()))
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
                .map(block -> Layout.letters(block.slice(8, 4), 4))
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

    private Optional<ByteBuffer> divider() {
        return Optional.ofNullable(blocks.getOrDefault("lsct", blocks.get("lsdk")));
    }
}
