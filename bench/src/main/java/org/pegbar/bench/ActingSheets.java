package org.pegbar.bench;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.pegbar.bench.measure.Setups;
import org.pegbar.body.acting.Style;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Footage;
import org.pegbar.film.Project;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.film.render.Film;
import org.pegbar.puppet.Armature;

/**
 * Makes contact sheets of takes in every style, for someone who has not seen them to name the style and the action:
 * {@code ActingSheets FOLDER KEY SEED PUPPET,STEP,TAKE...}, where STEP is the frames from one picture to the next. A row is put around the
 * busiest moment, unless STEP is followed by {@code @FRAME} for its first picture. The rows are shuffled, and the file KEY says which is which.
 * {@code ActingSheets KEY ANSWERS} marks the answers.
 */
public final class ActingSheets {
    private static final Size CELL = new Size(180, 240);

    /** What is drawn of a frame. It is larger than a cell, so that a leap or a sword is not cut off. */
    private static final Size FIELD = new Size(375, 325);

    private static final int ROWS = 6;
    private static final int COLUMNS = 10;
    private static final int GROUND = 8;
    private static final int MARGIN = 40;

    /** The busiest moment falls in this column, so that the wind-up shows before it and the settling after. */
    private static final int BUSIEST_COLUMN = 5;

    private static final String INSTRUCTIONS = """
            Each numbered row shows one character doing one action in one style, on the spot, from left to right.
            Its pictures are an eighth to a quarter of a second apart. The rows are shuffled.

            The styles:
              subtle   Close to life. Stands and walks almost as the player does.
              heroic   Wide, clear poses and crisp strikes. Chest and chin up, elbows out and feet apart.
              cartoon  Larger, looser and springier. Tall, with the hands flung out; squashes and stretches.
              heavy    A massive body, whose hands trail. Squat and stooped, on bent knees.

            Write answers.tsv with a line for each row: its number, its style, and its action in a word or two, with tabs between.
            In remarks.md, say which rows look ugly, broken or unclear, and in which pictures.
            """;

    private record Row(String puppet, Path take, Style style, int firstFrame, int step) {}

    private ActingSheets() {}

    public static void main(String[] words) throws IOException {
        if (words.length == 2) {
            mark(Path.of(words[0]), Path.of(words[1]));
            return;
        }
        List<Row> rows = new ArrayList<>();
        for (String casting : List.of(words).subList(3, words.length)) {
            String[] parts = casting.split(",", 3);
            Path take = Path.of(parts[2]).toAbsolutePath();
            String[] timing = parts[1].split("@", 2);
            int step = Integer.parseInt(timing[0]);
            int first = timing.length > 1
                    ? Integer.parseInt(timing[1])
                    : firstFrame(performed(parts[0], take, "--strength 0"), step);
            for (Style style : Style.values()) {
                rows.add(new Row(parts[0], take, style, first, step));
            }
        }
        long seed = Long.parseLong(words[2]);
        // With the seed 0 a take's styles stay together, for comparing them.
        if (seed != 0) {
            Collections.shuffle(rows, new Random(seed));
        }
        write(rows, Files.createDirectories(Path.of(words[0])), Path.of(words[1]));
    }

    private static Project performed(String puppet, Path take, String options) throws IOException {
        String script =
                """
                new --size %s --paper none
                puppet '%s' --layer actor --height 160 --at %s
                perform actor --take '%s' --roam 0 %s
                """.formatted(FIELD, puppet, new Point(FIELD.width() / 2.0, FIELD.height() - GROUND), take, options);
        return Setups.run(script);
    }

