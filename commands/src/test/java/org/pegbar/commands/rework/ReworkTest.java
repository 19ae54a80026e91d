package org.pegbar.commands.rework;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.pegbar.commands.Scripted.frame;
import static org.pegbar.commands.Scripted.row;
import static org.pegbar.commands.Scripted.run;
import static org.pegbar.commands.Scripted.withPicture;
import static org.pegbar.commands.Scripted.withRow;

import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.commands.Scripted;
import org.pegbar.film.Project;
import org.pegbar.film.library.Rigged;
import org.pegbar.film.scene.Layer;

class ReworkTest {
    /** Layers a, b, c and so on, on a field one pixel high. */
    private static Project rows(String options, String... rows) {
        Project project = run("new --size " + rows[0].length() + "x1 " + options);
        for (int i = 0; i < rows.length; i++) {
            project = withRow(project, Character.toString('a' + i), rows[i]);
        }
        return project;
    }

    private static final String ARRANGED = """
        new --size 48x32 --frames 6
        layer window
        ellipse window 4,4 40,30 --fill black
        hide window
        layer body
        rectangle body 2,6 30,26 --fill '#e4572e' --width 0
        layer shade
        rectangle shade 16,0 48,20 --fill '#2040ff' --width 0
        set-layer shade --clipped --blend multiply --opacity 0.7
        layer rough
        line rough 0,0 48,32
        hide rough
        layer hat
        rectangle hat 0,0 10,12 --fill '#108040' --width 0
        pan hat --by 3,0
        group body shade rough hat --name hero
        layer plate
        rectangle plate 20,10 46,30 --fill '#804060' --width 0
        """;

    private static void assertLookAlike(Project one, Project other) {
        for (int frame = 1; frame <= 6; frame++) {
            int[] first = frame(one, frame).pixels();
            int[] second = frame(other, frame).pixels();
            assertThat(IntStream.range(0, 4 * first.length)
                            .map(i -> Math.abs(
                                    (first[i / 4] >> (i % 4 * 8) & 255) - (second[i / 4] >> (i % 4 * 8) & 255)))
                            .max()
                            .orElseThrow())
                    .as("frame %d", frame)
                    .isLessThanOrEqualTo(2);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "set-layer hero --opacity 0.5",
                "mask hero --from window\npan hero --by 0,1",
                "mask body --from window",
                "key hero --frame 1 --opacity 1\nkey hero --frame 6 --opacity 0.2",
                "set-layer plate --opacity 0.4\nmask plate --from window"
            })
    void aMeshKeepsWhatGroupsOpacityAndMasksShow(String change) {
        // Where both are solid, black's rule differs from lying on top only if the upper is the lighter.
        Project before =
                run(ARRANGED + "clear plate --to clear\nrectangle plate 20,10 46,30 --fill black --width 0\n" + change);
        assertLookAlike(run(before, "mesh hero plate\nhide hero"), before);
    }

    @Test
    void aLayerIsMeshedAsItsGroupLetsItShow() {
        Project before = run(
                ARRANGED
                        + "hide shade\nhide hat\nclear plate --to clear\nset-layer hero --opacity 0.5\nmask hero --from window");
        assertLookAlike(run(before, "mesh body plate\nhide hero"), before);
    }

    @Test
    void aGroupThatIsMeshedIntoBecomesOneLayer() {
        Project before = run(ARRANGED + "clear plate --to clear\nrectangle plate 34,22 46,30 --fill black");
        Project meshed = run(before, "mesh plate hero\nhide plate");
        assertThat(meshed.scene().layer("hero").members()).isEmpty();
        assertLookAlike(meshed, before);
    }

    @Test
    void aCopyOfAGroupHasLayersOfItsOwn() {
        Project copied = run(ARRANGED + "copy hero plate\nhide hero\nclear body --to clear");
        assertThat(copied.scene().layer("plate").members())
                .extracting(Layer::name)
                .containsExactly("body 2", "shade 2", "rough 2", "hat 2");
        assertLookAlike(copied, run(ARRANGED + "hide plate"));
        assertLookAlike(run(ARRANGED + "copy plate hero\nhide plate"), run(ARRANGED + "hide hero"));
    }

