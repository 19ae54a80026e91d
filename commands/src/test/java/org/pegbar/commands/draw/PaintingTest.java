package org.pegbar.commands.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.brush.Touch;
import org.pegbar.cel.guide.Tidying;
import org.pegbar.commands.Scripted;
import org.pegbar.film.Project;
import org.pegbar.film.paint.Gradients;
import org.pegbar.film.vector.Strokes;
import org.pegbar.io.project.ProjectFile;

class PaintingTest {
    private static final String CEL = """
            new --size 100x60 --paper none
            swatch skin --color '#e0b080'
            swatch shade --color '#804020'
            layer a
            rectangle a 20,10 80,50 --width 4
            fill a 50,30 --color skin
            """;
    private static final String ACROSS = "stroke a 0,30 100,30 --brush marker --width 10 ";

    /** What shows off the shape, on its line and on its paint. */
    private static String seen(Project project) {
        return seen(project, 1, "5,30", "20,30", "50,30");
    }

    static String seen(Project project, int frame, String... places) {
        Raster picture = Scripted.frame(project, frame);
        return Stream.of(places)
                .map(Point::parse)
                .map(at ->
                        Colour.ofPixel(picture.get((int) at.x(), (int) at.y())).toString())
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            --color '#ff0000'                   | #ff0000 #ff0000 #ff0000
            --color '#ff0000' --on paint        | #ff0000 #000000 #ff0000
            --color '#ff0000' --on both         | #ff0000 #ff0000 #ff0000
            --color '#ff0000' --behind          | #ff0000 #000000 #e0b080
            --color '#ff0000' --behind --on ink | #ff0000 #000000 #ff0000
            --color '#ff0000' --atop            | none #ff0000 #ff0000
            --color '#ff0000' --atop --on ink   | none #ff0000 #e0b080
            --color '#ff0000' --atop --on paint | none #000000 #ff0000
            --erase                             | none none none
            --erase --on ink                    | none #e0b080 #e0b080
            --erase --on paint                  | none #000000 none
            """)
    void aStrokeMarksJustThePlanesAndPlacesThatItIsTold(String options, String expected) {
        for (String layer : List.of("layer a", "vector a")) {
            Project drawn = Scripted.run(CEL.replace("layer a", layer) + ACROSS + options);
            assertThat(seen(drawn, 1, "5,30", "21,30", "50,30")).as(layer).isEqualTo(expected);
        }
    }

    @Test
    void aStrokeKeepsWithinTheAreaWhereItBegan() {
        assertThat(seen(Scripted.run(CEL + "stroke a 50,30 0,30 --width 10 --color shade --on paint --within")))
                .isEqualTo("none #000000 #804020");
    }

    @ParameterizedTest
    @ValueSource(strings = {"layer a", "vector a"})
    void linesFollowTheirSwatchAndKeepItsColourWhenItIsRemoved(String layer) {
        Project changed =
                Scripted.run(CEL.replace("layer a", layer) + ACROSS + "--color shade\nswatch shade --color '#0000ff'");
        assertThat(seen(changed)).isEqualTo("#0000ff #0000ff #0000ff");

        Project removed = Scripted.run(changed, "swatch shade --remove\nswatch other --color white");
        assertThat(Scripted.frame(removed, 1).pixels())
                .isEqualTo(Scripted.frame(changed, 1).pixels());
        assertThat(new Strokes(removed, "a", 1).drawn().lines())
                .hasSameSizeAs(new Strokes(changed, "a", 1).drawn().lines());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 300})
    void aSoftStrokeOfOneSwatchOnAnotherFollowsBoth(int swatchesBefore) {
        String others = IntStream.range(0, swatchesBefore)
                .mapToObj(number -> "swatch other" + number + " --color black\n")
                .collect(Collectors.joining());
        String cel = CEL.replaceFirst("\n", "\n" + others);
        String soft = "stroke a 30,30 70,30 --brush soft --width 30 --on paint --within --color ";
        Project recoloured =
                Scripted.run(cel + soft + "shade\nswatch skin --color '#00ff00'\nswatch shade --color '#0000ff'");
        Project plain = Scripted.run(CEL.replace("--color skin", "--color '#00ff00'") + soft + "'#0000ff'");

        assertThat(greatestDifference(recoloured, plain)).isLessThanOrEqualTo(2);
        assertThat(Arrays.stream(Scripted.frame(recoloured, 1).pixels())
                        .distinct()
                        .count())
                .isGreaterThan(50);
    }

    @Test
    void aSoftMixtureStillFollowsBothSwatchesOnceItIsMergedAndDrawnOn() {
        String painted = CEL
                + "stroke a 30,30 70,30 --brush soft --width 30 --on paint --within --color shade\nlayer b\nstroke b 2,2 4,2\n";
        String recolouring = "stroke a 2,58 4,58\nswatch skin --color '#00ff00'\nswatch shade --color '#0000ff'";

        assertThat(greatestDifference(
                        Scripted.run(painted + "merge-down b\n" + recolouring), Scripted.run(painted + recolouring)))
                .isLessThanOrEqualTo(4);
    }

    @Test
    void aColoursNameStillMeansThatColourWhenASwatchHasItToo() {
        String named = CEL + "swatch black --color '#112233'\n" + ACROSS;
        assertThat(seen(Scripted.run(named + "--color black"))).startsWith("#000000");
        assertThat(seen(Scripted.run(named + "--color swatch:black"))).startsWith("#112233");
    }

    @Test
    void aGradientThatIsEditedLooksAsIfItHadBeenLaidSo() {
        String over = "\n" + ACROSS + "--on paint --color '#ff000080'\nstroke a 50,0 50,60\nerase-area a 60,0 70,60\n";
        Project edited = Scripted.run(CEL + "gradient a 0,0 100,0 --colors black white --area 50,30" + over
                + "edit-gradient a --to 0,60 --colors shade skin@0.8 --shape radial\nswatch shade --color '#0000ff'");
        Project direct = Scripted.run(CEL
                + "swatch shade --color '#0000ff'\ngradient a 0,0 0,60 --colors shade skin@0.8 --shape radial --area 50,30"
                + over);

        assertThat(greatestDifference(edited, direct)).isZero();
        assertThat(seen(edited, 1, "5,5", "20,20", "65,20", "77,46")).isEqualTo("none #000000 none #e0b080");
    }

    @Test
    void takingAGradientOffBringsBackThePaintAndKeepsVectorStrokes() {
        String vector = CEL.replace("layer a", "vector a");
        Project removed = Scripted.run(
                vector + "gradient a 0,0 100,0 --colors black white\n" + ACROSS + "\nedit-gradient a --remove");

        assertThat(greatestDifference(removed, Scripted.run(vector + ACROSS))).isZero();
        assertThat(new Strokes(removed, "a", 1).drawn().lines()).hasSize(2);
    }

    @Test
    void aGentleGradientHasNoBands() {
        Raster picture = Scripted.frame(
                Scripted.run("new --size 400x200\nlayer a\ngradient a 0,0 400,0 --colors '#404040' '#444444'"), 1);
        for (int x = 0; x < 400; x++) {
            int column = x;
            assertThat(IntStream.range(0, 200)
                            .map(y -> picture.get(column, y) & 255)
                            .average()
                            .orElseThrow())
                    .isCloseTo(0x40 + 4 * (x + 0.5) / 400, within(0.05));
        }
    }

    @Test
    void aMaskIsPaintedWithAnyToolAndLeavesTheDrawingAlone() {
        assertThat(seen(Scripted.run(CEL + "stroke a 40,30 60,30 --width 10 --erase --mask")))
                .isEqualTo("none #000000 none");
        assertThat(seen(Scripted.run(CEL + "fill a 50,30 --color none --mask"), 1, "50,30", "18,30"))
                .isEqualTo("none #000000");
        assertThat(seen(Scripted.run(CEL + "mask a --show nothing\nellipse a 40,20 60,40 --fill white --mask")))
                .isEqualTo("none none #e0b080");
        assertThat(Scripted.frame(Scripted.run(CEL + "gradient a 0,0 101,0 --colors black none --mask"), 1)
                                .get(50, 30)
                        >>> 24)
                .isBetween(127, 128);
        assertThat(seen(Scripted.run(CEL + ACROSS + "--erase --mask\nmask a --remove")))
                .isEqualTo("none #000000 #e0b080");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            translate a --by 1,0                     | ++--++
            insert-time --frames 2-3                 | ++++--++
            remove-time --frames 2-3                 | +-++
            reverse-frames a --frames 1-4            | --++++
            copy-frames a --frames 3-3 --to 6        | ++--+-
            layer b; order b --below a; merge-down a | ++--++
            group a --name g; layer b; mesh g b; hide g | ++--++
            duplicate-layer a; hide a                | ++--++
            """)
    void aMaskThatChangesFollowsEditsOfTimeAndReworking(String edit, String shown) {
        Project project = Scripted.run(CEL.replace("--paper", "--frames 6 --paper") + """
                hold a --frame 1 --for 6
                mask a --key --frame 3
                mask a --key --frame 5
                stroke a 40,30 60,30 --width 10 --erase --mask --frame 4
                """ + edit.replace("; ", "\n"));

        assertThat(IntStream.rangeClosed(1, project.sceneLength())
                        .mapToObj(frame -> seen(project, frame, "50,30").equals("none") ? "-" : "+")
                        .collect(Collectors.joining()))
                .isEqualTo(shown);
    }

