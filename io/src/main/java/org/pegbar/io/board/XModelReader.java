package org.pegbar.io.board;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.cel.Numbers;
import org.pegbar.cel.Point;
import org.pegbar.cel.Size;
import org.pegbar.film.board.Board;
import org.pegbar.film.board.Light;
import org.pegbar.film.board.Wiring;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.Sources;
import org.pegbar.io.exchange.Tag;
import org.pegbar.timing.Refusal;

/** Reads a custom model from xLights: a grid in which some cells hold the number of a lamp along the chain. */
public final class XModelReader {
    /** That of a model exported by itself. */
    public static final String EXTENSION = "xmodel";

    private static final Pattern STRING_TYPE = Pattern.compile("([RGBW]{3,4}) Nodes");

    private final Map<Integer, Point> lamps = new HashMap<>();
    private final Consumer<String> losses;
    private int width;
    private int height;
    private boolean shared;
    private boolean deep;

    private XModelReader(Consumer<String> losses) {
        this.losses = losses;
    }

    /** A board with the model's size, lamps and order of colours. {@code losses} hears what is not kept. */
    public static Board over(Board board, Path file, Consumer<String> losses) throws FileFault {
        try {

            Tag root = Tag.parse(Sources.readAll(file, Tag.LIMIT_MB, "a model"));
            List<Tag> models = Stream.concat(Stream.of(root), root.children().stream())
                    .filter(tag -> tag.has("CustomModel") || tag.has("CustomModelCompressed"))
                    .toList();
            if (models.isEmpty()) {
                throw new IOException("not a custom model; in xLights, choose Export as Custom xLights Model");
            }
            Consumer<String> named = loss -> losses.accept(FileNames.name(file) + ": " + loss);
            if (models.size() > 1) {
                named.accept("only its first model is read");
            }
            return new XModelReader(named).board(models.getFirst(), board);
        } catch (IOException | Refusal failure) {
            throw FileFault.of(file, failure);
        }
    }

    private Board board(Tag model, Board old) throws IOException {
        String type = model.text("StringType").isEmpty() ? "RGB Nodes" : model.text("StringType");
        Matcher order = STRING_TYPE.matcher(type);
        if (!order.matches()) {
            throw new IOException("its strings are '" + type + "', and a board needs nodes of three or four colours");
        }
        width = model.whole("CustomWidth", model.whole("parm1", 0));
        height = model.whole("CustomHeight", model.whole("parm2", 0));
        if (model.text("CustomModelCompressed").isBlank()) {
            readGrid(model.text("CustomModel"));
        } else {
            readList(model.text("CustomModelCompressed"));
        }
        int last = lamps.keySet().stream().max(Integer::compare).orElseThrow(() -> new IOException("it has no lamps"));
        if (shared) {
            losses.accept("a lamp that is in several cells shows the first of them");
        }
        if (deep) {
            losses.accept("its depth is left out, so it is seen from the front");
        }
        Size size = new Size(width, height);
        Board board = old.withFitting(Optional.of(size), old.fit() == Board.Fit.EXACT ? Board.Fit.INSIDE : old.fit())
                .withWiring(Wiring.ofProp(IntStream.rangeClosed(1, last)
                        .mapToObj(lamp -> lamps.getOrDefault(lamp, Wiring.UNLIT))
                        .toList()));
        board.sizeFor(size);
        // xLights says RGB wherever the controller puts the colours in order.
        return order.group(1).equals("RGB")
                ? board
                : board.withLight(new Light(
                        order.group(1), old.light().gamma(), old.light().brightness()));
    }

    /** Bars part the layers, semicolons the rows from the top, and commas the cells. */
    private void readGrid(String grid) throws IOException {
        String[] layers = grid.split("\\|", -1);
        for (int layer = 0; layer < layers.length; layer++) {
            String[] rows = layers[layer].split(";", -1);
            for (int row = 0; row < rows.length; row++) {
                String[] cells = rows[row].split(",", -1);
                for (int column = 0; column < cells.length; column++) {
                    add(cells[column].isBlank() ? 0 : Numbers.parse(cells[column].strip()), column, row, layer);
                }
            }
        }
    }

    /** Each entry is a lamp's number, row and column, and perhaps its layer. */
    private void readList(String list) throws IOException {
        for (String entry : list.split(";", -1)) {
            if (!entry.isBlank()) {
                double[] numbers = Numbers.parseList(entry.strip(), 3, 4, "a lamp, its row and its column");
                add(numbers[0], (int) numbers[2], (int) numbers[1], numbers.length > 3 ? (int) numbers[3] : 0);
            }
        }
    }

    private void add(double lamp, int column, int row, int layer) throws IOException {
        if (lamp < 1) {
            return;
        }
        if (lamp > Board.MOST_LAMPS || Math.min(column, row) < 0 || Math.max(column, row) >= Size.LONGEST_SIDE) {
            throw new IOException("a lamp lies off the grid, or is over the limit of " + Board.MOST_LAMPS + " lamps");
        }
        width = Math.max(width, column + 1);
        height = Math.max(height, row + 1);
        shared |= lamps.putIfAbsent((int) lamp, new Point(column, row)) != null;
        deep |= layer > 0;
    }
}