    @Test
    void sectionsAreCopiedFromAndIntoGroups() {
        Project grouped = run(rows("--sections 2", "#     ", "  #   ", "      "), "group a b --name both");
        assertThat(row(run(grouped, "copy both:1 c:2"), 1)).isEqualTo("#.##.#");
        assertThat(row(run(grouped, "copy both:1 both:2"), 1)).isEqualTo("#.##.#");
    }

    @Test
    void whatLeavesTheFieldComesBack() {
        Project away = run(rows("--paper black", ".#..#."), "translate a --by 4,0");
        assertThat(row(away, 1)).isEqualTo("####.#");
        assertThat(row(run(away, "translate a --by -4,0"), 1)).isEqualTo(".#..#.");
    }

    @Test
    void whatIsVacatedTakesTheLayersBackgroundColour() {
        assertThat(row(run(rows("", "...."), "background a --color black\ntranslate a --by 1,0"), 1))
                .isEqualTo("#...");
    }

    @Test
    void translationGoesFromTheLastPointButOneToTheLast() {
        Project pointed = run(rows("", "#     "), "point 9,9 1,0 2,0 7,7\nmove-point 3 4,0\ndelete-point 4");
        assertThat(row(run(pointed, "translate a"), 1)).isEqualTo("...#..");
    }

    @Test
    void translatingSomeFramesLeavesTheHoldAroundThem() {
        Project moved = run(rows("--frames 4", "#  "), "translate a --by 1,0 --frames 2-3");
        assertThat(IntStream.rangeClosed(1, 4).mapToObj(frame -> row(moved, frame)))
                .containsExactly("#..", ".#.", ".#.", "#..");
    }

    @Test
    void aLinkedCopyIsNotMovedWithItsOriginal() {
        assertThat(row(run(rows("", "#  "), "duplicate-layer a --linked\ntranslate a --by 2,0"), 1))
                .isEqualTo("#.#");
    }

    @Test
    void aTranslatedPuppetCanStillBeDirected() {
        Project moved = run("new --size 200x200\npuppet fox --layer fox\ntranslate fox --by 30,0");
        assertThat(moved.scene().peg("fox").offset(1)).isEqualTo(new Point(30, 0));
        assertThat(moved.library()
                        .drawings()
                        .get(moved.scene().layer("fox").column().drawingOn(1))
                        .artwork())
                .isInstanceOf(Rigged.class);
    }

    @Test
    void sectionsAreCopiedOverOthersAndRepeated() {
        Project garden = rows("--sections 4", "#  # ## ");
        assertThat(row(run(garden, "copy a:1 a:3"), 1)).isEqualTo("#..##.#.");
        assertThat(row(run(garden, "copy a:1 a:2-4"), 1)).isEqualTo("#.#.#.#.");
        assertThat(row(run(garden, "copy a:1-2 a:3"), 1)).isEqualTo("#..##..#");
        assertThat(row(run(garden, "layer b\ncopy a:2 b\nhide a"), 1)).isEqualTo("...#....");
    }

    @Test
    void aCopyReplacesTheLayerAndGoesItsOwnWay() {
        Project copied = run(rows("", "#   ", " ###"), "copy a b\ntranslate a --by 1,0\nhide a");
        assertThat(row(copied, 1)).isEqualTo("#...");
        assertThat(copied.library().drawings().numbers()).hasSize(2);
    }

    @Test
    void copiedSectionsStillFollowThePalette() {
        Project painted = run("""
                new --size 40x20 --sections 2
                layer a
                swatch petal --color '#ff0000'
                rectangle a 2,2 18,18 --width 2
                fill a 10,10 --color petal
                copy a:1 a:2
                swatch petal --color '#0000ff'
                """);
        assertThat(frame(painted, 1).get(30, 10)).isEqualTo(0xff0000ff);
    }

