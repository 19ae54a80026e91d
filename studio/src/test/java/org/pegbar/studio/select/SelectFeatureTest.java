package org.pegbar.studio.select;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.event.InputEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JTextField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.film.Project;
import org.pegbar.studio.Driver;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.layer.LayerFeature;

class SelectFeatureTest {
    private static final String SQUARE =
            "new --size 640x360\nlayer ink\nrectangle ink 100,100 200,200 --width 0 --fill '#ff0000'\n";
    private static final String BALLS = """
            new --size 640x360
            layer ink
            ellipse ink 100,100 160,160 --fill '#ff0000'
            new-drawing ink --frame 2
            ellipse ink 170,110 230,170 --fill '#ff0000' --frame 2
            new-drawing ink --frame 3
            line ink 500,50 560,50 --frame 3
            """;

    @TempDir
    Path folder;

    private static Point at(double x, double y) {
        return new Point(x, y);
    }

    private static Box drawn(Driver user, int frame) {
        return user.project().cel("ink", frame).placedBounds();
    }

    private static boolean isSelected(Driver user, Point place) {
        return Driver.ask(() -> user.desk().kit().frisket().get().alone().holds(place));
    }

    private static void type(Driver user, String field, String number) {
        JTextField found = user.find(JTextField.class, field);
        user.act(() -> {
            found.setText(number);
            found.postActionEvent();
        });
    }

    @Test
    void aSelectionIsBuiltWithKeysAndOutlivesEveryChangeOfTool() throws IOException {
        try (Driver user = Driver.open(folder, "new --size 640x360\nlayer ink\nrectangle ink 50,50 600,300")) {
            user.key("S");
            user.drag(at(100, 100), at(200, 200));
            user.drag(InputEvent.SHIFT_DOWN_MASK, at(300, 100), at(400, 200));
            user.drag(InputEvent.CTRL_DOWN_MASK, at(150, 80), at(250, 220));
            Stream.of("wand", "eraser", "lasso", "fill").forEach(user::run);
            user.drag(at(120, 150));

            Plane paint = user.project().cel("ink", 1).paint();
            assertThat(Stream.of(120, 180, 250, 350).map(x -> paint.get(x, 150) != 0))
                    .containsExactly(true, false, false, true);
        }
    }

    @Test
    void theWandAndAColourSelectWhatIsClicked() throws IOException {
        try (Driver user = Driver.open(folder, BALLS + "ellipse ink 300,100 360,160 --fill '#ff0000'")) {
            user.run("wand");
            user.drag(at(130, 130));
            assertThat(List.of(isSelected(user, at(140, 140)), isSelected(user, at(330, 130))))
                    .containsExactly(true, false);
            user.run("select-by-colour");
            user.drag(at(130, 130));
            assertThat(List.of(isSelected(user, at(330, 130)), isSelected(user, at(250, 130))))
                    .containsExactly(true, false);
        }
    }

    @Test
    void aTypedWidthScalesEvenlyAndUndoTakesTheSelectionBackToo() throws IOException {
        try (Driver user = Driver.open(folder, SQUARE)) {
            user.key("S");
            user.drag(at(90, 90), at(210, 210));
            type(user, "Selection's width", "200");
            assertThat(drawn(user, 1).height()).isCloseTo(200, within(2));
            assertThat(isSelected(user, at(60, 60))).isTrue();

            user.run("Undo");
            assertThat(List.of(isSelected(user, at(60, 60)), isSelected(user, at(150, 150))))
                    .containsExactly(false, true);
        }
    }

