package org.pegbar.io.psd;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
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
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Blend;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Scene;
import org.pegbar.io.ColourProfile;
import org.pegbar.io.exchange.Intake;
import org.pegbar.timing.FrameRate;

/** Reads a PSD or PSB file as a scene of one frame. */
public final class PsdReader {
    private static final int GREY = 1;
    private static final int INDEXED = 2;
    private static final int RGB = 3;
    private static final int CMYK = 4;
    private static final int PROFILE = 1039;
    private static final int MASK_OFF = 2;
    private static final int SHORTEST_MASK = 18;

    /** What a layer's blocks may hold that Pegbar does not keep. */
    private static final Map<String, String> UNKEPT = Map.of(
            "levl curv brit blnc hue2 expA vibA blwh phfl mixr clrL nvrt post thrs grdm selc",
                    "the adjustment '%s' is left out",
            "lfx2 lmfx", "the effects of '%s' are left out",
            "TySh", "the text of '%s' is kept as pixels",
            "vmsk vsms", "the vector shape of '%s' is kept only where the file has it as pixels",
            "GdFl PtFl", "the fill '%s' is kept only where the file has it as pixels",
            "SoLd PlLd", "the smart object '%s' is kept as pixels");

    private final Intake intake;
    private final Layout layout;
    private final Size size;
    private final int mode;
    private final int channels;
    private final ByteBuffer palette;
    private final Optional<ColourProfile> profile;

    private PsdReader(Intake intake, ByteBuffer file) throws IOException {
        this.intake = intake;
        if (file.remaining() < 4 || !Layout.letters(file, 4).equals("8BPS")) {
            throw new IOException("not a Photoshop file");
        }
        boolean large = file.getShort() == 2;
        channels = file.position(12).getChar();
        int height = file.getInt();
        size = new Size(file.getInt(), height);
        layout = new Layout(large, file.getShort());
        mode = file.getShort();
        if (mode < GREY || mode > CMYK || !Set.of(8, 16, 32).contains(layout.depth())) {
            throw new IOException("its colour mode is not one that Pegbar reads; save it as RGB, grey or CMYK");
        }
        if (mode == CMYK) {
            intake.lose("its CMYK colours are converted without their profile");
        }
        palette = Layout.take(file, file.getInt());
        profile = profile(Layout.take(file, file.getInt())).filter(_ -> mode == RGB && layout.depth() < Float.SIZE);
    }

