package org.pegbar.studio.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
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
import org.pegbar.film.scene.Loudness;
import org.pegbar.film.scene.SoundTrack;
import org.pegbar.film.scene.Trim;
import org.pegbar.film.track.Track;
import org.pegbar.studio.Driver;
import org.pegbar.studio.canvas.ViewFeature;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.timing.Ease;
import org.pegbar.timing.Frames;

/** The timeline and the x-sheet are one thing, so what is dragged is tried in both. */
class TimelineTest {
    private static final String THREE_ON_TWOS = """
            new --size 320x180
            layer sky
            layer ball
            new-drawing ball --frame 1 --on 2
            new-drawing ball --frame 3 --on 2
            new-drawing ball --frame 5 --on 2
            """;

    @TempDir
    Path folder;

    private static SheetView view(Driver user, String pane) {
        user.act(() -> user.desk().registry().reveal(pane.toLowerCase(Locale.ROOT)));
        return user.find(SheetView.class, pane + " cells");
    }

    private static Grid.Lane lane(Grid grid, String track) {
        return grid.lanes().stream()
                .filter(lane -> lane.track().title().equals(track))
                .findFirst()
                .orElseThrow();
    }

    /** A place on a track; a whole number of frames is the middle of that cell. */
    private static Point cell(SheetView view, String track, double frame) {
        Grid grid = Driver.ask(view::grid);
        return grid.point(
                grid.start(1) + (frame - 0.5) * grid.cell(), lane(grid, track).middle() - 2);
    }

    private static Point ruler(SheetView view, int frame) {
        Grid grid = Driver.ask(view::grid);
        return grid.point(grid.start(frame) + grid.cell() / 2.0, 10);
    }

    private static Point header(SheetView view, String track, Function<Heading, Rectangle> part) {
        Grid grid = Driver.ask(view::grid);
        Rectangle area = part.apply(Heading.of(grid, lane(grid, track)));
        return new Point(area.getCenterX(), area.getCenterY());
    }

    private static String column(Driver user, String layer) {
        Project project = user.project();
        Column column = project.scene().layer(layer).column();
        return IntStream.rangeClosed(1, column.length())
                .mapToObj(frame -> project.library()
                        .drawings()
                        .find(column.drawingOn(frame))
                        .map(drawing -> drawing.label())
                        .orElse("."))
                .collect(Collectors.joining());
    }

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

    @ParameterizedTest
    @ValueSource(strings = {"Timeline", "X-sheet"})
    void mouthShapesAreMovedAndLengthenedUnderTheWaveform(String pane) throws IOException {
        String script =
                "new --size 320x180\nlayer face\nellipse face 9,9 99,99\nmouths face\nlip-sync mouth '%s'\nset-mouth mouth d --frames 1-8\nset-mouth mouth a --frames 3"
                        .formatted(Path.of("examples/problem.ogg").toAbsolutePath());
        try (Driver user = Driver.open(folder, script)) {
            SheetView view = view(user, pane);

            user.drag(view, 0, cell(view, "mouth", 3), cell(view, "mouth", 5));
            assertThat(column(user, "mouth")).startsWith("DDDDADDD");
            user.drag(view, 0, cell(view, "mouth", 5.45), cell(view, "mouth", 6.5));
            assertThat(column(user, "mouth")).startsWith("DDDDAADD");
        }
    }