    @Test
    void aMirroredStrokeIsSymmetricalAndNoDarkerWhereItCrosses() {
        Raster picture = Scripted.frame(
                Scripted.run(
                        "new --size 100x60 --paper none\nlayer a\nguide mirror 50,0 50,60\nstroke a 10,10 70,50 --width 8 --opacity 0.5 --symmetric"),
                1);

        assertThat(Arrays.stream(picture.pixels()).map(Pixels::alpha).max().orElseThrow())
                .isBetween(127, 128);
        assertThat(IntStream.range(0, 6000)
                        .map(i -> Pixels.difference(picture.get(i % 100, i / 100), picture.get(99 - i % 100, i / 100)))
                        .max()
                        .orElseThrow())
                .isLessThanOrEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            straight 0,20 100,20          | 10,24 40,15 90,28 | 10,20 90,20
            straight 0,20 100,20          | 10,50 40,45 90,58 | 10,50 90,50
            perspective 90,10             | 10,50 32,42 50,30 | 10,50 50,30
            perspective 90,10             | 10,50 13,30 11,10 | 10,50 10,10
            perspective -70,10 90,10      | 50,40 33,33 10,30 | 50,40 10,30
            perspective 0,0 100,0 50,200  | 20,20 26,33 25,50 | 20,20 25,50
            """)
    void aStrokeSnapsToTheGuideThatItFollowsBest(String guide, String rough, String ruled) {
        String start = "new --size 100x60\nlayer a\nguide " + guide + "\n";
        assertThat(greatestDifference(
                        Scripted.run(start + "stroke a " + rough + " --snap"), Scripted.run(start + "line a " + ruled)))
                .isLessThanOrEqualTo(2);
    }

    @Test
    void aRoughLineOrLoopIsTidiedAndAnythingElseIsLeft() {
        String start = "new --size 100x60\nlayer a\n";
        assertThat(greatestDifference(
                        Scripted.run(start + "stroke a 10,30 35,33 60,27 90,30 --tidy"),
                        Scripted.run(start + "line a 10,30 90,30")))
                .isLessThanOrEqualTo(2);
        assertThat(greatestDifference(
                        Scripted.run(start + "stroke a 10,50 50,10 90,50 --tidy"),
                        Scripted.run(start + "stroke a 10,50 50,10 90,50")))
                .isZero();

        Random hand = new Random(1);
        Affine oval = Affine.scale(200, 90).then(Affine.turn(30));
        List<Touch> loop = IntStream.range(0, 39)
                .mapToObj(step -> Touch.of(oval.apply(Point.heading(10 * step))
                        .plus(Point.heading(hand.nextInt(360)).times(6))))
                .toList();
        assertThat(Tidying.of(loop).orElseThrow())
                .allSatisfy(touch ->
                        assertThat(oval.inverse().apply(touch.at()).length()).isCloseTo(1, within(0.04)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gradient a 0,0 0,0 --colors black white     | must be apart
            gradient a 0,0 9,0 --colors black           | 2 to 64 colours
            gradient a 0,0 9,0 --colors black white@2   | from 0 to 1
            edit-gradient a --remove                    | has no gradient
            guide ellipse 0,0 9,0 18,0                  | one line
            guide perspective                           | vanishing points
            stroke a 0,0 9,9 --snap                     | to snap to
            stroke a 0,0 9,9 --symmetric                | no mirror
            stroke a 0,0 9,9 --color skni               | skni
            lock a; stroke a 0,0 9,9 --erase --mask     | locked
            lock a; erase-area a 0,0 9,9 --mask         | locked
            lock a; lettering Hi --layer a --mask       | locked
            lettering Hi --mask                         | name the layer
            erase-area a 0,0 9,9 --mask --follow        | cannot be followed
            recolor-area a 0,0 9,9 --mask --color skin    | no colours
            lock a; gradient a 0,0 9,9 --colors skin none | locked
            """)
    void whatCannotBeDoneIsRefusedWithItsCause(String lines, String cause) {
        assertThatThrownBy(() -> Scripted.run(CEL + lines.replace("; ", "\n"))).hasMessageContaining(cause);
    }