    public static Project read(Intake intake) throws IOException {
        try (FileChannel channel = FileChannel.open(intake.file());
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

    private static Optional<ColourProfile> profile(ByteBuffer resources) {
        while (resources.remaining() >= 12) {
            int id = Layout.take(resources, 6).getChar(4);
            Layout.take(resources, (resources.get() & 255) | 1);
            byte[] content = new byte[Math.min(resources.getInt(), resources.remaining())];
            resources.get(content);
            Layout.take(resources, Math.min(content.length % 2, resources.remaining()));
            if (id == PROFILE) {
                return Optional.of(new ColourProfile(content));
            }
        }
        return Optional.empty();
    }

    private List<Layer> layers(ByteBuffer file) throws IOException {
        ByteBuffer section = Layout.take(file, layout.length(file));
        ByteBuffer info = section.hasRemaining() ? Layout.take(section, layout.length(section)) : section;
        Map<String, ByteBuffer> blocks = layout.blocks(section);
        // Deep files keep their layers in a block instead.
        List<LayerRecord> records =
                LayerRecord.all(blocks.getOrDefault("Lr16", blocks.getOrDefault("Lr32", info)), layout);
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
        UNKEPT.keySet().stream()
                .sorted()
                .filter(keys -> record.blocks().keySet().stream().anyMatch(List.of(keys.split(" ", -1))::contains))
                .forEach(keys -> intake.lose(UNKEPT.getOrDefault(keys, "").replace("%s", record.name())));
        boolean through = record.blend().equals(BlendKeys.PASS_THROUGH);
        Optional<Blend> blend = BlendKeys.blend(record.blend());
        if (blend.isEmpty() && !through) {
            intake.lose("the blend '" + record.blend().strip() + "' of '" + record.name() + "' becomes normal");
        }
        return Look.PLAIN
                .withOpacity(record.strength())
                .withBlend(blend.orElse(Blend.NORMAL))
                .withMask(mask(record))
                .with(Look.Trait.PASS_THROUGH, through)
                .with(Look.Trait.CLIPPED, record.clipped())
                .with(Look.Trait.HIDDEN, (record.flags() & LayerRecord.HIDDEN) != 0);
    }

    private Optional<Cel> mask(LayerRecord record) throws IOException {
        ByteBuffer settings = record.mask();
        ByteBuffer data = record.channels().get(LayerRecord.MASK);
        if (data == null || settings.limit() < SHORTEST_MASK) {
            return Optional.empty();
        }
        Box box = LayerRecord.box(settings);
        Plane plane = Plane.filled((settings.get() & 255) * 0x01010101);
        if ((settings.get() & MASK_OFF) != 0) {
            intake.lose("the mask of '" + record.name() + "', which is switched off, is left out");
            return Optional.empty();
        }
        Raster raster = blank(box);
        byte[] levels = box.isEmpty() ? new byte[0] : layout.samples(data, box.width(), box.height(), false);
        Arrays.setAll(raster.pixels(), i -> (levels[i] & 255) * 0x01010101);
        return Optional.of(Cel.BLANK.withInk(plane.with(raster, box.left(), box.top())));
    }

    private Column pixels(LayerRecord record) throws IOException {
        ByteBuffer fill = record.blocks().get("SoCo");
        if (fill != null && record.box().isEmpty()) {
            Raster solid = blank(size.box());
            Arrays.fill(solid.pixels(), solidColour(fill));
            return Column.holding(intake.drawing("1", solid, 0, 0));
        }
        Box box = record.box();
        Raster raster = blank(box);
        Map<Integer, byte[]> planes = new HashMap<>();
        record.channels().forEach((number, data) -> {
            if (number >= LayerRecord.ALPHA && number < colours() && !box.isEmpty()) {
                planes.put(number, layout.samples(data, box.width(), box.height(), number >= 0));
            }
        });
        return Column.holding(intake.drawing("1", colour(raster, planes), box.left(), box.top()));
    }

    /** A colour fill's descriptor has its red, green and blue as doubles, each after its key. */
    private static int solidColour(ByteBuffer descriptor) {
        String text = Layout.letters(descriptor.duplicate(), descriptor.limit());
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
        Raster raster = blank(size.box());
        intake.unpacked((long) channels * raster.pixels().length);
        byte[] all = layout.samples(data, size.width(), channels * size.height(), true);
        Map<Integer, byte[]> planes = new HashMap<>();
        for (int number = 0; number < Math.min(channels, colours()); number++) {
            planes.put(
                    number,
                    Arrays.copyOfRange(all, number * raster.pixels().length, (number + 1) * raster.pixels().length));
        }
        return Column.holding(intake.drawing("1", colour(raster, planes), 0, 0));
    }

    private Raster blank(Box box) throws IOException {
        Raster raster = box.isEmpty() ? new Raster(0, 0) : new Raster(box.width(), box.height());
        intake.unpacked(raster.pixels().length);
        return raster;
    }

    private int colours() {
        return mode >= RGB ? mode : 1;
    }

    /** Fills a raster from its channels. One that is missing is at full level, which for CMYK means no ink. */
    private Raster colour(Raster raster, Map<Integer, byte[]> planes) {
        byte[] full = new byte[raster.pixels().length];
        Arrays.fill(full, (byte) 255);
        byte[] alpha = planes.getOrDefault(LayerRecord.ALPHA, full);
        byte[] first = planes.getOrDefault(0, full);
        byte[] second = planes.getOrDefault(1, mode == GREY ? first : full);
        byte[] third = planes.getOrDefault(2, mode == GREY ? first : full);
        byte[] black = planes.getOrDefault(3, full);
        Arrays.setAll(raster.pixels(), i -> {
            int level = first[i] & 255;
            int rgb = mode == INDEXED
                    ? (palette.get(level) & 255) << 16
                            | (palette.get(256 + level) & 255) << 8
                            | (palette.get(512 + level) & 255)
                    : level << 16 | (second[i] & 255) << 8 | (third[i] & 255);
            return alpha[i] << 24 | Pixels.fade(rgb, black[i] & 255);
        });
        profile.ifPresent(found -> found.convertToSrgb(raster));
        Pixels.premultiply(raster.pixels());
        return raster;
    }
}
