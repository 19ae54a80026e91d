package org.pegbar.io.exchange.oca;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Channel;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Scene;
import org.pegbar.io.FileNames;
import org.pegbar.io.exchange.Bundle;
import org.pegbar.io.exchange.ColumnBuilder;
import org.pegbar.io.exchange.InheritedAlpha;
import org.pegbar.io.exchange.Intake;
import org.pegbar.io.exchange.Tag;
import org.pegbar.io.json.BadJson;
import org.pegbar.io.read.Pictures;
import org.pegbar.timing.Curve;
import org.pegbar.timing.Ease;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Frames;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads Open Cel Animation, given its folder or the JSON file in it. */
public final class OcaReader {
    /** That of both the folder and the file. */
    public static final String EXTENSION = "oca";

    private final Path folder;
    private final Intake intake;
    private final Size size;
    private final int start;

    /** The frame after the last. Krita's exporter names the last itself, and cuts every closing exposure a frame short. */
    private final int end;

    /** Krita's exporter repeats a layer's opacity in its frames, where the specification would have them multiplied. */
    private final boolean fromKrita;

    private OcaReader(Path folder, Intake intake, JsonNode root) {
        this.folder = folder;
        this.intake = intake;
        size = new Size(root.path("width").asInt(1920), root.path("height").asInt(1080));
        start = root.path("startTime").asInt(0);
        fromKrita = root.path("originApp").asString("").equals("Krita");
        end = root.path("endTime").asInt(240) + (fromKrita ? 1 : 0);
    }

    public static Project read(Intake intake) throws IOException {
        Path file = Files.isDirectory(intake.file()) ? document(intake.file()) : intake.file();
        Path folder = FileNames.folder(file);
        try (Bundle bundle = Bundle.folder(folder)) {
            JsonNode root = JsonMapper.shared()
                    .readTree(bundle.read(FileNames.name(file), Tag.LIMIT_MB)
                            .orElseThrow(() -> new IOException("it leads out of its folder")));
            if (!root.path("layers").isArray()) {
                throw new IOException("not Open Cel Animation: it lists no layers");
            }
            OcaReader reader = new OcaReader(folder, intake, root);
            int argb = 0;
            for (int channel : new int[] {3, 0, 1, 2}) {
                argb = argb << 8
                        | (int) Math.round(255
                                * Math.clamp(
                                        root.path("backgroundColor")
                                                .path(channel)
                                                .asDouble(0),
                                        0,
                                        1));
            }
            Colour paper = Pixels.alpha(argb) == 0 ? Colour.CLEAR : new Colour(argb);
            Scene scene = intake.scene(
                    reader.size,
                    paper,
                    FrameRate.near(root.path("frameRate").asDouble(24)),
                    reader.members(
                            root.path("layers"), Point.ZERO, reader.size.box().centre(), true));
            return intake.project(List.of(scene.withFrames(Math.max(1, reader.end - reader.start))));
        } catch (JacksonException damage) {
            throw new IOException(BadJson.explain(damage), damage);
        }
    }

