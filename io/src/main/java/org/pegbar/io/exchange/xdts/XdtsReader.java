package org.pegbar.io.exchange.xdts;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.cleanup.ClearPaper;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Names;
import org.pegbar.film.scene.Scene;
import org.pegbar.io.TextFile;
import org.pegbar.io.exchange.Intake;
import org.pegbar.io.json.BadJson;
import org.pegbar.io.read.Pictures;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Frames;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads an XDTS exposure sheet, with the drawings that lie beside it. Each of its tables becomes a scene. */
public final class XdtsReader {
    static final String FIRST_LINE = "exchangeDigitalTimeSheet Save Data";
    static final String NO_CEL = "SYMBOL_NULL_CELL";
    static final String CONTINUES = "SYMBOL_HYPHEN";
    static final int CELS = 0;
    static final int DIALOGUE = 3;

    private static final int LIMIT_MB = 64;
    private static final Size WITHOUT_DRAWINGS = new Size(1920, 1080);
    private static final Map<String, String> TICKS = Map.of("SYMBOL_TICK_1", "○", "SYMBOL_TICK_2", "●");

    private final Intake intake;
    private final NavigableMap<Integer, String> notes = new TreeMap<>();
    private final boolean clearPaper;
    private final int duration;
    private Box extent = Box.EMPTY;

    private XdtsReader(Intake intake, boolean clearPaper, int duration) {
        this.clearPaper = clearPaper;
        this.intake = intake;
        this.duration = duration;
    }

    /** {@code clearPaper} clears the paper around the artwork in every column but the lowest. */
    public static Project read(Intake intake, boolean clearPaper) throws IOException {
        String text = TextFile.read(intake.file(), LIMIT_MB).stripLeading();
        if (!text.regionMatches(true, 0, FIRST_LINE, 0, FIRST_LINE.length())) {
            throw new IOException("not an XDTS sheet: it does not begin with '" + FIRST_LINE + "'");
        }
        List<Scene> scenes = new ArrayList<>();
        try {
            for (JsonNode table : JsonMapper.shared()
                    .readTree(text.substring(FIRST_LINE.length()))
                    .path("timeTables")) {
                int duration = table.path("duration").asInt(0);
                if (duration < 1) {
                    throw new IOException("one of its time tables has no duration");
                }
                Scene scene =
                        new XdtsReader(intake, clearPaper, Frames.of(duration).last()).scene(table);
                String name = table.path("name").asString("").strip();
                scenes.add(scene.withName(Names.unused(
                        name.isEmpty() ? scene.name() : name,
                        scenes.stream().map(Scene::name).toList())));
            }
        } catch (JacksonException damage) {
            throw new IOException(BadJson.explain(damage), damage);
        }
        if (scenes.isEmpty()) {
            throw new IOException("the sheet has no time table");
        }
        return intake.project(scenes);
    }

    private Scene scene(JsonNode table) throws IOException {
        JsonNode names = ofField(table.path("timeTableHeaders"), CELS)
                .findFirst()
                .map(header -> header.path("names"))
                .orElse(table.path("names"));
        NavigableMap<Integer, Column> columns = new TreeMap<>();
        for (JsonNode track : ofField(table.path("fields"), CELS)
                .flatMap(field -> field.path("tracks").valueStream())
                .sorted(Comparator.comparingInt(each -> each.path("trackNo").asInt(0)))
                .toList()) {
            int number = track.path("trackNo").asInt(0);
            columns.put(number, column(track, names.path(number).asString(""), columns.isEmpty()));
        }
        // OpenToonz lists its empty columns too, without names.
        IntStream.range(0, names.size())
                .filter(number -> !names.path(number).asString("").isBlank())
                .forEach(number -> columns.putIfAbsent(number, Column.EMPTY));
        for (JsonNode field : table.path("fields")) {
            int id = field.path("fieldId").asInt(CELS);
            if (id != CELS && !field.findValues("values").isEmpty()) {
                field.path("tracks").forEach(this::note);
                if (id != DIALOGUE) {
                    intake.lose("camera directions are kept as notes, and do not move the camera");
                }
            }
        }
        Size size = extent.isEmpty() ? WITHOUT_DRAWINGS : new Size(extent.width(), extent.height());
        List<Layer> layers = new ArrayList<>();
        for (Map.Entry<Integer, Column> track : columns.entrySet()) {
            layers.add(intake.layer(names.path(track.getKey()).asString(""), track.getValue(), Look.PLAIN, size));
        }
        return intake.scene(size, Colour.WHITE, FrameRate.FILM, layers)
                .withFrames(duration)
                .withNotes(notes);
    }

