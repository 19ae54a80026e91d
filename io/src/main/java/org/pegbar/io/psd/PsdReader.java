package org.pegbar.io.psd;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Blend;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Scene;
import org.pegbar.io.ColourProfile;
import org.pegbar.io.Sources;
import org.pegbar.io.exchange.Intake;
import org.pegbar.timing.FrameRate;

/** Reads a PSD or PSB file as a scene of one frame. */
public final class PsdReader {
    private static final int RESERVED_BYTES = 6;
    private static final int PROFILE = 1039;
    private static final int CLEAR_INDEX = 1047;
    private static final int FIRST_PLUG_IN = 4000;

    private final Intake intake;
    private final PsdEncoding storage;
    private final Size size;
    private final int channels;
    private final PsdColours colours;

    private PsdReader(Intake intake, ByteBuffer file) throws IOException {
        this.intake = intake;
        if (file.remaining() < 4 || !PsdEncoding.letters(file, 4).equals("8BPS")) {
            throw new IOException("not a Photoshop file");
        }
        boolean large = file.getShort() == 2;
        PsdEncoding.take(file, RESERVED_BYTES);
        channels = file.getChar();
        int height = file.getInt();
        size = new Size(file.getInt(), height);
        storage = new PsdEncoding(large, file.getShort());
        PsdColours.Mode mode = PsdColours.Mode.numbered(file.getShort())
                .filter(_ -> Set.of(1, 8, 16, 32).contains(storage.depth()))
                .orElseThrow(() ->
                        new IOException("its colour mode is not one that Pegbar reads; save it as RGB, grey or CMYK"));
        ByteBuffer palette = PsdEncoding.take(file, file.getInt());
        Map<Integer, byte[]> resources = resources(PsdEncoding.take(file, file.getInt()));
        colours = new PsdColours(
                mode,
                palette,
                Optional.ofNullable(resources.get(CLEAR_INDEX))
                        .map(index -> (int) ByteBuffer.wrap(index).getChar()),
                Optional.ofNullable(resources.get(PROFILE))
                        .filter(_ -> storage.depth() < Float.SIZE)
                        .map(ColourProfile::new));
        colours.loss().ifPresent(intake::lose);
        if (resources.entrySet().stream().anyMatch(PsdReader::listsFrames)) {
            intake.lose("its frame animation is left out; each layer shows as it did on the frame that was open");
        }
    }

