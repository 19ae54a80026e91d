package org.pegbar.bench.window;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.cel.Point;
import org.pegbar.commands.edit.Installation;
import org.pegbar.commands.script.ShellWords;

/**
 * The script of a 1080p film that has something for every feature to work on. Its frames, drawings, layers, keys, strokes,
 * swatches, lines of dialogue and scenes all grow with its size.
 */
record SizedFilm(int size) {
    /** On the first drawing of the layer {@code hero}. */
    static final Point HEAD = new Point(480, 300);

    static final Point BODY = new Point(480, 650);
    /** On a stroke of the layer {@code ink}. */
    static final Point STROKE = new Point(1500, 200);

    static final String VOICE = ShellWords.join(
            List.of(Installation.folder("examples").resolve("problem.ogg").toString()));

    int frames() {
        return 48 * size;
    }

    String script() {
        Random random = new Random(size);
        return Stream.of(
                        scenes(),
                        Stream.of("new --size 1920x1080 --name shot --frames " + frames()),
                        swatches(random),
                        backgrounds(random),
                        hero(),
                        keyDrawings(),
                        strokes(random),
                        prop(random),
                        speaker())
                .flatMap(lines -> lines)
                .collect(Collectors.joining("\n"));
    }

    /** The lines for each number from 0, so many times the size. */
    private Stream<String> each(int count, IntFunction<String> lines) {
        return IntStream.range(0, count * size).mapToObj(lines);
    }

    private Stream<String> scenes() {
        return each(4, scene -> """
                new --size 1920x1080 --frames 24
                layer sketch
                ellipse sketch %d,300 1400,800 --width 8
                file sketch""".formatted(200 + 20 * scene));
    }

    private Stream<String> swatches(Random random) {
        return each(8, swatch -> "swatch s%d --color '#%06x'".formatted(swatch, random.nextInt(1 << 24)));
    }

    private Stream<String> backgrounds(Random random) {
        return each(3, layer -> """
                layer back%1$d
                ellipse back%1$d %2$s %3$s --fill s%1$d --width 6
                depth back%1$d %4$d --keep-size""".formatted(
                        layer,
                        new Point(random.nextInt(600), random.nextInt(400)),
                        new Point(random.nextInt(900, 1900), random.nextInt(600, 1080)),
                        layer % 4));
    }

    /** A figure in lines that walks across on fours. Only its first drawing is painted. */
    private Stream<String> hero() {
        Stream<String> drawings = each(12, drawing -> {
            Point by = new Point(Math.rint(300 - 300 * Math.cos(drawing / 7.0)), Math.rint(14 * Math.sin(drawing)));
            Function<Point, String> round = radii ->
                    "%s %s".formatted(HEAD.plus(by).minus(radii), HEAD.plus(by).plus(radii));
            return """
                    new-drawing hero --frame %1$d --on 4
                    ellipse hero %2$s --width 5 --frame %1$d
                    ellipse hero %3$s --width 4 --frame %1$d
                    rectangle hero %4$s %5$s --width 5 --frame %1$d""".formatted(
                            1 + 4 * drawing,
                            round.apply(new Point(140, 150)),
                            round.apply(new Point(60, 30)),
                            new Point(370, 450).plus(by),
                            new Point(590, 850).plus(by));
        });
        return Stream.of(Stream.of("layer hero"), drawings, Stream.of("fill hero " + BODY + " --color s1"))
                .flatMap(lines -> lines);
    }

    private Stream<String> keyDrawings() {
        return Stream.concat(Stream.of("layer keys"), each(2, key ->
                """
                new-drawing keys --frame %1$d --on 24
                ellipse keys %2$d,700 1200,%3$d --width 5 --frame %1$d""".formatted(1 + 24 * key, 900 + 80 * (key % 2), 900 + 3 * key)));
    }

    private Stream<String> strokes(Random random) {
        return Stream.concat(Stream.of("vector ink"), each(100, stroke -> {
            Point from = stroke == 50 ? STROKE : new Point(random.nextInt(1300, 1800), random.nextInt(300, 950));
            return "curve ink %s %s %s --width 2"
                    .formatted(from, from.plus(new Point(30, -20)), from.plus(new Point(70, random.nextInt(60))));
        }));
    }

    private Stream<String> prop(Random random) {
        return Stream.concat(
                Stream.of("layer prop", "ellipse prop 900,100 1000,200 --fill s2"),
                each(
                        8,
                        key -> "key prop --frame %d --at %d,%d"
                                .formatted(1 + 6 * key, 4 * key, key == 0 ? 0 : random.nextInt(300))));
    }

    /** The voice lasts four seconds, so each line is cut short by the next. */
    private Stream<String> speaker() {
        return Stream.concat(
                Stream.of("puppet knight --at 200,1040 --height 500"),
                each(1, line -> "lip-sync knight %s --at %d".formatted(VOICE, 1 + 48 * line)));
    }
}
