package org.pegbar.commands.lettering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.pegbar.commands.Scripted.frame;
import static org.pegbar.commands.Scripted.run;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.film.Project;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Lettering;
import org.pegbar.film.library.Wording;
import org.pegbar.io.lettering.Fonts;
import org.pegbar.io.lettering.Typesetter;
import org.pegbar.timing.Frames;

class LetteringTest {
    private static List<String> bulbs(Project project) {
        Raster board = frame(project, 1);
        return IntStream.range(0, board.height())
                .mapToObj(y -> IntStream.range(0, board.width())
                        .mapToObj(x -> board.get(x, y) == Colour.WHITE.pixel() ? "#" : ".")
                        .collect(Collectors.joining()))
                .toList();
    }

    private static Lettering lettering(Project project) {
        return EditLetteringCommand.on(project, project.scene().layers().getLast(), 1)
                .orElseThrow();
    }

    @Test
    void theDotFontReadsOnABoardSevenBulbsHigh() {
        assertThat(bulbs(run("new --size 17x7 --bulbs --paper black\nlettering Hié!")))
                .containsExactly(
                        "#...#..#.....#..#",
                        "#...#.......#...#",
                        "#...#.##...###..#",
                        "#####..#..#...#.#",
                        "#...#..#..#####.#",
                        "#...#..#..#......",
                        "#...#.###..###..#");
    }

    @Test
    void theDotFontHasAllOfAsciiSevenHigh() {
        String ascii =
                IntStream.rangeClosed(' ', '~').mapToObj(Character::toString).collect(Collectors.joining());
        Box box = Typesetter.set(
                        new Wording(ascii + "ÄÑÉçñü€", "dots", 7, Colour.WHITE, Point.ZERO, Wording.Align.LEFT))
                .bounds();
        assertThat(List.of(box.top(), box.bottom())).containsExactly(0, 7);
    }

    @Test
    void letteringStaysEditableAfterItIsMovedCopiedAndReversed() {
        Project edited = run("""
                new --size 200x60 --paper '#808080'
                lettering Hello --layer a --at 10,5 --size 30
                layer b
                translate a --by 20,4
                copy a b
                reverse b
                hide a
                edit-lettering b --text Goodbye
                """);
        Project direct =
                run("new --size 200x60 --paper '#808080'\nlettering Goodbye --at 30,9 --size 30 --color white");
        assertThat(frame(edited, 1).pixels())
                .isEqualTo(frame(direct, 1).pixels())
                .contains(Colour.WHITE.pixel());
    }

    @Test
    void everyBundledFontSetsWords() {
        Set<String> outlines = Fonts.bundled().stream()
                .map(font -> lettering(run("new --size 99x99\nlettering Pegbar --font '" + font + "'"))
                        .outline())
                .collect(Collectors.toSet());
        assertThat(outlines).hasSameSizeAs(Fonts.bundled());
    }

    @Test
    void arabicLettersJoinEvenInAFontThatLacksThem() {
        Function<String, Integer> width =
                text -> lettering(run("new --size 900x400\nlettering '" + text + "' --font Inter"))
                        .bounds()
                        .width();
        assertThat(width.apply("ببببب")).isLessThan(3 * width.apply("ب"));
    }

    @Test
    void aSavedProjectNeedsNoFont() {
        Project project = run("new --size 200x60\nlettering Hello --layer a --size 30");
        Wording wording = lettering(project).wording();
        Lettering elsewhere = new Lettering(
                new Wording("Hello", "Not Installed", 30, Colour.BLACK, wording.at(), wording.align()),
                lettering(project).outline());
        Project moved = project.expose("a", Frames.of(1), new Drawing("1", Drawing.Mark.KEY, elsewhere));
        assertThat(frame(moved, 1).pixels()).isEqualTo(frame(project, 1).pixels());
        assertThat(frame(run(moved, "edit-lettering a --color '#ff0000'"), 1).pixels())
                .contains(0xffff0000);
    }

    @Test
    void wrongFontsLettersAndSizesAreRefused() {
        assertThatThrownBy(() -> run("new --size 9x9\nlettering a --font Nonesuch"))
                .hasMessageContaining("the fonts are Dots, ");
        assertThatThrownBy(() -> run("new --size 9x9 --bulbs\nlettering 猫"))
                .hasMessageContaining("the dot font has no '猫'");
        assertThatThrownBy(() -> run("new --size 9x9\nlettering " + "W".repeat(50) + " --size 9000"))
                .hasMessageContaining("over the limit");
    }
}
