package org.pegbar.io.exchange.oca;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import org.pegbar.cel.Box;
import org.pegbar.cel.Progress;
import org.pegbar.cel.tile.Plane;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Names;
import org.pegbar.film.scene.Scene;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.Staging;
import org.pegbar.io.exchange.TimedLeaf;
import org.pegbar.io.write.Png;
import org.pegbar.timing.Frames;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes a scene as a folder of Open Cel Animation 1.1. Moves are drawn into the pictures. */
public final class OcaWriter {
    private final Staging staging;
    private final Box field;
    private final int frames;
    private final Map<String, Box> boxes = new HashMap<>();
    private final List<String> names = new ArrayList<>();
    private final Set<String> losses = new LinkedHashSet<>();

    private OcaWriter(Staging staging, Box field, int frames) {
        this.staging = staging;
        this.field = field;
        this.frames = frames;
    }

    /** Returns what could not be kept. */
    public static List<String> write(Project project, Frames frames, Path folder, Progress progress)
            throws IOException {
        if (Files.isRegularFile(folder)) {
            throw new FileFault(folder, "Open Cel Animation is a folder, and a file of this name is in the way");
        }
        Scene scene = project.scene();
        try (Staging staging = new Staging(folder)) {
            OcaWriter writer = new OcaWriter(staging, scene.field().size().box(), frames.count());
            ObjectNode root = JsonMapper.shared()
                    .createObjectNode()
                    .put("name", scene.name())
                    .put("frameRate", scene.rate().perSecond())
                    .put("width", writer.field.width())
                    .put("height", writer.field.height())
                    .put("startTime", 0)
                    .put("endTime", frames.count())
                    .put("colorDepth", "U8")
                    .put("originApp", "Pegbar")
                    .put("originAppVersion", "")
                    .put("ocaVersion", "1.1.0");
            root.putArray("backgroundColor").add(0.0).add(0.0).add(0.0).add(0.0);
            writer.layers(
                    TimedLeaf.of(project, frames, OcaBlends::nearest, writer::picture, progress, writer.losses::add),
                    _ -> 1,
                    root.putArray("layers"));
            if (!scene.sounds().isEmpty()) {
                writer.losses.add("the format has no sound");
            }
            Files.write(
                    staging.file(FileNames.name(folder)),
                    JsonMapper.shared().writerWithDefaultPrettyPrinter().writeValueAsBytes(root));
            staging.publish();
            return List.copyOf(writer.losses);
        } catch (IOException | UncheckedIOException failure) {
            throw FileFault.of(folder, failure);
        }
    }

    private static String fileOf(TimedLeaf layer, int picture) {
        return String.format(
                Locale.ROOT, "%1$d %2$s/%2$s_%3$05d.png", layer.number(), FileNames.safe(layer.name()), picture);
    }

    /** Each picture covers the field, as importers expect, and whatever has left it. */
    private void picture(TimedLeaf layer, int picture, Plane pixels) throws IOException {
        if (!pixels.isEmpty()) {
            Box box = field.union(pixels.bounds());
            boxes.put(fileOf(layer, picture), box);
            Files.write(staging.file(fileOf(layer, picture)), Png.bytes(pixels.read(box)));
        }
    }

    /** Only frames can fade, so a group's fade is handed down to them. */
    private void layers(List<TimedLeaf> layers, IntToDoubleFunction handedDown, ArrayNode list) {
        for (TimedLeaf layer : layers) {
            Look look = layer.look();
            names.add(Names.unused(layer.name(), names));
            ObjectNode node = placed(list.addObject(), field)
                    .put("name", names.getLast())
                    .put("type", layer.isGroup() ? "grouplayer" : "paintlayer")
                    .put("fileType", "png")
                    .put("blendingMode", OcaBlends.name(look.blend()))
                    .put("label", 0)
                    .put("opacity", layer.fades() ? 1 : layer.opacity(0))
                    .put("visible", !look.is(Look.Trait.HIDDEN))
                    .put("passThrough", layer.isGroup() && look.is(Look.Trait.PASS_THROUGH))
                    .put("reference", false)
                    .put("inheritAlpha", look.is(Look.Trait.CLIPPED));
            IntToDoubleFunction fade = frame -> (layer.fades() ? layer.opacity(frame) : 1)
                    * (look.is(Look.Trait.CLIPPED) ? 1 : handedDown.applyAsDouble(frame));
            if (layer.fades()
                    && layer.members().stream()
                                    .filter(member -> !member.look().is(Look.Trait.CLIPPED))
                                    .count()
                            > 1) {
                losses.add("the layers of '" + layer.name() + "' are faded one by one, not together");
            }
            ArrayNode exposures = node.putArray("frames");
            if (!layer.isGroup()) {
                exposures(layer, fade, exposures);
            }
            node.put("animated", exposures.size() > 1);
            layers(layer.members(), fade, node.putArray("childLayers"));
        }
    }

    private void exposures(TimedLeaf layer, IntToDoubleFunction fade, ArrayNode list) {
        int first = 0;
        int picture = 0;
        for (int next = 1; next <= frames; next++) {
            if (next == frames
                    || layer.exposures().containsKey(next)
                    || fade.applyAsDouble(next) != fade.applyAsDouble(first)) {
                picture = layer.exposures().getOrDefault(first, picture);
                String file = fileOf(layer, picture);
                boolean blank = !boxes.containsKey(file);
                placed(list.addObject(), boxes.getOrDefault(file, Box.EMPTY))
                        .put("name", blank ? "_blank" : layer.name() + "_" + picture)
                        .put("fileName", blank ? "" : file)
                        .put("frameNumber", first)
                        .put("duration", next - first)
                        .put("opacity", fade.applyAsDouble(first));
                first = next;
            }
        }
    }

    private static ObjectNode placed(ObjectNode node, Box box) {
        node.putArray("position").add(box.centre().x()).add(box.centre().y());
        return node.put("width", box.width()).put("height", box.height());
    }
}