    @Test
    void aDragOfSeveralLayersShowsOnTheCanvasBeforeItIsMade() throws IOException {
        try (Driver user = Driver.open(folder, SQUARE + "layer top\nrectangle top 100,100 200,200")) {
            user.act(() -> LayerFeature.chosenLayers(user.desk()).extend(List.of("ink")));
            user.run("Select all");
            Project before = user.project();
            Tool tool = Driver.ask(() -> user.desk().kit().tool().get().orElseThrow());
            Function<Point, Pointer> pointer =
                    place -> new Pointer(user.desk().viewer().fieldToCanvas().apply(place), place, 1, 0, 1, false);
            user.act(() -> {
                tool.press(pointer.apply(at(130, 170)));
                tool.drag(pointer.apply(at(430, 170)));
            });
            assertThat(List.of(user.seenAt(at(425, 175)), user.seenAt(at(150, 150))))
                    .containsExactly(Colour.parse("#ff0000"), Colour.WHITE);
            assertThat(user.project()).isSameAs(before);
        }
    }

    @Test
    void aFollowedPartWaitsForItsReviewAndIsThenOneStep() throws IOException {
        try (Driver user = Driver.open(folder, BALLS)) {
            Project before = user.project();
            user.key("S");
            user.drag(at(85, 85), at(175, 175));
            user.click("Follow the part");
            type(user, "Selection's width", "150");
            user.act(() -> user.desk().focus().frame().set(2));
            user.settle();
            assertThat(user.seenAt(at(236, 152))).isEqualTo(Colour.parse("#ff0000"));
            assertThat(user.project()).isSameAs(before);

            user.click("Apply");
            assertThat(drawn(user, 2).width()).isCloseTo(97, within(3));
            assertThat(drawn(user, 2).centre().distanceTo(at(200, 140))).isLessThan(2);
            assertThat(user.project().cel("ink", 3)).isEqualTo(before.cel("ink", 3));
            user.run("Undo");
            assertThat(user.project()).isSameAs(before);
        }
    }

    @Test
    void aChangeThatIsWaitingIsAppliedWhenAnotherToolIsTaken() throws IOException {
        try (Driver user = Driver.open(folder, BALLS)) {
            user.key("S");
            user.drag(at(85, 85), at(175, 175));
            user.click("Follow the part");
            type(user, "Selection's width", "150");
            user.key("B");
            assertThat(drawn(user, 2).width()).isCloseTo(97, within(3));
        }
    }

    @Test
    void aPartThatWasNotFoundIsPutInPlaceByHand() throws IOException {
        try (Driver user = Driver.open(folder, BALLS)) {
            user.key("S");
            user.drag(at(85, 85), at(175, 175));
            user.click("Follow the part");
            user.click("Next in doubt");
            user.drag(at(200, 140), at(530, 50));
            user.run("Erase selection");
            assertThat(Stream.of(1, 2, 3).map(frame -> drawn(user, frame))).allMatch(Box::isEmpty);
        }
    }

    @Test
    void onTheMaskASelectionIsCutMovedAndPastedAndTheDrawingIsLeftAlone() throws IOException {
        try (Driver user = Driver.open(folder, SQUARE)) {
            Cel drawing = user.project().cel("ink", 1);
            Colour red = user.seenAt(at(150, 150));
            Supplier<List<Boolean>> shown = () -> Stream.of(120, 170)
                    .map(x -> user.seenAt(at(x, 170)).equals(red))
                    .toList();
            user.run("paint-on-the-mask");
            user.key("S");
            user.drag(at(100, 110), at(140, 190));
            user.run("cut");
            assertThat(shown.get()).containsExactly(false, true);

            user.drag(at(90, 100), at(145, 200));
            user.drag(at(110, 130), at(130, 130), at(160, 130));
            assertThat(shown.get()).containsExactly(true, false);

            user.key("ESCAPE");
            user.run("paste");
            Driver.await(() -> user.desk().kit().frisket().get().isOneOutline());
            user.drag(at(110, 130), at(130, 130), at(160, 130));
            assertThat(shown.get()).containsExactly(true, true);

            user.run("follow-the-part");
            assertThat(user.notice()).contains("cannot be followed on a mask");
            assertThat(user.project().cel("ink", 1)).isEqualTo(drawing);
        }
    }
}
