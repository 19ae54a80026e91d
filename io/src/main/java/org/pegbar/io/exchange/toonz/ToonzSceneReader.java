package org.pegbar.io.exchange.toonz;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Numbers;
import org.pegbar.cel.Pixels;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Peg;
import org.pegbar.io.exchange.ColumnBuilder;
import org.pegbar.io.exchange.Intake;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Frames;

/** Reads an OpenToonz scene, {@code .tnz}: its columns with the levels that can be read, its pegs and its camera. */
public final class ToonzSceneReader {
    private static final int LEFT_OUT_OF_RENDERS = 2;
    private static final int LOCKED = 8;

    /** Tahoma2D holds a drawing until the next, or until a cell of this number. */
    private static final String STOP = "-3";

    /** The most that frames times columns and pegs may come to. */
    private static final long MOST_CELLS = 20_000_000;

    private final Intake intake;
    private final ToonzFolders folders;
    private final ToonzPegs pegs;
    private final ToonzSchematic schematic;
    private final boolean holds;
    private final int frames;
    private final Map<String, SceneLevel> levels = new HashMap<>();
    private long cells;

    private ToonzSceneReader(ToonzTag scene, Intake intake) throws IOException {
        this.intake = intake;
        folders = ToonzFolders.of(intake.file());
        holds = scene.at("generator").word(0).startsWith("Tahoma");
        double lastCell = scene.under("xsheet", "columns", "levelColumn", "cells", "cell")
                .mapToDouble(cell -> cell.number(0, 0) + cell.number(1, 1))
                .max()
                .orElse(1);
        frames = new Frames(1, (int) Math.max(1, Math.max(lastCell, scene.attribute("framecount", 1)))).count();
        count(frames
                * (scene.at("xsheet", "columns").children().size()
                        + scene.under("xsheet", "pegbars", "pegbar").count()));
        schematic = new ToonzSchematic(scene.at("xsheet"));
        pegs = new ToonzPegs(scene, frames, intake);
        scene.at("levelSet", "levels").children().forEach(this::level);
    }

    private record Ranked(Layer layer, double height, double order) {}

    public static Project read(Intake intake) throws IOException {
        ToonzTag tag = ToonzTag.read(intake.file(), "tnz");
        ToonzSceneReader reader = new ToonzSceneReader(tag, intake);
        List<Layer> layers = reader.layers(tag.at("xsheet", "columns").children());
        if (!tag.at("xsheet", "fxnodes", "internal").children().isEmpty()) {
            intake.lose("its effects are left out");
        }
        Colour paper = tag.at("properties", "bgColor").colour(0);
        FrameRate rate =
                FrameRate.near(tag.at("properties", "outputs", "output", "fps").number(0, 24));
        return intake.project(List.of(
                intake.scene(reader.pegs.size(), Pixels.alpha(paper.argb()) == 0 ? Colour.CLEAR : paper, rate, layers)
                        .withRig(reader.pegs.rig())
                        .withFrames(reader.frames)));
    }

    private void count(long more) throws IOException {
        cells += more;
        if (cells > MOST_CELLS) {
            throw new IOException("over the limit of " + MOST_CELLS + " cells");
        }
    }

    /** A level is described where it is first met, and known by its id from then on. */
    private SceneLevel level(ToonzTag tag) {
        return levels.computeIfAbsent(tag.attribute("id"), _ -> new SceneLevel(tag, folders, intake));
    }