    private static Stream<JsonNode> ofField(JsonNode list, int id) {
        return list.valueStream().filter(each -> each.path("fieldId").asInt(-1) == id);
    }

    /** A track's entries by Pegbar's frame, without those that only continue the one before. */
    private NavigableMap<Integer, List<String>> entries(JsonNode track) {
        NavigableMap<Integer, List<String>> entries = new TreeMap<>();
        for (JsonNode entry : track.path("frames")) {
            List<String> values = entry.path("data")
                    .path(0)
                    .path("values")
                    .valueStream()
                    .map(value -> value.asString(""))
                    .toList();
            if (!values.isEmpty()
                    && !values.getFirst().equals(CONTINUES)
                    && entry.path("frame").asInt(0) < duration) {
                entries.put(entry.path("frame").asInt(0) + 1, values);
            }
        }
        return entries;
    }

    private Column column(JsonNode track, String name, boolean lowest) throws IOException {
        CelFiles files = CelFiles.beside(intake.file(), name);
        Map<String, Integer> drawings = new HashMap<>(Map.of(NO_CEL, Column.BLANK));
        NavigableMap<Integer, Column.Exposure> exposures = new TreeMap<>();
        List<String> missing = new ArrayList<>();
        for (Map.Entry<Integer, List<String>> entry : entries(track).entrySet()) {
            // Clip Studio may start a cel before the first frame.
            int frame = Math.max(1, entry.getKey());
            String cel = entry.getValue().getFirst();
            if (TICKS.containsKey(cel)) {
                notes.merge(frame, name + " " + TICKS.get(cel), (first, second) -> first + "; " + second);
                continue;
            }
            if (!drawings.containsKey(cel)) {
                Optional<Path> file = files.find(cel);
                Raster raster = file.isPresent() ? Pictures.read(file.get()) : new Raster(0, 0);
                missing.addAll(file.isPresent() ? List.of() : List.of(cel));
                extent = extent.union(raster.box());
                drawings.put(cel, intake.drawing(cel, lowest || file.isEmpty() ? raster : overlay(raster, name), 0, 0));
            }
            exposures.put(frame, new Column.Exposure(frame, drawings.getOrDefault(cel, Column.BLANK)));
        }
        if (!missing.isEmpty()) {
            intake.lose("no pictures were found beside it for cels " + String.join(", ", missing) + " of '" + name
                    + "'; they are blank drawings");
        }
        return new Column(List.copyOf(exposures.values()), duration, Column.After.BLANK);
    }

    /** Painted cels are often kept on white, which a compositor is to take as clear. */
    private Raster overlay(Raster cel, String column) {
        if (!clearPaper && Arrays.stream(cel.pixels()).allMatch(pixel -> Pixels.alpha(pixel) == 255)) {
            intake.lose("the paper in the cels of '" + column
                    + "' hides the columns under it; to clear it, import the sheet with the option clear-paper");
        }
        return clearPaper ? ClearPaper.around(cel) : cel;
    }

    private void note(JsonNode track) {
        entries(track).forEach((frame, values) -> {
            String text = values.stream()
                    .filter(value -> !value.isBlank() && !value.startsWith("SYMBOL_"))
                    .collect(Collectors.joining(": "));
            if (!text.isEmpty()) {
                notes.merge(Math.max(1, frame), text, (first, second) -> first + "; " + second);
            }
        });
    }
}