    @Test
    void reversingInvertsColoursAndKeepsWhatIsClear() {
        Project red = run(
                "new --size 4x4 --paper '#808080'\nlayer a\nrectangle a 0,0 2,4 --fill '#ff2000' --width 0\nreverse a");
        assertThat(frame(red, 1).get(0, 1)).isEqualTo(0xff00dfff);
        assertThat(frame(red, 1).get(3, 1)).isEqualTo(0xff808080);
        assertThat(row(run(rows("--sections 2", "#.#."), "reverse a:2"), 1)).isEqualTo("#..#");
    }

    @Test
    void onABoardEveryBulbChangesOverAndBack() {
        Project board = rows("--bulbs --paper black --sections 2", ".  .");
        assertThat(row(run(board, "reverse a"), 1)).isEqualTo("#..#");
        assertThat(row(run(board, "reverse a:1"), 1)).isEqualTo("#.#.");
        assertThat(run(board, "reverse a\nreverse a")).isEqualTo(board);
    }

    @Test
    void blackPredominantIsAndAndWhiteIsOr() {
        Project pair = rows("", "..##", ".#.#");
        assertThat(row(run(pair, "mesh a b --predominant black"), 1)).isEqualTo(".###");
        assertThat(row(run(pair, "mesh a b --predominant white"), 1)).isEqualTo("...#");
        assertThat(row(run(pair, "mesh a b\nhide b"), 1)).isEqualTo("..##");
    }

    @Test
    void theLaterLayerOfEachPairRules() {
        Project three = run(
                rows("", "....####", "..##..##", ".#.#.#.#"),
                "predominant a white\npredominant b black\npredominant c white");
        assertThat(row(run(three, "mesh a b c"), 1)).isEqualTo("...#.#.#");
        assertThat(row(run(three, "mesh a b c --live"), 1)).isEqualTo("...#.#.#");
    }

    @Test
    void aLayerStartedBlackLetsWhitePredominate() {
        assertThat(row(run(rows("", ".#  ", "    "), "clear b --to black\nmesh a b"), 1))
                .isEqualTo(".###");
    }

    @Test
    void sectionsMeshIntoTheLastOnesPlace() {
        assertThat(row(run(rows("--sections 2", "#..#", "#..#"), "mesh a:1 b:2 --predominant black"), 1))
                .isEqualTo("#.##");
    }

    @Test
    void aMeshFollowsTheTimingOfBothLayers() {
        Project timed = run(rows("--frames 7", "#   ", "   #"), "expose a 1 x x\nending a loop\nmesh a b\nhide a");
        assertThat(IntStream.rangeClosed(1, 7).mapToObj(frame -> row(timed, frame)))
                .containsExactly("#..#", "...#", "...#", "#..#", "...#", "...#", "#..#");
    }

    @Test
    void aMeshTakesEachFrameOfAWrappedPan() {
        Project panned = run(rows("--frames 6", "#   ", "   #"), "pan a --by 1,0 --wrap");
        Project baked = run(panned, "mesh a b\nhide a");
        IntStream.rangeClosed(1, 6)
                .forEach(frame -> assertThat(row(baked, frame)).isEqualTo(row(panned, frame)));
    }

    @Property(seed = "1", tries = 15)
    void meshCopyAndReverseAgreeWithPlainLoops(@ForAll long seed, @ForAll boolean white) {
        Random random = new Random(seed);
        Raster[] pictures = new Raster[2];
        Arrays.setAll(
                pictures,
                _ -> new Raster(
                        150,
                        70,
                        random.ints(150 * 70).map(colour -> colour | 0xff000000).toArray()));
        int shift = random.nextInt(-40, 40);
        Project project = run(
                withPicture(withPicture(run("new --size 150x70 --sections 3"), "a", pictures[0]), "b", pictures[1]),
                "translate a --by %d,0\nmesh a b --predominant %s\ncopy b:1 b:3\nreverse b:3"
                        .formatted(shift, white ? "white" : "black"));
        int[] expected = new int[150 * 70];
        Arrays.setAll(expected, i -> {
            int x = i % 150 % 100;
            int top = pictures[1].get(x, i / 150);
            int under = x - shift < 0 ? top : pictures[0].get(x - shift, i / 150);
            int lighter = Pixels.luma(under) - Pixels.luma(top);
            return ((white ? lighter > 0 : lighter < 0) ? under : top) ^ (i % 150 < 100 ? 0 : 0xffffff);
        });
        assertThat(frame(project, 1).pixels()).isEqualTo(expected);
    }

