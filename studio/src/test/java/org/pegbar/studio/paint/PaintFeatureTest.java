package org.pegbar.studio.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.tile.Plane;
import org.pegbar.film.Project;
import org.pegbar.film.paint.Palettes;
import org.pegbar.io.write.Png;
import org.pegbar.studio.Driver;

class PaintFeatureTest {
    private static final String SCRIPT = """
            new --size 320x180
            layer ink
            swatch coat --color '#cc2222'
            swatch sky --color '#2244cc'
            rectangle ink 20,40 120,140
            ellipse ink 120,60 180,120
            new-drawing ink --frame 2
            rectangle ink 50,40 150,140 --frame 2
            ellipse ink 150,60 210,120 --frame 2
            """;
    private static final Colour COAT = Colour.parse("#cc2222");
    private static final Colour SKY = Colour.parse("#2244cc");
    private static final Point BOX = new Point(70, 90);
    private static final Point BALL = new Point(160, 90);

    @TempDir
    Path folder;

    private Driver painter() throws IOException {
        Driver user = Driver.open(folder, SCRIPT);
        user.act(() -> user.desk().registry().reveal("palette"));
        user.key("F");
        user.click("Swatch coat");
        return user;
    }

    @Test
    void oneDrawingIsFilledAndTheNextFollows() throws IOException {
        try (Driver user = painter()) {
            user.drag(BOX);
            user.click("Swatch sky");
            user.drag(BALL);
            user.run("Colour the sequence");
            user.act(() -> user.desk().focus().frame().set(2));
            assertThat(List.of(user.seenAt(new Point(140, 50)), user.seenAt(new Point(190, 90))))
                    .containsExactly(COAT, SKY);
        }
    }

    @Test
    void paintShowsAsTheButtonGoesDownThoughThePointerNeverHoveredAndIsNotLeftIfRefused() throws IOException {
        try (Driver user = painter()) {
            JComponent canvas = Driver.ask(() -> user.desk().viewer().easel().component());
            Point at = Driver.ask(() -> user.desk().viewer().fieldToCanvas().apply(BALL));
            user.run("Lock layer");
            user.drag(BALL);
            user.run("Lock layer");
            assertThat(user.seenAt(BALL)).isEqualTo(Colour.WHITE);
            Project before = user.project();
            user.mouse(canvas, MouseEvent.MOUSE_PRESSED, 0, at);
            Driver.await(() -> user.desk().document().preview().onCanvas().isPresent());
            user.settle();
            assertThat(user.seenAt(BALL)).isEqualTo(COAT);
            assertThat(user.project()).isEqualTo(before);
        }
    }

    @Test
    void approvingADrawingGoesOnToTheNextDoubtfulOne() throws IOException {
        try (Driver user = Driver.open(folder, SCRIPT + """
        new-drawing ink --frame 3
        rectangle ink 50,40 150,140 --frame 3
        line ink 230,20 300,20 265,160 --close --frame 3
        fill ink 70,90 160,90 --color coat
        colorize ink
        """)) {
            user.act(() -> user.desk().focus().frame().set(2));
            user.run("This drawing is right");
            assertThat(Driver.ask(() -> user.desk().focus().frame().get())).isEqualTo(3);
        }
    }

    @Test
    void aClickInMendModeMendsEveryDrawingInOneStep() throws IOException {
        try (Driver user = painter()) {
            user.drag(BOX);
            user.drag(BALL);
            user.run("Colour the sequence");
            user.click("Mend");
            user.click("Swatch sky");
            user.drag(BALL);
            user.act(() -> user.desk().focus().frame().set(2));
            assertThat(List.of(user.seenAt(new Point(140, 50)), user.seenAt(new Point(190, 90))))
                    .containsExactly(COAT, SKY);
            user.key("ctrl Z");
            assertThat(user.seenAt(new Point(190, 90))).isEqualTo(COAT);
        }
    }

    @Test
    void aDragFillsManyAreasInOneStepAndShiftTakesPaintAway() throws IOException {
        try (Driver user = painter()) {
            user.drag(BOX, BALL, new Point(250, 90));
            assertThat(List.of(user.seenAt(BOX), user.seenAt(BALL), user.seenAt(new Point(250, 90))))
                    .containsExactly(COAT, COAT, Colour.WHITE);
            user.drag(InputEvent.SHIFT_DOWN_MASK, BALL);
            assertThat(user.seenAt(BALL)).isEqualTo(Colour.WHITE);
            user.key("ctrl Z");
            user.key("ctrl Z");
            assertThat(user.seenAt(BOX)).isEqualTo(Colour.WHITE);
        }
    }