    /** The file should have the folder's name, but folders get renamed. Metadata lies beside it. */
    private static Path document(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> Files.isRegularFile(file)
                            && Set.of(EXTENSION, "json").contains(FileNames.extension(file)))
                    .filter(file -> !FileNames.stem(file).endsWith("_meta")
                            && !FileNames.name(file).startsWith("."))
                    .min(Comparator.comparing(
                                    (Path file) -> !FileNames.stem(file).equals(FileNames.stem(folder)))
                            .thenComparing(file -> !FileNames.extension(file).equals(EXTENSION))
                            .thenComparing(Comparator.naturalOrder()))
                    .orElseThrow(() -> new IOException("not Open Cel Animation: there is no .oca file in the folder"));
        }
    }

    /** Positions are those of centres, measured from the top-left corner of what holds them. */
    private List<Layer> members(JsonNode list, Point corner, Point middle, boolean isolated) throws IOException {
        List<Layer> layers = new ArrayList<>();
        for (JsonNode node : list) {
            String name = node.path("name").asString("");
            String type = node.path("type").asString("paintlayer");
            Point half = new Point(
                            node.path("width").asDouble(size.width()),
                            node.path("height").asDouble(size.height()))
                    .times(0.5);
            Point own =
                    fromKrita ? Point.ZERO : corner.plus(position(node, middle)).minus(half);
            boolean passes =
                    type.equals("grouplayer") && node.path("passThrough").asBoolean(false);
            Look look = Look.PLAIN
                    .withOpacity(Math.clamp(node.path("opacity").asDouble(1), 0, 1))
                    .withBlend(OcaBlends.read(node.path("blendingMode").asString(""), name, intake))
                    .with(Look.Trait.HIDDEN, !node.path("visible").asBoolean(true))
                    .with(Look.Trait.TRACING, node.path("reference").asBoolean(false))
                    .with(Look.Trait.CLIPPED, node.path("inheritAlpha").asBoolean(false))
                    .with(Look.Trait.PASS_THROUGH, passes);
            if (type.equals("grouplayer") && node.path("frames").isEmpty()) {
                layers.add(intake.layer(
                        name, new Layer.Group(members(node.path("childLayers"), own, half, !passes)), look, size));
            } else if (type.equals("paintlayer") || !node.path("frames").isEmpty()) {
                layers.add(paint(node, look.with(Look.Trait.PASS_THROUGH, false), own, half));
            } else {
                intake.lose("the " + type + " '" + name + "' is left out");
            }
        }
        return InheritedAlpha.asClipping(layers, isolated, intake, size);
    }

    private Layer paint(JsonNode layer, Look look, Point corner, Point middle) throws IOException {
        ColumnBuilder timeline = new ColumnBuilder();
        Map<List<Object>, Integer> drawings = new HashMap<>();
        NavigableMap<Integer, Double> opacities = new TreeMap<>();
        for (JsonNode node : layer.path("frames")) {
            long frame = node.path("frameNumber").asInt(start) + 1L - start;
            String file = node.path("fileName").asString("");
            Point centre = corner.plus(position(node, middle));
            int drawing = Column.BLANK;
            if (!file.isEmpty()) {
                List<Object> identity = List.of(file, centre);
                drawing = drawings.containsKey(identity)
                        ? drawings.get(identity)
                        : drawing(file, centre, drawings.size() + 1);
                drawings.put(identity, drawing);
                opacities.put(
                        Math.clamp(frame, 1, Frames.LIMIT),
                        Math.clamp(node.path("opacity").asDouble(1), 0, 1));
            }
            if (layer.path("animated").asBoolean(true)) {
                long frames = node.path("duration").asInt(1);
                boolean closing = fromKrita && frame + frames == end - start;
                timeline.during(frame, closing ? frames + 1 : frames, drawing);
            } else {
                timeline.from(1, drawing);
            }
        }
        Layer made = timeline.layer(layer.path("name").asString(""), look, intake, size);
        double usual = fromKrita ? look.opacity() : 1;
        if (opacities.values().stream().allMatch(opacity -> opacity == usual)) {
            return made;
        }
        Curve fade = new Curve(opacities.entrySet().stream()
                .map(key -> new Curve.Key(key.getKey(), key.getValue(), Ease.HOLD))
                .toList());
        return made.withLook(fromKrita ? look.withOpacity(1) : look)
                .withPeg(made.peg().withCurve(Channel.OPACITY, fade));
    }

    private int drawing(String name, Point centre, int label) throws IOException {
        Optional<Path> file = Bundle.within(folder, name);
        if (file.isEmpty()) {
            intake.lose("the picture '" + name + "' is not in its folder");
            return Column.BLANK;
        }
        Raster raster = Pictures.read(file.get());
        intake.unpacked(raster.pixels().length, file.get());
        Point corner = centre.minus(raster.box().centre());
        if (corner.length() > 2.0 * Size.LONGEST_SIDE) {
            throw new IOException("the picture '" + name + "' lies far outside it");
        }
        return intake.drawing(
                Integer.toString(label), raster, (int) Math.ceil(corner.x()), (int) Math.ceil(corner.y()));
    }

    private static Point position(JsonNode node, Point otherwise) {
        JsonNode position = node.path("position");
        return new Point(
                position.path(0).asDouble(otherwise.x()), position.path(1).asDouble(otherwise.y()));
    }
}