    /** Columns lie in order of their height above the table, then of their stacking order, then from left to right. */
    private List<Layer> layers(List<ToonzTag> columns) throws IOException {
        List<Ranked> stack = new ArrayList<>();
        for (int index = 0; index < columns.size(); index++) {
            ToonzTag column = columns.get(index);
            String id = "Col" + (index + 1);
            if (!column.name().equals("levelColumn")) {
                intake.lose("column " + (index + 1) + ", a "
                        + column.name().replace("Column", "").replace("zeraryFx", "generated effect's")
                        + " column, is left out");
            } else if (column.at("cells", "cell").exists()) {
                IntToDoubleFunction height = pegs.total(id, "z");
                IntToDoubleFunction order = pegs.total(id, "so");
                Layer layer = layer(column, id);
                if (IntStream.rangeClosed(2, frames)
                        .anyMatch(frame -> height.applyAsDouble(frame) != height.applyAsDouble(1)
                                || order.applyAsDouble(frame) != order.applyAsDouble(1))) {
                    intake.lose("'" + layer.name() + "' keeps the place among the layers that it has on frame 1");
                }
                Optional<Peg> perspective = pegs.perspective(id);
                if (perspective.isPresent()) {
                    layer = intake.layer(
                                    layer.name() + " in depth",
                                    new Layer.Group(List.of(layer)),
                                    Look.PLAIN,
                                    pegs.size())
                            .withPeg(perspective.get());
                }
                stack.add(new Ranked(layer, height.applyAsDouble(1), order.applyAsDouble(1)));
            }
        }
        return stack.stream()
                .sorted(Comparator.comparingDouble(Ranked::height).thenComparingDouble(Ranked::order))
                .map(Ranked::layer)
                .toList();
    }

    /** A run of cells gives its first row, its length, its level, its first drawing and the step to the next. */
    private Layer layer(ToonzTag column, String id) throws IOException {
        ColumnBuilder timeline = new ColumnBuilder();
        Map<List<Object>, Integer> drawings = new HashMap<>();
        String name = pegs.object(id).at("name").word(0);
        for (ToonzTag run : column.under("cells", "cell")
                .filter(run -> !run.children().isEmpty())
                .toList()) {
            SceneLevel level = level(run.children().getFirst());
            name = name.isBlank() ? level.name() : name;
            String first = run.word(2).replaceFirst("^0+(?=\\d)", "");
            long step = (long) run.number(3, 0);
            int rows = (int) Math.max(0, run.number(1, 1));
            count(rows);
            for (int row = 0; row < rows; row++) {
                String label = first.matches("\\d{1,9}") ? Long.toString(Long.parseLong(first) + row * step) : first;
                List<Object> identity = List.of(level, label);
                int drawing = drawings.containsKey(identity) ? drawings.get(identity) : drawing(level, label, id);
                drawings.put(identity, drawing);
                long frame = (long) run.number(0, 0) + row + 1;
                if (holds) {
                    timeline.from(frame, drawing);
                } else {
                    timeline.during(frame, 1, drawing);
                }
            }
        }
        int status = (int) column.at("status").number(0, 0);
        Look look = Look.PLAIN
                .with(Look.Trait.HIDDEN, (status & LEFT_OUT_OF_RENDERS) != 0 || !schematic.shows(column))
                .with(Look.Trait.LOCKED, (status & LOCKED) != 0)
                .with(Look.Trait.PINNED, pegs.onCamera(id));
        return timeline.layer(name, look, intake, pegs.size()).withPeg(pegs.column(id));
    }

    /** A drawing lies about the middle of the field, at its size in inches. */
    private int drawing(SceneLevel level, String label, String column) throws IOException {
        Optional<LevelPicture> found = label.equals(STOP) ? Optional.empty() : level.picture(label);
        if (found.isEmpty()) {
            return Column.BLANK;
        }
        LevelPicture picture = found.get();
        double scale = Numbers.rounded(
                (picture.dpi() > 0 ? pegs.pixelsAnInch() / picture.dpi() : 1) * pegs.sizeKept(column), 6);
        Affine placement = Affine.shift(picture.size().box().centre().times(-1))
                .then(Affine.scale(scale, scale))
                .then(Affine.shift(pegs.size().box().centre()));
        return intake.drawing(
                label.isEmpty() || label.startsWith("-") ? "1" : label,
                picture.cel().moved(placement));
    }
}