    @Test
    void scribblesShareAnAreaAndOneThatIsUndoneIsForgotten() throws IOException {
        try (Driver user = painter()) {
            Point top = new Point(105, 47);
            Point foot = new Point(105, 133);
            user.click("Scribble");
            user.drag(new Point(40, 55), new Point(90, 55));
            user.click("Swatch sky");
            user.drag(new Point(140, 90), BALL);
            user.key("ctrl Z");
            user.drag(new Point(40, 125), new Point(90, 125));
            assertThat(List.of(user.seenAt(top), user.seenAt(foot), user.seenAt(BALL)))
                    .containsExactly(COAT, SKY, Colour.WHITE);
        }
    }

    @Test
    void aScribbleThatIsRefusedIsForgotten() throws IOException {
        try (Driver user = painter()) {
            user.click("Scribble");
            user.run("Lock layer");
            user.drag(new Point(140, 90), BALL);
            user.run("Lock layer");
            user.drag(new Point(40, 55), new Point(90, 55));
            assertThat(List.of(user.seenAt(BOX), user.seenAt(BALL))).containsExactly(COAT, Colour.WHITE);
        }
    }

    @Test
    void paperThatIsFilledThroughAllFramesStaysOffAFigureThatMovesUnderThePoint() throws IOException {
        try (Driver user = painter()) {
            user.click("All frames");
            user.drag(new Point(195, 90));
            Plane second = user.project().cel("ink", 2).paint();
            assertThat(second.get(195, 90)).isZero();
            assertThat(second.get(280, 90)).isNotZero();
        }
    }

    @Test
    void theCleanUpDialogPreviewsTheSheetOnShowAndThenCleansThemAll() throws IOException {
        Files.createDirectory(folder.resolve("scans"));
        for (int sheet = 1; sheet <= 2; sheet++) {
            Raster scan = new Raster(320, 180);
            Arrays.fill(scan.pixels(), 0xffd8ccb0);
            Arrays.fill(scan.pixels(), 320 * 140, 320 * 180, 0xffa09884);
            Arrays.fill(scan.pixels(), 320 * 50 * sheet + 100, 320 * 50 * sheet + 200, 0xff202020);
            Png.write(scan, folder.resolve("scans/" + sheet + ".png"));
        }
        try (Driver user = Driver.open(folder, "import scans --layer ink")) {
            Project before = user.project();
            user.run("Clean up from paper…");
            Driver.await(() -> !user.desk().document().shown().cel("ink", 1).equals(before.cel("ink", 1)));
            assertThat(Driver.ask(() -> user.desk().document().shown().cel("ink", 2)))
                    .isEqualTo(before.cel("ink", 2));
            user.click("Apply");
            Plane second = user.project().cel("ink", 2).ink();
            assertThat(second.get(60, 90)).isZero();
            assertThat(second.get(150, 100)).isNotZero();
            assertThat(user.notice()).contains("a large grey area on frames 1");
        }
    }

    @Test
    void aLassoFillsWhatItEnclosesAndAltPicksUpTheSwatch() throws IOException {
        try (Driver user = painter()) {
            user.click("Lasso");
            user.drag(new Point(100, 30), new Point(220, 30), new Point(220, 150), new Point(100, 150));
            assertThat(List.of(user.seenAt(BOX), user.seenAt(BALL))).containsExactly(Colour.WHITE, COAT);
            user.click("Swatch sky");
            user.drag(InputEvent.ALT_DOWN_MASK, BALL);
            assertThat(Driver.ask(() -> user.desk().kit().swatch().get())).contains(1);
        }
    }

    @Test
    void aSwatchTakesAColourThatIsTypedWithoutItsHash(@TempDir Path place) throws IOException {
        try (Driver user = Driver.open(place, "new --size 64x64\nswatch coat --color '#102030'")) {
            user.act(() -> user.desk().kit().swatch().set(Optional.of(1)));
            user.run("edit-the-swatch");
            user.type("colour", "ff8800");
            user.click("Apply");
            assertThat(Palettes.swatch(user.project().library(), "coat").colour())
                    .isEqualTo(Colour.parse("#ff8800"));
        }
    }
}