    public static Project read(Intake intake) throws IOException {
        try (FileChannel channel = FileChannel.open(Sources.note(intake.file()));
                Arena arena = Arena.ofConfined()) {
            if (channel.size() > Integer.MAX_VALUE) {
                throw new IOException("over the limit of 2 GB for a Photoshop file");
            }
            ByteBuffer file = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size(), arena)
                    .asByteBuffer();
            PsdReader reader = new PsdReader(intake, file);
            return intake.project(
                    List.of(intake.scene(reader.size, Colour.CLEAR, FrameRate.FILM, reader.layers(file))));
        } catch (BufferUnderflowException
                | IndexOutOfBoundsException
                | ArithmeticException
                | NegativeArraySizeException damage) {
            throw new IOException("the file is damaged or cut off", damage);
        }
    }

    private static Map<Integer, byte[]> resources(ByteBuffer resources) {
        Map<Integer, byte[]> byId = new HashMap<>();
        while (resources.remaining() >= 12) {
            int id = PsdEncoding.take(resources, 6).getChar(4);
            PsdEncoding.take(resources, (resources.get() & 255) | 1);
            byte[] content = new byte[Math.min(resources.getInt(), resources.remaining())];
            resources.get(content);
            PsdEncoding.take(resources, Math.min(content.length % 2, resources.remaining()));
            byId.put(id, content);
        }
        return byId;
    }

    /** The animation panel's resource gives each frame an id. */
    private static boolean listsFrames(Map.Entry<Integer, byte[]> resource) {
        if (resource.getKey() < FIRST_PLUG_IN) {
            return false;
        }
        String text = new String(resource.getValue(), StandardCharsets.ISO_8859_1);
        return text.indexOf("FrIDlong") != text.lastIndexOf("FrIDlong");
    }

    private List<Layer> layers(ByteBuffer file) throws IOException {
        ByteBuffer section = PsdEncoding.take(file, storage.length(file));
        ByteBuffer info = section.hasRemaining() ? PsdEncoding.take(section, storage.length(section)) : section;
        Map<String, ByteBuffer> blocks = storage.blocks(section);
        // Deep files keep their layers in a block instead.
        List<LayerRecord> records = LayerRecord.all(
                blocks.getOrDefault("Lr16", blocks.getOrDefault("Lr32", blocks.getOrDefault("Layr", info))), storage);
        if (records.isEmpty()) {
            return List.of(intake.layer("Background", flattened(file), Look.PLAIN, size));
        }
        Deque<List<Layer>> open = new ArrayDeque<>(List.of(new ArrayList<>()));
        for (LayerRecord record : records) {
            int kind = record.section();
            if (kind == LayerRecord.GROUP_FOOT && open.size() <= Scene.DEEPEST_GROUP) {
                open.push(new ArrayList<>());
            } else if (kind == LayerRecord.GROUP_FOOT) {
                throw new IOException("groups may lie at most " + Scene.DEEPEST_GROUP + " deep");
            } else {
                boolean group = (kind == LayerRecord.OPEN_GROUP || kind == LayerRecord.CLOSED_GROUP) && open.size() > 1;
                Layer.Content content = group ? new Layer.Group(open.pop()) : pixels(record);
                open.element().add(intake.layer(record.name(), content, look(record), size));
            }
        }
        return open.reversed().stream().flatMap(List::stream).toList();
    }

    private Look look(LayerRecord record) throws IOException {
        record.losses().forEach(intake::lose);
        boolean through = record.blend().equals(BlendKeys.PASS_THROUGH);
        Optional<Blend> blend = BlendKeys.blend(record.blend());
        if (blend.isEmpty() && !through) {
            intake.lose("the blend '" + record.blend().strip() + "' of '" + record.name() + "' becomes normal");
        }
        return Look.PLAIN
                .withOpacity(record.strength())
                .withBlend(blend.orElse(Blend.NORMAL))
                .withMask(new Masks(intake, storage).of(record))
                .with(Look.Trait.PASS_THROUGH, through)
                .with(Look.Trait.CLIPPED, record.clipped())
                .with(Look.Trait.LOCKED, record.locked())
                .with(Look.Trait.HIDDEN, (record.flags() & LayerRecord.HIDDEN) != 0);
    }

    private Column pixels(LayerRecord record) throws IOException {
        ByteBuffer fill = record.blocks().get("SoCo");
        if (fill != null && record.box().isEmpty()) {
            Raster solid = blank(intake, size.box());
            Arrays.fill(solid.pixels(), solidColour(fill));
            return Column.holding(intake.drawing("1", solid, 0, 0));
        }
        Box box = record.box();
        Raster raster = blank(intake, box);
        Map<Integer, byte[]> planes = new HashMap<>();
        record.channels().forEach((number, data) -> {
            if (number >= LayerRecord.ALPHA && number < colours.channels() && !box.isEmpty()) {
                planes.put(number, storage.samples(data, box.width(), box.height(), number >= 0));
            }
        });
        return Column.holding(intake.drawing("1", colours.fill(raster, planes), box.left(), box.top()));
    }

    /** A colour fill's descriptor has its red, green and blue as doubles, each after its key. */
    private static int solidColour(ByteBuffer descriptor) {
        String text = PsdEncoding.letters(descriptor.duplicate(), descriptor.limit());
        int colour = 255;
        for (String key : List.of("Rd  doub", "Grn doub", "Bl  doub")) {
            colour = colour << 8
                    | (text.contains(key)
                            ? Math.clamp(Math.round(descriptor.getDouble(text.indexOf(key) + key.length())), 0, 255)
                            : 0);
        }
        return colour;
    }

    private Column flattened(ByteBuffer data) throws IOException {
        Raster raster = blank(intake, size.box());
        intake.unpacked((long) channels * raster.pixels().length);
        byte[] all = storage.samples(data, size.width(), channels * size.height(), true);
        Map<Integer, byte[]> planes = new HashMap<>();
        for (int number = 0; number < Math.min(channels, colours.channels()); number++) {
            planes.put(
                    number,
                    Arrays.copyOfRange(all, number * raster.pixels().length, (number + 1) * raster.pixels().length));
        }
        return Column.holding(intake.drawing("1", colours.fill(raster, planes), 0, 0));
    }

    /** A raster to unpack into, which counts towards the file's limit. */
    static Raster blank(Intake intake, Box box) throws IOException {
        Raster raster = box.isEmpty() ? new Raster(0, 0) : new Raster(box.width(), box.height());
        intake.unpacked(raster.pixels().length);
        return raster;
    }
}