    /** Where a row starts, found on the plain copy so that every style shows the same stretch of the take. */
    private static int firstFrame(Project copied, int step) {
        PuppetLayer actor = PuppetLayer.named(copied, "actor");
        Armature armature = new Armature(actor.role().puppet());
        int frames = actor.tracks().lastFrame();
        List<Map<String, Point>> joints = IntStream.rangeClosed(1, frames)
                .mapToObj(frame -> armature.joints(actor.stanceOn(frame).orElseThrow()))
                .toList();
        int reach = 2 * step;
        int busiest = IntStream.range(reach, frames)
                .boxed()
                .max(Comparator.comparingDouble(index -> travel(joints.get(index - reach), joints.get(index))))
                .orElse(0);
        int latest = Math.max(1, frames - (COLUMNS - 1) * step);
        return Math.clamp(busiest - BUSIEST_COLUMN * step, 1, latest);
    }

    private static double travel(Map<String, Point> from, Map<String, Point> to) {
        return from.entrySet().stream()
                .mapToDouble(joint -> joint.getValue().distanceTo(to.getOrDefault(joint.getKey(), joint.getValue())))
                .sum();
    }

    private static void write(List<Row> rows, Path folder, Path key) throws IOException {
        List<String> lines = new ArrayList<>();
        for (int first = 0; first < rows.size(); first += ROWS) {
            int count = Math.min(ROWS, rows.size() - first);
            Raster sheet = new Raster(COLUMNS * CELL.width() + 2 * MARGIN, count * CELL.height());
            Graphics2D pen = sheet.pen();
            pen.setColor(Color.WHITE);
            pen.fillRect(0, 0, sheet.width(), sheet.height());
            pen.translate(MARGIN, 0);
            for (int number = first + 1; number <= first + count; number++) {
                Row row = rows.get(number - 1);
                draw(row, number, pen);
                pen.translate(0, CELL.height());
                lines.add(number + "\t" + row.style() + "\t" + row.take().getFileName());
            }
            pen.dispose();
            ImageIO.write(
                    sheet.image(),
                    "png",
                    folder.resolve("sheet-%02d.png".formatted(first / ROWS + 1)).toFile());
        }
        Files.writeString(folder.resolve("README.txt"), INSTRUCTIONS);
        Files.write(key, lines);
    }

    private static void draw(Row row, int number, Graphics2D pen) throws IOException {
        Project project = performed(row.puppet(), row.take(), "--style " + row.style());
        int last = PuppetLayer.named(project, "actor").tracks().lastFrame();
        Footage footage = new Film(project).footage();
        for (int column = 0; column < COLUMNS; column++) {
            int frame = Math.min(last, row.firstFrame() + column * row.step());
            pen.drawImage(
                    footage.picture(frame - 1).draw().image(),
                    column * CELL.width() - (FIELD.width() - CELL.width()) / 2,
                    CELL.height() - FIELD.height(),
                    null);
        }
        pen.setColor(Color.GRAY);
        pen.drawLine(0, CELL.height() - GROUND, COLUMNS * CELL.width(), CELL.height() - GROUND);
        pen.setColor(Color.BLACK);
        pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        pen.setFont(new Font(Font.SANS_SERIF, Font.BOLD, 26));
        pen.drawString(String.valueOf(number), 4 - MARGIN, 28);
    }

    /** Counts the styles that were named rightly. Actions are named freely, so they are listed for a reader to judge. */
    private static void mark(Path key, Path answers) throws IOException {
        Map<String, String[]> given = new HashMap<>();
        for (String line : Files.readAllLines(answers)) {
            String[] cells = line.strip().split("\t");
            given.put(cells[0], cells);
        }
        List<String[]> truths = Files.readAllLines(key).stream()
                .map(line -> line.split("\t"))
                .sorted(Comparator.<String[], String>comparing(truth -> truth[2])
                        .thenComparing(truth -> truth[1]))
                .toList();
        int right = 0;
        for (String[] truth : truths) {
            String[] answer = Arrays.copyOf(given.getOrDefault(truth[0], new String[0]), 3);
            boolean named = truth[1].equalsIgnoreCase(answer[1]);
            right += named ? 1 : 0;
            System.out.printf(
                    "%3s %-28s %-8s %-18s %s%n",
                    truth[0], truth[2], truth[1], named ? "" : "taken for " + answer[1], answer[2]);
        }
        System.out.println(right + " of " + truths.size() + " styles were named rightly");
    }
}