    @Test
    void whatIsFiledKeepsItsLooksWhereItsSwatchesHaveOtherNumbersAndAfterReopening(@TempDir Path folder)
            throws IOException {
        Project painted =
                Scripted.run(CEL.replace("layer a", "vector a").replace("--paper", "--frames 2 --paper") + """
                gradient a 0,0 100,0 --colors shade skin --inside 0,0 100,20
                stroke a 30,35 70,35 --brush soft --width 20 --on paint --within --color shade
                stroke a 0,55 100,55 --color shade
                mask a --key --frame 2
                stroke a 50,0 50,60 --erase --mask --frame 2
                guide mirror 50,0 50,60
                """);
        Path file = folder.resolve("painted.pegbar");
        ProjectFile.writeCopy(Scripted.run(painted, "file a"), file);

        Project other = Scripted.run(
                "new --size 100x60 --frames 2 --paper none\nswatch first --color white\nswatch shade --color black\nbring-in '"
                        + file + "'\nretrieve a");
        for (int frame = 1; frame <= 2; frame++) {
            assertThat(Scripted.frame(other, frame).pixels())
                    .isEqualTo(Scripted.frame(painted, frame).pixels());
        }
        assertThat(new Gradients(other, "a", 1).all()).hasSize(1);
        assertThat(new Strokes(other, "a", 1).drawn().lines()).hasSize(2);
    }

