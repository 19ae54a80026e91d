package org.pegbar.studio.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pegbar.studio.sheet.Sheets.THREE_ON_TWOS;
import static org.pegbar.studio.sheet.Sheets.cell;
import static org.pegbar.studio.sheet.Sheets.column;
import static org.pegbar.studio.sheet.Sheets.header;
import static org.pegbar.studio.sheet.Sheets.lane;
import static org.pegbar.studio.sheet.Sheets.view;

import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.cel.Point;
import org.pegbar.film.scene.Loudness;
import org.pegbar.film.scene.SoundTrack;
import org.pegbar.film.scene.Trim;
import org.pegbar.studio.Driver;
import org.pegbar.timing.Ease;

/** Sounds and mouth shapes in the timeline and the x-sheet. */
class SoundRowsTest {
    @TempDir
    Path folder;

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
}