    @Test
    void erasingBringsTheBackgroundBack() {
        Project drawn = run(rows("--bulbs", ".#.#", "####"), "background b --from a\nhide a");
        assertThat(row(drawn, 1)).isEqualTo("####");
        assertThat(row(run(drawn, "line b 0.5,0.5 1.5,0.5 --erase --width 1"), 1))
                .isEqualTo(".###");
    }

    @Test
    void reworkingAgainAndAgainStaysRight() {
        Project project =
                run(rows("--sections 2", "#   "), "copy a:1 a:2\nmesh a a\nreverse a:1\n".repeat(30) + "reverse a:1");
        assertThat(row(project, 1)).isEqualTo("....");
        assertThat(row(run(project, "reverse a"), 1)).isEqualTo("#.#.");
    }

    @Test
    void aFieldFromTheGuideKeepsItsCentre() {
        Project wider = run(rows("", " ## "), "lock a\nfield --size 8x1");
        assertThat(row(wider, 1)).isEqualTo("...##...");
        assertThat(run("new --size 16x9\nfield 12").scene().field().size()).isEqualTo(new Size(1920, 1080));
    }

    @Test
    void lightsKeepTheirPlacesInTheArtworkWhenEveryScenesFieldChanges() {
        String scene = """
            new --size 200x100 --frames 3 --paper black
            layer ball
            ellipse ball 70,20 130,80 --fill '#808080'
            effect ball rim-light --at 60,0 --frame 1
            set-effect ball rim-light --at 140,90 --frame 3
            effect ball shading --at 130,0
            """;
        Project wide = run(scene + scene);

        Project upright = run(wide, "field --size 72x100 --all-scenes");

        assertThat(upright.scenes()).allMatch(each -> each.field().size().equals(new Size(72, 100)));
        assertThat(upright.current()).isEqualTo(1);
        assertThat(frame(upright, 2).pixels())
                .isEqualTo(frame(wide, 2).cut(Box.of(64, 0, 72, 100), 0).pixels());
    }

    @Test
    void wrongNamesSectionsAndRangesAreToldTheRightOnes() {
        Project project = rows("--sections 2 --frames 8", "#.#.", "....");
        Map.of(
                        "translate c --by 1,0", "the layers are a, b",
                        "copy a c:1", "the layers are a, b",
                        "copy a:3 b:1", "the sections are 1-2",
                        "copy a:1-2 b:2", "the sections are 1-2",
                        "reverse a:0", "the sections are 1-2",
                        "reverse a:left", "the sections are 1-2",
                        "mesh a b --frames 9-12", "frames 1-8",
                        "pan a --by 1,0 --frames 9-12", "frames 1-8",
                        "translate a", "select two points",
                        "field 13 --guide 12", "fields 1-12")
                .forEach((line, message) ->
                        assertThatThrownBy(() -> run(project, line)).as(line).hasMessageContaining(message));
    }

    @Test
    void whatAMoveVacatesOnABoardIsTheOppositeOfThePredominantColour() {
        Project board = Scripted.withRow(run("new --size 6x1 --bulbs --frames 3"), "a", ".# ..#");
        assertThat(Scripted.row(Scripted.run(board, "predominant a white"), 1)).isEqualTo(".#...#");
        assertThat(Scripted.row(Scripted.run(board, "predominant a white\ntranslate a --by 2,0"), 1))
                .isEqualTo("##.#..");
        assertThat(Scripted.row(Scripted.run(board, "predominant a white\ntranslate a --by 2,0 --frames 2"), 2))
                .isEqualTo("##.#..");
        assertThat(Scripted.row(Scripted.run(board, "predominant a white\npan a --by 1,0"), 3))
                .isEqualTo("##.#..");
        assertThat(Scripted.row(
                        Scripted.run(board, "background a --color black\npredominant a black\ntranslate a --by 2,0"),
                        1))
                .isEqualTo("...##.");
    }
}