    @Test
    void aSoundIsTrimmedAndFadedByItsEndsAndTheRestStaysInPlace() throws IOException {
        String sound =
                Path.of("examples/moonfall/score/lullaby.ogg").toAbsolutePath().toString();
        try (Driver user = Driver.open(folder, THREE_ON_TWOS + "sound '" + sound + "' --at 3\ntrim-sound 1 --to 1s")) {
            SheetView view = view(user, "Timeline");

            user.drag(view, 0, cell(view, "lullaby", 2.5), cell(view, "lullaby", 8.5));
            user.drag(view, 0, cell(view, "lullaby", 26.5), cell(view, "lullaby", 20.5));
            user.drag(view, InputEvent.SHIFT_DOWN_MASK, cell(view, "lullaby", 20.5), cell(view, "lullaby", 17.5));

            SoundTrack track = user.project().scene().sounds().getFirst();
            assertThat(track.frame()).isEqualTo(9);
            assertThat(track.trim()).contains(new Trim(0.25, 0.75, 0, 0.125));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Timeline", "X-sheet"})
    void aKeyOfLoudnessIsDraggedInTimeAndInLevel(String pane) throws IOException {
        String sound =
                Path.of("examples/moonfall/score/lullaby.ogg").toAbsolutePath().toString();
        String keyed = "sound '" + sound
                + "' --at 3\nkey-loudness 1 --frame 4\nkey-loudness 1 --frame 6 --gain 0.5 --ease hold";
        try (Driver user = Driver.open(folder, THREE_ON_TWOS + keyed)) {
            SheetView view = view(user, pane);
            Grid grid = Driver.ask(view::grid);
            int across = lane(grid, "lullaby").middle();

            user.drag(view, 0, grid.point(grid.start(6), across), grid.point(grid.start(9), across + 2));
            SoundTrack moved = user.project().scene().sounds().getFirst();
            user.drag(view, 0, grid.point(grid.start(9), across), grid.point(grid.start(1), across + 60));

            assertThat(moved.frame()).isEqualTo(3);
            assertThat(moved.loudness().orElseThrow().track().keys())
                    .containsExactly(Loudness.key(1 / 24.0, 1, Ease.EVEN), Loudness.key(6 / 24.0, 0.5, Ease.HOLD));
            assertThat(user.project()
                            .scene()
                            .sounds()
                            .getFirst()
                            .loudness()
                            .orElseThrow()
                            .track()
                            .keys())
                    .containsExactly(Loudness.key(0, 0, Ease.HOLD), Loudness.key(1 / 24.0, 1, Ease.EVEN));
        }
    }

    private static String example(String sound) {
        return "'" + Path.of("examples/moonfall", sound + ".ogg").toAbsolutePath() + "'";
    }

    private static String cue(String name, int frame) {
        return "sound %s --at %d\ntrim-sound %s --to 4f\n".formatted(example("score/" + name), frame, name);
    }

    private static List<String> rows(SheetView view) {
        return Driver.ask(view::grid).lanes().stream()
                .map(lane -> lane.track().title())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Timeline", "X-sheet"})
    void soundsShareARowUntilOneIsDroppedOverAnother(String pane) throws IOException {
        try (Driver user = Driver.open(folder, THREE_ON_TWOS + cue("lullaby", 1) + cue("tiptoe", 5))) {
            SheetView view = view(user, pane);
            Supplier<List<SoundTrack>> sounds = () -> user.project().scene().sounds();

            user.drag(view, 0, cell(view, "Sounds", 6), cell(view, "Sounds", 10));
            user.drag(view, 0, cell(view, "Sounds", 4.5), cell(view, "Sounds", 3.5));
            user.drag(view, 0, cell(view, "Sounds", 6), cell(view, "Sounds", 8));
            assertThat(sounds.get()).extracting(SoundTrack::frame).containsExactly(1, 9);
            assertThat(sounds.get().getFirst().trim()).contains(new Trim(0, 0.125, 0, 0));

            user.drag(view, 0, header(view, "Sounds", Heading::eye));
            assertThat(sounds.get()).allMatch(SoundTrack::muted);

            Point over = cell(view, "Sounds", 3);
            user.mouse(view, MouseEvent.MOUSE_PRESSED, InputEvent.BUTTON1_DOWN_MASK, cell(view, "Sounds", 10));
            user.mouse(view, MouseEvent.MOUSE_DRAGGED, InputEvent.BUTTON1_DOWN_MASK, over);
            assertThat(rows(view)).contains("Sounds");
            user.mouse(view, MouseEvent.MOUSE_RELEASED, 0, over);
            assertThat(rows(view)).containsSequence("lullaby", "tiptoe").doesNotContain("Sounds");
        }
    }

    @Test
    void speakersWhoTakeTurnsShareARowOfSoundAndOneOfMouths() throws IOException {
        String talk = "new --size 320x180\npuppet fox\npuppet knight\n" + cue("tiptoe", 1) + "lip-sync knight "
                + example("back") + " --at 90\nlip-sync fox " + example("wake") + " --at 2";
        try (Driver user = Driver.open(folder, talk)) {
            SheetView view = view(user, "Timeline");
            assertThat(rows(view)).startsWith("tiptoe", "Dialogue", "knight, fox", "knight", "fox");

            user.drag(view, 0, cell(view, "knight, fox", 10));
            assertThat(Driver.ask(user.desk().focus().layerName()::get)).isEqualTo("fox");
            user.act(() -> user.desk().focus().frame().set(110));
            Driver.await(() -> view.playhead() == 110);
            user.drag(view, 0, cell(view, "knight, fox", 100));
            assertThat(Driver.ask(user.desk().focus().layerName()::get)).isEqualTo("knight");
        }
    }

    @Test
    void choosingASpeakerShowsItsLayerAndPressingItsMouthScrollsNothing() throws IOException {
        String script = "new --size 320x180\npuppet fox\nlip-sync fox " + example("wake") + "\n"
                + IntStream.range(0, 30).mapToObj(n -> "layer l" + n + "\n").collect(Collectors.joining());
        try (Driver user = Driver.open(folder, script)) {
            SheetView view = view(user, "Timeline");
            Supplier<List<Class<?>>> foxRows = () -> Driver.ask(view::grid).lanesInSight().stream()
                    .map(Grid.Lane::track)
                    .filter(row -> row.isOf("fox"))
                    .<Class<?>>map(Object::getClass)
                    .toList();

            user.drag(view, 0, cell(view, "fox", 10));
            assertThat(Driver.ask(user.desk().focus().layerName()::get)).isEqualTo("fox");
            assertThat(foxRows.get()).containsExactly(SheetRow.OfMouths.class);

            user.act(() -> user.desk().focus().layerName().set("l29"));
            user.act(() -> user.desk().focus().layerName().set("fox"));
            assertThat(foxRows.get()).containsExactly(SheetRow.OfLayer.class);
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

    @Test
    void theCurrentLayerIsInViewUnderManySoundsThatPlayAtOnce() throws IOException {
        String sounds = ("sound " + example("um") + "\n").repeat(30);
        try (Driver user = Driver.open(folder, THREE_ON_TWOS + sounds)) {
            Grid grid = Driver.ask(view(user, "Timeline")::grid);

            assertThat(grid.lanesInSight()).contains(lane(grid, "ball"));
        }
    }

    @Test
    void musicIsTrimmedAndFadedInTheLaterSceneWhereItEnds() throws IOException {
        String sound =
                Path.of("examples/moonfall/score/lullaby.ogg").toAbsolutePath().toString();
        try (Driver user = Driver.open(
                folder,
                "new --size 320x180 --frames 24\nsound '" + sound
                        + "' --run-on\ntrim-sound 1 --to 2s\npanel --for 24")) {
            SheetView view = view(user, "Timeline");

            user.drag(view, 0, cell(view, "lullaby", 24.5), cell(view, "lullaby", 18.5));
            user.drag(view, InputEvent.SHIFT_DOWN_MASK, cell(view, "lullaby", 18.5), cell(view, "lullaby", 6.5));
            user.drag(view, 0, cell(view, "lullaby", 5), cell(view, "lullaby", 8));

            SoundTrack track = user.project().scenes().getFirst().sounds().getFirst();
            assertThat(track.trim()).contains(new Trim(0, 1.75, 0, 0.5));
            assertThat(track.frame()).isEqualTo(4);
            assertThat(user.project().current()).isEqualTo(1);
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