    private static int greatestDifference(Project one, Project other) {
        int[] first = Scripted.frame(one, 1).pixels();
        int[] second = Scripted.frame(other, 1).pixels();
        return IntStream.range(0, first.length)
                .map(i -> Pixels.difference(first[i], second[i]))
                .max()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            erase-area a 25,20 45,40 --mask | none #e0b080
            erase-area a 25,20 45,40 invert --mask | #e0b080 none
            erase-area a color=skin --mask | none none
            erase-area a 25,20 45,40 --mask; transform-area a 22,15 48,45 --by 30,0 --mask | #e0b080 none
            erase-area a 25,20 45,40 --mask; transform-area a 0,0 100,60 --scale -1,1 --mask | #e0b080 none
            mask a --show nothing; rectangle a 25,20 45,40 --fill white --mask; transform-area a 15,10 55,50 --by 30,0 --mask | none #e0b080
            mask a --show nothing; paste a eNpjYGBgYgBi-w8MeAEh-f9oGAC_HAZf --matrix 8,0,0,8,28,22 --mask | #e0b080 none
            mask a --show nothing; lettering █ --layer a --size 40 --at 24,8 --mask | #e0b080 none
            group a --name g; erase-area g 25,20 45,40 --mask; transform-area g 22,15 48,45 --by 30,0 --mask | #e0b080 none
            mask a --key --frame 3; erase-area a 25,20 45,40 --mask --frame 4 | #e0b080 #e0b080
            mask a --key --frame 3; erase-area a 25,20 45,40 --mask --frame 4 --frames 2-4 | none #e0b080
            """)
    void selectionsPastesAndWordsChangeTheMaskAndNoDrawing(String lines, String shown) {
        Project before = Scripted.run(CEL);
        Project after = Scripted.run(before, lines.replace("; ", "\n"));

        assertThat(seen(after, 1, "35,30", "65,30")).isEqualTo(shown);
        assertThat(after.library().drawings()).isEqualTo(before.library().drawings());
    }
}
