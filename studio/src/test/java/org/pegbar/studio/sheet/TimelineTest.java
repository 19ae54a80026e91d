package org.pegbar.studio.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pegbar.studio.sheet.Sheets.THREE_ON_TWOS;
import static org.pegbar.studio.sheet.Sheets.cell;
import static org.pegbar.studio.sheet.Sheets.column;
import static org.pegbar.studio.sheet.Sheets.header;
import static org.pegbar.studio.sheet.Sheets.ruler;
import static org.pegbar.studio.sheet.Sheets.view;

import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.film.Project;
import org.pegbar.film.library.Inbetween;
import org.pegbar.film.scene.Column;
import org.pegbar.film.track.Track;
import org.pegbar.studio.Driver;
import org.pegbar.studio.canvas.ViewFeature;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.timing.Frames;

/** The timeline and the x-sheet are one thing, so what is dragged is tried in both. */
class TimelineTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"Timeline", "X-sheet"})
    void drawingsAreMovedStretchedAndReusedByDragging(String pane) throws IOException {
        try (Driver user = Driver.open(folder, THREE_ON_TWOS)) {
            SheetView view = view(user, pane);
            user.drag(view, 0, cell(view, "ball", 2.5), cell(view, "ball", 4.5));
            assertThat(column(user, "ball")).isEqualTo("11112233");
            user.drag(view, 0, cell(view, "ball", 5), cell(view, "ball", 3));
            assertThat(column(user, "ball")).isEqualTo("11222233");
            user.drag(view, InputEvent.CTRL_DOWN_MASK, cell(view, "ball", 1), cell(view, "ball", 9));
            assertThat(column(user, "ball")).isEqualTo("1122223311");
            user.drag(view, 0, cell(view, "ball", 7), cell(view, "sky", 2));
            assertThat(column(user, "sky")).isEqualTo(".33");
            assertThat(Driver.ask(() -> user.desk().document().editor().steps()))
                    .containsExactly("Open", "Hold", "Move frames", "Copy frames", "Move frames");
        }
    }

    @Test
    void aJumpShowsTheFramesOnBothSidesAndAStepScrollsByOne() throws IOException {
        try (Driver user = Driver.open(folder, "new --size 320x180 --frames 900\nlayer ball\n")) {
            SheetView view = view(user, "Timeline");
            user.act(() -> user.desk().focus().frame().set(400));
            Driver.await(() -> view.grid().scrolled() > 0);
            Grid jumped = Driver.ask(view::grid);
            int last = jumped.frameAt(jumped.length());
            assertThat((jumped.frameAt(jumped.header()) + last) / 2).isBetween(399, 401);

            user.act(() -> user.desk().focus().frame().set(last));
            Driver.await(() -> view.grid().scrolled() > jumped.scrolled());
            assertThat(Driver.ask(view::grid).scrolled() - jumped.scrolled()).isLessThanOrEqualTo(jumped.cell());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Timeline", "X-sheet"})
    void aSelectedRangeIsRetimedLoopedAndReversed(String pane) throws IOException {
        try (Driver user = Driver.open(folder, THREE_ON_TWOS)) {
            SheetView view = view(user, pane);
            user.drag(view, InputEvent.SHIFT_DOWN_MASK, cell(view, "ball", 6));
            user.key("1");
            assertThat(column(user, "ball")).isEqualTo("123");
            user.run("Ping-pong");
            assertThat(column(user, "ball")).isEqualTo("1232");
            user.run("Loop");
            user.run("Reverse the frames");
            assertThat(column(user, "ball")).isEqualTo("23212321");
        }
    }

    @Test
    void oneKeyStepsOnThroughAnActionOnItsBeat() throws IOException {
        try (Driver user = Driver.open(folder, "new --size 320x180\nlayer ball")) {
            List.of("N", "2", "N", "shift N", "EQUALS", "HOME", "N").forEach(user::key);
            assertThat(column(user, "ball")).isEqualTo("114422333");
            user.key("shift DELETE");
            assertThat(column(user, "ball")).isEqualTo("11..22333");
        }
    }

    @Test
    void layersAreHiddenLockedRenamedAndReorderedInTheirHeaders() throws IOException {
        try (Driver user = Driver.open(folder, THREE_ON_TWOS)) {
            SheetView view = view(user, "Timeline");
            user.drag(view, 0, header(view, "sky", Heading::eye));
            user.drag(view, 0, header(view, "ball", Heading::lock));
            user.drag(view, 0, cell(view, "ball", 1), cell(view, "ball", 8));
            assertThat(user.notice()).contains("locked");
            assertThat(column(user, "ball")).isEqualTo("112233");
            user.drag(
                    view,
                    0,
                    header(view, "sky", Heading::name),
                    header(view, "ball", Heading::name).minus(new Point(0, 8)));
            doubleClick(user, view, header(view, "sky", Heading::name), "mist");
            assertThat(user.project().scene().layers())
                    .extracting(layer -> layer.name() + layer.look().traits())
                    .containsExactly("ball[LOCKED]", "mist[HIDDEN]");
        }
    }

    @Test
    void notesAreTypedInTheirColumnAndKeysAreDragged() throws IOException {
        try (Driver user = Driver.open(folder, THREE_ON_TWOS + "key camera --frame 3 --scale 2")) {
            SheetView view = view(user, "Timeline");
            doubleClick(user, view, cell(view, "Notes", 4), "Ouch!");
            user.drag(view, 0, cell(view, "Camera", 3), cell(view, "Camera", 9));
            assertThat(user.project().scene().notes()).isEqualTo(Map.of(4, "Ouch!"));
            assertThat(user.project().scene().rig().camera().lastFrame()).isEqualTo(9);
        }
    }

    @Test
    void playbackGoesRoundTheFramesMarkedOnTheRuler() throws IOException {
        try (Driver user = Driver.open(folder, THREE_ON_TWOS)) {
            SheetView view = view(user, "Timeline");
            user.drag(view, InputEvent.SHIFT_DOWN_MASK, ruler(view, 3), ruler(view, 5));
            List<Integer> shown = new ArrayList<>();
            user.act(() -> user.desk()
                    .focus()
                    .frame()
                    .watch(() -> shown.add(user.desk().focus().frame().get())));
            user.key("SPACE");
            Driver.await(() -> shown.size() > 8);
            user.key("SPACE");
            assertThat(Driver.ask(user.desk().focus().playing()::get)).isFalse();
            assertThat(shown).isSubsetOf(3, 4, 5);

            user.run("Loop playback");
            user.run("Play backwards");
            Driver.await(() -> !user.desk().focus().playing().get());
            assertThat(Driver.ask(user.desk().focus().frame()::get)).isEqualTo(3);
        }
    }

    @Test
    void randomDragsAndActionsAreMadeOrRefusedInPlainWordsAndAllUndo() throws IOException {
        try (Driver user = Driver.open(folder, THREE_ON_TWOS + "key ball --frame 4 --at 9,9\ngroup sky")) {
            SheetView view = view(user, "Timeline");
            Project start = user.project();
            List<UserAction> actions = Driver.ask(() -> user.desk().registry().all(UserAction.class)).stream()
                    .filter(action -> action.menu().matches("Layer|Animate(/(Cells|Timing|Repeat|Mark|Go to))?")
                            && !action.name().endsWith("…")
                            && !action.name().equals("Play"))
                    .toList();
            Random random = new Random(1);
            Supplier<Point> anywhere = () -> new Point(random.nextInt(480), random.nextInt(27, 130));
            for (int step = 0; step < 150; step++) {
                if (random.nextBoolean()) {
                    UserAction action = actions.get(random.nextInt(actions.size()));
                    user.act(() -> user.desk().registry().run(action));
                } else {
                    user.drag(
                            view,
                            List.of(0, 0, InputEvent.SHIFT_DOWN_MASK, InputEvent.CTRL_DOWN_MASK)
                                    .get(random.nextInt(4)),
                            anywhere.get(),
                            anywhere.get());
                }
                assertThat(user.notice())
                        .matches(
                                "|.*(is locked|is a group|no drawings yet|no drawing on|nothing on frame|needs a key drawing|no room for an in-between|No doubtful in-between|no move goes on|the scene ends on|changed nothing|cannot be merged).*");
                assertThat(Driver.ask(user.desk().document()::shown))
                        .as("no preview is left")
                        .isSameAs(user.project());
            }
            assertThat(Driver.ask(user.desk().document().editor()::step)).isGreaterThan(20);
            user.act(() -> user.desk().document().editor().goTo(0));
            assertThat(user.project()).isSameAs(start);
        }
    }

    private static void doubleClick(Driver user, SheetView view, Point at, String typed) {
        for (int id : List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED)) {
            user.act(() -> view.dispatchEvent(
                    new MouseEvent(view, id, 0, 0, (int) at.x(), (int) at.y(), 2, false, MouseEvent.BUTTON1)));
        }
        JTextField field = user.find(JTextField.class, "Sheet entry");
        user.act(() -> {
            field.setText(typed);
            field.postActionEvent();
        });
    }

    private static List<Integer> keys(Driver user, String peg, String property) {
        return user.project().scene().peg(peg).tracks().get(property).keys().stream()
                .map(Track.Key::frame)
                .toList();
    }

    @Test
    void keysOpenIntoRowsWhereABoxOfThemIsMovedStretchedAndPasted() throws IOException {
        try (Driver user = Driver.open(
                folder,
                THREE_ON_TWOS + "key ball --frame 3 --at 0,0 --rotation 0\nkey ball --frame 6 --at 9,9 --rotation 5")) {
            SheetView view = view(user, "Timeline");
            user.drag(view, 0, header(view, "ball", Heading::opener));
            user.drag(view, 0, cell(view, "X", 2), cell(view, "Y", 8));
            user.drag(view, 0, cell(view, "X", 4), cell(view, "X", 5));
            user.drag(view, 0, cell(view, "Y", 7.5), cell(view, "Y", 10.5));
            assertThat(List.of(keys(user, "ball", "x"), keys(user, "ball", "y"), keys(user, "ball", "rotation")))
                    .containsExactly(List.of(4, 10), List.of(4, 10), List.of(3, 6));

            user.act(() -> view.getActionForKeyStroke(KeyStroke.getKeyStroke("control C"))
                    .actionPerformed(null));
            user.drag(view, 0, cell(view, "sky", 2));
            user.act(() -> view.getActionForKeyStroke(KeyStroke.getKeyStroke("control V"))
                    .actionPerformed(null));
            assertThat(keys(user, "sky", "y")).containsExactly(2, 8);
        }
    }

    @Test
    void theMenuOfACellActsOnThatCell() throws IOException {
        try (Driver user = Driver.open(folder, THREE_ON_TWOS + "new-drawing sky --frame 1 --on 6")) {
            SheetView view = view(user, "Timeline");
            user.drag(view, 0, cell(view, "ball", 1));
            Point at = cell(view, "sky", 4);
            user.act(() -> view.dispatchEvent(new MouseEvent(
                    view,
                    MouseEvent.MOUSE_PRESSED,
                    0,
                    InputEvent.BUTTON3_DOWN_MASK,
                    (int) at.x(),
                    (int) at.y(),
                    1,
                    true,
                    MouseEvent.BUTTON3)));
            user.run("Clear cells");
            assertThat(List.of(column(user, "ball"), column(user, "sky"))).containsExactly("112233", "111.11");
        }
    }

    @Test
    void labelsAreTypedIntoCellsAndSteppedThroughWithAKey() throws IOException {
        try (Driver user = Driver.open(folder, THREE_ON_TWOS)) {
            SheetView view = view(user, "X-sheet");
            user.drag(view, 0, cell(view, "ball", 2));
            user.act(() ->
                    view.getActionForKeyStroke(KeyStroke.getKeyStroke("ENTER")).actionPerformed(null));
            JTextField field = user.find(JTextField.class, "Sheet entry");
            user.act(() -> {
                field.setText("3 x 7");
                field.postActionEvent();
            });
            assertThat(column(user, "ball")).isEqualTo("13.733");
            user.key("shift COMMA");
            assertThat(column(user, "ball")).isEqualTo("13.722");
        }
    }

    @Test
    void aBeatIsSetOnEverySelectedGapAndATickIsDragged() throws IOException {
        String keys = IntStream.of(1, 5, 9)
                .mapToObj(frame -> "new-drawing a --frame %d\nline a %d,20 %d,90 --frame %d\n"
                        .formatted(frame, 20 * frame, 20 * frame, frame))
                .collect(Collectors.joining());
        try (Driver user = Driver.open(folder, "new --size 320x180\nlayer a\n" + keys + "inbetween a")) {
            user.run("In-between");
            user.act(() -> user.desk().focus().range().set(Optional.of(new Frames(1, 9))));
            user.click("On 2s");
            assertThat(user.project().scene().layer("a").column().exposures())
                    .map(Column.Exposure::frame)
                    .containsExactly(1, 3, 5, 7, 9);

            JComponent canvas = user.desk().viewer().easel().component();
            Point middle = new Point(canvas.getWidth() / 2.0, canvas.getHeight() - 44);
            user.drag(canvas, 0, middle, middle.plus(new Point(-115, 0)));
            assertThat(((Inbetween) user.project()
                                    .artwork(user.project().scene().layer("a"))
                                    .on(3)
                                    .orElseThrow())
                            .share())
                    .isEqualTo(0.25);
        }
    }

    @Test
    void aStrokeBesideTwoSectionsInksNoHiddenOne() throws IOException {
        try (Driver user = Driver.open(folder, "new --size 500x400 --sections 5\nlayer a")) {
            user.act(() -> ViewFeature.sectionPair(user.desk()).open(2, 4));
            user.drag(new Point(40, 100), new Point(150, 100));
            Box inked = user.project().cel("a", 1).placedBounds();
            assertThat(inked.left()).isBetween(94, 106);
            assertThat(inked.right()).isGreaterThan(140);
        }
    }
}
